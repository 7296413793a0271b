#include "tools/guide/network.h"

#include <math.h>

enum { WEIGHT_COUNT = sizeof(Weights) / sizeof(float), ROW_WEIGHTS = offsetof(Weights, mix) / sizeof(float) };

static const float LARGEST_WEIGHT = (float)INT8_MAX / GUIDE_ONE;
static const float COST_SHARE = 0.25F; /* of the loss, beside the odds */

static int16_t weight_rounded(float weight) { return (int16_t)rintf(weight * GUIDE_ONE); }

static float weight_exact(int weight) { return (float)weight / GUIDE_ONE; }

static void rows_round(int8_t *restrict rounded, const float *restrict exact, size_t count) {
  for (size_t i = 0; i < count; i++) rounded[i] = (int8_t)weight_rounded(exact[i]);
}

static void rows_widen(float *exact, const int8_t *rounded, size_t count) {
  for (size_t i = 0; i < count; i++) exact[i] = weight_exact(rounded[i]);
}

static void network_round(Network *network) {
  const Weights *weights = &network->weights;
  Guide *guide = &network->guide;
  rows_round((int8_t *)guide->position, (const float *)weights->position, (size_t)POSITION_ROWS * TRUNK);
  rows_round((int8_t *)guide->play, (const float *)weights->play, (size_t)PLAY_ROWS * HEAD);
  for (int j = 0; j < HEAD; j++) {
    for (int i = 0; i < TRUNK; i++) guide->mix[i / 2][j][i % 2] = (int8_t)weight_rounded(weights->mix[i][j]);
    guide->odds[j] = weight_rounded(weights->odds[j]);
    guide->cost[j] = weight_rounded(weights->cost[j]);
  }
}

void network_start_from_guide(Network *network) {
  Weights *weights = &network->weights;
  const Guide *guide = &network->guide;
  rows_widen((float *)weights->position, (const int8_t *)guide->position, (size_t)POSITION_ROWS * TRUNK);
  rows_widen((float *)weights->play, (const int8_t *)guide->play, (size_t)PLAY_ROWS * HEAD);
  for (int j = 0; j < HEAD; j++) {
    for (int i = 0; i < TRUNK; i++) weights->mix[i][j] = weight_exact(guide->mix[i / 2][j][i % 2]);
    weights->odds[j] = weight_exact(guide->odds[j]);
    weights->cost[j] = weight_exact(guide->cost[j]);
  }
}

static void fill_at_random(float *weights, int count, float least, float most, Random *random) {
  for (int i = 0; i < count; i++) weights[i] = least + (most - least) * random_fraction(random);
}

void network_start_at_random(Network *network, Random *random) {
  Weights *weights = &network->weights;
  for (int row = 0; row < POSITION_ROWS; row++) fill_at_random(weights->position[row], TRUNK, -0.025F, 0.025F, random);
  for (int row = 0; row < PLAY_ROWS; row++) fill_at_random(weights->play[row], HEAD, -0.04F, 0.06F, random);
  for (int i = 0; i < TRUNK; i++) fill_at_random(weights->mix[i], HEAD, -0.18F, 0.18F, random);
  fill_at_random(weights->odds, HEAD, -0.3F, 0.3F, random);
  fill_at_random(weights->cost, HEAD, -0.1F, 0.15F, random);
  network_round(network);
}

/* Left to itself, the compiler vectorises the loops around these two, which is slower. */
typedef float Eight __attribute__((vector_size(32), aligned(4), may_alias));

SEARCH_INLINE void add_scaled(float *restrict sums, const float *restrict values, float scale, int count) {
  for (int i = 0; i < count; i += 8) *(Eight *)(sums + i) += scale * *(const Eight *)(values + i);
}

SEARCH_INLINE float dot(const float *a, const float *b, int count) {
  Eight sums = {0};
  for (int i = 0; i < count; i += 8) sums += *(const Eight *)(a + i) * *(const Eight *)(b + i);
  return sums[0] + sums[1] + sums[2] + sums[3] + sums[4] + sums[5] + sums[6] + sums[7];
}

/* One play: cross-entropy for the odds, and Huber's loss for the cost. Adds its blame to `mixed_blame`. */
static float play_learn(Network *network, const FeatureContext *context, const float *mixed, Lesson lesson,
                        float *mixed_blame) {
  const Weights *weights = &network->weights;
  Row rows[MOST_PLAY_FEATURES];
  int count = features_of_play(context, lesson.play, rows);
  float head[HEAD], blame[HEAD];
  memcpy(head, mixed, sizeof head);
  for (int i = 0; i < count; i++) add_scaled(head, weights->play[rows[i]], 1, HEAD);
  for (int j = 0; j < HEAD; j++) head[j] = fmaxf(head[j], 0);

  /* No chance is taught as certain, or the odds would grow for ever. */
  float odds_error = 1 / (1 + expf(-dot(head, weights->odds, HEAD))) - (0.0002F + 0.9996F * lesson.chance);
  float cost_error = COST_SHARE * fmaxf(-1, fminf(1, dot(head, weights->cost, HEAD) - lesson.cost));
  add_scaled(network->gradient.odds, head, odds_error, HEAD);
  add_scaled(network->gradient.cost, head, cost_error, HEAD);
  for (int j = 0; j < HEAD; j++)
    blame[j] = (float)(head[j] > 0) * (odds_error * weights->odds[j] + cost_error * weights->cost[j]);
  for (int i = 0; i < count; i++) add_scaled(network->gradient.play[rows[i]], blame, 1, HEAD);
  add_scaled(mixed_blame, blame, 1, HEAD);
  return odds_error * odds_error;
}

float network_learn(Network *network, const ShedRules *rules, const ShedPosition *at, const Hand *hands,
                    const Lesson *lessons, int count) {
  const Weights *weights = &network->weights;
  FeatureContext context;
  Row rows[MOST_POSITION_FEATURES];
  int row_count = features_of_position(&context, rules, at, hands, rows);
  float trunk[TRUNK] = {0}, mixed[HEAD] = {0}, trunk_blame[TRUNK] = {0}, mixed_blame[HEAD] = {0}, error = 0;
  for (int i = 0; i < row_count; i++) add_scaled(trunk, weights->position[rows[i]], 1, TRUNK);
  int firing[TRUNK], fired = 0;
  for (int i = 0; i < TRUNK; i++) {
    firing[fired] = i;
    fired += trunk[i] > 0;
  }
  for (int n = 0; n < fired; n++) add_scaled(mixed, weights->mix[firing[n]], trunk[firing[n]], HEAD);

  for (int i = 0; i < count; i++) error += play_learn(network, &context, mixed, lessons[i], mixed_blame);

  for (int n = 0; n < fired; n++) {
    trunk_blame[firing[n]] = dot(mixed_blame, weights->mix[firing[n]], HEAD);
    add_scaled(network->gradient.mix[firing[n]], mixed_blame, trunk[firing[n]], HEAD);
  }
  for (int i = 0; i < row_count; i++) add_scaled(network->gradient.position[rows[i]], trunk_blame, 1, TRUNK);
  return error;
}

/* Adam, with a little weight decay. */
void network_update(Network *network, float rate, bool rows_only) {
  const float MEAN_KEPT = 0.8F, SQUARE_KEPT = 0.998F, DECAY = 0.002F;
  float *restrict weight = (float *)&network->weights, *restrict gradient = (float *)&network->gradient;
  float *restrict mean = (float *)&network->mean, *restrict square = (float *)&network->square;
  int count = rows_only ? ROW_WEIGHTS : WEIGHT_COUNT;
  rate *= sqrtf(1 - powf(SQUARE_KEPT, (float)++network->updates));
  for (int i = 0; i < count; i++) {
    mean[i] = MEAN_KEPT * mean[i] + (1 - MEAN_KEPT) * gradient[i];
    square[i] = SQUARE_KEPT * square[i] + (1 - SQUARE_KEPT) * gradient[i] * gradient[i];
    float moved = weight[i] - rate * (mean[i] / sqrtf(square[i] + 1e-4F) + DECAY * weight[i]);
    weight[i] = fmaxf(-LARGEST_WEIGHT, fminf(LARGEST_WEIGHT, moved));
    gradient[i] = 0;
  }
  network_round(network);
}
