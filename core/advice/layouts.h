/* The ways to fill in the hidden cards of a view. Suits do not matter, so a layout only says how many cards of each
 * rank each seat has. Its weight is the number of ways to deal it, times what the actor believes of it. */
#ifndef SHED_LAYOUTS_H
#define SHED_LAYOUTS_H

#include "advice/actor.h"

/* [n][k]: the ways to take k of the n cards of a rank. */
static const int CHOOSE[GROUP_SIZES][GROUP_SIZES] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};

/* All layouts lined up, each with a length. */
typedef struct Line {
  const ShedView *view;
  int seats[OTHERS], hidden[OTHERS];
  /* [rank][i][j]: the factor for giving i cards of the rank to the first seat and j to the second */
  double factors[SHED_RANKS][GROUP_SIZES][GROUP_SIZES];
  /* [ranks][a][b]: the length of all ways to give a and b cards out of so many of the lowest ranks */
  double *lengths;
} Line;

typedef struct Layouts {
  uint32_t count;
  bool exhaustive;
  Line weighed, even;     /* a layout is as long as it is heavy, and of length 1 */
  uint64_t start, stride; /* from one layout to the next */
} Layouts;

typedef struct Layout {
  ShedPosition position;
  double weight;
} Layout;

/* Takes each layout once if there are at most `most`. Otherwise it draws that many, each as often as its weight says,
 * and all then weigh 1. The view is valid and outlasts them, and the seat on turn hides nothing. `beliefs` may be NULL.
 * False if memory ran out. */
bool layouts_open(Layouts *layouts, const ShedRules *rules, const ShedView *view, const Beliefs *beliefs, uint32_t most,
                  uint64_t seed);
void layouts_close(Layouts *layouts);

/* The bytes that open layouts have allocated. */
size_t layouts_memory(const ShedView *view);

/* The factor that the beliefs give a layout of the view. */
double belief_in(const Beliefs *beliefs, const ShedView *view, const ShedPosition *layout);

/* Any first few are a fair sample. */
Layout layouts_get(const Layouts *layouts, uint32_t index);

#endif
