/* Sixteen sets of ranks side by side, or sixteen numbers: one for each rank, and one to spare. */
#ifndef SHED_SETS_H
#define SHED_SETS_H

#include "search/lanes.h"

typedef int16_t Sets __attribute__((vector_size(32), aligned(32)));

/* For each rank: itself, the ranks below it, and those above it. */
#define SETS_OWN ((Sets){1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 0})
#define SETS_BELOW (SETS_OWN - 1)
#define SETS_ABOVE (~(SETS_OWN | SETS_BELOW))

#ifdef __AVX2__

SEARCH_INLINE Sets sets_widened(Lanes lanes) { return (Sets)_mm256_cvtepi8_epi16((__m128i)lanes); }

/* In each lane, the layer for the size in that lane; any layer where the size is 0. */
SEARCH_INLINE Sets sets_by_size(Layers layers, Sets sizes) {
  Sets bytes = sizes * 0x0202 - 0x0102;
  return (Sets)_mm256_shuffle_epi8(_mm256_set1_epi64x((long long)layers), (__m256i)bytes);
}

/* The size of each set, or `most` if that is less. */
SEARCH_INLINE Sets sets_count(Sets sets, int16_t most) {
  __m256i bits = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
  __m256i bytes = _mm256_add_epi8(_mm256_shuffle_epi8(bits, (__m256i)(sets & 0x0F0F)),
                                  _mm256_shuffle_epi8(bits, (__m256i)(sets >> 4 & 0x0F0F)));
  return (Sets)_mm256_min_epi16(_mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1)), _mm256_set1_epi16(most));
}

#else

SEARCH_INLINE Sets sets_widened(Lanes lanes) { return __builtin_convertvector(lanes, Sets); }

SEARCH_INLINE Sets sets_by_size(Layers layers, Sets sizes) {
  Sets sets = {0};
  for (int i = 0; i < LANE_COUNT; i++) sets[i] = (int16_t)(sizes[i] ? layers_at_least(layers, sizes[i]) : 0);
  return sets;
}

SEARCH_INLINE Sets sets_count(Sets sets, int16_t most) {
  Sets count = {0};
  for (int i = 0; i < most; i++, sets &= sets - 1) count -= sets != 0;
  return count;
}

#endif

SEARCH_INLINE Sets sets_of_sizes(ShedCards cards) { return sets_widened(lanes_of_cards(cards)); }

#endif
