/* The small neural network of which the advice has four: the actor, the critic, the discriminator and the bidder. A
 * position and each choice in it are lists of rows of the weights, and every layer but the last keeps only its positive
 * units:
 *
 *   rows of the position -> trunk -> middle -> + rows of the choice -> head -> top -> outputs
 *                                          \-> beliefs
 *
 * All its arithmetic is in integers, so every processor gives the same advice. */
#ifndef SHED_NET_H
#define SHED_NET_H

#include "search/engine.h"
#include "search/guide/features.h"

#include <stdalign.h>

enum {
  NET_TRUNK = 256,
  NET_MIDDLE = 256,
  NET_HEAD = 128,
  NET_TOP = 32,
  NET_OUTPUTS = 32,
  NET_BELIEFS = 160,

  UNIT_ONE = 512,      /* the sum of a unit is in 512ths */
  ROW_ONE = 128,       /* the weights of a row are in 128ths */
  DENSE_ONE = 1 << 14, /* those of a dense layer in these */
  LEVEL_ONE = 1 << 11, /* and the level of a firing unit in these, so that the high half of a product is in 512ths */

  MOST_ROWS = 512 /* for a position or a choice */
};

/* [input][output]. The last input of each layer is always 1. */
typedef struct Dense {
  alignas(64) int16_t middle[NET_TRUNK + 1][NET_MIDDLE];
  int16_t head[NET_MIDDLE + 1][NET_HEAD];
  int16_t beliefs[NET_MIDDLE + 1][NET_BELIEFS];
  int16_t top[NET_HEAD + 1][NET_TOP];
  int16_t outputs[NET_TOP + 1][NET_OUTPUTS];
} Dense;

/* A file in weights/ is a WeightsHeader, a Dense, the rows of positions, and the rows of choices. */
typedef struct Net {
  const Dense *dense;
  int position_rows, choice_rows;
  uint32_t version, layout;
} Net;

#define NET_BYTES(position_rows, choice_rows)                                                                          \
  (sizeof(Dense) + (size_t)(position_rows)*NET_TRUNK + (size_t)(choice_rows)*NET_HEAD)

#define NET_LAYOUT LAYOUT_MIX4(LAYOUT_MIX(0U, NET_TRUNK), NET_MIDDLE, NET_HEAD, NET_TOP, NET_BELIEFS)

typedef struct Rows {
  int count;
  Row items[MOST_ROWS];
} Rows;

static inline void rows_add(Rows *rows, int row) {
  assert(rows->count < MOST_ROWS);
  rows->items[rows->count++] = (Row)row;
}

/* Takes a block of 3 * 12 * 8 rows: width, start, length. */
static inline void rows_add_runs(Rows *rows, int first, const Hand *hand) {
  Row *row = features_of_runs(hand->solo_runs, first, rows->items + rows->count);
  row = features_of_runs(hand->pair_runs, first + 12 * 8, row);
  rows->count = (int)(features_of_runs(hand->trio_runs, first + 2 * 12 * 8, row) - rows->items);
}

/* The positive units of a layer, and then the one that is always 1. Most are not positive, and cost nothing. */
typedef struct Firing {
  int count;
  uint16_t units[NET_TRUNK + 1];
  int16_t levels[NET_TRUNK + 1];
} Firing;

/* The way of a position through the network. The caller fills in the rows. */
typedef struct NetPosition {
  Rows rows;
  Firing trunk, middle;
  int16_t head[NET_HEAD];
} NetPosition;

/* The same for one of its choices. */
typedef struct NetChoice {
  Rows rows;
  Firing head, top;
  int16_t outputs[NET_OUTPUTS];
} NetChoice;

static inline void net_read_position(const Net *net, NetPosition *position) {
  engine_for(0)->net_position(net, position);
}

static inline void net_read_choice(const Net *net, const NetPosition *position, NetChoice *choice) {
  engine_for(0)->net_choice(net, position, choice);
}

static inline void net_read_beliefs(const Net *net, const NetPosition *position, int16_t beliefs[NET_BELIEFS]) {
  engine_for(0)->net_beliefs(net, position, beliefs);
}

static inline double net_output(const NetChoice *choice, int index) { return choice->outputs[index] * (1. / UNIT_ONE); }

#endif
