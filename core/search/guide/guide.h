/* The guide: a small neural network that estimates, for each play, who wins after it and how large the proof is.
 * It steers the search, and no verdict rests on it. All its arithmetic is in integers, so every processor visits the
 * same nodes.
 *
 *   rows of the position -> sum -> TRUNK units -> mix -> + rows of the play -> HEAD units -> odds, cost */
#ifndef SHED_GUIDE_H
#define SHED_GUIDE_H

#include "search/guide/features.h"

#include <stdalign.h>
#include <string.h>

enum {
  TRUNK = 128,
  HEAD = 64,
  GUIDE_ONE = 64 /* weights, units and guesses are all in 64ths */
};

/* A file in weights/, as core/tools/guide/train_guide writes it, is this header and then a Guide. The build refuses a
 * file of another version or layout, since its rows would be read as those of other features. */
typedef struct GuideHeader {
  char magic[8];
  uint32_t version, layout; /* little-endian */
} GuideHeader;

#define GUIDE_MAGIC "shedwts"

/* Raise it when a feature changes its meaning but keeps its rows. */
#define GUIDE_VERSION 1U

#define GUIDE_LAYOUT LAYOUT_MIX(LAYOUT_MIX(FEATURE_LAYOUT, TRUNK), HEAD)

typedef struct Guide {
  alignas(64) int8_t position[POSITION_ROWS][TRUNK];
  int8_t play[PLAY_ROWS][HEAD];
  int8_t mix[TRUNK / 2][HEAD][2]; /* two trunk units at a time */
  int8_t odds[HEAD];
  int8_t cost[HEAD];
} Guide;

/* For two hands, or for three. */
const Guide *guide_for(int seats);

typedef struct Estimate {
  int16_t odds; /* the logarithm of the odds that the side which made the play wins */
  int16_t cost; /* grows with the logarithm of the size of the proof, for whichever side wins */
} Estimate;

/* What the guide makes of a position, before it looks at any play. */
typedef struct PositionActivations {
  alignas(32) int16_t head[HEAD];
  const Guide *guide;
  FeatureContext context;
} PositionActivations;

#ifdef __AVX2__

enum { UNITS_IN_VECTOR = 16, SUMS_IN_VECTOR = 8 };

SEARCH_INLINE __m256i weights_load(const int8_t *weights) {
  return _mm256_cvtepi8_epi16(_mm_load_si128((const __m128i *)weights));
}

/* Adds rows of `width` weights to the units, and then sets the negative units to 0. */
SEARCH_INLINE void units_fire(int16_t *units, int width, const int8_t *table, const Row *rows, int count) {
  __m256i sums[TRUNK / UNITS_IN_VECTOR], *vectors = (__m256i *)units;
  for (int j = 0; j < width / UNITS_IN_VECTOR; j++) sums[j] = vectors[j];
  for (int i = 0; i < count; i++)
    for (int j = 0; j < width / UNITS_IN_VECTOR; j++)
      sums[j] = _mm256_add_epi16(sums[j], weights_load(table + rows[i] * width + j * UNITS_IN_VECTOR));
  for (int j = 0; j < width / UNITS_IN_VECTOR; j++) vectors[j] = _mm256_max_epi16(sums[j], _mm256_setzero_si256());
}

SEARCH_INLINE void units_mix(const Guide *guide, const int16_t trunk[TRUNK], int32_t sums[HEAD]) {
  __m256i vectors[HEAD / SUMS_IN_VECTOR] = {0};
  _Static_assert(TRUNK / 2 <= 64, "a bit for each two units");
  uint64_t firing = 0; /* many units are 0 */
  for (int j = 0; j < TRUNK / UNITS_IN_VECTOR; j++) {
    __m256i positive = _mm256_cmpgt_epi32(((const __m256i *)trunk)[j], _mm256_setzero_si256());
    firing |= (uint64_t)_mm256_movemask_ps(_mm256_castsi256_ps(positive)) << j * SUMS_IN_VECTOR;
  }

  for (; firing; firing &= firing - 1) {
    int i = __builtin_ctzll(firing);
    int32_t two_units;
    memcpy(&two_units, trunk + 2 * i, sizeof two_units);
    for (int j = 0; j < HEAD / SUMS_IN_VECTOR; j++)
      vectors[j] = _mm256_add_epi32(
          vectors[j], _mm256_madd_epi16(_mm256_set1_epi32(two_units), weights_load(guide->mix[i][j * SUMS_IN_VECTOR])));
  }
  memcpy(sums, vectors, sizeof vectors);
}

SEARCH_INLINE Estimate units_read(const Guide *guide, const int16_t head[HEAD]) {
  __m256i odds = _mm256_setzero_si256(), cost = odds;
  for (int j = 0; j < HEAD; j += UNITS_IN_VECTOR) {
    __m256i units = *(const __m256i *)(head + j);
    odds = _mm256_add_epi32(odds, _mm256_madd_epi16(units, weights_load(guide->odds + j)));
    cost = _mm256_add_epi32(cost, _mm256_madd_epi16(units, weights_load(guide->cost + j)));
  }
  __m256i both = _mm256_hadd_epi32(odds, cost);
  __m128i sums = _mm_add_epi32(_mm256_castsi256_si128(both), _mm256_extracti128_si256(both, 1));
  sums = _mm_hadd_epi32(sums, sums);
  return (Estimate){(int16_t)(_mm_cvtsi128_si32(sums) / GUIDE_ONE), (int16_t)(_mm_extract_epi32(sums, 1) / GUIDE_ONE)};
}

#else

SEARCH_INLINE void units_fire(int16_t *units, int width, const int8_t *table, const Row *rows, int count) {
  int16_t sums[TRUNK];
  memcpy(sums, units, (size_t)width * sizeof *units);
  for (int i = 0; i < count; i++)
    for (int j = 0; j < width; j++) sums[j] = (int16_t)(sums[j] + table[rows[i] * width + j]);
  for (int j = 0; j < width; j++) units[j] = (int16_t)(sums[j] > 0 ? sums[j] : 0);
}

SEARCH_INLINE void units_mix(const Guide *guide, const int16_t trunk[TRUNK], int32_t sums[HEAD]) {
  memset(sums, 0, HEAD * sizeof *sums);
  for (int i = 0; i < TRUNK / 2; i++)
    for (int j = 0; j < HEAD; j++)
      sums[j] += trunk[2 * i] * guide->mix[i][j][0] + trunk[2 * i + 1] * guide->mix[i][j][1];
}

SEARCH_INLINE Estimate units_read(const Guide *guide, const int16_t head[HEAD]) {
  int odds = 0, cost = 0;
  for (int j = 0; j < HEAD; j++) {
    odds += head[j] * guide->odds[j];
    cost += head[j] * guide->cost[j];
  }
  return (Estimate){(int16_t)(odds / GUIDE_ONE), (int16_t)(cost / GUIDE_ONE)};
}

#endif

SEARCH_INLINE void guide_read_position(PositionActivations *activations, const Guide *guide, const ShedRules *rules,
                                       const ShedPosition *at, const Hand *hands) {
  activations->guide = guide;
  Row rows[MOST_POSITION_FEATURES];
  int count = features_of_position(&activations->context, rules, at, hands, rows);
  alignas(32) int16_t trunk[TRUNK] = {0};
  units_fire(trunk, TRUNK, (const int8_t *)guide->position, rows, count);
  int32_t sums[HEAD];
  units_mix(guide, trunk, sums);
  for (int j = 0; j < HEAD; j++) activations->head[j] = (int16_t)(sums[j] / GUIDE_ONE);
}

SEARCH_INLINE Estimate guide_estimate_play(const PositionActivations *activations, ShedPlay play) {
  Row rows[MOST_PLAY_FEATURES];
  int count = features_of_play(&activations->context, play, rows);
  alignas(32) int16_t head[HEAD];
  memcpy(head, activations->head, sizeof head);
  units_fire(head, HEAD, (const int8_t *)activations->guide->play, rows, count);
  return units_read(activations->guide, head);
}

#endif
