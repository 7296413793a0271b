/* The plays of a request, made one after another. */
#ifndef API_PLAYS_H
#define API_PLAYS_H

#include "api/notation/written.h"

/* `plays` is an array, a text of several plays, or NULL. */
bool plays_make(const cJSON *plays, const Dialect *dialect, ApiRequest *request, ApiError *error);

#endif
