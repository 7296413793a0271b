/* What is known of a node without searching it, and keeping what was found. */
#ifndef SHED_LOOKUP_H
#define SHED_LOOKUP_H

#include "search/proof/bound.h"
#include "search/search.h"
#include "search/table/recall.h"

/* What the table is asked at a node: [0] whether the side on turn wins, [1] whether it loses. */
typedef struct Queries {
  Query of[2];
  bool started[2];
} Queries;

SEARCH_INLINE const Query *node_query(const Search *search, const Node *node, Queries *queries, ShedSide winner) {
  int i = winner != shed_side_of(node->at.turn);
  if (!queries->started[i]) query_start(&queries->of[i], search->rules, &node->at, node->hands, winner);
  queries->of[i].trust = winner == search->aim.prover ? TRUST_PROVED : search->aim.trust;
  queries->started[i] = true;
  return &queries->of[i];
}

/* A follower's loss is not kept: it has few choices, and their refutations are. */
SEARCH_INLINE bool node_is_kept(const Search *search, const Node *node, ShedSide winner) {
  return shortcut_on(search->without, SHORTCUT_TABLE) &&
         (position_on_lead(&node->at) || winner == shed_side_of(node->at.turn));
}

static void node_remember(const Search *search, const Node *node, Queries *queries, ShedSide winner, Proof *proof) {
  const Hand *lone = winner == SHED_SIDE_B ? &node->hands[0] : node->at.seats == 2 ? &node->hands[1] : NULL;
  if (lone) {
    proof_close_marks(proof, lone);
    proof_close_caps(proof, lone);
  }
  if (!shortcut_on(search->without, SHORTCUT_SPARES)) proof_cap_spares(proof, 1, CAP_NONE);
  if (node_is_kept(search, node, winner))
    table_remember(search->table, search->door, node_query(search, node, queries, winner), proof);
}

SEARCH_INLINE bool node_recalled(const Search *search, const Node *node, Queries *queries, ShedSide winner,
                                 Proof *proof) {
  return node_is_kept(search, node, winner) &&
         table_recall(search->table, search->door, node_query(search, node, queries, winner), search->without, proof);
}

/* The bound needs a wide margin, so it is not tried for a side that the guide expects to lose. In mid-trick it repays
 * its cost only where it saves trying all of the loser's answers. */
SEARCH_INLINE bool node_counted(const Search *search, const Node *node, Queries *queries, ShedSide winner,
                                Proof *proof) {
  bool on_turn = winner == shed_side_of(node->at.turn);
  int odds = on_turn ? node->odds : -node->odds;
  bool promising = position_on_lead(&node->at) ? odds >= -GUIDE_ONE : !on_turn && odds >= GUIDE_ONE;
  if (!promising || !bound_proves_side(search->rules, &node->at, node->hands, winner, proof)) return false;
  node_remember(search, node, queries, winner, proof);
  return true;
}

/* The winner, if the table or the bound knows it. The likelier side is asked about first. */
static ShedSide node_look_up(const Search *search, const Node *node, Queries *queries, Proof *proof) {
  ShedSide mover = shed_side_of(node->at.turn), likely = node->odds >= 0 ? mover : side_against(mover);
  ShedSide sides[] = {likely, side_against(likely)};
  for (int i = 0; i < 2; i++)
    if (node_recalled(search, node, queries, sides[i], proof)) return sides[i];
  if (!shortcut_on(search->without, SHORTCUT_BOUND)) return SHED_UNKNOWN;
  for (int i = 0; i < 2; i++)
    if (node_counted(search, node, queries, sides[i], proof)) return sides[i];
  return SHED_UNKNOWN;
}

#endif
