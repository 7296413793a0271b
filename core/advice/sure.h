/* Sure wins: those that a seat can see from its own cards, however the hidden ones lie and whatever is played.
 *
 * The rest of the hand has to fall into plays that no rival can beat, plays whose strongest answer it can beat in turn,
 * and one last play. A rival is taken to hold every unseen card that it needs, as far as it hides so many. */
#ifndef SHED_SURE_H
#define SHED_SURE_H

#include "shedsolve.h"

enum { NOT_SURE = -1 };

/* The most bombs and rockets, the choice included, with which the seat on turn of a valid view surely goes out after
 * it; or NOT_SURE if no way is found. A partner who is no rival only passes. The search takes at most `*steps`, which
 * it lowers. */
int sure_doublings(const ShedRules *rules, const ShedView *view, ShedPlay choice, bool partner_is_rival, int *steps);

#endif
