/* A proof as the table keeps it, and the test of whether other losing hands fit it.
 *
 * Only the order of the winner's ranks matters, so the loser's ranks become levels: where each stands among the
 * winner's. Levels are written like caps, but count the winner's ranks in place of all ranks. Against the winner's
 * 9 and J:
 *
 *   rank    3 to 8   9   T   J   Q and up
 *   level      2     3   4   5      6        cap_under(J) is level 4, and cap_up_to(J) is level 5 */
#ifndef SHED_PATTERN_H
#define SHED_PATTERN_H

#include "search/proof/proof.h"

/* One losing hand of a stored proof. Its groups are slots for the groups of other hands. */
typedef struct Pattern {
  Lanes caps; /* levels, by the rank of the slot */
  ShedCards cards;
  union {
    struct { /* in the first pattern */
      int8_t other_caps[LARGEST_GROUP + 1];
      uint8_t last_rank; /* if A let a play of C's pass: the lowest rank that could overtake it */
    };
    uint16_t let_pass; /* in the second */
  };
  uint16_t marked;
} Pattern;

/* The losing side of a position. */
typedef struct Losers {
  const ShedRules *rules;
  const Hand *hands; /* one or two */
  int count;
  Lanes levels;       /* of each rank */
  Lanes winner_ranks; /* in rising order, then -1 */
  int winner_rank_count;
  Ranks may_overtake; /* B's groups that beat C's last play */
} Losers;

SEARCH_INLINE Ranks pattern_slots_for(const Pattern *pattern, int level) {
  return lanes_true(pattern->caps >= (int8_t)level);
}

/* The slots that a group of the same rank and size as in `hand` may take. */
SEARCH_INLINE Ranks pattern_slots_in_place(const Pattern *pattern, const Losers *losers, const Hand *hand) {
  Lanes room = lanes_of_cards(pattern->cards), held = lanes_of_cards(hand->cards);
  Ranks fits = lanes_true(room == held);
  if (losers->rules->split) fits |= lanes_true(room > held) & ~(Ranks)pattern->marked;
  return fits & lanes_true(pattern->caps >= losers->levels);
}

/* Two jokers that may not be kickers together cannot stand for two solos that may. */
SEARCH_INLINE Ranks pattern_slots_for_loose(const Pattern *pattern, const ShedRules *rules) {
  bool apart = !rules->both_jokers && (pattern->cards & CARDS_JOKERS) == CARDS_JOKERS;
  return apart ? RANKS_ALL & ~ranks_only(RANK_SMALL_JOKER) : RANKS_ALL;
}

/* Places the unmarked loose groups, highest first. Every slot that takes one would take the later ones too, so the
 * smallest is the right choice. A pair or trio can be played in parts, so its slot may be shared, if that makes no
 * illegal kickers. */
SEARCH_INLINE bool pattern_place_loose(const Pattern *pattern, const Losers *losers, Ranks groups, Ranks slots,
                                       Lanes *caps) {
  const ShedRules *rules = losers->rules;
  const Hand *hand = losers->hands;
  bool sharing = rules->repeated_kickers && !hand->trio_runs;
  Ranks room[LARGEST_GROUP + 1] = {0};
  for (int size = 1; size <= LARGEST_GROUP; size++) room[size] = ranks_exactly(pattern->cards, size) & slots;

  while (groups) {
    int rank = ranks_highest(groups), size = shed_cards_count(hand->cards, rank), level = (uint8_t)losers->levels[rank];
    groups ^= ranks_only(rank);
    int8_t spare = pattern->other_caps[size];
    Ranks high_enough = pattern_slots_for(pattern, level > spare ? level : spare + (spare < CAP_FREE));
    int width = size;
    while (!(room[width] & high_enough) && width < LARGEST_GROUP && rules->split && level > spare) width++;
    if (!(room[width] & high_enough) || (level <= spare && size > 1)) {
      if (level > spare) return false;
      (*caps)[rank] = spare;
      continue;
    }
    int slot = ranks_highest(room[width] & high_enough);
    (*caps)[rank] = pattern->caps[slot];
    room[width] ^= ranks_only(slot);
    if (sharing && width < LARGEST_GROUP) room[width - size] |= ranks_only(slot);
  }
  return true;
}

/* A lone loser: pinned groups keep their ranks, and the lowest loose groups of each size take its marked slots. */
SEARCH_INLINE bool pattern_fits_hand(const Pattern *pattern, const Losers *losers, Proof *proof) {
  const Hand *hand = losers->hands;
  if (hand->pinned && (hand->pinned & ~pattern_slots_in_place(pattern, losers, hand))) return false;
  Ranks slots = pattern_slots_for_loose(pattern, losers->rules) & ~hand->pinned;
  Ranks marked = pattern->marked & hand->pinned, groups = hand->at_least[1] & ~hand->pinned;
  if (pattern->marked & ~hand->pinned & ~slots) return false;

  proof->caps[0] = pattern->caps;
  EACH_RANK(slot, pattern->marked & slots) {
    Ranks like = groups & hand_exactly(hand, shed_cards_count(pattern->cards, slot));
    if (!like) return false;
    int rank = ranks_lowest(like);
    if (losers->levels[rank] > pattern->caps[slot]) return false;
    proof->caps[0][rank] = pattern->caps[slot];
    marked |= ranks_only(rank);
    groups ^= ranks_only(rank);
  }
  proof->marked[0] = marked;
  return pattern_place_loose(pattern, losers, groups, slots & ~(Ranks)pattern->marked, &proof->caps[0]);
}

/* Where a teammate's group can go. */
SEARCH_INLINE Ranks pattern_slots_of_mate(const Pattern *pattern, const Losers *losers, const Hand *hand, int rank) {
  int size = shed_cards_count(hand->cards, rank);
  Ranks slots = ranks_exactly(pattern->cards, size);
  if (losers->rules->split) slots |= ranks_at_least(pattern->cards, size) & ~(Ranks)pattern->marked;
  slots &= ranks_has(hand->pinned, rank) ? ranks_only(rank) : pattern_slots_for_loose(pattern, losers->rules);
  return slots & pattern_slots_for(pattern, losers->levels[rank]);
}

/* From each of these slots upward, as far as the first marked one: the carry of an addition runs just so far. */
SEARCH_INLINE Ranks slots_reached(Ranks starts, Ranks marked) {
  Ranks unmarked = RANKS_ALL & ~marked;
  return starts | (((starts & unmarked) + unmarked) ^ unmarked);
}

/* Gives the groups of one teammate slots in rising order, as high as they can be, and leaves no marked slot empty.
 * `slots` comes with what each rank may have, and is left with the one that it has, or none for a spare. */
SEARCH_INLINE bool pattern_place_mate(const Pattern *patterns, const Losers *losers, int loser, Ranks slots[SHED_RANKS],
                                      Proof *proof) {
  const Pattern *pattern = &patterns[loser];
  const Hand *hand = &losers->hands[loser];
  Ranks held = hand->at_least[1], marked = pattern->marked, open = slots_reached(1, marked);
  EACH_RANK(rank, held) {
    bool spare = losers->levels[rank] <= patterns[0].other_caps[shed_cards_count(hand->cards, rank)] &&
                 !ranks_has(hand->pinned, rank);
    slots[rank] &= open & pattern_slots_of_mate(pattern, losers, hand, rank);
    open = slots_reached(slots[rank] << 1, marked) | (spare ? open : 0);
    if (!open) return false;
  }
  if (!ranks_has(open, SHED_RANKS)) return false;

  for (int above = SHED_RANKS; held;) {
    int rank = ranks_highest(held);
    held ^= ranks_only(rank);
    slots[rank] &= ranks_below(above) & ~ranks_below(ranks_highest((marked & ranks_below(above)) | 1));
    proof->caps[loser][rank] = patterns[0].other_caps[shed_cards_count(hand->cards, rank)];
    if (!slots[rank]) continue;
    above = ranks_highest(slots[rank]);
    slots[rank] = ranks_only(above);
    proof->caps[loser][rank] = pattern->caps[above];
    proof->marked[loser] |= (Ranks)ranks_has(marked, above) << rank;
  }
  return true;
}

/* A team: a lower card may be what lets the partner in, so no overtaking may become possible that was not refuted.
 * C can overtake any play of B's, but B only those of C's that A let pass. */
SEARCH_INLINE bool pattern_fits_team(const Pattern patterns[MOST_LOSERS], const Losers *losers, Proof *proof) {
  Ranks of_b[SHED_RANKS], of_c[SHED_RANKS];
  for (int rank = 0; rank < SHED_RANKS; rank++) of_c[rank] = RANKS_ALL;
  if (!pattern_place_mate(patterns, losers, 1, of_c, proof)) return false;

  Ranks placed = 0;
  EACH_RANK(rank, losers->hands[1].at_least[1]) {
    placed |= (Ranks)(of_c[rank] != 0) << rank;
    proof->let_pass |= (Ranks)((of_c[rank] & patterns[1].let_pass) != 0) << rank;
  }
  EACH_RANK(rank, losers->hands[0].at_least[1]) {
    Ranks over = placed & ranks_above(rank), under = proof->let_pass & ranks_below(rank);
    of_b[rank] = over ? of_c[ranks_lowest(over)] - 1 : RANKS_ALL;
    if (under) of_b[rank] &= ~(2 * of_c[ranks_highest(under)] - 1);
    if (ranks_has(losers->may_overtake, rank)) of_b[rank] &= ~ranks_below(patterns[0].last_rank);
  }
  proof->last_let_pass = patterns[0].last_rank != 0;
  return pattern_place_mate(patterns, losers, 0, of_b, proof);
}

#endif
