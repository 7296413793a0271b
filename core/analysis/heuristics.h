/* How a play looks to a person. Nothing here decides who wins: it only orders plays. */
#ifndef SHED_HEURISTICS_H
#define SHED_HEURISTICS_H

#include "shedsolve.h"

/* Whether the seat on turn can play its whole hand; if so, `play` is that play. */
bool position_goes_out(const ShedRules *rules, const ShedPosition *position, ShedPlay *play);

/* How much a play spends of bombs and jokers, whole or by breaking them up. 0 if it goes out. */
int play_waste(const ShedRules *rules, const ShedPosition *position, ShedPlay play);

/* About how many plays a hand takes. */
int hand_turns(const ShedRules *rules, ShedCards hand);

/* Lowest for going out; then for the least waste, the tidiest hand left and the lowest cards. */
int play_cost_to_winner(const ShedRules *rules, const ShedPosition *position, ShedPlay play);

/* Lowest for the play that fights on best: it keeps the next opponent from going out, and it does not pass. */
int play_cost_to_loser(const ShedRules *rules, const ShedPosition *position, ShedPlay play);

#endif
