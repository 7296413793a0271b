/* The choices of the seat on turn, to be taken out cheapest first. */
#ifndef SHED_CHOICES_H
#define SHED_CHOICES_H

#include "analysis/prover.h"
#include "game/ranks.h"

enum { CHOICES_FEW = 96 };

/* It points into itself, so it must not be copied. */
typedef struct Choices {
  ShedPlay *plays;
  int *costs;
  size_t count;
  ShedPlay few_plays[CHOICES_FEW];
  int few_costs[CHOICES_FEW];
} Choices;

typedef int ChoiceCost(const ShedRules *rules, const ShedPosition *position, ShedPlay play);

/* Lists a pass and as many plays as fit without allocating. Returns how many choices there are in all. */
size_t choices_list_few(Choices *choices, const ShedRules *rules, const ShedPosition *position, Ranks loose);

/* Lists them all, but for the kickers that `loose` filters out (see generate_plays); none if memory runs out.
 * The list must be given to choices_free. */
void choices_list(Choices *choices, Prover *prover, const ShedPosition *position, Ranks loose);
void choices_free(Choices *choices);

void choices_price(Choices *choices, const ShedRules *rules, const ShedPosition *position, ChoiceCost *cost);

/* Removes and returns the cheapest of the priced choices. There must be one. */
ShedPlay choices_take(Choices *choices);

/* The same, and tells its cost. */
ShedPlay choices_take_priced(Choices *choices, int *cost);

#endif
