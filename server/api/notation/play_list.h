/* Several plays in one text. People put spaces and commas both between plays and within them, and A is both a seat and
 * an ace, so a text may have several readings. Only the game can tell which of them is legal. */
#ifndef API_PLAY_LIST_H
#define API_PLAY_LIST_H

#include "api/json/reader.h"

/* An array of readings, the likeliest first, each an array as `plays` takes it. There is at least one. NULL if memory
 * ran out; otherwise give it to cJSON_Delete. With `integers`, a comma alone never ends a play. */
cJSON *play_list_readings(Span text, bool integers, ApiError *error);

#endif
