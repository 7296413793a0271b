/* What people and other tools call the seats. */
#ifndef API_SEATS_H
#define API_SEATS_H

#include "api/text/span.h"

/* Seats 0 to 2 are A, B and C. A peasant is whichever of B and C has no other hand. */
enum { NO_SEAT = -1, SEAT_PEASANT = 3 };

/* The seat that the whole of `name` means. */
int seat_named(Span name);

/* Steps over a label such as "地主：" and the spaces after it, and returns its seat. */
int seat_label_take(Span *text);

/* Steps up to the next label, or to the end, and returns what came before. */
Span seat_label_seek(Span *text);

/* The first word before a colon that is no seat's label. It is empty if there is none. */
Span seat_label_unknown(Span text);

/* Steps up to the play in a pair as Python prints it, such as (2, '555') or ('landlord', [3]), and returns its seat. */
int seat_pair_take(Span *text);

/* True if a name that means `named` may stand for `seat`. */
static inline bool seat_fits(int named, int seat) { return named == seat || (named == SEAT_PEASANT && seat > 0); }

#endif
