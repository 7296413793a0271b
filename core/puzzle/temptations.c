#include "puzzle/temptations.h"

#include "analysis/choices.h"
#include "game/position.h"
#include "search/engine.h"

#include <limits.h>

static int cost_by_length(const ShedRules *rules, const ShedPosition *position, ShedPlay play) {
  (void)rules;
  if (!play.cards) return INT_MAX - 1;
  if (position_on_lead(position)) return play.rank - SHED_RANKS * cards_size(play.cards);
  return play.rank + SHED_RANKS * play_is_bomb_or_rocket(play);
}

static void choices_price_by_guide(Choices *choices, const ShedRules *rules, const ShedPosition *position) {
  for (size_t done = 0; done < choices->count; done += CHOICES_FEW) {
    int16_t odds[CHOICES_FEW];
    size_t count = choices->count - done < CHOICES_FEW ? choices->count - done : CHOICES_FEW;
    engine_for(0)->estimate(rules, position, choices->plays + done, count, odds);
    for (size_t i = 0; i < count; i++) choices->costs[done + i] = -odds[i];
  }
}

/* Copies the cheapest choices, with ties going to the lower cards, and returns the cost of the first. */
static int cheapest_copy(Choices *choices, ShedPlay *plays, size_t count) {
  int first_cost = 0;
  for (size_t taken = 0; taken < count; taken++) {
    size_t best = 0;
    for (size_t i = 1; i < choices->count; i++) {
      bool tied = choices->costs[i] == choices->costs[best];
      if (tied ? choices->plays[i].cards < choices->plays[best].cards : choices->costs[i] < choices->costs[best])
        best = i;
    }
    if (taken == 0) first_cost = choices->costs[best];
    plays[taken] = choices->plays[best];
    choices->costs[best] = INT_MAX;
  }
  return first_cost;
}

Temptations temptations_find(Prover *prover, const ShedPosition *position) {
  Choices choices;
  choices_list(&choices, prover, position, 0);
  Temptations temptations = {.choices = choices.count,
                             .count = choices.count < MOST_TEMPTATIONS ? choices.count : MOST_TEMPTATIONS};
  for (size_t i = 0; i < choices.count; i++) temptations.kinds |= KIND_BIT(choices.plays[i].kind);
  choices_price(&choices, prover->rules, position, cost_by_length);
  cheapest_copy(&choices, temptations.plays[INSTINCT_LONGEST], temptations.count);
  choices_price_by_guide(&choices, prover->rules, position);
  temptations.best_odds = -cheapest_copy(&choices, temptations.plays[INSTINCT_GUIDE], temptations.count);
  choices_free(&choices);
  return temptations;
}
