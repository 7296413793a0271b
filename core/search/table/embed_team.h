/* Whether a losing team can be embedded in a pair of patterns, and what the proof then needs of it.
 *
 * A lower card may be what lets the partner in. So besides size and cap, a group's slot has to keep the order: a slot
 * that stands is closed to a group when a higher group of the partner's has a slot that is no higher than it. */
#ifndef SHED_EMBED_TEAM_H
#define SHED_EMBED_TEAM_H

#include "search/table/pattern.h"

enum { SPARE_SLOT = TOP_LANE, LAST_PLAY_LAYER = STANDINGS };

#define LAYER(index) ((Layers)UINT16_MAX << LAYER_BITS * (index))

/* The slots that the order could close, in a layer for each Standing. The last layer has B's slots that could not
 * overtake the last play. */
SEARCH_INLINE Layers patterns_standing(const Pattern patterns[MOST_LOSERS]) {
  Layers standing = ranks_below(patterns[0].last_rank);
  for (int i = STANDINGS - 1; i >= 0; i--) standing = standing << LAYER_BITS | patterns[1].stands[i];
  return standing;
}

/* Gives each group a slot, from the highest group down. It takes the highest slot of its own size that is open, which
 * leaves the most to lower groups, or else part of a larger one, or else is a spare. The lowest loose groups of a size
 * take its marked slots. This misses a few embeddings, which costs only time. */
SEARCH_INLINE bool team_place(const Pattern patterns[MOST_LOSERS], const Losers *losers,
                              int8_t slot_of[MOST_LOSERS][LANE_COUNT]) {
  const ShedRules *rules = losers->rules;
  Layers room[MOST_LOSERS], shared[MOST_LOSERS];
  Ranks for_loose[MOST_LOSERS], larger[MOST_LOSERS];
  for (int loser = 0; loser < MOST_LOSERS; loser++) {
    const Hand *hand = &losers->hands[loser];
    room[loser] = patterns[loser].slots;
    shared[loser] =
        hand_may_share_slots(rules, hand) ? IN_EVERY_LAYER * (RANKS_ALL & ~layers_at_least(room[loser], 4)) : 0;
    for_loose[loser] = pattern_slots_for_loose(&patterns[loser], rules) & ~hand->pinned;
    larger[loser] = rules->split ? RANKS_ALL & ~patterns[loser].marked : 0;
  }
  Layers standing = patterns_standing(patterns), closed = standing & LAYER(LAST_PLAY_LAYER), closed_above = closed;
  int rank_above = SHED_RANKS;

  /* Two bits for each rank: C's group over B's. */
  for (uint32_t groups = ranks_interleaved(losers->hands[0].at_least[1], losers->hands[1].at_least[1]); groups;) {
    int bit = ranks_highest(groups), rank = bit / 2, loser = bit % 2;
    groups ^= 1U << bit;
    const Hand *hand = &losers->hands[loser];
    const Pattern *pattern = &patterns[loser];
    int size = shed_cards_count(hand->cards, rank), level = (uint8_t)losers->levels[rank];
    Ranks marked = pattern->marked, own = hand->pinned & ranks_only(rank);

    /* Equal groups do not overtake each other. */
    closed_above = rank == rank_above ? closed_above : closed;
    rank_above = rank;
    static const Layers OF_LOSER[] = {LAYER(B_OVER_ALL) | LAYER(B_OVER_MARKED), LAYER(C_OVER_ALL)};
    Layers binding = OF_LOSER[loser] | (LAYER(LAST_PLAY_LAYER) & -(Layers)(losers->may_overtake >> rank & 1 & ~loser));
    Ranks open =
        (own ? own : for_loose[loser]) & pattern_slots_for(pattern, level) & ~layers_merged(closed_above & binding);

    Ranks exact = layers_exactly(room[loser], size);
    bool for_mark = !own & (ranks_count(hand_loose(hand, size) & ~ranks_above(rank)) <=
                            ranks_count(exact & marked & ~hand->pinned));
    Ranks slots = open & exact & (own | (marked ^ ((Ranks)for_mark - 1)));
    Ranks otherwise = open & layers_more_than(room[loser], size) & larger[loser] & ((Ranks)for_mark - 1);
    slots |= otherwise & -(Ranks)!slots;
    if (!slots) {
      if (for_mark || own || level > patterns[0].other_caps[size]) return false;
      slot_of[loser][rank] = SPARE_SLOT;
      continue;
    }

    int slot = ranks_highest(slots);
    slot_of[loser][rank] = (int8_t)slot;
    Layers taken = room[loser] & IN_EVERY_LAYER << slot;
    room[loser] ^= taken ^ ((taken >> LAYER_BITS >> LAYER_BITS * (size - 1)) & shared[loser]);
    Layers closing = OF_LOSER[!loser] & (~LAYER(B_OVER_MARKED) | -(Layers)ranks_has(marked, slot));
    closed |= standing & closing & IN_EVERY_LAYER * (RANKS_ALL & ~ranks_below(slot));
  }
  return !(room[0] & patterns[0].marked) && !(room[1] & patterns[1].marked);
}

/* The groups whose slots are among these. */
SEARCH_INLINE Ranks groups_in_slots(Lanes slot_of, Ranks slots) {
  return lanes_true(lanes_look_up(lanes_of_ranks(slots), slot_of));
}

SEARCH_INLINE bool pattern_fits_team(const Pattern patterns[MOST_LOSERS], const Losers *losers, Proof *proof) {
  int8_t placed[MOST_LOSERS][LANE_COUNT];
  memset(placed, -1, sizeof placed);
  if (!team_place(patterns, losers, placed)) return false;

  Lanes slot_of[MOST_LOSERS], spare_caps = pattern_other_caps(patterns);
  memcpy(slot_of, placed, sizeof slot_of);
  for (int loser = 0; loser < MOST_LOSERS; loser++) {
    Lanes spare = slot_of[loser] == SPARE_SLOT, sizes = lanes_of_cards(losers->hands[loser].cards);
    proof->caps[loser] =
        (lanes_look_up(patterns[loser].caps, slot_of[loser]) & ~spare) | (lanes_look_up(spare_caps, sizes) & spare);
    proof->marked[loser] = groups_in_slots(slot_of[loser], patterns[loser].marked);
  }
  for (int standing = 0; standing < STANDINGS; standing++)
    proof->stands[standing] = groups_in_slots(slot_of[standing == C_OVER_ALL], patterns[1].stands[standing]);
  proof->last_stands = (patterns[0].last_rank != 0) << C_OVER_ALL;
  return true;
}

#endif
