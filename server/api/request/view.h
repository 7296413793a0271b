/* The part of a request that only a question with hidden cards has. */
#ifndef API_VIEW_H
#define API_VIEW_H

#include "api/notation/written.h"

/* Makes `view` the request's position, hidden cards and history. */
void view_store(const ShedView *view, ApiRequest *request);

/* Completes and checks a request that has its hands and perhaps a last play. `history` is NULL if it is absent, and
 * `unseen` if they are the rest of the deck. */
bool view_read(const cJSON *history, const ShedCards *unseen, const Dialect *dialect, ApiRequest *request,
               ApiError *error);

#endif
