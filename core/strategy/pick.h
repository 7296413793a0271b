/* Which of the winning plays a whole strategy takes. */
#ifndef SHED_PICK_H
#define SHED_PICK_H

#include "analysis/prover.h"
#include "strategy/reached.h"

/* Makes the plays that leave no choice, up to a position that has one or in which a seat can go out. False if that seat
 * is the winner's. */
bool position_skip_forced(const ShedRules *rules, ShedSide winner, ShedPosition *position);

/* A winning play that promises few new lines. The side on turn is proved to win, here and in all that is `reached`, and
 * cannot go out at once. False if the prover stopped. */
bool pick_play(Prover *prover, const Reached *reached, const ShedPosition *position, ShedPlay *play);

#endif
