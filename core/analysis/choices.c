#include "analysis/choices.h"

#include "game/generate.h"
#include "game/position.h"

#include <stdlib.h>

static size_t choices_fill(Choices *choices, const ShedRules *rules, const ShedPosition *position, Ranks loose,
                           size_t capacity) {
  size_t passes = !position_on_lead(position);
  choices->plays[0] = PLAY_PASS;
  size_t count = passes + generate_plays(rules, position->hands[position->turn], position->last, loose,
                                         choices->plays + passes, capacity - passes);
  choices->count = count < capacity ? count : capacity;
  return count;
}

size_t choices_list_few(Choices *choices, const ShedRules *rules, const ShedPosition *position, Ranks loose) {
  choices->plays = choices->few_plays;
  choices->costs = choices->few_costs;
  return choices_fill(choices, rules, position, loose, CHOICES_FEW);
}

void choices_list(Choices *choices, Prover *prover, const ShedPosition *position, Ranks loose) {
  size_t count = choices_list_few(choices, prover->rules, position, loose);
  if (count <= CHOICES_FEW) return;
  choices->count = 0;
  ShedPlay *block = prover_resize(prover, NULL, count, sizeof(ShedPlay) + sizeof(int));
  if (!block) return;
  choices->plays = block;
  choices->costs = (int *)(block + count);
  choices_fill(choices, prover->rules, position, loose, count);
}

void choices_free(Choices *choices) {
  if (choices->plays != choices->few_plays) free(choices->plays);
}

void choices_price(Choices *choices, const ShedRules *rules, const ShedPosition *position, ChoiceCost *cost) {
  for (size_t i = 0; i < choices->count; i++) choices->costs[i] = cost(rules, position, choices->plays[i]);
}

ShedPlay choices_take(Choices *choices) {
  int cost;
  return choices_take_priced(choices, &cost);
}

ShedPlay choices_take_priced(Choices *choices, int *cost) {
  size_t cheapest = 0;
  for (size_t i = 1; i < choices->count; i++)
    if (choices->costs[i] < choices->costs[cheapest]) cheapest = i;
  ShedPlay play = choices->plays[cheapest];
  *cost = choices->costs[cheapest];
  choices->count--;
  choices->plays[cheapest] = choices->plays[choices->count];
  choices->costs[cheapest] = choices->costs[choices->count];
  return play;
}
