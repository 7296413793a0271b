/* The guide's weights, and the arithmetic of its three layers:
 *
 *   rows of the position -> TRUNK units -> mix -> + rows of the play -> HEAD units -> odds, cost, score
 *
 * The portable code rounds and saturates just as the vector instructions do, so that it gives the same estimates. */
#ifndef SHED_NETWORK_H
#define SHED_NETWORK_H

#include "game/weights.h"
#include "search/guide/features.h"
#include "search/guide/vector.h"

#include <stdalign.h>
#include <string.h>

enum {
  TRUNK = 128,
  HEAD = 64,
  GUIDE_ONE = 64,              /* weights, head units and estimates are in 64ths */
  TRUNK_ONE = 16,              /* trunk units are in 16ths, so that each fits a byte */
  SCORE_ONE = 256,             /* in training, a move that scores this much less is drawn e times as often */
  ROW_OF_ZEROS = POSITION_ROWS /* makes the number of rows even */
};

/* Raise it when a feature changes its meaning but keeps its rows. */
#define GUIDE_VERSION 3U

#define GUIDE_LAYOUT LAYOUT_MIX(LAYOUT_MIX(CUE_LAYOUT, TRUNK), HEAD)

/* What adds to a move's score. It is learned from the nodes that searches take. */
typedef struct Policy {
  alignas(64) int16_t units[HEAD];
  int16_t cues[CUES];
  int16_t doubt; /* for minus the logarithm of the chance to win */
} Policy;

/* A file in weights/, as core/tools/guide/train_guide writes it, is a WeightsHeader and then this. */
typedef struct Guide {
  alignas(64) int8_t position[POSITION_ROWS + 1][TRUNK];
  int8_t play[PLAY_ROWS][HEAD];
  int8_t mix[TRUNK / 2][HEAD][2]; /* two trunk units at a time */
  int16_t odds[HEAD];
  int16_t cost[HEAD];
  Policy policies[POLICIES];
  int16_t play_scores[PLAY_ROWS];
} Guide;

/* There are weights for two hands, for three, and for three that play only solos. */
const Guide *guide_for(const ShedRules *rules, int seats);

typedef struct Estimate {
  int16_t odds; /* the logarithm of the odds that the side which made the play wins */
  int16_t cost; /* grows with the logarithm of the size of the proof, for whichever side wins */
} Estimate;

typedef struct Rating {
  int32_t score; /* the lowest goes first */
  Estimate estimate;
} Rating;

SEARCH_INLINE Rating rating_of_sums(int odds, int cost, int score) {
  return (Rating){score / GUIDE_ONE, {(int16_t)(odds / GUIDE_ONE), (int16_t)(cost / GUIDE_ONE)}};
}

#ifdef __AVX2__

enum { TRUNK_VECTORS = TRUNK / sizeof(Vector), HEAD_VECTORS = HEAD * sizeof(int16_t) / sizeof(Vector) };

/* Adds two rows at a time, by interleaving their bytes. Packing the sums undoes the order that this gives them. */
SEARCH_INLINE void layer_trunk(const Guide *guide, const Row *rows, int count, uint8_t trunk[TRUNK]) {
  Vector low[TRUNK_VECTORS] = {0}, high[TRUNK_VECTORS] = {0}, ones = VECTOR(set1_epi8)(1);
  for (int i = 0; i < count; i += 2) {
    for (int j = 0; j < TRUNK_VECTORS; j++) {
      Vector first = vector_at(guide->position[rows[i]], j), second = vector_at(guide->position[rows[i + 1]], j);
      low[j] = VECTOR(add_epi16)(low[j], VECTOR(maddubs_epi16)(ones, VECTOR(unpacklo_epi8)(first, second)));
      high[j] = VECTOR(add_epi16)(high[j], VECTOR(maddubs_epi16)(ones, VECTOR(unpackhi_epi8)(first, second)));
    }
  }
  Vector scale = VECTOR(set1_epi16)((1 << 15) / (GUIDE_ONE / TRUNK_ONE));
  for (int j = 0; j < TRUNK_VECTORS; j++)
    ((Vector *)trunk)[j] =
        VECTOR(packus_epi16)(VECTOR(mulhrs_epi16)(low[j], scale), VECTOR(mulhrs_epi16)(high[j], scale));
}

SEARCH_INLINE void layer_mix(const Guide *guide, const uint8_t trunk[TRUNK], int16_t head[HEAD]) {
  _Static_assert(TRUNK / 2 == 64, "a bit for each two units");
  Vector sums[HEAD_VECTORS] = {0};
  /* About half of the pairs of units are 0. */
  for (uint64_t firing = words_nonzero(trunk); firing; firing &= firing - 1) {
    int i = __builtin_ctzll(firing);
    int16_t two_units;
    memcpy(&two_units, trunk + 2 * i, sizeof two_units);
    for (int j = 0; j < HEAD_VECTORS; j++)
      sums[j] = VECTOR(adds_epi16)(sums[j],
                                   VECTOR(maddubs_epi16)(VECTOR(set1_epi16)(two_units), vector_at(guide->mix[i], j)));
  }
  for (int j = 0; j < HEAD_VECTORS; j++)
    ((Vector *)head)[j] = VECTOR(mulhrs_epi16)(sums[j], VECTOR(set1_epi16)((1 << 15) / TRUNK_ONE));
}

SEARCH_INLINE Rating layer_head(const Guide *guide, const Policy *policy, const int16_t head[HEAD], const Row *rows,
                                int count) {
  Vector sums[HEAD_VECTORS], odds = {0}, cost = {0}, score = {0};
  for (int j = 0; j < HEAD_VECTORS; j++) sums[j] = vector_at(head, j);
  for (int i = 0; i < count; i++)
    for (int j = 0; j < HEAD_VECTORS; j++)
      sums[j] = VECTOR(add_epi16)(sums[j], vector_widened(guide->play[rows[i]], j));
  for (int j = 0; j < HEAD_VECTORS; j++) {
    Vector units = VECTOR(max_epi16)(sums[j], (Vector){0});
    odds = VECTOR(add_epi32)(odds, VECTOR(madd_epi16)(units, vector_at(guide->odds, j)));
    cost = VECTOR(add_epi32)(cost, VECTOR(madd_epi16)(units, vector_at(guide->cost, j)));
    score = VECTOR(add_epi32)(score, VECTOR(madd_epi16)(units, vector_at(policy->units, j)));
  }
  __m128i totals = vector_totals(odds, cost, score);
  return rating_of_sums(_mm_cvtsi128_si32(totals), _mm_extract_epi32(totals, 1), _mm_extract_epi32(totals, 2));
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

SEARCH_INLINE Rating layer_head(const Guide *guide, const Policy *policy, const int16_t head[HEAD], const Row *rows,
                                int count) {
  int16_t sums[HEAD];
  memcpy(sums, head, sizeof sums);
  for (int i = 0; i < count; i++) row_add(sums, guide->play[rows[i]], HEAD);
  int odds = 0, cost = 0, score = 0;
  for (int j = 0; j < HEAD; j++) {
    int unit = sums[j] > 0 ? sums[j] : 0;
    odds += unit * guide->odds[j];
    cost += unit * guide->cost[j];
    score += unit * policy->units[j];
  }
  return rating_of_sums(odds, cost, score);
}

#endif

#endif
