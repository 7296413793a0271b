/* What is known of a node without searching it, and keeping what was found. */
#ifndef SHED_LOOKUP_H
#define SHED_LOOKUP_H

#include "search/proof/bound.h"
#include "search/search.h"
#include "search/table/recall.h"

#include <stdlib.h>

/* The odds past which the table is asked only about the likelier side, and those that a side needs for the bound to be
 * tried. They trade nodes for the time of a node, so they are set by timing, and not by the tuner. */
enum {
  ODDS_FOR_ONE_LOOKUP = 2 * GUIDE_ONE,
  BOUND_ODDS_AT_LEAD = -GUIDE_ONE,
  BOUND_ODDS_ON_TURN = 2 * GUIDE_ONE,
  BOUND_ODDS_OFF_TURN = GUIDE_ONE
};

/* What the table is asked at a node: [0] whether the side on turn wins, [1] whether it loses. */
typedef struct Queries {
  Query of[2];
  bool started[2];
} Queries;

SEARCH_INLINE const Query *node_query(const Search *search, const Node *node, Queries *queries, ShedSide winner) {
  int i = winner != node_mover(node);
  if (!queries->started[i]) query_start(&queries->of[i], search->rules, &node->at, node->hands, winner);
  queries->of[i].least_width = aim_least_width(node->aim, winner);
  queries->started[i] = true;
  return &queries->of[i];
}

/* A follower's loss is not kept: it has few moves, and their refutations are. Nor is C's win after a play of B's, which
 * seldom comes up again but through B's own win. */
SEARCH_INLINE bool node_is_kept(const Search *search, const Node *node, ShedSide winner) {
  if (node->at.turn == 2 && node->at.by == 1) return false;
  return shortcut_on(search->without, SHORTCUT_TABLE) && (position_on_lead(&node->at) || winner == node_mover(node));
}

static void node_remember(const Search *search, const Node *node, Queries *queries, Result result, Proof *proof) {
  ShedSide winner = result.winner;
  assert(winner != SHED_UNKNOWN);
  const Hand *lone = winner == SHED_SIDE_B ? &node->hands[0] : node->at.seats == 2 ? &node->hands[1] : NULL;
  if (lone) {
    proof_close_caps(proof, lone);
  } else {
    for (int loser = 0; loser < MOST_LOSERS; loser++) proof_close_marks(proof, loser, &node->hands[1 + loser]);
  }
  if (!shortcut_on(search->without, SHORTCUT_SPARES)) proof_cap_spares(proof, 1, CAP_NONE);
  if (!shortcut_on(search->without, SHORTCUT_SUPPORT)) proof->finishers = BOTH_FINISH;
  if (node_is_kept(search, node, winner))
    table_remember(search->table, search->lock, node_query(search, node, queries, winner), result.loser_width, proof);
}

/* The win of this side, if the table has it. */
SEARCH_INLINE Result node_recall(const Search *search, const Node *node, Queries *queries, ShedSide winner,
                                 Proof *proof) {
  if (!node_is_kept(search, node, winner)) return RESULT_UNKNOWN;
  int width =
      table_recall(search->table, search->lock, node_query(search, node, queries, winner), search->without, proof);
  statistics_add(&node->at, COUNT_TABLE_HITS, width != NOT_FOUND);
  return width == NOT_FOUND ? RESULT_UNKNOWN : (Result){winner, width};
}

/* The bound needs a wide margin, so it is not tried for a side that the guide expects to lose. In mid-trick it needs
 * a wider one still. */
SEARCH_INLINE bool node_counted(const Search *search, const Node *node, Queries *queries, ShedSide winner,
                                Proof *proof) {
  bool on_turn = winner == node_mover(node);
  int odds = on_turn ? node->estimate.odds : -node->estimate.odds;
  bool promising = odds >= (position_on_lead(&node->at) ? BOUND_ODDS_AT_LEAD
                            : on_turn                   ? BOUND_ODDS_ON_TURN
                                                        : BOUND_ODDS_OFF_TURN);
  statistics_add(&node->at, COUNT_BOUND_TRIES, promising);
  if (!promising || !bound_proves_side(search->rules, &node->at, node->hands, winner, proof)) return false;
  statistics_add(&node->at, COUNT_BOUND_SUCCESSES, 1);
  node_remember(search, node, queries, result_proved(winner), proof);
  return true;
}

/* The result, if the table or the bound knows it. The likelier side is asked about first, and the other only if it
 * has a chance. */
static Result node_look_up(const Search *search, const Node *node, Queries *queries, Proof *proof) {
  ShedSide mover = node_mover(node), likely = node->estimate.odds >= 0 ? mover : side_against(mover);
  ShedSide sides[] = {likely, side_against(likely)};
  bool clear = shortcut_on(search->without, SHORTCUT_GUIDE) && abs(node->estimate.odds) >= ODDS_FOR_ONE_LOOKUP;
  for (int i = 0; i < (clear ? 1 : 2); i++) {
    Result result = node_recall(search, node, queries, sides[i], proof);
    if (result.winner != SHED_UNKNOWN) return result;
  }
  if (!shortcut_on(search->without, SHORTCUT_BOUND)) return RESULT_UNKNOWN;
  for (int i = 0; i < 2; i++)
    if (node_counted(search, node, queries, sides[i], proof)) return result_proved(sides[i]);
  return RESULT_UNKNOWN;
}

#endif
