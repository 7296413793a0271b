/* Seeded random numbers and deals, the same on every machine. */
#ifndef SHED_RANDOM_H
#define SHED_RANDOM_H

#include "game/ranks.h"

typedef struct {
  uint64_t state;
} Random;

/* SplitMix64. */
static inline uint64_t random_next(Random *random) {
  uint64_t z = random->state += 0x9E3779B97F4A7C15ULL;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9ULL;
  z = (z ^ z >> 27) * 0x94D049BB133111EBULL;
  return z ^ z >> 31;
}

static inline int random_below(Random *random, int bound) { return (int)(random_next(random) % (uint64_t)bound); }

/* Strictly between 0 and 1. */
static inline double random_share(Random *random) { return ((double)(random_next(random) >> 12) + 0.5) * 0x1p-52; }

/* Takes `size` cards out of `deck`, or all that it has. */
static inline ShedCards random_draw(Random *random, ShedCards *deck, int size) {
  ShedCards hand = 0;
  for (int left = shed_cards_size(*deck); size > 0 && left > 0; size--, left--) {
    int rank = 0;
    for (int skip = random_below(random, left); skip >= shed_cards_count(*deck, rank); rank++)
      skip -= shed_cards_count(*deck, rank);
    hand += shed_card(rank);
    *deck -= shed_card(rank);
  }
  return hand;
}

/* A deal from a full deck with A on lead. A size of 0 for C makes it a deal of two hands. */
static inline ShedPosition random_deal(Random *random, const int sizes[SHED_MAX_SEATS]) {
  ShedCards deck = CARDS_DECK;
  ShedPosition deal = {.seats = sizes[2] ? 3 : 2};
  for (int seat = 0; seat < deal.seats; seat++) deal.hands[seat] = random_draw(random, &deck, sizes[seat]);
  return deal;
}

#endif
