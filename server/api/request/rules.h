/* The rules of a request. */
#ifndef API_RULES_H
#define API_RULES_H

#include "api/json/reader.h"

/* Sets the rules of a request whose encoding is set. Each part that `value` leaves out, or all if it is NULL, is as the
 * request's defaults named it. */
bool rules_read(const cJSON *value, ApiRequest *request, ApiError *error);

#endif
