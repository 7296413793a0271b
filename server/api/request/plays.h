/* The turns of a request: the plays that follow its hands, and the history that led to hands with hidden cards. */
#ifndef API_PLAYS_H
#define API_PLAYS_H

#include "api/notation/written.h"

/* `plays` is an array, a text of several plays, or NULL. */
bool plays_make(const cJSON *plays, const Dialect *dialect, ApiRequest *request, ApiError *error);

/* The same for a history, which completes and checks a request that has its hands and perhaps a last play. */
bool history_read(const cJSON *history, const Dialect *dialect, ApiRequest *request, ApiError *error);

#endif
