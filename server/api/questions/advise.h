/* What the question "advise" shares with its command. */
#ifndef API_ADVISE_H
#define API_ADVISE_H

#include "api/api.h"

typedef struct {
  ShedSampling sampling;
  uint8_t objective; /* a ShedObjective */
} AdviseSettings;

AdviseSettings advise_settings(const ApiRequest *request);

/* What a work that has begun has found; no moves if the game is over. Give it to shed_advice_free. */
bool advise_read(const ApiWork *work, ShedAdvice *advice, ApiError *error);

/* The index of the first move, from `index` on, that the request's tool allows; or the count of moves. A solo or a pass
 * is always allowed. */
size_t advise_next(const ApiRequest *request, const ShedAdvice *advice, size_t index);

#endif
