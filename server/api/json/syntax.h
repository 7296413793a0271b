/* A strict check of JSON, run before cJSON sees a body. cJSON lets through bad UTF-8, control bytes and malformed
 * numbers, silently cuts a string at a bad escape, nests a thousand deep, and never says what was wrong. */
#ifndef API_SYNTAX_H
#define API_SYNTAX_H

#include "api/api.h"

/* text[size] must be a NUL. */
bool syntax_check(const char *text, size_t size, ApiError *error);

#endif
