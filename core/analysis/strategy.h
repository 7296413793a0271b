/* How both sides play from a solved position: the best play, the line and the tree. */
#ifndef SHED_STRATEGY_H
#define SHED_STRATEGY_H

#include "analysis/distance.h"

typedef struct Strategy {
  Prover *prover;
  const ShedPosition *root;
  ShedAnalysis *analysis;   /* has the winner and the best play, and receives the rest */
  DistanceSearch *distance; /* if not NULL, the winner hurries and the loser delays */
} Strategy;

/* A winning play that looks sensible, given the one that the proof used. That is the start of a run-out if there is
 * one. Otherwise it spends about `allowance` nodes at most on proving a less wasteful play. */
ShedPlay strategy_polish(Prover *prover, const ShedPosition *position, ShedPlay proved, uint64_t allowance);

/* The play of the seat on turn, in a position below the root with the same winner. False if the prover stopped. */
bool strategy_choose(const Strategy *strategy, const ShedPosition *position, ShedPlay *play);

/* Each of these goes on from what the analysis has, and stops early if the prover does. */
void strategy_extend_line(const Strategy *strategy);
void strategy_extend_tree(const Strategy *strategy, unsigned depth, size_t most_nodes);

#endif
