/* How a node's proof follows from its children's. */
#ifndef SHED_REASONS_H
#define SHED_REASONS_H

#include "search/node.h"
#include "search/proof/proof.h"

/* The winner made `play`. If that beat the loser's play by rank, the loser's has to stay lower. */
SEARCH_INLINE void reason_for_win(Proof *proof, const Node *node, ShedPlay play) {
  if (!play.cards) return;
  int seat = node->at.turn;
  if (play.cards == node->at.hands[seat]) proof->finishers = (uint8_t)seat;
  if (!node_alone(node) && !(proof->finishers & seat)) proof->support += play.cards;
  bool by_rank = node_faces_opponent(node) && play.kind == node->at.last.kind && play.length == 1;
  proof_cap_last_play(proof, by_rank ? cap_under(play.rank) : CAP_FREE);
}

/* The group that a hand finds hardest to get rid of: low, small and in no chain. */
SEARCH_INLINE Ranks hand_weakest(const Hand *hand, Ranks among) {
  const int ease_by_size[] = {0, 0, EASE_OF_PAIR, EASE_OF_TRIO, EASE_OF_FOUR};
  assert(among);
  int weakest = 0, least = INT32_MAX;
  EACH_RANK(rank, among) {
    int ease = RANK_STEP * rank + ease_by_size[shed_cards_count(hand->cards, rank)] +
               EASE_IF_PINNED * ranks_has(hand->pinned, rank);
    if (ease >= least) continue;
    least = ease;
    weakest = rank;
  }
  return ranks_only(weakest);
}

/* Turns what the proof needs of a teammate's play into what it needs of the group that gave the play. The partner's
 * groups that do not even beat the play before it are held down by their caps, and need no place in the order. */
SEARCH_INLINE void reason_for_standing(Proof *proof, const Node *node, ShedPlay play, unsigned standings) {
  int partner = 3 - node->at.turn;
  Ranks too_low = node->hands[partner].at_least[KIND_SHAPES[play.kind].width] & ~ranks_above(play.rank);
  if (node_faces_opponent(node) && play.kind == node->at.last.kind) {
    int beaten = node->at.last.rank;
    proof_cap(proof, loser_index(partner), too_low & ~ranks_above(beaten), cap_up_to(beaten));
    too_low &= ranks_above(beaten);
  }
  for (int standing = 0; standing < STANDINGS; standing++) {
    Ranks relied_on = too_low & (standing == B_OVER_MARKED ? proof->marked[1] : RANKS_ALL);
    if (standings >> standing & 1 && relied_on) proof->stands[standing] |= ranks_only(play.rank);
  }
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
  if (child->last_stands) reason_for_standing(child, node, play, child->last_stands);
  proof_cap_last_play(child, CAP_FREE);
  proof_join(proof, child);
  Ranks left = ranks_at_least(hand->cards - play.cards, 1);
  if (!(proof->marked[loser] & left)) proof->marked[loser] |= hand_weakest(hand, left);
  if (node_alone(node)) proof_close_marks(proof, 0, hand);
}

/* Say C passes on B's play, and A beats that by rank. Had C overtaken it with a group that is lower than A's, A would
 * have played the same, and C would only have had fewer cards. So that proof covers the overtakes from unmarked groups
 * up to its cap on the last play, as long as a marked group keeps C from going out. These are those groups. */
SEARCH_INLINE Ranks overtakes_covered(const Proof *proof, const Node *node) {
  int cap = (uint8_t)proof->other_caps[LAST_PLAY_LANE];
  if (node->at.turn != 2 || node->at.by != 1 || cap == CAP_FREE || KIND_SHAPES[node->at.last.kind].kickers) return 0;
  return proof->marked[1] ? cap_ranks(cap) & ~proof->marked[1] : 0;
}

/* Some of the partner's groups could not overtake the last play. That has to stay so, unless it would do no harm. */
SEARCH_INLINE void reason_for_no_overtake(Proof *proof, const Node *node, Ranks too_low) {
  if (node->at.turn == 1) {
    proof->last_stands |= 1U << C_OVER_ALL;
    return;
  }
  int cap = (uint8_t)proof->other_caps[LAST_PLAY_LANE];
  if (cap != CAP_FREE && !proof->marked[1])
    proof->marked[1] = hand_weakest(&node->hands[2], node->hands[2].at_least[1]);
  Ranks covered = too_low & overtakes_covered(proof, node);
  proof_cap(proof, 1, covered, cap);
  if (too_low & ~covered)
    proof->last_stands |= 1U << (too_low & ~covered & ~proof->marked[1] ? B_OVER_ALL : B_OVER_MARKED);
}

/* Of a lone loser's groups that were too low to answer, those that may rise all the same. One that has a like group
 * among the refuted answers can trade slots with it, as long as each fits the other's cap and mark. */
SEARCH_INLINE Ranks reason_for_lifting(Proof *proof, const Hand *hand, ShedPlay last, Ranks too_low) {
  Ranks all_lifted = 0;
  for (int size = KIND_SHAPES[last.kind].width; size < LARGEST_GROUP; size++) {
    Ranks like = hand_loose(hand, size), answers = like & ranks_above(last.rank);
    if (!answers) continue;
    int answer = ranks_lowest(answers);
    Ranks lifted = like & too_low & lanes_true(proof->caps[0] >= proof->caps[0][answer]);
    if (!ranks_has(proof->marked[0], answer)) lifted &= ~proof->marked[0];
    proof_cap(proof, 0, lifted, proof->caps[0][answer]);
    all_lifted |= lifted;
  }
  return all_lifted;
}

/* What was no answer to the last play has to stay none. */
SEARCH_INLINE void reason_for_no_answer(Proof *proof, const ShedRules *rules, const Node *node, bool lifting) {
  ShedPlay last = node->at.last;
  if (last.kind == SHED_ROCKET) return;
  const Hand *hand = &node->hands[node->at.turn];
  KindShape shape = KIND_SHAPES[last.kind];
  if (rules_allow(rules, SHED_BOMB)) proof_cap_spares(proof, 4, CAP_NONE);
  if (shape.kickers && hand_bodies_over(rules, hand, last)) proof_cap_spares(proof, 1, CAP_NONE); /* a new kicker */
  if (last.length > 1) return;
  Ranks too_low = hand_giving(rules, hand, shape.width) & ~ranks_above(last.rank);
  if (node_faces_opponent(node)) {
    if (lifting && node_alone(node) && !shape.kickers) too_low &= ~reason_for_lifting(proof, hand, last, too_low);
    proof_cap(proof, loser_index(node->at.turn), too_low, cap_up_to(last.rank));
    proof_cap_spares(proof, shape.width, cap_up_to(last.rank));
    return;
  }
  if (too_low) reason_for_no_overtake(proof, node, too_low);
}

/* A move that needed no search. A passes on an idle lead, which must stand, and beats an overtake that is covered. */
SEARCH_INLINE void reason_for_skipping(Proof *proof, const Node *node, ShedPlay play) {
  if (!position_on_lead(&node->at))
    proof_cap(proof, 1, ranks_only(play.rank), proof->other_caps[LAST_PLAY_LANE]);
  else if (!node_alone(node) && play.length == 1 && play.kind != SHED_ROCKET)
    reason_for_standing(proof, node, play, 1U << (node->at.turn == 1 ? B_OVER_ALL : C_OVER_ALL));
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
  if (!proof->finishers) proof->finishers = BOTH_FINISH;
  if (!node_alone(node)) proof->stands[B_OVER_ALL] |= node->hands[1].at_least[1];
}

#endif
