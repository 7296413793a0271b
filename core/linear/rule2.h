/* Rule 2 for two hands: the formula of class.h on lead, and the pass of trick.h for a play. */
#ifndef SHED_RULE2_H
#define SHED_RULE2_H

#include "shedsolve.h"

/* The verdict on a position of two hands in which only whole groups are played. False if memory ran out. */
bool rule2_solve(const ShedPosition *position, ShedVerdict *verdict);

#endif
