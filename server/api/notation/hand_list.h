/* A deal on one line, such as "445R 3448T", "4 4 5 / 3 8" or "地主：445R 农民：3448T". */
#ifndef API_HAND_LIST_H
#define API_HAND_LIST_H

#include "api/json/reader.h"

/* Adds each hand to the object `hands`, as a string. Where the text has a line end, spaces stand within hands. */
bool hand_list_read(Span text, cJSON *hands, ApiError *error);

/* For a line that is one hand: adds it to `object` as the string `hand`. */
bool hand_list_read_one(Span text, cJSON *object, ApiError *error);

#endif
