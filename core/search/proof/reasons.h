/* How a node's proof follows from its children's. */
#ifndef SHED_REASONS_H
#define SHED_REASONS_H

#include "search/node.h"
#include "search/proof/proof.h"

/* The winner made `play`. If that beat the loser's play by rank, the loser's has to stay lower. */
SEARCH_INLINE void reason_for_win(Proof *proof, const Node *node, ShedPlay play) {
  if (!play.cards) return;
  bool by_rank = node_faces_opponent(node) && play.kind == node->at.last.kind && play.length == 1;
  proof_cap_last_play(proof, by_rank ? cap_under(play.rank) : CAP_FREE);
}

/* The group that a hand finds hardest to get rid of: low, small and in no chain. */
SEARCH_INLINE Ranks hand_weakest(const Hand *hand, Ranks among) {
  static const int8_t EASE_BY_SIZE[] = {0, 0, 3, 14, 40};
  enum { EASE_OF_RANK = 2, EASE_IF_PINNED = 10 };
  assert(among);
  int weakest = 0, least = INT8_MAX;
  EACH_RANK(rank, among) {
    int ease = EASE_OF_RANK * rank + EASE_BY_SIZE[shed_cards_count(hand->cards, rank)] +
               EASE_IF_PINNED * ranks_has(hand->pinned, rank);
    if (ease >= least) continue;
    least = ease;
    weakest = rank;
  }
  return ranks_only(weakest);
}

/* The loser tried `play` in vain, for the reasons in `child`. Some marked group has to outlast the play, or a hand with
 * fewer cards might go out on it. */
SEARCH_INLINE void reason_for_failure(Proof *proof, const Node *node, ShedPlay play, Proof *child) {
  int seat = node->at.turn, loser = loser_index(seat);
  const Hand *hand = &node->hands[seat];
  if (!play.cards) {
    proof_join(proof, child);
    return;
  }
  proof_cap(child, loser, ranks_only(play.rank), child->other_caps[LAST_PLAY_LANE]);
  if (child->last_let_pass && play.length == 1) child->let_pass |= ranks_only(play.rank);
  proof_cap_last_play(child, CAP_FREE);
  proof_join(proof, child);
  Ranks left = ranks_at_least(hand->cards - play.cards, 1);
  if (!(proof->marked[loser] & left)) proof->marked[loser] |= hand_weakest(hand, left);
  if (node_alone(node)) proof_close_marks(proof, hand);
}

/* What the loser could not play on this last play has to stay unplayable. */
SEARCH_INLINE void reason_for_no_answer(Proof *proof, const ShedRules *rules, const Node *node) {
  ShedPlay last = node->at.last;
  if (last.kind == SHED_ROCKET) return;
  const Hand *hand = &node->hands[node->at.turn];
  KindShape shape = KIND_SHAPES[last.kind];
  if (rules_allow(rules, SHED_BOMB)) proof_cap_spares(proof, 4, CAP_NONE);
  if (shape.kickers && hand_bodies_over(rules, hand, last)) proof_cap_spares(proof, 1, CAP_NONE); /* a new kicker */
  if (last.length > 1) return;
  proof->last_let_pass |= node->at.turn == 1 && node->at.by == 2;
  if (node_faces_opponent(node)) {
    Ranks too_low = hand_giving(rules, hand, shape.width) & ~ranks_above(last.rank);
    proof_cap(proof, loser_index(node->at.turn), too_low, cap_up_to(last.rank));
    proof_cap_spares(proof, shape.width, cap_up_to(last.rank));
  } else if (!node->answered) {
    /* A spare might overtake the partner, unless the partner beat a play that spares cannot. */
    proof_cap_spares(proof, shape.width, CAP_NONE);
  }
}

/* A passes on C's idle leads. */
SEARCH_INLINE void reason_for_idle_lead(Proof *proof, const Node *node, ShedPlay play) {
  if (node->at.turn == 2 && play.length == 1) proof->let_pass |= ranks_only(play.rank);
}

/* The winner can pass on a spare that is led. That fails if a partner might overtake it, or if it might be played
 * together with a marked group. */
SEARCH_INLINE void reason_for_no_lead(Proof *proof, const ShedRules *rules, const Node *node) {
  const Hand *hand = &node->hands[node->at.turn];
  if (!node_alone(node)) proof_cap_spares(proof, 1, CAP_NONE);
  if (!(rules->kinds & KINDS_WITH_KICKERS)) return;
  bool carries_marked = (hand->at_least[3] & proof->marked[0]) || hand->at_least[4] || hand->trio_runs;
  proof_cap_spares(proof, carries_marked ? 1 : 3, CAP_NONE);
}

/* The cap of a group that stays where it is among these ranks. */
SEARCH_INLINE int cap_in_place(Ranks winner, int rank) {
  Ranks higher = winner & ~ranks_below(rank);
  return !higher ? CAP_FREE : ranks_has(winner, rank) ? cap_up_to(rank) : cap_under(ranks_lowest(higher));
}

/* Some of the loser's plays were pruned, so nothing is known of what they depend on. The loss is presumed for
 * hands that are no stronger. */
SEARCH_INLINE void reason_for_presuming(Proof *proof, const Node *node) {
  const ShedPosition *at = &node->at;
  Ranks winner = at->turn ? node->hands[0].at_least[1] : node->hands[1].at_least[1] | node->hands[2].at_least[1];
  for (int seat = at->turn != 0; seat < (at->turn ? at->seats : 1); seat++) {
    const Hand *hand = &node->hands[seat];
    int loser = loser_index(seat);
    EACH_RANK(rank, hand->at_least[1]) proof_cap(proof, loser, ranks_only(rank), cap_in_place(winner, rank));
  }
  proof_cap_spares(proof, 1, CAP_NONE);
}

#endif
