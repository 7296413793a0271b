/* What makes two positions the same game: the order of their cards, and not the ranks themselves. */
#ifndef SHED_CANONICAL_H
#define SHED_CANONICAL_H

#include "analysis/memo.h"
#include "game/ranks.h"

/* The ranks whose cards this hand could only ever play as a group or as kickers: outside its chains and its pair
 * of jokers. */
Ranks hand_loose_ranks(const ShedRules *rules, ShedCards hand);

/* Equal keys mean equal positions. The top bit of `state` is left free. */
MemoKey position_exact_key(const ShedPosition *position);

/* Equal keys mean that, under these rules, the plays of one position map onto those of the other, to the end of the
 * game. The top bit of `state` is left free. */
MemoKey position_canonical_key(const ShedRules *rules, const ShedPosition *position);

#endif
