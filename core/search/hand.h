/* A hand as the search sees it: sets of ranks. All of a hand's cards of one rank are a group. */
#ifndef SHED_HAND_H
#define SHED_HAND_H

#include "game/position.h"

#include <assert.h>

#define SEARCH_INLINE static inline __attribute__((always_inline))

enum { LARGEST_GROUP = 4 };

#define KINDS_WITH_KICKERS                                                                                             \
  (KIND_BIT(SHED_TRIO_SOLO) | KIND_BIT(SHED_TRIO_PAIR) | KIND_BIT(SHED_FOUR_SOLOS) | KIND_BIT(SHED_FOUR_PAIRS) |       \
   KIND_BIT(SHED_PLANE_SOLOS) | KIND_BIT(SHED_PLANE_PAIRS))
#define KINDS_OF_TRIO_RUNS (KIND_BIT(SHED_TRIO_CHAIN) | KIND_BIT(SHED_PLANE_SOLOS) | KIND_BIT(SHED_PLANE_PAIRS))

/* Four sets of ranks in one word: those with at least 1, 2, 3 and 4 cards. For 3444 5566:
 *
 *   bits 63-48   47-32   31-16   15-0
 *          -       4     4 5 6   3 4 5 6      */
typedef uint64_t Layers;

enum { LAYER_BITS = 16 };

#define IN_EVERY_LAYER ((Layers)0x0001000100010001)

/* The ranks with at least `size` cards, for a size from 1 to 4. */
SEARCH_INLINE Ranks layers_at_least(Layers layers, int size) { return (uint16_t)(layers >> LAYER_BITS * (size - 1)); }
SEARCH_INLINE Ranks layers_more_than(Layers layers, int size) { return layers_at_least(layers >> LAYER_BITS, size); }

/* Each rank in its top layer only. */
SEARCH_INLINE Layers layers_exact(Layers layers) { return layers & ~(layers >> LAYER_BITS); }
SEARCH_INLINE Ranks layers_exactly(Layers layers, int size) { return layers_at_least(layers_exact(layers), size); }

/* The ranks that are in any layer. */
SEARCH_INLINE Ranks layers_merged(Layers layers) {
  layers |= layers >> 2 * LAYER_BITS;
  return (uint16_t)(layers | layers >> LAYER_BITS);
}

/* Its sets of ranks are narrow, so that a hand is copied in one step. */
typedef struct Hand {
  ShedCards cards;
  uint16_t at_least[LARGEST_GROUP + 2]; /* [k]: the groups of k cards or more */
  uint16_t solo_runs;                   /* the ranks that can be in a solo chain */
  uint16_t pair_runs;
  uint16_t trio_runs;
  uint16_t pinned; /* the groups whose exact rank matters; all others are loose, and only their order does */
  int size;
} Hand;

SEARCH_INLINE bool rules_only_solos(const ShedRules *rules) { return rules->kinds == KIND_BIT(SHED_SOLO); }

SEARCH_INLINE int at_most(int value, int most) { return value < most ? value : most; }
SEARCH_INLINE int within(int value, int least, int most) { return value < least ? least : at_most(value, most); }

/* How many pairs each group could give. */
SEARCH_INLINE ShedCards cards_in_pairs(ShedCards cards) { return cards >> 1 & 3 * CARDS_ONE_OF_EACH; }

/* The larger count of each rank. */
SEARCH_INLINE ShedCards cards_union(ShedCards a, ShedCards b) {
  ShedCards a_has_more = ((a | 8 * CARDS_ONE_OF_EACH) - b) >> 3 & CARDS_ONE_OF_EACH;
  return b ^ ((a ^ b) & a_has_more * 15);
}

/* The counts of these ranks, moved together at the low end. */
SEARCH_INLINE ShedCards cards_packed(ShedCards cards, Ranks ranks) {
#ifdef __BMI2__
  return _pext_u64(cards, ranks_spread(ranks) * 15);
#else
  ShedCards packed = 0;
  int place = 0;
  EACH_RANK(rank, ranks) packed += shed_card(place++) * (ShedCards)shed_cards_count(cards, rank);
  return packed;
#endif
}

/* The ranks that are in a run of `length` or more. */
SEARCH_INLINE Ranks ranks_in_runs(Ranks ranks, int length) {
  Ranks covered = ranks_run_starts(ranks, length);
  for (int i = 1; i < length; i++) covered |= covered << 1;
  return covered;
}

SEARCH_INLINE bool hand_has_both_jokers(const Hand *hand) { return (hand->at_least[1] & RANKS_JOKERS) == RANKS_JOKERS; }

SEARCH_INLINE Hand hand_of(const ShedRules *rules, ShedCards cards) {
  Hand hand = {.cards = cards, .size = cards_size(cards)};
  for (int k = 1; k <= LARGEST_GROUP; k++) hand.at_least[k] = ranks_at_least(cards, k);
  if (rules_allow(rules, SHED_SOLO_CHAIN)) hand.solo_runs = ranks_in_runs(hand.at_least[1], 5);
  if (rules_allow(rules, SHED_PAIR_CHAIN)) hand.pair_runs = ranks_in_runs(hand.at_least[2], 3);
  if (rules->kinds & KINDS_OF_TRIO_RUNS) hand.trio_runs = ranks_in_runs(hand.at_least[3], 2);
  hand.pinned = hand.solo_runs | hand.pair_runs | hand.trio_runs;
  /* Whether a trio may be three kickers of a plane depends on where it lies. */
  if (ranks_run_starts(hand.trio_runs, 3)) hand.pinned |= hand.at_least[3];
  if (hand_has_both_jokers(&hand) && (rules_allow(rules, SHED_ROCKET) || !rules->both_jokers))
    hand.pinned |= RANKS_JOKERS;
  return hand;
}

SEARCH_INLINE Layers hand_layers(const Hand *hand) {
  Layers layers = 0;
  for (int size = LARGEST_GROUP; size >= 1; size--) layers = layers << LAYER_BITS | hand->at_least[size];
  return layers;
}

SEARCH_INLINE Ranks hand_exactly(const Hand *hand, int size) {
  return hand->at_least[size] & ~hand->at_least[size + 1];
}

SEARCH_INLINE Ranks hand_loose(const Hand *hand, int size) { return hand_exactly(hand, size) & ~hand->pinned; }

/* The groups that can give `width` cards to the body of a play. */
SEARCH_INLINE Ranks hand_giving(const ShedRules *rules, const Hand *hand, int width) {
  return rules->split ? hand->at_least[width] : hand_exactly(hand, width);
}

SEARCH_INLINE bool hand_has_rocket(const ShedRules *rules, const Hand *hand) {
  return hand_has_both_jokers(hand) && rules_allow(rules, SHED_ROCKET);
}

SEARCH_INLINE Ranks hand_bombs(const ShedRules *rules, const Hand *hand) {
  return rules_allow(rules, SHED_BOMB) ? hand->at_least[4] : 0;
}

/* Where the hand has a higher body of the shape of `play`, which is no pass. Kickers are not looked for. */
SEARCH_INLINE Ranks hand_bodies_over(const ShedRules *rules, const Hand *hand, ShedPlay play) {
  if (play.kind == SHED_ROCKET) return 0;
  Ranks bodies = hand_giving(rules, hand, KIND_SHAPES[play.kind].width) & ranks_above(play.rank);
  return play.length > 1 ? ranks_run_starts(bodies, play.length) : bodies;
}

/* May say yes wrongly, but never no. */
SEARCH_INLINE bool hand_may_beat(const ShedRules *rules, const Hand *hand, ShedPlay play) {
  return hand_bodies_over(rules, hand, play) || hand_has_rocket(rules, hand) ||
         (hand_bombs(rules, hand) && !play_is_bomb_or_rocket(play));
}

#endif
