/* What a round of the search aims at: whose win it seeks, and which of that side's plays it prunes. */
#ifndef SHED_AIM_H
#define SHED_AIM_H

#include "search/guide/guide.h"
#include "search/result.h"
#include "search/shortcuts.h"

typedef struct Aim {
  ShedSide prover;
  int round;      /* in which the other side's wins are presumed; PROVED if nothing is pruned */
  int least_odds; /* for the first play that is tried */
  int more_odds;  /* for each one after it */
} Aim;

SEARCH_INLINE Aim aim_unpruned(ShedSide prover) { return (Aim){prover, PROVED, INT16_MIN, 0}; }

/* Each round prunes fewer plays, and the last none. */
SEARCH_INLINE Aim aim_of(DisabledShortcuts without, ShedSide prover, int round) {
  static const struct {
    int least_odds, more_odds;
  } ROUNDS[] = {{-GUIDE_ONE, 3 * GUIDE_ONE / 2}, {-2 * GUIDE_ONE, GUIDE_ONE}, {-7 * GUIDE_ONE / 2, GUIDE_ONE / 2}};
  int step = round - FIRST_ROUND;
  if (step >= (int)(sizeof ROUNDS / sizeof *ROUNDS) || !shortcut_on(without, SHORTCUT_ROUNDS))
    return aim_unpruned(prover);
  return (Aim){prover, round, ROUNDS[step].least_odds, ROUNDS[step].more_odds};
}

SEARCH_INLINE bool aim_may_prune(const Aim *aim, ShedSide mover) {
  return mover == aim->prover && aim->round != PROVED;
}

/* The guide's errors in one position go together, so each play that fails raises the odds that the next one needs.
 * A play with a very small proof is searched all the same, as a proof serves more positions than a presumption. */
SEARCH_INLINE bool aim_prunes(const Aim *aim, ShedSide mover, Estimate estimate, int failed) {
  return mover == aim->prover && estimate.odds < aim->least_odds + failed * aim->more_odds && estimate.cost > GUIDE_ONE;
}

/* The earliest round whose presumption of this side's win will do. */
SEARCH_INLINE int aim_least_round(const Aim *aim, ShedSide winner) {
  return winner == aim->prover ? PROVED : aim->round;
}

#endif
