/* The guide's weights, and the arithmetic of its three layers:
 *
 *   rows of the position -> TRUNK units -> mix -> + rows of the play -> HEAD units -> odds, cost
 *
 * The portable code rounds and saturates just as the vector instructions do, so that it gives the same estimates. */
#ifndef SHED_NETWORK_H
#define SHED_NETWORK_H

#include "search/guide/features.h"

#include <stdalign.h>
#include <string.h>

enum {
  TRUNK = 128,
  HEAD = 64,
  GUIDE_ONE = 64,              /* weights, head units and estimates are in 64ths */
  TRUNK_ONE = 16,              /* trunk units are in 16ths, so that each fits a byte */
  ROW_OF_ZEROS = POSITION_ROWS /* makes the number of rows even */
};

/* A file in weights/, as core/tools/guide/train_guide writes it, is this header and then a Guide. The build refuses a
 * file of another version or layout, since its rows would be read as those of other features. */
typedef struct GuideHeader {
  char magic[8];
  uint32_t version, layout; /* little-endian */
} GuideHeader;

#define GUIDE_MAGIC "shedwts"

/* Raise it when a feature changes its meaning but keeps its rows. */
#define GUIDE_VERSION 2U

#define GUIDE_LAYOUT LAYOUT_MIX(LAYOUT_MIX(FEATURE_LAYOUT, TRUNK), HEAD)

typedef struct Guide {
  alignas(64) int8_t position[POSITION_ROWS + 1][TRUNK];
  int8_t play[PLAY_ROWS][HEAD];
  int8_t mix[TRUNK / 2][HEAD][2]; /* two trunk units at a time */
  int16_t odds[HEAD];
  int16_t cost[HEAD];
} Guide;

/* There are weights for two hands, for three, and for three that play only solos. */
const Guide *guide_for(const ShedRules *rules, int seats);

typedef struct Estimate {
  int16_t odds; /* the logarithm of the odds that the side which made the play wins */
  int16_t cost; /* grows with the logarithm of the size of the proof, for whichever side wins */
} Estimate;

#ifdef __AVX2__

enum {
  BYTES_IN_VECTOR = 32,
  WORDS_IN_VECTOR = 16,
  TRUNK_VECTORS = TRUNK / BYTES_IN_VECTOR,
  HEAD_VECTORS = HEAD / WORDS_IN_VECTOR
};

SEARCH_INLINE __m256i vector_at(const void *vectors, int index) {
  return _mm256_load_si256((const __m256i *)vectors + index);
}

/* Adds two rows at a time, by interleaving their bytes. Packing the sums undoes the order that this gives them. */
SEARCH_INLINE void layer_trunk(const Guide *guide, const Row *rows, int count, uint8_t trunk[TRUNK]) {
  __m256i low[TRUNK_VECTORS] = {0}, high[TRUNK_VECTORS] = {0}, ones = _mm256_set1_epi8(1);
  for (int i = 0; i < count; i += 2) {
    for (int j = 0; j < TRUNK_VECTORS; j++) {
      __m256i first = vector_at(guide->position[rows[i]], j), second = vector_at(guide->position[rows[i + 1]], j);
      low[j] = _mm256_add_epi16(low[j], _mm256_maddubs_epi16(ones, _mm256_unpacklo_epi8(first, second)));
      high[j] = _mm256_add_epi16(high[j], _mm256_maddubs_epi16(ones, _mm256_unpackhi_epi8(first, second)));
    }
  }
  __m256i scale = _mm256_set1_epi16((1 << 15) / (GUIDE_ONE / TRUNK_ONE));
  for (int j = 0; j < TRUNK_VECTORS; j++)
    ((__m256i *)trunk)[j] =
        _mm256_packus_epi16(_mm256_mulhrs_epi16(low[j], scale), _mm256_mulhrs_epi16(high[j], scale));
}

SEARCH_INLINE void layer_mix(const Guide *guide, const uint8_t trunk[TRUNK], int16_t head[HEAD]) {
  _Static_assert(TRUNK / 2 == 64, "a bit for each two units");
  uint64_t silent = 0; /* about half of the pairs of units are 0 */
  for (int j = 0; j < TRUNK_VECTORS; j += 2) {
    __m256i pairs = _mm256_permute4x64_epi64(_mm256_packs_epi16(vector_at(trunk, j), vector_at(trunk, j + 1)), 0xD8);
    silent |= (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(pairs, _mm256_setzero_si256()))
              << j * WORDS_IN_VECTOR;
  }
  __m256i sums[HEAD_VECTORS] = {0};
  for (uint64_t firing = ~silent; firing; firing &= firing - 1) {
    int i = __builtin_ctzll(firing);
    int16_t two_units;
    memcpy(&two_units, trunk + 2 * i, sizeof two_units);
    for (int j = 0; j < HEAD_VECTORS; j++)
      sums[j] =
          _mm256_adds_epi16(sums[j], _mm256_maddubs_epi16(_mm256_set1_epi16(two_units), vector_at(guide->mix[i], j)));
  }
  for (int j = 0; j < HEAD_VECTORS; j++)
    ((__m256i *)head)[j] = _mm256_mulhrs_epi16(sums[j], _mm256_set1_epi16((1 << 15) / TRUNK_ONE));
}

SEARCH_INLINE Estimate layer_head(const Guide *guide, const int16_t head[HEAD], const Row *rows, int count) {
  __m256i sums[HEAD_VECTORS], odds = _mm256_setzero_si256(), cost = odds;
  for (int j = 0; j < HEAD_VECTORS; j++) sums[j] = vector_at(head, j);
  for (int i = 0; i < count; i++)
    for (int j = 0; j < HEAD_VECTORS; j++)
      sums[j] =
          _mm256_add_epi16(sums[j], _mm256_cvtepi8_epi16(_mm_load_si128((const __m128i *)guide->play[rows[i]] + j)));
  for (int j = 0; j < HEAD_VECTORS; j++) {
    __m256i units = _mm256_max_epi16(sums[j], _mm256_setzero_si256());
    odds = _mm256_add_epi32(odds, _mm256_madd_epi16(units, vector_at(guide->odds, j)));
    cost = _mm256_add_epi32(cost, _mm256_madd_epi16(units, vector_at(guide->cost, j)));
  }
  __m256i both = _mm256_add_epi32(_mm256_unpacklo_epi32(odds, cost), _mm256_unpackhi_epi32(odds, cost));
  __m128i total = _mm_add_epi32(_mm256_castsi256_si128(both), _mm256_extracti128_si256(both, 1));
  total = _mm_add_epi32(total, _mm_srli_si128(total, 8));
  return (Estimate){(int16_t)(_mm_cvtsi128_si32(total) / GUIDE_ONE),
                    (int16_t)(_mm_extract_epi32(total, 1) / GUIDE_ONE)};
}

#else

SEARCH_INLINE void row_add(int16_t *restrict sums, const int8_t *restrict row, int width) {
  for (int j = 0; j < width; j++) sums[j] = (int16_t)(sums[j] + row[j]);
}

SEARCH_INLINE int word_limited(int value) { return within(value, INT16_MIN, INT16_MAX); }

SEARCH_INLINE void layer_trunk(const Guide *guide, const Row *rows, int count, uint8_t trunk[TRUNK]) {
  int16_t sums[TRUNK] = {0};
  for (int i = 0; i < count; i++) row_add(sums, guide->position[rows[i]], TRUNK);
  enum { SCALE = GUIDE_ONE / TRUNK_ONE };
  for (int j = 0; j < TRUNK; j++) trunk[j] = (uint8_t)within((sums[j] + SCALE / 2) / SCALE, 0, UINT8_MAX);
}

SEARCH_INLINE void layer_mix(const Guide *guide, const uint8_t trunk[TRUNK], int16_t head[HEAD]) {
  int16_t sums[HEAD] = {0};
  for (int i = 0; i < TRUNK / 2; i++) {
    int first = trunk[2 * i], second = trunk[2 * i + 1];
    for (int j = 0; (first || second) && j < HEAD; j++)
      sums[j] =
          (int16_t)word_limited(sums[j] + word_limited(first * guide->mix[i][j][0] + second * guide->mix[i][j][1]));
  }
  _Static_assert(TRUNK_ONE == 1 << 4, "the shift divides by it, and rounds as the vector code does");
  for (int j = 0; j < HEAD; j++) head[j] = (int16_t)((sums[j] + TRUNK_ONE / 2) >> 4);
}

SEARCH_INLINE Estimate layer_head(const Guide *guide, const int16_t head[HEAD], const Row *rows, int count) {
  int16_t sums[HEAD];
  memcpy(sums, head, sizeof sums);
  for (int i = 0; i < count; i++) row_add(sums, guide->play[rows[i]], HEAD);
  int odds = 0, cost = 0;
  for (int j = 0; j < HEAD; j++) {
    int unit = sums[j] > 0 ? sums[j] : 0;
    odds += unit * guide->odds[j];
    cost += unit * guide->cost[j];
  }
  return (Estimate){(int16_t)(odds / GUIDE_ONE), (int16_t)(cost / GUIDE_ONE)};
}

#endif

#endif
