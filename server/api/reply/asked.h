/* The member `asked` of a batch's reply. With `id` and `position` it is all that the answer depends on, so a later run
 * can tell whether the reply answers its own request. */
#ifndef API_ASKED_H
#define API_ASKED_H

#include "api/api.h"

/* Adds it to the whole reply that `out` ends with. `by_nodes` says that nodes bound the work, and not time. */
void asked_add(Buffer *out, const ApiRequest *request, bool by_nodes);

/* Writes the `asked` of a reply of 1.0.0 or 2.0.0, which have none, as far as the answer shows it. Where the answer
 * shows only that a setting was not the request's, that gets a value which no request has. */
void asked_put_inferred(Buffer *out, const struct cJSON *reply, const ApiRequest *request);

#endif
