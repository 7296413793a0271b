/* A record's summary: counts that can only be smaller, and sets that can only be subsets, in hands that fit its
 * patterns. One vector comparison then turns most other hands away.
 *
 * A half counts a lone loser's cards, or its pairs; or one teammate's cards:
 *
 *   lanes 0-8                                 9     10      11      12     13     14-15
 *   above each of the winner's top 9 ranks    all   -solos  -pairs  trios  other  ranks in runs
 *
 * Solos and pairs are negated because a pattern needs at least its marked ones. Against the winner's 9 and J, the hand
 * 44TQ has 2 cards above the 9 and 1 above the J, 4 in all, 2 solos and 1 pair:
 *
 *   2 1 0 0 0 0 0 0 0                          4      -2     -1      0      0        0 0                   */
#ifndef SHED_SUMMARY_H
#define SHED_SUMMARY_H

#include "search/table/pattern.h"
#include "search/table/table.h"

enum { RANK_LANES = 9, LANE_ALL = RANK_LANES, LANE_SOLOS, LANE_PAIRS, LANE_TRIOS, LANE_OTHER, LANE_RUNS };

/* The other lane has the level of the loser's last play in the first half, and the round of the presumption in the
 * second. */
typedef struct Summary {
  Lanes halves[2];
} Summary;

/* The summary of a position, with its counts and its sets apart. */
typedef struct QuerySummary {
  Summary counts, sets;
} QuerySummary;

SEARCH_INLINE const Hand *half_hand(const Losers *losers, int half) {
  return &losers->hands[half < losers->count ? half : 0];
}

SEARCH_INLINE ShedCards half_counted(const Losers *losers, int half) {
  ShedCards cards = half_hand(losers, half)->cards;
  return half < losers->count ? cards : cards_in_pairs(cards);
}

SEARCH_INLINE Lanes half_runs(const Losers *losers, int half) {
  const Hand *hand = half_hand(losers, half);
  Ranks runs = half < losers->count ? hand->pinned : hand->pair_runs;
  Lanes lanes = {0};
  lanes[LANE_RUNS] = (int8_t)runs;
  lanes[LANE_RUNS + 1] = (int8_t)(runs >> 8);
  return lanes;
}

/* Which of the winner's ranks each lane is about, counted from its lowest. */
SEARCH_INLINE Lanes summary_ranks(int winner_ranks) {
  return LANES_RISING + (int8_t)(winner_ranks - at_most(winner_ranks, RANK_LANES));
}

SEARCH_INLINE Lanes half_filled(Lanes above, int all, Ranks solos, Ranks pairs, int trios, int other) {
  above[LANE_ALL] = (int8_t)all;
  above[LANE_SOLOS] = (int8_t)-ranks_count(solos);
  above[LANE_PAIRS] = (int8_t)-ranks_count(pairs);
  above[LANE_TRIOS] = (int8_t)trios;
  above[LANE_OTHER] = (int8_t)other;
  return above & (LANES_RISING < LANE_RUNS);
}

SEARCH_INLINE QuerySummary query_summary_of(const Losers *losers, int last_level, int least_width) {
  Lanes ranks = lanes_look_up(losers->winner_ranks, summary_ranks(losers->winner_rank_count));
  QuerySummary asked;
  for (int half = 0; half < 2; half++) {
    const Hand *hand = half_hand(losers, half);
    ShedCards counted = half_counted(losers, half);
    Lanes counts = half_filled(lanes_look_up(lanes_sum_above(lanes_of_cards(counted)), ranks), cards_size(counted),
                               hand_exactly(hand, 1), hand_exactly(hand, 2), ranks_count(hand->at_least[3]),
                               half ? least_width : last_level);
    asked.counts.halves[half] = counts | ((LANES_RISING >= LANE_RUNS) & INT8_MIN);
    asked.sets.halves[half] = half_runs(losers, half);
  }
  return asked;
}

SEARCH_INLINE Summary summary_of(const Pattern *patterns, const Losers *losers, int loser_width) {
  Lanes ranks = summary_ranks(losers->winner_rank_count), beating = 2 * ranks + 4; /* the least level above each */
  const int8_t *other_caps = patterns[0].other_caps;
  Summary summary;
  for (int half = 0; half < 2; half++) {
    const Pattern *pattern = &patterns[half < losers->count ? half : 0];
    const Hand *hand = half_hand(losers, half);
    ShedCards counted = half_counted(losers, half);
    int width = half < losers->count ? 1 : 2;
    Lanes above = {0};
    EACH_RANK(slot, hand->at_least[width])
      above += (beating <= pattern->caps[slot]) & (int8_t)shed_cards_count(counted, slot);
    above |= (beating <= other_caps[width]) & INT8_MAX;
    summary.halves[half] =
        half_runs(losers, half) |
        half_filled(above, other_caps[width] ? INT8_MAX : cards_size(counted), pattern->marked & hand_exactly(hand, 1),
                    pattern->marked & hand_exactly(hand, 2), other_caps[3] ? INT8_MAX : ranks_count(hand->at_least[3]),
                    half ? loser_width : other_caps[LAST_PLAY_LANE]);
  }
  return summary;
}

SEARCH_INLINE int summary_loser_width(const Cell *summary) { return summary->bytes[LANE_COUNT + LANE_OTHER]; }

SEARCH_INLINE bool summary_admits(const QuerySummary *asked, const Cell *summary) {
#ifdef __AVX2__
  __m256i limits = _mm256_load_si256((const __m256i *)summary);
  __m256i counts = _mm256_set_m128i((__m128i)asked->counts.halves[1], (__m128i)asked->counts.halves[0]);
  __m256i sets = _mm256_set_m128i((__m128i)asked->sets.halves[1], (__m128i)asked->sets.halves[0]);
  __m256i over = _mm256_or_si256(_mm256_cmpgt_epi8(counts, limits), _mm256_andnot_si256(limits, sets));
  return _mm256_testz_si256(over, over);
#else
  Summary limits;
  memcpy(&limits, summary, sizeof limits);
  Lanes over = {0};
  for (int half = 0; half < 2; half++)
    over |= (asked->counts.halves[half] > limits.halves[half]) | (asked->sets.halves[half] & ~limits.halves[half]);
  uint64_t words[2];
  memcpy(words, &over, sizeof words);
  return !(words[0] | words[1]);
#endif
}

#endif
