#include "advice/survey.h"

#include "advice/layouts.h"
#include "advice/odds.h"
#include "analysis/choices.h"
#include "game/position.h"

#include <stdlib.h>

enum {
  TABLE_BYTES = 4 << 20,
  NODES_FOR_ENDGAME_PROOF = 100000, /* far more than one takes */

  /* In a larger position, proofs go to the few best plays if they are close, where the guide is unsure of them. */
  MOST_CONTENDERS = 3,
  MOST_CARDS_CONTESTED = 24,
  ODDS_OF_DOUBT = 2 * ODDS_ONE,
  NODES_FOR_CONTEST = 2000,
  LEAST_NODES_FOR_PROOF = 64
};

static const double GAP_OF_CONTEST = 0.03;
static const double LEAST_CHANCE = 1e-12;
static const double FLATTENING[FLATTENINGS] = {2, 5};

typedef struct Surveyor {
  Survey *survey;
  Inquiry inquiry; /* its solver is made for the first proof */
  Layouts layouts;
  Choices choices;
  const Correction *correction;
  int16_t *odds; /* of each choice in the present layout */
  double weight; /* of the layouts done */
} Surveyor;

static int position_size(const ShedPosition *position) {
  return cards_size(position->hands[0] + position->hands[1] + position->hands[2]);
}

/* The winner, if that many nodes prove it. A node limit reaches further on a warm table, so a table that others share
 * would make the advice depend on them. */
static ShedSide surveyor_prove(Surveyor *surveyor, const ShedPosition *position, uint64_t nodes) {
  Inquiry *inquiry = &surveyor->inquiry;
  if (!inquiry->solver) inquiry->solver = shed_solver_new(&(ShedOptions){.memory = TABLE_BYTES});
  if (!inquiry->solver) {
    inquiry_fail(inquiry, SHED_NO_MEMORY);
    return SHED_UNKNOWN;
  }
  inquiry_allow(inquiry, nodes);
  ShedSide winner = inquiry_decide(inquiry, position).winner;
  inquiry_allow(inquiry, INQUIRY_UNLIMITED);
  return winner;
}

/* Makes the odds of a play certain, if that many nodes prove it. */
static int surveyor_settle(Surveyor *surveyor, const ShedPosition *position, ShedPlay play, int odds, uint64_t nodes) {
  if (odds_are_certain(odds)) return odds;
  ShedPosition next = position_after(position, play);
  ShedSide winner = surveyor_prove(surveyor, &next, nodes);
  if (winner == SHED_UNKNOWN) return odds;
  return winner == shed_side_of(position->turn) ? ODDS_CERTAIN : -ODDS_CERTAIN;
}

/* Counts one layout, or with a `sign` of -1 takes it back. */
static void tally_count(Tally *tally, const Surveyor *surveyor, const Layout *layout, int odds, int sign) {
  double weight = sign * layout->weight;
  if (odds == ODDS_CERTAIN) {
    tally->move.wins += (uint32_t)sign;
    tally->move.chance += weight;
  } else if (odds == -ODDS_CERTAIN) {
    tally->move.losses += (uint32_t)sign;
  } else {
    tally->move.estimated += (uint32_t)sign;
    tally->move.chance += weight * chance_of_odds(surveyor->correction, layout->position.turn, odds);
    tally->doubt += weight;
  }
}

static void surveyor_look(Surveyor *surveyor, const Layout *layout, bool proving) {
  const ShedPosition *position = &layout->position;
  const Choices *choices = &surveyor->choices;
  int16_t *odds = surveyor->odds;
  ShedSide winner = odds_of_choices(surveyor->inquiry.rules, position, choices->plays, choices->count, odds);
  /* One proof of a loss covers every choice. */
  if (proving && winner == SHED_UNKNOWN) winner = surveyor_prove(surveyor, position, NODES_FOR_ENDGAME_PROOF);
  bool lost = winner != SHED_UNKNOWN && winner != shed_side_of(position->turn);

  for (size_t i = 0; i < choices->count; i++) {
    Tally *tally = &surveyor->survey->tallies[i];
    double margin = clamped(odds[i] * (1. / ODDS_ONE), -10, 10);
    for (int j = 0; j < FLATTENINGS; j++) tally->flattened[j] += layout->weight * logistic(margin / FLATTENING[j]);
    int verdict = lost ? -ODDS_CERTAIN : odds[i];
    if (proving) verdict = surveyor_settle(surveyor, position, choices->plays[i], verdict, NODES_FOR_ENDGAME_PROOF);
    tally_count(tally, surveyor, layout, verdict, 1);
  }
  surveyor->weight += layout->weight;
  surveyor->survey->layouts++;
}

/* Equal chances are ordered by the cards, so that the order does not depend on qsort. */
static int tally_compare(const void *left, const void *right) {
  const ShedAdvisedMove *a = &((const Tally *)left)->move, *b = &((const Tally *)right)->move;
  if (a->chance != b->chance) return a->chance > b->chance ? -1 : 1;
  return (a->play.cards > b->play.cards) - (a->play.cards < b->play.cards);
}

static void survey_sort(Survey *survey) { qsort(survey->tallies, survey->count, sizeof(Tally), tally_compare); }

/* Replaces estimates by proofs where that may change the choice. All contenders get the same layouts. */
static void surveyor_contest(Surveyor *surveyor) {
  Survey *survey = surveyor->survey;
  ShedPlay plays[MOST_CONTENDERS];
  size_t count = 0;
  double least = survey->tallies[0].move.chance - GAP_OF_CONTEST * surveyor->weight;
  for (; count < MOST_CONTENDERS && count < survey->count && survey->tallies[count].move.chance >= least; count++)
    plays[count] = survey->tallies[count].move.play;
  if (count < 2) return;

  Inquiry *inquiry = &surveyor->inquiry;
  uint64_t nodes = NODES_FOR_CONTEST / (survey->layouts * count);
  if (nodes < LEAST_NODES_FOR_PROOF) nodes = LEAST_NODES_FOR_PROOF;
  for (uint32_t i = 0; i < survey->layouts && inquiry->nodes < NODES_FOR_CONTEST && inquiry_poll(inquiry); i++) {
    const Layout *layout = &surveyor->layouts.items[i];
    int16_t odds[MOST_CONTENDERS];
    odds_of_choices(inquiry->rules, &layout->position, plays, count, odds);
    for (size_t j = 0; j < count; j++) {
      if (abs(odds[j]) > ODDS_OF_DOUBT) continue;
      int verdict = surveyor_settle(surveyor, &layout->position, plays[j], odds[j], nodes);
      tally_count(&survey->tallies[j], surveyor, layout, odds[j], -1);
      tally_count(&survey->tallies[j], surveyor, layout, verdict, 1);
    }
  }
}

/* Turns sums into means. A chance is 0 or 1 just if that is proved in every layout, whatever the rounding. */
static void tally_finish(Tally *tally, double weight) {
  ShedAdvisedMove *move = &tally->move;
  bool certain = !move->estimated && !(move->wins && move->losses);
  move->chance = certain ? move->wins > 0 : clamped(move->chance / weight, LEAST_CHANCE, 1 - LEAST_CHANCE);
  tally->doubt = move->estimated ? clamped(tally->doubt / weight, 0, 1) : 0;
  for (int j = 0; j < FLATTENINGS; j++) tally->flattened[j] /= weight;
}

static void surveyor_run(Surveyor *surveyor, bool proving) {
  Survey *survey = surveyor->survey;
  const Layouts *layouts = &surveyor->layouts;
  survey->count = surveyor->choices.count;
  for (size_t i = 0; i < survey->count; i++) survey->tallies[i] = (Tally){.move.play = surveyor->choices.plays[i]};

  int cards = position_size(&layouts->items[0].position);
  bool small = cards <= CARDS_OF_SMALL_ENDGAME;
  do surveyor_look(surveyor, &layouts->items[survey->layouts], proving && small);
  while (survey->layouts < layouts->count && inquiry_poll(&surveyor->inquiry));
  if (proving && !small && cards <= MOST_CARDS_CONTESTED) {
    survey_sort(survey);
    surveyor_contest(surveyor);
  }
  for (size_t i = 0; i < survey->count; i++) tally_finish(&survey->tallies[i], surveyor->weight);
  survey_sort(survey);
  survey->exhaustive = layouts->exhaustive && survey->layouts == layouts->count;
  survey->complete = !surveyor->inquiry.stopped;
  survey->nodes = surveyor->inquiry.nodes;
}

ShedStatus survey_take(Survey *survey, const ShedRules *rules, const ShedView *view, ShedSampling sampling,
                       bool proving, const ShedLimits *limits) {
  *survey = (Survey){0};
  Surveyor surveyor = {.survey = survey,
                       .inquiry = {.rules = rules, .limits = *limits, .pause_at = INQUIRY_UNLIMITED},
                       .correction = correction_for(OCCASION_LAYOUT, rules, view->position.seats)};
  Inquiry *inquiry = &surveyor.inquiry;
  choices_list(&surveyor.choices, inquiry, &view->position, 0);
  if (!inquiry->stopped) survey->tallies = inquiry_resize(inquiry, NULL, surveyor.choices.count, sizeof(Tally));
  if (!inquiry->stopped) surveyor.odds = inquiry_resize(inquiry, NULL, surveyor.choices.count, sizeof(int16_t));
  if (!inquiry->stopped && !layouts_list(&surveyor.layouts, rules, view, sampling.layouts, sampling.seed))
    inquiry_fail(inquiry, SHED_NO_MEMORY);
  if (!inquiry->stopped) surveyor_run(&surveyor, proving);

  shed_solver_free(inquiry->solver);
  choices_free(&surveyor.choices);
  free(surveyor.layouts.items);
  free(surveyor.odds);
  if (inquiry->status != SHED_OK) free(survey->tallies);
  return inquiry->status;
}
