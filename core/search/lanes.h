/* Sixteen small numbers side by side, one for each rank and one to spare. All stay from -128 to 127. */
#ifndef SHED_LANES_H
#define SHED_LANES_H

#include "search/hand.h"

#include <string.h>

typedef int8_t Lanes __attribute__((vector_size(16)));

enum { LANE_COUNT = 16, TOP_LANE = 15 };

#define LANES_RISING ((Lanes){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})

SEARCH_INLINE Lanes lanes_all(int value) { return (Lanes){0} + (int8_t)value; }

#ifdef __AVX2__

SEARCH_INLINE Lanes lanes_min(Lanes a, Lanes b) { return (Lanes)_mm_min_epi8((__m128i)a, (__m128i)b); }

/* A bit for each lane that a comparison found true. */
SEARCH_INLINE Ranks lanes_true(Lanes lanes) { return (Ranks)_mm_movemask_epi8((__m128i)lanes); }

/* True in the lanes of these ranks. */
SEARCH_INLINE Lanes lanes_of_ranks(Ranks ranks) {
  const Lanes bits = {1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
  __m128i bytes = _mm_shuffle_epi8(_mm_cvtsi32_si128((int)ranks), _mm_set_epi64x(0x0101010101010101, 0));
  return ((Lanes)bytes & bits) == bits;
}

SEARCH_INLINE Lanes lanes_of_cards(ShedCards cards) {
  __m128i nibbles = _mm_cvtsi64_si128((long long)cards);
  return (Lanes)_mm_unpacklo_epi8(nibbles, _mm_srli_epi64(nibbles, 4)) & 15;
}

/* table[index] in each lane, or 0 where the index is negative. */
SEARCH_INLINE Lanes lanes_look_up(Lanes table, Lanes index) {
  return (Lanes)_mm_shuffle_epi8((__m128i)table, (__m128i)index);
}

/* In each lane, the sum of the lanes below it. */
SEARCH_INLINE Lanes lanes_sum_below(Lanes lanes) {
  __m128i sums = _mm_slli_si128((__m128i)lanes, 1);
  sums = _mm_add_epi8(sums, _mm_slli_si128(sums, 1));
  sums = _mm_add_epi8(sums, _mm_slli_si128(sums, 2));
  sums = _mm_add_epi8(sums, _mm_slli_si128(sums, 4));
  return (Lanes)_mm_add_epi8(sums, _mm_slli_si128(sums, 8));
}

SEARCH_INLINE Lanes lanes_sum_above(Lanes lanes) {
  __m128i sums = _mm_srli_si128((__m128i)lanes, 1);
  sums = _mm_add_epi8(sums, _mm_srli_si128(sums, 1));
  sums = _mm_add_epi8(sums, _mm_srli_si128(sums, 2));
  sums = _mm_add_epi8(sums, _mm_srli_si128(sums, 4));
  return (Lanes)_mm_add_epi8(sums, _mm_srli_si128(sums, 8));
}

/* No lane may be negative. */
SEARCH_INLINE int lanes_least(Lanes lanes) {
  __m128i pairs = _mm_min_epu8((__m128i)lanes, _mm_srli_epi16((__m128i)lanes, 8));
  return _mm_cvtsi128_si32(_mm_minpos_epu16(pairs)) & 0xFF;
}

#else

SEARCH_INLINE Lanes lanes_min(Lanes a, Lanes b) { return b ^ ((a ^ b) & (a < b)); }

SEARCH_INLINE Ranks lanes_true(Lanes lanes) {
  Ranks ranks = 0;
  for (int i = 0; i < LANE_COUNT; i++) ranks |= (Ranks)(lanes[i] < 0) << i;
  return ranks;
}

SEARCH_INLINE Lanes lanes_of_ranks(Ranks ranks) {
  Lanes lanes = {0};
  for (int i = 0; i < LANE_COUNT; i++) lanes[i] = (int8_t)-ranks_has(ranks, i);
  return lanes;
}

SEARCH_INLINE Lanes lanes_of_cards(ShedCards cards) {
  Lanes lanes = {0};
  for (int i = 0; i < LANE_COUNT; i++) lanes[i] = (int8_t)shed_cards_count(cards, i);
  return lanes;
}

SEARCH_INLINE Lanes lanes_look_up(Lanes table, Lanes index) {
  Lanes found = {0};
  for (int i = 0; i < LANE_COUNT; i++) found[i] = table[index[i] & 15];
  return found & (index >= 0);
}

SEARCH_INLINE Lanes lanes_sum_below(Lanes lanes) {
  Lanes sums = {0};
  for (int i = 1; i < LANE_COUNT; i++) sums[i] = (int8_t)(sums[i - 1] + lanes[i - 1]);
  return sums;
}

SEARCH_INLINE Lanes lanes_sum_above(Lanes lanes) {
  Lanes sums = {0};
  for (int i = TOP_LANE; i > 0; i--) sums[i - 1] = (int8_t)(sums[i] + lanes[i]);
  return sums;
}

SEARCH_INLINE int lanes_least(Lanes lanes) {
  int least = INT8_MAX;
  for (int i = 0; i < LANE_COUNT; i++) least = at_most(lanes[i], least);
  return least;
}

#endif

/* Lowers the lanes of these ranks to `most`. */
SEARCH_INLINE Lanes lanes_lowered(Lanes lanes, Ranks ranks, int most) {
  return lanes_min(lanes, lanes_all(most) | (~lanes_of_ranks(ranks) & INT8_MAX));
}

#endif
