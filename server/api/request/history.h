/* The turns that came before the hands of a request with hidden cards. */
#ifndef API_HISTORY_H
#define API_HISTORY_H

#include "api/notation/written.h"

/* Completes and checks a request that has its hands and perhaps a last play. `history` is NULL if it is absent, and
 * `unseen` if they are the rest of the deck. */
bool history_read(const cJSON *history, const ShedCards *unseen, const Dialect *dialect, ApiRequest *request,
                  ApiError *error);

#endif
