/* The deal that docs/hardness.md builds from a graph. The controls and X's lowest single are left out, since Lemma 9
 * says what they do: X must win every trick, and may never have a small group. */
#ifndef SHED_TOOLS_REDUCTION_DEAL_H
#define SHED_TOOLS_REDUCTION_DEAL_H

#include "reduction.h"

enum { LEFT, RIGHT, TABLE, ZONES, TOP = ZONES };

/* Sizes of groups. */
enum { SMALLEST = 12, RIGHT_COIN = 14, LEFT_COIN = 16, OPENING = 19, Y_RESERVE = 23, SUITS = 38 };

extern const int ZONE_SIZES[ZONES];

/* Y's roles come first. */
typedef enum Role { HUNTER, ITEM, COLLECTOR, RESERVE_OF_Y, BAIT, GUARD, FREE, PAID, STOPPER, RESERVE_OF_X } Role;

/* Neighbouring ranks of one player's, which no play of the other's can tell apart. */
typedef struct Run {
  Role role;
  int zone, vertex;
  int held[SUITS + 1]; /* the number of groups, by size */
} Run;

enum { MOST_RUNS = 80 };

/* A mark is the index of the last run below it. */
typedef struct Marks {
  int in[ZONES];
} Marks;

typedef struct Deal {
  int count;
  Run runs[MOST_RUNS];
  Marks of_edge[MOST_VERTICES][MOST_VERTICES], plain;
} Deal;

void deal_build(Deal *deal, const Graph *graph);

#endif
