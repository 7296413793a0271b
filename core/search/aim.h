/* What a round of the search aims at: how many of each side's moves it tries. */
#ifndef SHED_AIM_H
#define SHED_AIM_H

#include "search/constants.h"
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
SEARCH_INLINE int odds_needed(int width, int failed) {
  _Static_assert(NARROWEST == 1 && FULL_WIDTH == 4, "each width that prunes has its constants");
  return width == 1   ? ODDS_AT_WIDTH_1 + failed * RISE_AT_WIDTH_1
         : width == 2 ? ODDS_AT_WIDTH_2 + failed * RISE_AT_WIDTH_2
                      : ODDS_AT_WIDTH_3 + failed * RISE_AT_WIDTH_3;
}

SEARCH_INLINE int width_to_start(DisabledShortcuts without) {
  return shortcut_on(without, SHORTCUT_ROUNDS) ? NARROWEST : FULL_WIDTH;
}

SEARCH_INLINE bool aim_may_prune(const Aim *aim, ShedSide mover) { return aim->widths[mover] != FULL_WIDTH; }

/* A move with a very small proof is searched all the same, as a proof serves more positions than a presumption. */
SEARCH_INLINE bool aim_prunes(const Aim *aim, ShedSide mover, Estimate estimate, int failed) {
  return aim_may_prune(aim, mover) && estimate.cost > COST_OF_SMALL_PROOF &&
         estimate.odds < odds_needed(aim->widths[mover], failed);
}

/* A win is good enough for this round if it held against the width that the loser has in it. */
SEARCH_INLINE int aim_least_width(const Aim *aim, ShedSide winner) { return aim->widths[side_against(winner)]; }

#endif
