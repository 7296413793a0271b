/* Whether a lone losing hand can be embedded in a pattern, and what the proof then needs of it. */
#ifndef SHED_EMBED_HAND_H
#define SHED_EMBED_HAND_H

#include "search/table/pattern.h"

/* The slots that a group of the same rank and size as in `hand` may take. */
SEARCH_INLINE Ranks pattern_slots_in_place(const Pattern *pattern, const Losers *losers, const Hand *hand) {
  Layers held = hand_layers(hand);
  Ranks exact = losers->rules->split ? pattern->marked : RANKS_ALL;
  Ranks misfits = layers_merged(held & ~pattern->slots) | (layers_merged(pattern->slots & ~held) & exact);
  return ~misfits & lanes_true(pattern->caps >= losers->levels);
}

/* Places the unmarked loose groups, highest first. Every slot that takes one would take the later ones too, so the
 * smallest is the right choice. */
SEARCH_INLINE bool pattern_place_loose(const Pattern *pattern, const Losers *losers, Ranks groups, Ranks slots,
                                       Lanes *caps) {
  const ShedRules *rules = losers->rules;
  const Hand *hand = losers->hands;
  bool sharing = hand_may_share_slots(rules, hand);
  Ranks room[LARGEST_GROUP + 1] = {0};
  for (int size = 1; size <= LARGEST_GROUP; size++) room[size] = layers_exactly(pattern->slots, size) & slots;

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
    Ranks like = groups & hand_exactly(hand, __builtin_popcountll(pattern->slots & IN_EVERY_LAYER << slot));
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

#endif
