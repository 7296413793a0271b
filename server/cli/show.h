/* Positions and plays for people, on standard output. */
#ifndef CLI_SHOW_H
#define CLI_SHOW_H

#include "api/api.h"

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_GOOD, STYLE_BAD, STYLE_DOUBT } Style;

/* The escape that starts a style; empty unless standard output is a terminal and NO_COLOR is unset. */
const char *style(Style which);

/* "A wins", "B and C win" or "unknown". */
const char *verdict_words(ShedSide winner, int seats);

/* Prints a play of the seat on turn, followed by its spelling in the request's encoding if it has one. */
void show_play(const ApiRequest *request, ShedCards cards);
void show_encoded(const ApiRequest *request, ShedCards cards); /* just that spelling */

/* A chance as a whole percentage, which is 0 or 100 only if it is just that. */
int percent_of(double chance);

/* A prospect as two columns, which PROSPECT_HEADINGS heads. */
#define PROSPECT_HEADINGS " to win   points"
void show_prospect(ShedProspect prospect);

void show_position(const ApiRequest *request);

#endif
