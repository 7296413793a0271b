/* What people and other tools call the seats. */
#ifndef API_SEATS_H
#define API_SEATS_H

#include "api/span.h"

/* Seats 0 to 2 are A, B and C. A peasant is whichever of B and C has no other hand. */
enum { NO_SEAT = -1, SEAT_PEASANT = 3 };

/* The seat that the whole of `name` means. */
int seat_named(Span name);

/* Steps over a label such as "地主：" and the spaces after it, and returns its seat. */
int seat_label_take(Span *text);

#endif
