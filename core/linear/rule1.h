/* Rule 1 for two hands: the matching formula of docs/theory.md. */
#ifndef SHED_RULE1_H
#define SHED_RULE1_H

#include "shedsolve.h"

/* The verdict on a position of two hands in which only solos are played. */
ShedVerdict rule1_solve(const ShedPosition *position);

/* The matching of one seat in such a position, card by card. */
void rule1_match(const ShedPosition *position, int seat, ShedMatching *matching);

#endif
