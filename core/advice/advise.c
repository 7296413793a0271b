/* Advice for a seat that cannot see the other hands: a survey of its choices, and their order. */
#include "advice/sure.h"
#include "advice/survey.h"
#include "game/fault.h"
#include "game/rules.h"

#include <stdlib.h>

struct ShedAdviser {
  Survey survey;
};

ShedStatus shed_prospects_check(const ShedRules *rules, ShedFault *fault) {
  /* Some tables do not allow a four with kickers, which comes up too seldom to matter. */
  const uint32_t needed = (KIND_BIT(SHED_KINDS) - 1) & ~(KIND_BIT(SHED_PASS) | KIND_BIT(SHED_FOUR) |
                                                         KIND_BIT(SHED_FOUR_SOLOS) | KIND_BIT(SHED_FOUR_PAIRS));
  ShedStatus status = rules_check(rules, fault);
  if (status != SHED_OK || (rules->kinds & needed) == needed) return status;
  return FAULT(fault, SHED_PART_RULES, REASON_no_prospects);
}

/* ---- The order ---- */

/* How far a win is proved. A player who wants to win takes a proof before any estimate. */
typedef enum Certainty { UNPROVED, WON_IN_EACH_LAYOUT, SURE_IF_PARTNER_PASSES, SURE } Certainty;

typedef struct RankedMove {
  ShedAdvisedMove move;
  ShedProspect prospect;
  double keys[4]; /* the first that differs decides */
} RankedMove;

static RankedMove move_rank(const Survey *survey, const Appraisal *appraisal, bool has_prospects) {
  RankedMove ranked = {appraisal->move, survey_prospect(survey, appraisal), {0}};
  ShedProspect prospect = ranked.prospect;
  double chance = ranked.move.chance = survey_chance(survey, appraisal);
  Certainty certainty = appraisal->unopposed               ? SURE
                        : appraisal->doublings != NOT_SURE ? SURE_IF_PARTNER_PASSES
                        : chance == 1                      ? WON_IN_EACH_LAYOUT
                                                           : UNPROVED;
  if (survey->objective == SHED_FOR_POINTS) {
    ranked.keys[0] = prospect.points;
    ranked.keys[1] = certainty;
  } else {
    ranked.keys[0] = certainty;
    /* In other games the networks had little training, and the chance with open hands tells as much. */
    ranked.keys[1] = certainty       ? prospect.table_chance + UTILITY_OF_SPARE_POINT * prospect.points
                     : has_prospects ? prospect.table_chance
                                     : prospect.table_chance + chance;
  }
  ranked.keys[2] = appraisal->move.play.cards == survey->view.position.hands[survey->view.position.turn];
  ranked.keys[3] = appraisal->score;
  return ranked;
}

/* Ties are ordered by the cards, so that the order does not depend on qsort. */
static int ranked_compare(const void *left, const void *right) {
  const RankedMove *a = left, *b = right;
  for (size_t i = 0; i < sizeof a->keys / sizeof *a->keys; i++)
    if (a->keys[i] != b->keys[i]) return a->keys[i] > b->keys[i] ? -1 : 1;
  return (a->move.play.cards > b->move.play.cards) - (a->move.play.cards < b->move.play.cards);
}

/* The prospects follow the moves in their allocation, since ShedAdvice has no room for them. */
static ShedProspect *prospects_after(ShedAdvisedMove *moves, size_t count) { return (ShedProspect *)(moves + count); }

static const ShedProspect NO_PROSPECT = {-1, 0};

const ShedProspect *shed_advice_prospects(const ShedAdvice *advice) {
  const ShedProspect *prospects = advice->moves ? prospects_after(advice->moves, advice->move_count) : &NO_PROSPECT;
  return prospects->table_chance == NO_PROSPECT.table_chance ? NULL : prospects;
}

/* NULL if memory ran out. */
static ShedAdvisedMove *moves_list(const Survey *survey) {
  size_t count = survey->count;
  RankedMove *ranked = malloc(count * sizeof *ranked);
  ShedAdvisedMove *moves = ranked ? malloc(count * (sizeof *moves + sizeof(ShedProspect))) : NULL;
  if (moves) {
    bool has_prospects = shed_prospects_check(&survey->rules, NULL) == SHED_OK;
    for (size_t i = 0; i < count; i++) ranked[i] = move_rank(survey, &survey->appraisals[i], has_prospects);
    qsort(ranked, count, sizeof *ranked, ranked_compare);
    for (size_t i = 0; i < count; i++) {
      moves[i] = ranked[i].move;
      prospects_after(moves, count)[i] = has_prospects ? ranked[i].prospect : NO_PROSPECT;
    }
  }
  free(ranked);
  return moves;
}

/* ---- The adviser ---- */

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
  if (*adviser && survey_open(&(*adviser)->survey, rules, view, chosen)) return SHED_OK;
  shed_adviser_free(*adviser);
  *adviser = NULL;
  return memory_refuse(fault);
}

void shed_adviser_free(ShedAdviser *adviser) {
  if (adviser) survey_close(&adviser->survey);
  free(adviser);
}

size_t shed_adviser_memory(const ShedRules *rules, const ShedView *view) { return survey_memory(rules, view); }

ShedStatus shed_adviser_aim(ShedAdviser *adviser, ShedObjective objective, ShedFault *fault) {
  Survey *survey = &adviser->survey;
  bool points = objective == SHED_FOR_POINTS;
  ShedStatus status = points ? shed_prospects_check(&survey->rules, fault) : SHED_OK;
  if (status == SHED_OK) survey_restart(survey, points ? SHED_FOR_POINTS : SHED_FOR_WIN);
  return status;
}

ShedStatus shed_adviser_run(ShedAdviser *adviser, const ShedLimits *limits, ShedProgress *progress, ShedFault *fault) {
  Survey *survey = &adviser->survey;
  ShedStatus status = survey_run(survey, limits);
  if (progress) *progress = (ShedProgress){survey->pass == SURVEY_COMPLETE, survey->prover.nodes};
  return status == SHED_OK ? SHED_OK : memory_refuse(fault);
}

ShedStatus shed_adviser_read(ShedAdviser *adviser, ShedAdvice *advice, ShedFault *fault) {
  Survey *survey = &adviser->survey;
  *advice = (ShedAdvice){0};
  if (!survey->estimated) survey_run(survey, &(ShedLimits){.nodes = 1});
  ShedAdvisedMove *moves = survey->estimated ? moves_list(survey) : NULL;
  if (!moves) return memory_refuse(fault);
  bool exhaustive = survey->layouts.exhaustive && survey->estimated == survey->layouts.count;
  *advice = (ShedAdvice){
      moves, survey->count, survey->estimated, exhaustive, survey->pass == SURVEY_COMPLETE, survey->prover.nodes};
  return SHED_OK;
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
