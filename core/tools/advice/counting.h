/* Bidding as many people do it, by a count of high cards. */
#ifndef SHED_TOOLS_COUNTING_H
#define SHED_TOOLS_COUNTING_H

#include "game/ranks.h"

/* 1 for each ace, 2 for each 2, 3 for the small joker, 4 for the big one and 1 for both, and 6 for a bomb. */
static inline int high_card_count(ShedCards hand) {
  int count = 6 * ranks_count(ranks_at_least(hand, 4)) + ((hand & CARDS_JOKERS) == CARDS_JOKERS);
  for (int rank = RANK_ACE; rank < SHED_RANKS; rank++) count += (rank - RANK_ACE + 1) * shed_cards_count(hand, rank);
  return count;
}

typedef struct Thresholds {
  int least[SHED_MAX_BID + 1]; /* count for each bid */
} Thresholds;

static inline int bid_by_count(const Thresholds *thresholds, int count, int highest) {
  int bid = SHED_MAX_BID;
  while (bid > highest && count < thresholds->least[bid]) bid--;
  return bid > highest ? bid : 0;
}

#endif
