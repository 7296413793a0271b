/* Sets of ranks, and the bit arithmetic between them and sets of cards. */
#ifndef SHED_RANKS_H
#define SHED_RANKS_H

#include "shedsolve.h"

#include <assert.h>

#if defined(__BMI2__) || defined(__AVX2__)
#include <immintrin.h>
#endif

/* Bit r stands for rank r. */
typedef uint32_t Ranks;

enum { RANK_ACE = 11, RANK_TWO = 12, RANK_SMALL_JOKER = 13, RANK_BIG_JOKER = 14 };

#define RANKS_CHAINABLE ((Ranks)0x0FFF) /* 3 to A */
#define RANKS_JOKERS ((Ranks)0x6000)
#define RANKS_ALL ((Ranks)0x7FFF)

#define CARDS_ONE_OF_EACH ((ShedCards)0x0111111111111111ULL)
#define CARDS_JOKERS ((ShedCards)0x0110000000000000ULL)
#define CARDS_DECK ((ShedCards)0x0114444444444444ULL)

/* Declares `r` and runs it through the set, lowest first. The set is evaluated once. */
#define EACH_RANK(r, set)                                                                                              \
  for (int r##_left = (int)(set), (r) = 0; r##_left && ((r) = ranks_lowest((Ranks)r##_left), true);                    \
       r##_left &= r##_left - 1)

static inline Ranks ranks_only(int rank) { return (Ranks)1 << rank; }
static inline Ranks ranks_below(int rank) { return ranks_only(rank) - 1; }
static inline Ranks ranks_above(int rank) { return RANKS_ALL & ~ranks_below(rank + 1); }
static inline Ranks ranks_run(int start, int length) { return ranks_below(length) << start; }
static inline bool ranks_has(Ranks ranks, int rank) { return ranks >> rank & 1; }

static inline int ranks_count(Ranks ranks) {
#if defined(__x86_64__) && !defined(__POPCNT__)
  /* Here the builtin would be a call. */
  ranks -= ranks >> 1 & 0x5555;
  ranks = (ranks & 0x3333) + (ranks >> 2 & 0x3333);
  ranks = (ranks + (ranks >> 4)) & 0x0F0F;
  return (int)((ranks + (ranks >> 8)) & 0xFF);
#else
  return __builtin_popcount(ranks);
#endif
}

static inline int ranks_lowest(Ranks ranks) {
  assert(ranks);
  return __builtin_ctz(ranks);
}

static inline int ranks_highest(Ranks ranks) {
  assert(ranks);
  return 31 - __builtin_clz(ranks);
}

/* The ranks with at least k cards, for k from 1 to 8. Adding 8 - k to a count sets its top bit just then. */
static inline Ranks ranks_at_least(ShedCards cards, int k) {
  uint64_t bits = cards + CARDS_ONE_OF_EACH * (uint64_t)(8 - k);
#ifdef __BMI2__
  return (Ranks)_pext_u64(bits, CARDS_ONE_OF_EACH << 3);
#else
  bits = bits >> 3 & CARDS_ONE_OF_EACH;
  bits = (bits | bits >> 3) & 0x0303030303030303ULL;
  bits = (bits | bits >> 6) & 0x000F000F000F000FULL;
  bits = (bits | bits >> 12) & 0x000000FF000000FFULL;
  return (Ranks)(bits | bits >> 24) & RANKS_ALL;
#endif
}

static inline Ranks ranks_exactly(ShedCards cards, int k) {
  return ranks_at_least(cards, k) & ~ranks_at_least(cards, k + 1);
}

/* One card of each rank. */
static inline ShedCards ranks_spread(Ranks ranks) {
#ifdef __BMI2__
  return _pdep_u64(ranks, CARDS_ONE_OF_EACH);
#else
  uint64_t bits = ranks;
  bits = (bits | bits << 24) & 0x000000FF000000FFULL;
  bits = (bits | bits << 12) & 0x000F000F000F000FULL;
  bits = (bits | bits << 6) & 0x0303030303030303ULL;
  return (bits | bits << 3) & CARDS_ONE_OF_EACH;
#endif
}

/* Bit 2r is set if `even` has rank r, and bit 2r + 1 if `odd` has. */
static inline uint32_t ranks_interleaved(Ranks even, Ranks odd) {
#ifdef __BMI2__
  return _pdep_u32(even, 0x55555555) | _pdep_u32(odd, 0xAAAAAAAA);
#else
  uint64_t bits = (uint64_t)odd << 32 | even;
  bits = (bits | bits << 8) & 0x00FF00FF00FF00FFULL;
  bits = (bits | bits << 4) & 0x0F0F0F0F0F0F0F0FULL;
  bits = (bits | bits << 2) & 0x3333333333333333ULL;
  bits = (bits | bits << 1) & 0x5555555555555555ULL;
  return (uint32_t)(bits | bits >> 31);
#endif
}

/* The ranks at which the set has `length` ranks in a row, all from 3 to A. */
static inline Ranks ranks_run_starts(Ranks ranks, int length) {
  Ranks starts = ranks & RANKS_CHAINABLE;
  for (int i = 1; i < length; i++) starts &= starts >> 1;
  return starts;
}

static inline int cards_size(ShedCards cards) {
  uint64_t bytes = (cards & 0x0F0F0F0F0F0F0F0FULL) + (cards >> 4 & 0x0F0F0F0F0F0F0F0FULL);
  return (int)(bytes * 0x0101010101010101ULL >> 56);
}

/* `width` cards of each of `length` ranks in a row. */
static inline ShedCards cards_run(int start, int length, int width) {
  return (CARDS_ONE_OF_EACH & (shed_card(length) - 1)) * (ShedCards)width << (4 * start);
}

#endif
