/* What the question "advise" shares with its command. */
#ifndef API_ADVISE_H
#define API_ADVISE_H

#include "api/api.h"

/* What a work that has begun has found; no moves if the game is over. Give it to shed_advice_free. */
bool advise_read(const ApiWork *work, ShedAdvice *advice, ApiError *error);

#endif
