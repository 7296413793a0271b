/* Advice for a seat that cannot see the other hands: a survey of the layouts, and then a choice among the best plays.
 */
#include "advice/preference.h"
#include "game/fault.h"

#include <stdlib.h>

/* Puts the chosen move first. The chances of those that it overtakes are too close to its own to tell apart, so they
 * all get their mean, and the list stays in order. */
static void moves_write(ShedAdvisedMove *moves, const Survey *survey, size_t chosen) {
  const Tally *tallies = survey->tallies;
  double chance = tallies[chosen].move.chance, lead = 0;
  for (size_t i = 0; i < chosen; i++) lead += tallies[i].move.chance - chance;
  for (size_t i = 0; i < survey->count; i++) {
    moves[i] = tallies[i == 0 ? chosen : i - (i <= chosen)].move;
    if (i <= chosen) moves[i].chance = chance + lead / (double)(chosen + 1);
  }
}

ShedStatus shed_advise(const ShedRules *rules, const ShedView *view, const ShedSampling *sampling,
                       const ShedLimits *limits, ShedAdvice *advice, ShedFault *fault) {
  *advice = (ShedAdvice){0};
  ShedStatus status = shed_view_check(rules, view, fault);
  if (status != SHED_OK) return status;
  int turn = view->position.turn;
  if (view->hidden[turn])
    return FAULT(fault, (ShedPart)(SHED_PART_HAND_A + turn), REASON_hidden_on_turn, value_seat(turn));
  ShedSampling chosen = sampling ? *sampling : (ShedSampling){0};
  if (!chosen.layouts) chosen.layouts = SHED_DEFAULT_LAYOUTS;
  if (chosen.layouts > SHED_MAX_LAYOUTS) chosen.layouts = SHED_MAX_LAYOUTS;

  Survey survey;
  if (survey_take(&survey, rules, view, chosen, true, limits ? limits : &(ShedLimits){0}) == SHED_OK) {
    ShedAdvisedMove *moves = malloc(survey.count * sizeof *moves);
    if (moves) {
      moves_write(moves, &survey, preference_choose(rules, view, &survey));
      *advice = (ShedAdvice){moves, survey.count, survey.layouts, survey.exhaustive, survey.complete, survey.nodes};
    }
    free(survey.tallies);
  }
  return advice->moves ? SHED_OK : FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
}

void shed_advice_free(ShedAdvice *advice) {
  if (!advice) return;
  free(advice->moves);
  *advice = (ShedAdvice){0};
}
