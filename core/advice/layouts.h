/* The ways to fill in the hidden cards of a view. Suits do not matter, so a layout only says how many cards of each
 * rank each seat has. Its weight is the number of ways to deal it, times how well it explains the history. */
#ifndef SHED_LAYOUTS_H
#define SHED_LAYOUTS_H

#include "shedsolve.h"

typedef struct Layout {
  ShedPosition position;
  double weight;
} Layout;

typedef struct Layouts {
  Layout *items; /* in an order in which any first few are a fair sample */
  uint32_t count;
  bool exhaustive;
} Layouts;

/* Lists each layout once if there are at most `most`. Otherwise it draws that many, each as often as its weight says,
 * and gives them all the weight 1. The view is valid, and the seat on turn hides nothing. False if memory ran out;
 * otherwise `items` must be freed. */
bool layouts_list(Layouts *layouts, const ShedRules *rules, const ShedView *view, uint32_t most, uint64_t seed);

#endif
