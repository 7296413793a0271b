#include "tools/guide/network.h"

#include <math.h>
#include <stdio.h>

enum { WARM_UP_UPDATES = 100, FIRST_DOUBT = 6 };

static const float LARGEST_BYTE = (float)INT8_MAX / GUIDE_ONE, LARGEST_SCORE = (float)INT16_MAX / SCORE_ONE;

static void bytes_round(int8_t *restrict rounded, const float *restrict exact, size_t count) {
  for (size_t i = 0; i < count; i++) rounded[i] = (int8_t)rintf(exact[i] * GUIDE_ONE);
}

static void bytes_widen(float *exact, const int8_t *rounded, size_t count) {
  for (size_t i = 0; i < count; i++) exact[i] = (float)rounded[i] / GUIDE_ONE;
}

static void words_round(int16_t *rounded, const float *exact, size_t count, float one) {
  for (size_t i = 0; i < count; i++) rounded[i] = (int16_t)rintf(exact[i] * one);
}

static void words_widen(float *exact, const int16_t *rounded, size_t count, float one) {
  for (size_t i = 0; i < count; i++) exact[i] = (float)rounded[i] / one;
}

static void network_round(Network *network) {
  const Weights *weights = &network->weights;
  Guide *guide = &network->guide;
  bytes_round((int8_t *)guide->position, (const float *)weights->position, (size_t)POSITION_ROWS * TRUNK);
  bytes_round((int8_t *)guide->play, (const float *)weights->play, (size_t)PLAY_ROWS * HEAD);
  for (int i = 0; i < TRUNK; i++)
    for (int j = 0; j < HEAD; j++) bytes_round(&guide->mix[i / 2][j][i % 2], &weights->mix[i][j], 1);
  words_round(guide->odds, weights->odds, HEAD, GUIDE_ONE);
  words_round(guide->cost, weights->cost, HEAD, GUIDE_ONE);
  words_round(guide->play_scores, weights->play_scores, PLAY_ROWS, SCORE_ONE);
  for (int i = 0; i < POLICIES; i++) {
    words_round(guide->policies[i].units, weights->score[i], HEAD, SCORE_ONE);
    words_round(guide->policies[i].cues, weights->cues[i], CUES, SCORE_ONE);
    words_round(&guide->policies[i].doubt, &weights->doubt[i], 1, SCORE_ONE);
  }
}

static void network_widen(Network *network) {
  Weights *weights = &network->weights;
  const Guide *guide = &network->guide;
  bytes_widen((float *)weights->position, (const int8_t *)guide->position, (size_t)POSITION_ROWS * TRUNK);
  bytes_widen((float *)weights->play, (const int8_t *)guide->play, (size_t)PLAY_ROWS * HEAD);
  for (int i = 0; i < TRUNK; i++)
    for (int j = 0; j < HEAD; j++) bytes_widen(&weights->mix[i][j], &guide->mix[i / 2][j][i % 2], 1);
  words_widen(weights->odds, guide->odds, HEAD, GUIDE_ONE);
  words_widen(weights->cost, guide->cost, HEAD, GUIDE_ONE);
  words_widen(weights->play_scores, guide->play_scores, PLAY_ROWS, SCORE_ONE);
  for (int i = 0; i < POLICIES; i++) {
    words_widen(weights->score[i], guide->policies[i].units, HEAD, SCORE_ONE);
    words_widen(weights->cues[i], guide->policies[i].cues, CUES, SCORE_ONE);
    words_widen(&weights->doubt[i], &guide->policies[i].doubt, 1, SCORE_ONE);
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
  for (int i = 0; i < POLICIES; i++) weights->doubt[i] = FIRST_DOUBT;
  network_round(network);
}

static bool file_finish(FILE *file, bool done, const char *verb, const char *path) {
  if (file && fclose(file)) done = false;
  if (!done) fprintf(stderr, "cannot %s %s as weights of this layout\n", verb, path);
  return done;
}

bool network_load(Network *network, const char *path) {
  const WeightsHeader ours = {WEIGHTS_MAGIC, GUIDE_VERSION, GUIDE_LAYOUT};
  WeightsHeader found;
  FILE *file = fopen(path, "rb");
  bool done = file && fread(&found, sizeof found, 1, file) && memcmp(&found, &ours, sizeof ours) == 0 &&
              fread(&network->guide, sizeof network->guide, 1, file);
  network_widen(network);
  return file_finish(file, done, "read", path);
}

bool network_save(const Network *network, const char *path) {
  const WeightsHeader ours = {WEIGHTS_MAGIC, GUIDE_VERSION, GUIDE_LAYOUT};
  FILE *file = fopen(path, "wb");
  bool done = file && fwrite(&ours, sizeof ours, 1, file) && fwrite(&network->guide, sizeof network->guide, 1, file);
  return file_finish(file, done, "write", path);
}

void network_read_position(const Network *network, const Game *game, PositionPass *position) {
  const Weights *weights = &network->weights;
  *position = (PositionPass){0};
  for (int seat = 0; seat < game->at.seats; seat++) position->hands[seat] = hand_of(&game->rules, game->at.hands[seat]);
  position->row_count =
      features_of_position(&position->context, &game->rules, &game->at, position->hands, position->rows);
  for (int i = 0; i < position->row_count; i++)
    add_scaled(position->trunk, weights->position[position->rows[i]], 1, TRUNK);
  for (int i = 0; i < TRUNK; i++) {
    position->firing[position->firing_count] = i;
    position->firing_count += position->trunk[i] > 0;
  }
  for (int i = 0; i < position->firing_count; i++)
    add_scaled(position->mixed, weights->mix[position->firing[i]], position->trunk[position->firing[i]], HEAD);
}

void network_read_play(const Network *network, const PositionPass *position, ShedPlay play, PlayPass *pass) {
  pass->row_count = features_of_play(&position->context, play, pass->rows);
  memcpy(pass->head, position->mixed, sizeof pass->head);
  for (int i = 0; i < pass->row_count; i++) add_scaled(pass->head, network->weights.play[pass->rows[i]], 1, HEAD);
  for (int j = 0; j < HEAD; j++) pass->head[j] = fmaxf(pass->head[j], 0);
  memset(pass->blame, 0, sizeof pass->blame);
}

void network_blame_play(Network *network, PositionPass *position, PlayPass *pass) {
  for (int j = 0; j < HEAD; j++) pass->blame[j] *= (float)(pass->head[j] > 0);
  for (int i = 0; i < pass->row_count; i++) add_scaled(network->gradient.play[pass->rows[i]], pass->blame, 1, HEAD);
  add_scaled(position->blame, pass->blame, 1, HEAD);
}

void network_blame_position(Network *network, const PositionPass *position) {
  float blame[TRUNK] = {0};
  for (int i = 0; i < position->firing_count; i++) {
    int unit = position->firing[i];
    blame[unit] = dot(position->blame, network->weights.mix[unit], HEAD);
    add_scaled(network->gradient.mix[unit], position->blame, position->trunk[unit], HEAD);
  }
  for (int i = 0; i < position->row_count; i++)
    add_scaled(network->gradient.position[position->rows[i]], blame, 1, TRUNK);
}

/* Adam with a little weight decay, between two offsets in Weights. A gradient whose square is under `noise` moves its
 * weight less. */
static void weights_step(Network *network, size_t begin, size_t end, float rate, float largest, float noise) {
  const float MEAN_KEPT = 0.8F, SQUARE_KEPT = 0.998F, DECAY = 0.002F;
  float *restrict weight = (float *)&network->weights, *restrict gradient = (float *)&network->gradient;
  float *restrict mean = (float *)&network->mean, *restrict square = (float *)&network->square;
  rate *= sqrtf(1 - powf(SQUARE_KEPT, (float)network->updates));
  for (size_t i = begin / sizeof(float); i < end / sizeof(float); i++) {
    mean[i] = MEAN_KEPT * mean[i] + (1 - MEAN_KEPT) * gradient[i];
    square[i] = SQUARE_KEPT * square[i] + (1 - SQUARE_KEPT) * gradient[i] * gradient[i];
    float moved = weight[i] - rate * (mean[i] / sqrtf(square[i] + noise) + DECAY * weight[i]);
    weight[i] = fmaxf(-largest, fminf(largest, moved));
    gradient[i] = 0;
  }
}

void network_update(Network *network, Rates rates, float progress) {
  float pace = fminf(1, (float)++network->updates / WARM_UP_UPDATES) * (1.005F - progress);
  const size_t play = offsetof(Weights, play), dense = offsetof(Weights, mix), units = offsetof(Weights, score),
               terms = offsetof(Weights, cues);
  weights_step(network, 0, play, pace * rates.position, LARGEST_BYTE, 0.01F);
  weights_step(network, play, dense, pace * rates.play, LARGEST_BYTE, 0.01F);
  weights_step(network, dense, units, pace * rates.dense, LARGEST_BYTE, 0.01F);
  weights_step(network, units, terms, pace * rates.score_units, LARGEST_SCORE, 0.01F);
  weights_step(network, terms, sizeof(Weights), pace * rates.score_terms, LARGEST_SCORE, 1);
  network_round(network);
}
