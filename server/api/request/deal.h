/* The fields of a request that hold cards. */
#ifndef API_DEAL_H
#define API_DEAL_H

#include "api/json/reader.h"

/* Fills the position and card ids of a request whose rules, encoding and turn are set. `typed` says that the strings
 * are flags, cells or a line, where there are no arrays to put integers in. */
bool deal_read(const cJSON *tree, bool typed, ApiRequest *request, ApiError *error);

/* The same for the one hand of a question that has no deal. `hand` may be NULL. */
bool deal_read_hand(const cJSON *hand, bool typed, ApiRequest *request, ApiError *error);

#endif
