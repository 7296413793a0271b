/* The claims of docs/theory.md that name the winner of a Rule 3 deal, each with seeded deals to try it on. */
#ifndef SHED_TOOLS_CLAIMS_H
#define SHED_TOOLS_CLAIMS_H

#include "game/random.h"
#include "shedsolve.h"
#include "values.h"

typedef enum Claim { BEST_MARGIN, CUT_BOUND, SIGN_OF_VALUE, THREE_BLOCKS, ONE_CARD_AT_A_TIME, CLAIMS } Claim;

extern const char *const CLAIM_NAMES[CLAIMS];

/* Draws a deal with A on lead. Returns the winner that the claim names, or SHED_UNKNOWN if it names none. */
ShedSide claim_draw(Claim claim, Values *values, Random *random, ShedPosition *deal);

#endif
