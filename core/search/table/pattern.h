/* A proof as the table keeps it, and the losing hands that may be embedded in it.
 *
 * Only the order of a lone winner's ranks matters, so the loser's ranks become levels: where each stands among the
 * winner's. Levels are written like caps, but count the winner's ranks in place of all ranks. Against the winner's
 * 9 and J:
 *
 *   rank    3 to 8   9   T   J   Q and up
 *   level      2     3   4   5      6        cap_under(J) is level 4, and cap_up_to(J) is level 5
 *
 * A team that wins counts as holding every rank, so its levels are the caps themselves. */
#ifndef SHED_PATTERN_H
#define SHED_PATTERN_H

#include "search/proof/proof.h"

/* One losing hand of a stored proof. Its groups are slots for the groups of other hands. */
typedef struct __attribute__((may_alias)) Pattern {
  Lanes caps; /* levels, by the rank of the slot */
  Layers slots;
  union {
    struct { /* in the first pattern */
      int8_t other_caps[LARGEST_GROUP + 1];
      uint8_t last_rank; /* if the last play is C's and must stand: the lowest slot that could overtake it */
    };
    uint16_t stands[STANDINGS]; /* in the second */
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

SEARCH_INLINE Lanes pattern_other_caps(const Pattern *first) {
  Lanes caps = {0};
  memcpy(&caps, first->other_caps, sizeof first->other_caps);
  return caps;
}

SEARCH_INLINE Ranks pattern_slots_for(const Pattern *pattern, int level) {
  return lanes_true(pattern->caps >= (int8_t)level);
}

/* Two jokers that may not be kickers together cannot stand for two solos that may. */
SEARCH_INLINE Ranks pattern_slots_for_loose(const Pattern *pattern, const ShedRules *rules) {
  bool apart = !rules->both_jokers && (pattern->slots & RANKS_JOKERS) == RANKS_JOKERS;
  return apart ? RANKS_ALL & ~ranks_only(RANK_SMALL_JOKER) : RANKS_ALL;
}

/* A pair or trio can be played in parts, so its slot may be shared, if that makes no illegal kickers. */
SEARCH_INLINE bool hand_may_share_slots(const ShedRules *rules, const Hand *hand) {
  return rules->repeated_kickers && !hand->trio_runs;
}

#endif
