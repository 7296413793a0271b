/* Checks on sets of cards that come from outside. */
#ifndef SHED_CARDS_H
#define SHED_CARDS_H

#include "game/ranks.h"

/* The values of a fault that are cards. */
ShedValue value_cards(const char *name, ShedCards cards);
static inline ShedValue value_rank(int rank) { return value_cards("rank", shed_card(rank)); }

/* Checks that one deck has these cards. `holder` is "A", "B" or "C" for a hand, and NULL for a play. */
ShedStatus cards_check(ShedCards cards, const char *holder, ShedPart part, ShedFault *fault);

/* The ranks of which `cards` has more than `stock`. Neither has more than seven of a rank. */
static inline Ranks cards_beyond(ShedCards cards, ShedCards stock) {
  return ranks_at_least(cards + 7 * CARDS_ONE_OF_EACH - stock, 8);
}

/* Reports that a list of holders has `count` cards of a rank, which is more than a deck has. NULL stands for a play. */
ShedStatus cards_too_many(const char *holders, int count, int rank, ShedPart part, ShedFault *fault);

#endif
