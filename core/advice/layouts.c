/* Lines all layouts up, each as long as it is heavy, and finds the one at a point of that line rank by rank. High ranks
 * come first, so evenly spread points give each seat the jokers and the 2s almost exactly as often as is due. That
 * makes the average steadier than one of independent deals. */
#include "advice/layouts.h"

#include "advice/view.h"
#include "game/random.h"

#include <stdlib.h>

static double *line_length(const Line *line, int ranks, int a, int b) {
  return &line->lengths[(ranks * (line->hidden[0] + 1) + a) * (line->hidden[1] + 1) + b];
}

static double line_total(const Line *line) { return *line_length(line, SHED_RANKS, line->hidden[0], line->hidden[1]); }

/* The seat on turn hides nothing, and so is a factor of 1. */
static size_t line_cells(const ShedView *view) {
  size_t cells = SHED_RANKS + 1;
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) cells *= view->hidden[seat] + 1U;
  return cells;
}

size_t layouts_memory(const ShedView *view) { return 2 * line_cells(view) * sizeof(double); }

static void line_weigh(Line *line, const ShedRules *rules, const Beliefs *beliefs) {
  Ranks gone[OTHERS];
  for (int other = 0; other < OTHERS; other++) gone[other] = view_ranks_gone(rules, line->view, line->seats[other]);
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    int unseen = shed_cards_count(line->view->unseen, rank);
    for (int i = 0; i <= (ranks_has(gone[0], rank) ? 0 : unseen); i++)
      for (int j = 0; j <= (ranks_has(gone[1], rank) ? 0 : unseen - i); j++)
        line->factors[rank][i][j] = CHOOSE[unseen][i] * CHOOSE[unseen - i][j] *
                                    (beliefs ? beliefs->of[0][rank][i] * beliefs->of[1][rank][j] : 1);
  }
}

/* The same layouts, each of length 1. */
static Line line_evened(const Line *line, double *lengths) {
  Line even = *line;
  even.lengths = lengths;
  for (int rank = 0; rank < SHED_RANKS; rank++)
    for (int i = 0; i < GROUP_SIZES; i++)
      for (int j = 0; j < GROUP_SIZES; j++) even.factors[rank][i][j] = line->factors[rank][i][j] > 0;
  return even;
}

/* Fills in `lengths`, which start as zeros. */
static void line_measure(Line *line) {
  *line_length(line, 0, 0, 0) = 1;
  /* The lower ranks give at most what they have, and at least what the higher ones cannot. */
  int most = 0, least = line->hidden[0] + line->hidden[1] - cards_size(line->view->unseen);
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    int unseen = shed_cards_count(line->view->unseen, rank);
    for (int a = 0; a <= line->hidden[0]; a++)
      for (int b = least > a ? least - a : 0; b <= line->hidden[1] && a + b <= most; b++)
        for (int i = 0; i <= unseen && a + i <= line->hidden[0]; i++)
          for (int j = 0; i + j <= unseen && b + j <= line->hidden[1]; j++)
            *line_length(line, rank + 1, a + i, b + j) += *line_length(line, rank, a, b) * line->factors[rank][i][j];
    most += unseen;
    least += unseen;
  }
}

typedef struct Share {
  int first, second;
} Share;

/* How the rank is shared at `*point`, which becomes the point within that share. Should rounding carry the point past
 * the end, the last share that is possible is taken. */
static Share line_share(const Line *line, int rank, int a, int b, double *point) {
  int unseen = shed_cards_count(line->view->unseen, rank);
  Share share = {0, 0};
  for (int i = 0; i <= unseen && i <= a; i++)
    for (int j = 0; i + j <= unseen && j <= b; j++) {
      double length = line->factors[rank][i][j] * *line_length(line, rank, a - i, b - j);
      if (length <= 0) continue;
      share = (Share){i, j};
      if (*point < length) {
        *point /= line->factors[rank][i][j];
        return share;
      }
      *point -= length;
    }
  return share;
}

/* The layout at a point of `line`, with the weight that it has in `scale`. */
static Layout line_find(const Line *line, const Line *scale, double point) {
  Layout layout = {line->view->position, 1};
  int a = line->hidden[0], b = line->hidden[1];
  for (int rank = SHED_RANKS - 1; rank >= 0; rank--) {
    Share share = line_share(line, rank, a, b, &point);
    layout.position.hands[line->seats[0]] += shed_card(rank) * (ShedCards)share.first;
    layout.position.hands[line->seats[1]] += shed_card(rank) * (ShedCards)share.second;
    layout.weight *= scale->factors[rank][share.first][share.second];
    a -= share.first;
    b -= share.second;
  }
  assert(a == 0 && b == 0);
  return layout;
}

/* Steps of the golden ratio spread any number of points evenly, and a random start makes each of them fair. This is
 * that ratio's fraction, in units of 2 to the power -64. */
static const uint64_t GOLDEN_STEP = 0x9E3779B97F4A7C15ULL;

static uint64_t greatest_divisor(uint64_t a, uint64_t b) { return b ? greatest_divisor(b, a % b) : a; }

/* A step of about the golden ratio that reaches each of `count` places once. */
static uint64_t stride_through(uint32_t count) {
  uint64_t stride = (GOLDEN_STEP >> 32) * count >> 32;
  while (greatest_divisor(count, stride) != 1) stride++;
  return stride;
}

bool layouts_open(Layouts *layouts, const ShedRules *rules, const ShedView *view, const Beliefs *beliefs, uint32_t most,
                  uint64_t seed) {
  const ShedPosition *at = &view->position;
  assert(most > 0 && !view->hidden[at->turn]);
  Line *weighed = &layouts->weighed, *even = &layouts->even;
  *weighed = (Line){.view = view, .seats = {other_seat(at, 0), other_seat(at, 1)}};
  for (int other = 0; other < OTHERS; other++) weighed->hidden[other] = view->hidden[weighed->seats[other]];
  weighed->lengths = calloc(1, layouts_memory(view));
  if (!weighed->lengths) return false;
  line_weigh(weighed, rules, beliefs);
  *even = line_evened(weighed, weighed->lengths + line_cells(view));
  line_measure(even);
  assert(line_total(even) >= 1);

  layouts->exhaustive = line_total(even) <= most;
  layouts->count = layouts->exhaustive ? (uint32_t)line_total(even) : most;
  /* The seed is for sampling alone. */
  layouts->start = layouts->exhaustive ? layouts->count / 2 : random_next(&(Random){seed});
  layouts->stride = layouts->exhaustive ? stride_through(layouts->count) : GOLDEN_STEP;
  if (!layouts->exhaustive) line_measure(weighed);
  return true;
}

void layouts_close(Layouts *layouts) { free(layouts->weighed.lengths); }

Layout layouts_get(const Layouts *layouts, uint32_t index) {
  assert(index < layouts->count);
  const Line *weighed = &layouts->weighed, *even = &layouts->even;
  uint64_t place = layouts->start + index * layouts->stride;
  if (layouts->exhaustive) return line_find(even, weighed, (double)(place % layouts->count) + 0.5);
  return line_find(weighed, even, (double)(place >> 11) * 0x1p-53 * line_total(weighed));
}

double belief_in(const Beliefs *beliefs, const ShedView *view, const ShedPosition *layout) {
  double product = 1;
  for (int other = 0; other < OTHERS; other++) {
    int seat = other_seat(layout, other);
    ShedCards hidden = layout->hands[seat] - view->position.hands[seat];
    EACH_RANK(rank, ranks_at_least(view->unseen, 1))
      product *= beliefs->of[other][rank][shed_cards_count(hidden, rank)];
  }
  return product;
}
