/* The plays of a request, made one after another. */
#ifndef API_PLAYS_H
#define API_PLAYS_H

#include "api/notation/written.h"

/* `plays` is an array, a text of several plays, or NULL. */
bool plays_make(const cJSON *plays, const Dialect *dialect, ApiRequest *request, ApiError *error);

/* Reads one turn of `seat`, which may be a step with its `by`, into a fresh `written` and `cards`. No cards are a
 * pass. `held` is as in notation_cards. */
bool play_read(const cJSON *value, const Dialect *dialect, int seat, ShedCards held, Written *written, ShedCards *cards,
               ApiError *error);

#endif
