/* The guide: a small neural network that estimates, for each play, who wins after it and how large the proof is,
 * and has a policy for which play to try first. It steers the search, and no verdict rests on it. All its arithmetic is
 * in integers, so every processor visits the same nodes. */
#ifndef SHED_GUIDE_H
#define SHED_GUIDE_H

#include "search/guide/network.h"

enum { PLAYS_IN_BATCH = 16 };

/* What the guide makes of a position. The weights do not fit the processor's nearer caches, so each step asks for its
 * rows, and adds them up only after other work. */
typedef struct PositionActivations {
  alignas(64) int16_t head[HEAD];
  bool has_head;
  const Guide *guide;
  const Policy *policy;
  FeatureContext context;
  int row_count;
  Row rows[MOST_POSITION_FEATURES + 1];
  Rating batch[PLAYS_IN_BATCH];
} PositionActivations;

SEARCH_INLINE void guide_read_position(PositionActivations *activations, const Guide *guide, const ShedRules *rules,
                                       const ShedPosition *at, const Hand *hands) {
  Row *rows = activations->rows;
  int count = features_of_position(&activations->context, rules, at, hands, rows);
  for (int i = 0; i < count; i++) {
    __builtin_prefetch(guide->position[rows[i]]);
    __builtin_prefetch(guide->position[rows[i]] + TRUNK / 2);
  }
  rows[count] = ROW_OF_ZEROS;
  activations->row_count = count;
  activations->guide = guide;
  activations->policy = &guide->policies[policy_index(at)];
  activations->has_head = false;
}

SEARCH_INLINE int policy_score_cues(const Policy *policy, const Cue *cues, int count) {
  int score = 0;
#pragma GCC unroll 6
  for (int i = 0; i < count; i++) score += policy->cues[cues[i]];
  return score;
}

/* Rates a batch of moves of the seat on turn. */
static inline void guide_rate_batch(PositionActivations *activations, const ShedPlay *plays, int count) {
  assert(count <= PLAYS_IN_BATCH);
  const Guide *guide = activations->guide;
  Row rows[PLAYS_IN_BATCH][MOST_PLAY_FEATURES];
  int counts[PLAYS_IN_BATCH], scores[PLAYS_IN_BATCH];
  for (int i = 0; i < count; i++) {
    counts[i] = features_of_play(&activations->context, plays[i], rows[i]);
    Cue cues[PLAY_CUES];
    cues_of_play(&activations->context, plays[i], cues);
    scores[i] = policy_score_cues(activations->policy, cues, PLAY_CUES);
    for (int j = 0; j < counts[i]; j++) {
      __builtin_prefetch(guide->play[rows[i][j]]);
      scores[i] += guide->play_scores[rows[i][j]];
    }
  }
  if (!activations->has_head) {
    alignas(64) uint8_t trunk[TRUNK];
    layer_trunk(guide, activations->rows, activations->row_count, trunk);
    layer_mix(guide, trunk, activations->head);
    activations->has_head = true;
  }
  for (int i = 0; i < count; i++) {
    activations->batch[i] = layer_head(guide, activations->policy, activations->head, rows[i], counts[i]);
    activations->batch[i].score += scores[i];
  }
}

/* The rating of plays[index], for a caller that goes through all `count` in order. */
SEARCH_INLINE Rating guide_rate_next(PositionActivations *activations, const ShedPlay *plays, int count, int index) {
  if (index % PLAYS_IN_BATCH == 0) guide_rate_batch(activations, plays + index, at_most(count - index, PLAYS_IN_BATCH));
  return activations->batch[index % PLAYS_IN_BATCH];
}

#endif
