/* What a round of the search aims at: how many of each side's moves it tries. */
#ifndef SHED_AIM_H
#define SHED_AIM_H

#include "search/guide/guide.h"
#include "search/result.h"
#include "search/shortcuts.h"

/* Each side has a width of its own, from NARROWEST to FULL_WIDTH. */
typedef struct Aim {
  int widths[SHED_SIDE_B + 1]; /* by side */
} Aim;

#define AIM_UNPRUNED ((Aim){{[SHED_SIDE_A] = FULL_WIDTH, [SHED_SIDE_B] = FULL_WIDTH}})

/* The odds that a move needs to be tried. The guide's errors in one position go together, so each move that fails there
 * raises the odds that the next one needs. */
static const struct {
  int first, more_after_failure;
} ODDS_NEEDED[FULL_WIDTH] = {[NARROWEST] = {-3 * GUIDE_ONE / 2, 2 * GUIDE_ONE},
                             {-5 * GUIDE_ONE / 2, 3 * GUIDE_ONE / 2},
                             {-7 * GUIDE_ONE / 2, GUIDE_ONE / 2}};

SEARCH_INLINE int width_to_start(DisabledShortcuts without) {
  return shortcut_on(without, SHORTCUT_ROUNDS) ? NARROWEST : FULL_WIDTH;
}

SEARCH_INLINE bool aim_may_prune(const Aim *aim, ShedSide mover) { return aim->widths[mover] != FULL_WIDTH; }

/* A move with a very small proof is searched all the same, as a proof serves more positions than a presumption. */
SEARCH_INLINE bool aim_prunes(const Aim *aim, ShedSide mover, Estimate estimate, int failed) {
  int width = aim->widths[mover];
  return aim_may_prune(aim, mover) && estimate.cost > GUIDE_ONE &&
         estimate.odds < ODDS_NEEDED[width].first + failed * ODDS_NEEDED[width].more_after_failure;
}

/* A win is good enough for this round if it held against the width that the loser has in it. */
SEARCH_INLINE int aim_least_width(const Aim *aim, ShedSide winner) { return aim->widths[side_against(winner)]; }

#endif
