/* The arithmetic of net.h, which is compiled for each kind of processor. */
#ifndef SHED_LAYERS_H
#define SHED_LAYERS_H

#include "search/net/net.h"

#include <string.h>

#ifdef __SSE2__
#include <immintrin.h>
#endif

/* The widest vector that this build has, and the two operations that C has no operator for. */
#ifdef __AVX512BW__

typedef int16_t Words __attribute__((vector_size(64), aligned(2), may_alias));

SEARCH_INLINE Words products_high(Words a, Words b) { return (Words)_mm512_mulhi_epi16((__m512i)a, (__m512i)b); }
SEARCH_INLINE uint32_t words_positive(Words words) { return _mm512_cmpgt_epi16_mask((__m512i)words, (__m512i){0}); }

#elif defined(__AVX2__)

typedef int16_t Words __attribute__((vector_size(32), aligned(2), may_alias));

SEARCH_INLINE Words products_high(Words a, Words b) { return (Words)_mm256_mulhi_epi16((__m256i)a, (__m256i)b); }
SEARCH_INLINE uint32_t words_positive(Words words) {
  __m256i signs = (__m256i)(words > 0);
  return (uint32_t)_mm_movemask_epi8(
      _mm_packs_epi16(_mm256_castsi256_si128(signs), _mm256_extracti128_si256(signs, 1)));
}

#elif defined(__SSE2__)

typedef int16_t Words __attribute__((vector_size(16), aligned(2), may_alias));

SEARCH_INLINE Words products_high(Words a, Words b) { return (Words)_mm_mulhi_epi16((__m128i)a, (__m128i)b); }
SEARCH_INLINE uint32_t words_positive(Words words) {
  return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16((__m128i)(words > 0), (__m128i){0}));
}

#else

typedef int16_t Words __attribute__((vector_size(16), aligned(2), may_alias));
typedef int32_t Products __attribute__((vector_size(32)));

SEARCH_INLINE Words products_high(Words a, Words b) {
  return __builtin_convertvector(__builtin_convertvector(a, Products) * __builtin_convertvector(b, Products) >> 16,
                                 Words);
}

SEARCH_INLINE uint32_t words_positive(Words words) {
  uint32_t positive = 0;
  for (int i = 0; i < 8; i++) positive |= (uint32_t)(words[i] > 0) << i;
  return positive;
}

#endif

typedef uint16_t Bits __attribute__((vector_size(sizeof(Words))));

/* So many vectors of sums stay in the registers. */
enum { WORDS = sizeof(Words) / sizeof(int16_t), VECTORS_AT_ONCE = 8 };

/* Adds the rows to the sums. Each word that is read holds two weights, which are summed apart. */
SEARCH_INLINE void sums_add_rows(int16_t *restrict sums, int width, const int8_t *weights, const Rows *rows) {
  const int vectors = at_most(width / WORDS, VECTORS_AT_ONCE) / 2;
  for (int first = 0; first < width; first += 2 * vectors * WORDS) {
    Words even[VECTORS_AT_ONCE / 2] = {0}, odd[VECTORS_AT_ONCE / 2] = {0};
    for (int i = 0; i < rows->count; i++) {
      const Words *row = (const Words *)(weights + rows->items[i] * width + first);
#pragma GCC unroll 4
      for (int j = 0; j < vectors; j++) {
        even[j] += (Words)((Bits)row[j] << 8) >> 8;
        odd[j] += row[j] >> 8;
      }
    }
    int16_t halves[2][VECTORS_AT_ONCE / 2 * WORDS], *sum = sums + first;
    memcpy(halves[0], even, sizeof even);
    memcpy(halves[1], odd, sizeof odd);
    for (int j = 0; j < vectors * WORDS; j++)
      for (int half = 0; half < 2; half++)
        sum[2 * j + half] = (int16_t)(sum[2 * j + half] + halves[half][j] * (UNIT_ONE / ROW_ONE));
  }
}

/* Each product is rounded down, and so the sums start at half a step for each. */
SEARCH_INLINE void sums_of_layer(int16_t *sums, int width, const int16_t *weights, const Firing *in) {
  _Static_assert(LEVEL_ONE * DENSE_ONE >> 16 == UNIT_ONE, "the high half of a product is a sum");
  const int all = width / WORDS, vectors = all <= VECTORS_AT_ONCE ? all : all % VECTORS_AT_ONCE ? 5 : VECTORS_AT_ONCE;
  assert(all % vectors == 0);
  for (int first = 0; first < width; first += vectors * WORDS) {
    Words part[VECTORS_AT_ONCE] = {0};
    for (int i = 0; i < in->count; i++) {
      const Words *row = (const Words *)(weights + in->units[i] * width + first), level = (Words){0} + in->levels[i];
#pragma GCC unroll 8
      for (int j = 0; j < vectors; j++) part[j] += products_high(level, row[j]);
    }
#pragma GCC unroll 8
    for (int j = 0; j < vectors; j++) ((Words *)(sums + first))[j] = part[j] + (int16_t)(in->count / 2);
  }
}

enum { LEVEL_OF_SUM = LEVEL_ONE / UNIT_ONE, LARGEST_SUM = INT16_MAX / LEVEL_OF_SUM };

/* Lists the positive ones of 32 units from `first` on, and returns the new count. */
SEARCH_INLINE int firing_add(Firing *restrict firing, int count, const int16_t *restrict sums, int first) {
  uint32_t positive = 0;
  for (int j = 0; j < 32; j += WORDS) positive |= words_positive(*(const Words *)(sums + first + j)) << j;
#ifdef __AVX512VBMI2__
  const Words rising = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                        16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
  __m512i levels = _mm512_min_epi16(_mm512_loadu_si512(sums + first), _mm512_set1_epi16(LARGEST_SUM));
  *(Words *)(firing->units + count) = (Words)_mm512_maskz_compress_epi16(positive, (__m512i)(rising + (int16_t)first));
  *(Words *)(firing->levels + count) = (Words)_mm512_maskz_compress_epi16(positive, levels) * (int16_t)LEVEL_OF_SUM;
  return count + __builtin_popcount(positive);
#else
  for (; positive; positive &= positive - 1) {
    int unit = first + __builtin_ctz(positive);
    firing->units[count] = (uint16_t)unit;
    firing->levels[count++] = (int16_t)(at_most(sums[unit], LARGEST_SUM) * LEVEL_OF_SUM);
  }
  return count;
#endif
}

SEARCH_INLINE void firing_list(Firing *restrict firing, const int16_t *restrict sums, int width) {
  int count = 0;
  for (int first = 0; first < width; first += 32) count = firing_add(firing, count, sums, first);
  firing->units[count] = (uint16_t)width;
  firing->levels[count] = LEVEL_ONE;
  firing->count = count + 1;
}

static const int8_t *position_weights(const Net *net) { return (const int8_t *)(net->dense + 1); }

static inline void layers_of_position(const Net *net, NetPosition *position) {
  int16_t trunk[NET_TRUNK] = {0}, middle[NET_MIDDLE];
  sums_add_rows(trunk, NET_TRUNK, position_weights(net), &position->rows);
  firing_list(&position->trunk, trunk, NET_TRUNK);
  sums_of_layer(middle, NET_MIDDLE, (const int16_t *)net->dense->middle, &position->trunk);
  firing_list(&position->middle, middle, NET_MIDDLE);
  sums_of_layer(position->head, NET_HEAD, (const int16_t *)net->dense->head, &position->middle);
}

static inline void layers_of_choice(const Net *net, const NetPosition *position, NetChoice *choice) {
  int16_t head[NET_HEAD], top[NET_TOP];
  memcpy(head, position->head, sizeof head);
  sums_add_rows(head, NET_HEAD, position_weights(net) + net->position_rows * NET_TRUNK, &choice->rows);
  firing_list(&choice->head, head, NET_HEAD);
  sums_of_layer(top, NET_TOP, (const int16_t *)net->dense->top, &choice->head);
  firing_list(&choice->top, top, NET_TOP);
  sums_of_layer(choice->outputs, NET_OUTPUTS, (const int16_t *)net->dense->outputs, &choice->top);
}

static inline void layers_of_beliefs(const Net *net, const NetPosition *position, int16_t beliefs[NET_BELIEFS]) {
  sums_of_layer(beliefs, NET_BELIEFS, (const int16_t *)net->dense->beliefs, &position->middle);
}

#endif
