/* Advice for a seat that cannot see the other hands: a survey of the layouts, and then a choice among the best plays.
 */
#include "advice/preference.h"
#include "game/fault.h"

#include <stdlib.h>

struct ShedAdviser {
  Surveyor surveyor;
};

/* Puts the chosen move first. The chances of those that it overtakes are too close to its own to tell apart, so they
 * all get their mean, and the list stays in order. */
static void moves_write(ShedAdvisedMove *moves, const Survey *survey, size_t chosen) {
  const Tally *tallies = survey->tallies;
  assert(tallies && chosen < survey->count);
  double chance = tallies[chosen].move.chance, lead = 0;
  for (size_t i = 0; i < chosen; i++) lead += tallies[i].move.chance - chance;
  for (size_t i = 0; i < survey->count; i++) {
    moves[i] = tallies[i == 0 ? chosen : i - (i <= chosen)].move;
    if (i <= chosen) moves[i].chance = chance + lead / (double)(chosen + 1);
  }
}

static ShedStatus memory_refuse(ShedFault *fault) { return FAULT(fault, SHED_PART_NONE, REASON_out_of_memory); }

ShedStatus shed_adviser_new(const ShedRules *rules, const ShedView *view, const ShedSampling *sampling,
                            ShedAdviser **adviser, ShedFault *fault) {
  *adviser = NULL;
  ShedStatus status = shed_view_check(rules, view, fault);
  if (status == SHED_OK) status = shed_view_check_turn(view, fault);
  if (status != SHED_OK) return status;
  ShedSampling chosen = sampling ? *sampling : (ShedSampling){0};
  if (!chosen.layouts) chosen.layouts = SHED_DEFAULT_LAYOUTS;
  if (chosen.layouts > SHED_MAX_LAYOUTS) chosen.layouts = SHED_MAX_LAYOUTS;
  *adviser = malloc(sizeof **adviser);
  if (*adviser && surveyor_open(&(*adviser)->surveyor, rules, view, chosen)) return SHED_OK;
  shed_adviser_free(*adviser);
  *adviser = NULL;
  return memory_refuse(fault);
}

void shed_adviser_free(ShedAdviser *adviser) {
  if (adviser) surveyor_close(&adviser->surveyor);
  free(adviser);
}

size_t shed_adviser_memory(const ShedRules *rules, const ShedView *view) { return surveyor_memory(rules, view); }

ShedStatus shed_adviser_run(ShedAdviser *adviser, const ShedLimits *limits, ShedProgress *progress, ShedFault *fault) {
  Surveyor *surveyor = &adviser->surveyor;
  ShedStatus status = surveyor_run(surveyor, limits);
  if (progress) *progress = (ShedProgress){surveyor->complete, surveyor->prover.nodes};
  return status == SHED_OK ? SHED_OK : memory_refuse(fault);
}

ShedStatus shed_adviser_read(ShedAdviser *adviser, ShedAdvice *advice, ShedFault *fault) {
  Surveyor *surveyor = &adviser->surveyor;
  if (!surveyor->guided) surveyor_guess(surveyor, &(ShedLimits){.nodes = 1});
  Survey survey = surveyor_read(surveyor);
  *advice = (ShedAdvice){0};
  if (!survey.tallies) return memory_refuse(fault);
  advice->moves = malloc(survey.count * sizeof *advice->moves);
  if (advice->moves) {
    moves_write(advice->moves, &survey, preference_choose(&surveyor->rules, &surveyor->view, &survey));
    bool exhaustive = surveyor->layouts.exhaustive && surveyor->guided == surveyor->layouts.count;
    *advice = (ShedAdvice){advice->moves, survey.count,       surveyor->guided,
                           exhaustive,    surveyor->complete, surveyor->prover.nodes};
  }
  free(survey.tallies);
  return advice->moves ? SHED_OK : memory_refuse(fault);
}

ShedStatus shed_advise(const ShedRules *rules, const ShedView *view, const ShedSampling *sampling,
                       const ShedLimits *limits, ShedAdvice *advice, ShedFault *fault) {
  *advice = (ShedAdvice){0};
  ShedAdviser *adviser;
  ShedStatus status = shed_adviser_new(rules, view, sampling, &adviser, fault);
  if (status == SHED_OK) status = shed_adviser_run(adviser, limits, NULL, fault);
  if (status == SHED_OK) status = shed_adviser_read(adviser, advice, fault);
  shed_adviser_free(adviser);
  return status;
}

void shed_advice_free(ShedAdvice *advice) {
  if (!advice) return;
  free(advice->moves);
  *advice = (ShedAdvice){0};
}
