/* Shorthands that are made of cards and separators alone, and so would pass for other cards: the range 3-7, the counts
 * 5x2 and 5(2), a list's "2)" and a spreadsheet's 445.0. Each is refused with both its readings. */
#ifndef API_SHORTHAND_H
#define API_SHORTHAND_H

#include "api/api.h"
#include "api/text/span.h"

bool shorthand_check(Span text, const char *field, ApiError *error);

#endif
