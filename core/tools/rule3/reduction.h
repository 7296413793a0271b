/* The reduction of docs/hardness.md, whose terms this uses: the deal that stands for a graph, and the two strategies
 * of the proof, played out against opponents that try the proof's other choices and random plays. */
#ifndef SHED_TOOLS_REDUCTION_H
#define SHED_TOOLS_REDUCTION_H

#include "game/random.h"

#include <stdbool.h>

enum { MOST_VERTICES = 3 };

/* Side 0 is the left. Vertices count from 0 here, and from 1 in the proof. There is at least one edge. */
typedef struct Graph {
  int vertices[2], budgets[2];
  bool edges[MOST_VERTICES][MOST_VERTICES];
} Graph;

/* A set of vertices: bit v of each side's mask. */
typedef struct Choice {
  unsigned sides[2];
} Choice;

/* Whether the choice covers every edge, within both budgets. */
bool choice_is_cover(const Graph *graph, Choice choice);

/* Who leaves the proof's strategy in a game. */
typedef enum Strays {
  NOBODY_STRAYS,
  Y_PICKS_ANY_MARKS, /* Y keeps its way of playing, but with marks that need not belong to an edge */
  Y_PLAYS_AT_RANDOM, /* the same, with some random plays and passes */
  X_PLAYS_AT_RANDOM  /* X makes some random plays that leave it no small group */
} Strays;

/* Plays the graph's deal, with X taking these vertices in the opening. True if X wins every trick. */
bool reduction_x_wins(const Graph *graph, Choice choice, Strays strays, Random *random);

/* Plays every choice of vertices `rounds` times in each way. True if all games end as the proof says. */
bool reduction_holds(const Graph *graph, int rounds, Random *random);

#endif
