/* Every layer is a table with a row for each input, of which a sample uses few. So one routine trains them all: it
 * sorts the uses by row, and visits each row once. */
#include "tools/advice/learner.h"

#include "game/weights.h"
#include "tools/floats.h"
#include "tools/solvers.h"

#include <math.h>
#include <sys/mman.h>

typedef enum LayerName { TRUNK_ROWS, MIDDLE, HEAD, BELIEFS, HEAD_ROWS, TOP, OUTPUTS, LAYERS } LayerName;

/* The steps are RMSProp's, with the gradient's mean square factored into a part for each row and each column, as in
 * Adafactor. That keeps the memory that a step touches small. */
typedef struct Layer {
  int rows, width;
  int8_t *bytes; /* the rounded weights are one of these two */
  int16_t *words;
  float *weights, *row_squares;
  float column_squares[NET_TRUNK];
  float slope; /* the usual size of one in its sums */
} Layer;

struct Learner {
  Net net;
  void *rounded;
  Layer layers[LAYERS];
};

typedef struct RowUse {
  uint16_t row, sample;
  float level;
} RowUse;

enum { MOST_USES = MOST_BATCH_CHOICES * (NET_HEAD + 1), MOST_LAYER_ROWS = UINT16_MAX };

typedef struct Uses {
  int count;
  RowUse items[MOST_USES];
} Uses;

struct Batch {
  /* The slopes of the loss in the sums of each sample. */
  float trunk[MOST_BATCH_POSITIONS][NET_TRUNK], middle[MOST_BATCH_POSITIONS][NET_MIDDLE];
  float shared_head[MOST_BATCH_POSITIONS][NET_HEAD], beliefs[MOST_BATCH_POSITIONS][NET_BELIEFS];
  float head[MOST_BATCH_CHOICES][NET_HEAD], top[MOST_BATCH_CHOICES][NET_TOP], outputs[MOST_BATCH_CHOICES][NET_OUTPUTS];

  Learner *learner;
  int positions, choices;
  uint16_t position_of[MOST_BATCH_CHOICES];
  Uses uses[LAYERS]; /* the beliefs have those of the head */
  RowUse sorted[MOST_USES];
  int ends[MOST_LAYER_ROWS + 1]; /* of each row's sorted uses */
};

static void *zeroed(size_t bytes) {
  enum { HUGE_PAGE = 2 << 20 };
  bytes = (bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
  void *memory = aligned_alloc(HUGE_PAGE, bytes);
  if (!memory) program_fail("memory ran out");
  madvise(memory, bytes, MADV_HUGEPAGE);
  return memset(memory, 0, bytes);
}

static float layer_one(const Layer *layer) { return layer->bytes ? ROW_ONE : DENSE_ONE; }

SEARCH_INLINE void layer_round(const Layer *layer, int row, int width) {
  const float *restrict weights = layer->weights + row * width;
  if (layer->bytes) {
    int8_t *restrict bytes = layer->bytes + row * width;
    for (int j = 0; j < width; j++) bytes[j] = (int8_t)rintf(weights[j] * ROW_ONE);
  } else {
    int16_t *restrict words = layer->words + row * width;
    for (int j = 0; j < width; j++) words[j] = (int16_t)rintf(weights[j] * DENSE_ONE);
  }
}

/* `spread` is the largest weight of a random start, or 0 to start from the rounded ones. */
static void layer_open(Layer *layer, float spread, Random *random) {
  layer->weights = zeroed((size_t)layer->rows * (size_t)layer->width * sizeof(float));
  layer->row_squares = zeroed((size_t)layer->rows * sizeof(float));
  for (int i = 0; i < layer->rows * layer->width; i++)
    layer->weights[i] = spread > 0 ? spread * (float)(2 * random_share(random) - 1)
                                   : (float)(layer->bytes ? layer->bytes[i] : layer->words[i]) / layer_one(layer);
  for (int row = 0; row < layer->rows; row++) layer_round(layer, row, layer->width);
}

Learner *learner_new(const Net *start, bool at_random) {
  Learner *learner = zeroed(sizeof *learner);
  size_t bytes = NET_BYTES(start->position_rows, start->choice_rows);
  Dense *dense = learner->rounded = zeroed(bytes);
  if (!at_random) memcpy(dense, start->dense, bytes);
  learner->net = *start;
  learner->net.dense = dense;

  int8_t *rows = (int8_t *)(dense + 1);
  Layer *layers = learner->layers;
  layers[TRUNK_ROWS] = (Layer){start->position_rows, NET_TRUNK, .bytes = rows};
  layers[MIDDLE] = (Layer){NET_TRUNK + 1, NET_MIDDLE, .words = (int16_t *)dense->middle};
  layers[HEAD] = (Layer){NET_MIDDLE + 1, NET_HEAD, .words = (int16_t *)dense->head};
  layers[BELIEFS] = (Layer){NET_MIDDLE + 1, NET_BELIEFS, .words = (int16_t *)dense->beliefs};
  layers[HEAD_ROWS] = (Layer){start->choice_rows, NET_HEAD, .bytes = rows + start->position_rows * NET_TRUNK};
  layers[TOP] = (Layer){NET_HEAD + 1, NET_TOP, .words = (int16_t *)dense->top};
  layers[OUTPUTS] = (Layer){NET_TOP + 1, NET_OUTPUTS, .words = (int16_t *)dense->outputs};
  static const float SPREADS[LAYERS] = {0.06F, 0.15F, 0.12F, 0, 0.08F, 0.2F, 0.2F};
  Random random = {1};
  for (int i = 0; i < LAYERS; i++) layer_open(&layers[i], at_random ? SPREADS[i] : 0, &random);
  return learner;
}

void learner_free(Learner *learner) {
  for (int i = 0; i < LAYERS; i++) {
    free(learner->layers[i].weights);
    free(learner->layers[i].row_squares);
  }
  free(learner->rounded);
  free(learner);
}

const Net *learner_net(const Learner *learner) { return &learner->net; }

void learner_save(const Learner *learner, const char *path) {
  const Net *net = &learner->net;
  const WeightsHeader header = {WEIGHTS_MAGIC, net->version, net->layout};
  FILE *file = fopen(path, "wb");
  if (!file || !fwrite(&header, sizeof header, 1, file) ||
      !fwrite(net->dense, NET_BYTES(net->position_rows, net->choice_rows), 1, file) || fclose(file))
    program_fail("the weights cannot be written");
}

/* ---- Filling a batch ---- */

Batch *batch_new(Learner *learner) {
  Batch *batch = zeroed(sizeof *batch);
  batch->learner = learner;
  return batch;
}

void batch_free(Batch *batch) { free(batch); }

static void uses_add_rows(Uses *uses, const Rows *rows, int sample) {
  RowUse *next = uses->items + uses->count;
  for (int i = 0, count = rows->count; i < count; i++) next[i] = (RowUse){rows->items[i], (uint16_t)sample, 1};
  uses->count += rows->count;
}

static void uses_add_firing(Uses *uses, const Firing *firing, int sample) {
  RowUse *next = uses->items + uses->count;
  for (int i = 0, count = firing->count; i < count; i++)
    next[i] = (RowUse){firing->units[i], (uint16_t)sample, (float)firing->levels[i] / LEVEL_ONE};
  uses->count += firing->count;
}

float *batch_add_position(Batch *batch, const NetPosition *position) {
  int sample = batch->positions++;
  if (sample == MOST_BATCH_POSITIONS) program_fail("a batch has too many positions");
  uses_add_rows(&batch->uses[TRUNK_ROWS], &position->rows, sample);
  uses_add_firing(&batch->uses[MIDDLE], &position->trunk, sample);
  uses_add_firing(&batch->uses[HEAD], &position->middle, sample);
  return memset(batch->beliefs[sample], 0, sizeof *batch->beliefs);
}

float *batch_add_choice(Batch *batch, const NetChoice *choice) {
  int sample = batch->choices++;
  if (sample == MOST_BATCH_CHOICES) program_fail("a batch has too many choices");
  batch->position_of[sample] = (uint16_t)(batch->positions - 1);
  uses_add_rows(&batch->uses[HEAD_ROWS], &choice->rows, sample);
  uses_add_firing(&batch->uses[TOP], &choice->head, sample);
  uses_add_firing(&batch->uses[OUTPUTS], &choice->top, sample);
  return memset(batch->outputs[sample], 0, sizeof *batch->outputs);
}

int batch_positions(const Batch *batch) { return batch->positions; }

/* ---- A step ---- */

/* Only units that fire cost time, so each is pushed towards firing this often, by this share of a usual slope. */
static const float SHARE_FIRING = 0.2F, PUSH = 0.1F, REVIVAL = 0.1F;

static void uses_sort(Batch *batch, LayerName name) {
  const Uses *uses = &batch->uses[name];
  int rows = batch->learner->layers[name].rows, count = uses->count, *ends = batch->ends;
  memset(ends, 0, (size_t)(rows + 1) * sizeof *ends);
  for (int i = 0; i < count; i++) ends[uses->items[i].row + 1]++;
  for (int row = 0; row < rows; row++) ends[row + 1] += ends[row];
  for (int i = 0; i < count; i++) batch->sorted[ends[uses->items[i].row]++] = uses->items[i];
}

/* A running mean that starts at its first value. */
static float mean_update(float *mean, float value) { return *mean = *mean > 0 ? 0.99F * *mean + 0.01F * value : value; }

/* What evens out the columns' slopes. False if there are none, as for beliefs that are not taught. */
SEARCH_INLINE bool columns_even(Layer *layer, const float *slopes, int samples, int width, float *scales) {
  float squares[NET_TRUNK] = {0}, sum = 0;
  for (int i = 0; i < samples; i += 2)
    for (int j = 0; j < width; j++) squares[j] += slopes[i * width + j] * slopes[i * width + j];
  for (int j = 0; j < width; j++) sum += mean_update(&layer->column_squares[j], squares[j]);
  layer->slope = sqrtf(2 * sum / (float)(width * samples));
  for (int j = 0; j < width && sum > 0; j++)
    scales[j] = 1 / sqrtf(layer->column_squares[j] * (float)width / sum + 0.03F);
  return sum > 0;
}

SEARCH_INLINE void row_step(Layer *layer, int row, const float *gradient, int width, float rate) {
  const float DECAY = 0.01F, MOST_SPREADS = 3;
  float square = dot(gradient, gradient, width) / (float)width, *restrict weights = layer->weights + row * width;
  float spread = fmaxf(sqrtf(mean_update(&layer->row_squares[row], square)), sqrtf(square) / MOST_SPREADS);
  float step = rate / (spread + 1e-6F), largest = (layer->bytes ? INT8_MAX : INT16_MAX) / layer_one(layer);
  for (int j = 0; j < width; j++)
    weights[j] = fmaxf(-largest, fminf(largest, weights[j] * (1 - rate * DECAY) - step * gradient[j]));
  layer_round(layer, row, width);
}

/* The uses are sorted. Adds the slopes in a dense layer's inputs to `below`, which has a column for each, with `push`
 * for their firing. */
SEARCH_INLINE void layer_learn(Batch *batch, LayerName name, const float *slopes, int samples, int width, float *below,
                               float push, float rate) {
  Layer *layer = &batch->learner->layers[name];
  float scales[NET_TRUNK];
  if (!columns_even(layer, slopes, samples, width, scales)) return;
  const RowUse *use = batch->sorted, *last = use + batch->ends[layer->rows - 1];
  for (int row = 0, inputs = layer->rows - 1; row <= inputs; row++) {
    const RowUse *end = batch->sorted + batch->ends[row];
    /* A unit that never fires has no slope to bring it back. */
    for (int i = 0; below && row < inputs && end - use < samples / 200 && i < samples; i++)
      below[i * inputs + row] -= REVIVAL * push;
    if (use == end) continue;
    for (int j = 0; j < width && end < last; j += FLOATS) __builtin_prefetch(layer->weights + end->row * width + j, 1);
    Floats sums[NET_TRUNK / FLOATS] = {0}, weights[NET_TRUNK / FLOATS];
    if (below) memcpy(weights, layer->weights + row * width, (size_t)width * sizeof(float));
    float excess = push * ((float)(end - use) / (float)samples - SHARE_FIRING);
    for (; use < end; use++) {
      const float *slope = slopes + use->sample * width;
      for (int j = 0; j < width / FLOATS; j++) sums[j] += use->level * ((const Floats *)slope)[j];
      if (below && row < inputs)
        below[use->sample * inputs + row] += excess + dot(slope, (const float *)weights, width);
    }
    float gradient[NET_TRUNK];
    for (int j = 0; j < width / FLOATS; j++) ((Floats *)gradient)[j] = sums[j] * ((const Floats *)scales)[j];
    row_step(layer, row, gradient, width, rate);
  }
}

void batch_learn(Batch *batch, float rate) {
  /* A sum has more inputs from a dense layer than from rows, and all of them move at every step. */
  float dense_rate = rate * 0.15F;
  const Layer *layers = batch->learner->layers;
  int positions = batch->positions, choices = batch->choices;
  float *top = memset(batch->top, 0, (size_t)choices * sizeof *batch->top);
  uses_sort(batch, OUTPUTS);
  layer_learn(batch, OUTPUTS, (float *)batch->outputs, choices, NET_OUTPUTS, top, PUSH * layers[TOP].slope, dense_rate);
  float *head = memset(batch->head, 0, (size_t)choices * sizeof *batch->head);
  uses_sort(batch, TOP);
  layer_learn(batch, TOP, top, choices, NET_TOP, head, PUSH * layers[HEAD_ROWS].slope, dense_rate);
  uses_sort(batch, HEAD_ROWS);
  layer_learn(batch, HEAD_ROWS, head, choices, NET_HEAD, NULL, 0, rate);

  float *shared_head = memset(batch->shared_head, 0, (size_t)positions * sizeof *batch->shared_head);
  for (int i = 0; i < choices; i++) add_scaled(batch->shared_head[batch->position_of[i]], batch->head[i], 1, NET_HEAD);
  float *middle = memset(batch->middle, 0, (size_t)positions * sizeof *batch->middle);
  uses_sort(batch, HEAD);
  layer_learn(batch, HEAD, shared_head, positions, NET_HEAD, middle, PUSH * layers[MIDDLE].slope, dense_rate);
  layer_learn(batch, BELIEFS, (float *)batch->beliefs, positions, NET_BELIEFS, middle, 0, dense_rate);
  float *trunk = memset(batch->trunk, 0, (size_t)positions * sizeof *batch->trunk);
  uses_sort(batch, MIDDLE);
  layer_learn(batch, MIDDLE, middle, positions, NET_MIDDLE, trunk, PUSH * layers[TRUNK_ROWS].slope, dense_rate);
  uses_sort(batch, TRUNK_ROWS);
  layer_learn(batch, TRUNK_ROWS, trunk, positions, NET_TRUNK, NULL, 0, rate);

  batch->positions = batch->choices = 0;
  for (int i = 0; i < LAYERS; i++) batch->uses[i].count = 0;
}

/* Cross-entropy for the chance, and for each stake the loss of a gamma regression, whose optimum is its mean. */
void value_blame(float *slopes, Value guess, Value target, bool stakes) {
  const double SHARE_OF_STAKES = 0.5, LIMIT = 4;
  /* No chance is taught as certain, or the odds would grow for ever. */
  slopes[OUTPUT_ODDS] = (float)(guess.chance - (0.0002 + 0.9996 * target.chance));
  if (!stakes) return;
  double won_slope = target.chance - target.won * guess.chance / guess.won;
  double lost_slope = 1 - target.chance - target.lost * (1 - guess.chance) / guess.lost;
  slopes[OUTPUT_STAKE_WON] = (float)(SHARE_OF_STAKES * clamped(won_slope, -LIMIT, LIMIT));
  slopes[OUTPUT_STAKE_LOST] = (float)(SHARE_OF_STAKES * clamped(lost_slope, -LIMIT, LIMIT));
}
