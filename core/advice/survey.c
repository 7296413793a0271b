#include "advice/survey.h"

#include "advice/view.h"
#include "analysis/odds.h"
#include "game/generate.h"
#include "game/position.h"
#include "solver/solver.h"

#include <stdlib.h>

enum {
  TABLE_BYTES = 1 << 20,
  BYTES_FOR_CHOICE = sizeof(Tally) + sizeof(ShedPlay) + sizeof(int16_t),
  NODES_FOR_ENDGAME_PROOF = 100000, /* far more than one takes */

  /* In a larger position, proofs go to the few best plays if they are close, where the guide is unsure of them. */
  MOST_CONTENDERS = 3,
  MOST_CARDS_CONTESTED = 24,
  ODDS_OF_DOUBT = 2 * ODDS_ONE,
  NODES_FOR_CONTEST = 2000,
  LEAST_NODES_FOR_PROOF = 64
};

static const double GAP_OF_CONTEST = 0.03;
static const double LEAST_CHANCE = 1e-10;
static const double FLATTENING[FLATTENINGS] = {2, 5}, WIDEST_MARGIN = 10;

bool surveyor_open(Surveyor *surveyor, const ShedRules *rules, const ShedView *view, ShedSampling sampling) {
  *surveyor = (Surveyor){.rules = *rules, .view = *view, .prover.rules = &surveyor->rules};
  const ShedPosition *at = &view->position;
  surveyor->count = shed_view_choices(rules, view);
  surveyor->tallies = calloc(surveyor->count, BYTES_FOR_CHOICE);
  if (!surveyor->tallies) return false;
  surveyor->plays = (ShedPlay *)(surveyor->tallies + surveyor->count);
  surveyor->odds = (int16_t *)(surveyor->plays + surveyor->count);
  generate_plays(rules, at->hands[at->turn], at->last, 0, surveyor->plays, surveyor->count); /* zeros are the pass */
  for (size_t i = 0; i < surveyor->count; i++) surveyor->tallies[i].move.play = surveyor->plays[i];
  return layouts_open(&surveyor->layouts, rules, &surveyor->view, sampling.layouts, sampling.seed);
}

void surveyor_close(Surveyor *surveyor) {
  shed_solver_free(surveyor->prover.solver);
  layouts_close(&surveyor->layouts);
  free(surveyor->tallies);
}

static int view_cards(const ShedView *view) { return view_size(view, 0) + view_size(view, 1) + view_size(view, 2); }

size_t surveyor_memory(const ShedRules *rules, const ShedView *view) {
  return sizeof(Surveyor) + shed_view_choices(rules, view) * BYTES_FOR_CHOICE + layouts_memory(view) +
         (view_cards(view) <= MOST_CARDS_CONTESTED ? TABLE_BYTES : 0);
}

/* ---- Tallies ---- */

/* Counts the odds of a choice in one layout, or with a `sign` of -1 takes them back. */
static void tally_count(Tally *tally, const Correction *correction, const Layout *layout, int odds, int sign) {
  double weight = sign * layout->weight;
  if (odds == ODDS_CERTAIN) {
    tally->move.wins += (uint32_t)sign;
    tally->move.chance += weight;
  } else if (odds == -ODDS_CERTAIN) {
    tally->move.losses += (uint32_t)sign;
  } else {
    tally->move.estimated += (uint32_t)sign;
    tally->guessed += weight * chance_of_odds(correction, layout->position.turn, odds);
    tally->doubt += weight;
  }
}

/* Taking layouts back leaves crumbs of rounding, which must not blur what is proved. */
static double tally_sum(const Tally *tally) {
  return tally->move.chance + (tally->move.estimated ? tally->guessed : 0);
}

/* Equal chances are ordered by the cards, so that the order does not depend on qsort. */
static int tally_compare(const void *left, const void *right) {
  const Tally *a = left, *b = right;
  if (tally_sum(a) != tally_sum(b)) return tally_sum(a) > tally_sum(b) ? -1 : 1;
  return (a->move.play.cards > b->move.play.cards) - (a->move.play.cards < b->move.play.cards);
}

/* A chance is 0 or 1 just if that is proved in every layout. */
static Tally tally_mean(Tally tally, double weight) {
  ShedAdvisedMove *move = &tally.move;
  bool certain = !move->estimated && !(move->wins && move->losses);
  move->chance = certain ? move->wins > 0 : clamped(tally_sum(&tally) / weight, LEAST_CHANCE, 1 - LEAST_CHANCE);
  tally.guessed = 0;
  tally.doubt = move->estimated ? clamped(tally.doubt / weight, 0, 1) : 0;
  for (int i = 0; i < FLATTENINGS; i++) tally.flattened[i] /= weight;
  return tally;
}

Survey surveyor_read(const Surveyor *surveyor) {
  assert(surveyor->guided > 0);
  Survey survey = {malloc(surveyor->count * sizeof(Tally)), surveyor->count};
  if (!survey.tallies) return survey;
  for (size_t i = 0; i < survey.count; i++) survey.tallies[i] = tally_mean(surveyor->tallies[i], surveyor->weight);
  qsort(survey.tallies, survey.count, sizeof(Tally), tally_compare);
  return survey;
}

/* ---- The guide's pass ---- */

static const Correction *surveyor_correction(const Surveyor *surveyor) {
  return correction_for(OCCASION_LAYOUT, &surveyor->rules, surveyor->view.position.seats);
}

/* Takes up a layout, and sets the odds of each choice in it. */
static Layout surveyor_look(Surveyor *surveyor, uint32_t index) {
  Layout layout = layouts_get(&surveyor->layouts, index);
  odds_of_choices(&surveyor->rules, &layout.position, surveyor->plays, surveyor->count, surveyor->odds);
  surveyor->prover.nodes++;
  return layout;
}

void surveyor_guess(Surveyor *surveyor, const ShedLimits *limits) {
  prover_resume(&surveyor->prover, limits);
  const Correction *correction = surveyor_correction(surveyor);
  while (surveyor->guided < surveyor->layouts.count && (!surveyor->guided || prover_poll(&surveyor->prover))) {
    Layout layout = surveyor_look(surveyor, surveyor->guided++);
    surveyor->weight += layout.weight;
    for (size_t i = 0; i < surveyor->count; i++) {
      Tally *tally = &surveyor->tallies[i];
      tally_count(tally, correction, &layout, surveyor->odds[i], 1);
      double margin = clamped(surveyor->odds[i] * (1. / ODDS_ONE), -WIDEST_MARGIN, WIDEST_MARGIN);
      for (int j = 0; j < FLATTENINGS; j++) tally->flattened[j] += layout.weight * logistic(margin / FLATTENING[j]);
    }
  }
}

/* ---- The pass of proofs ---- */

static bool surveyor_proves_all(const Surveyor *surveyor) {
  return view_cards(&surveyor->view) <=
         (surveyor->layouts.exhaustive ? CARDS_OF_EXHAUSTIVE_ENDGAME : CARDS_OF_SMALL_ENDGAME);
}

/* Puts the choices first for which proofs may change the advice, and returns how many there are. */
static size_t contenders_choose(Surveyor *surveyor) {
  if (surveyor_proves_all(surveyor)) return surveyor->count;
  if (view_cards(&surveyor->view) > MOST_CARDS_CONTESTED) return 0;
  Tally *tallies = surveyor->tallies;
  qsort(tallies, surveyor->count, sizeof(Tally), tally_compare);
  for (size_t i = 0; i < surveyor->count; i++) surveyor->plays[i] = tallies[i].move.play;
  size_t count = 1;
  double least = tally_sum(&tallies[0]) - GAP_OF_CONTEST * surveyor->weight;
  while (count < MOST_CONTENDERS && count < surveyor->count && tally_sum(&tallies[count]) >= least) count++;
  return count > 1 ? count : 0;
}

/* The winner, if that many nodes prove it. A node limit reaches further on a warm table, so a table that others share
 * would make the advice depend on them. A proof that runs out of memory is just not found. */
static ShedSide surveyor_prove(Surveyor *surveyor, const ShedPosition *position, uint64_t nodes) {
  Prover *prover = &surveyor->prover;
  ShedVerdict verdict = {.winner = position_finished(position)};
  if (verdict.winner != SHED_UNKNOWN) return verdict.winner;
  ShedStatus status = solver_decide(prover->solver, prover->rules, position, &(ShedLimits){.nodes = nodes}, &verdict);
  prover->nodes += verdict.nodes;
  surveyor->nodes_of_proofs += verdict.nodes;
  return status == SHED_OK ? verdict.winner : SHED_UNKNOWN;
}

static void surveyor_settle(Surveyor *surveyor, const Layout *layout) {
  const ShedPosition *position = &layout->position;
  const Correction *correction = surveyor_correction(surveyor);
  bool all = surveyor_proves_all(surveyor);
  uint64_t nodes = all ? NODES_FOR_ENDGAME_PROOF : NODES_FOR_CONTEST / (surveyor->guided * surveyor->contenders);
  if (nodes < LEAST_NODES_FOR_PROOF) nodes = LEAST_NODES_FOR_PROOF;
  /* One proof of a loss covers every choice. */
  ShedSide mover = shed_side_of(position->turn),
           at_best = all ? surveyor_prove(surveyor, position, nodes) : SHED_UNKNOWN;

  for (size_t i = 0; i < surveyor->contenders; i++) {
    int odds = surveyor->odds[i];
    if (odds_are_certain(odds) || (!all && abs(odds) > ODDS_OF_DOUBT)) continue;
    ShedPosition next = position_after(position, surveyor->plays[i]);
    ShedSide winner = at_best == SHED_UNKNOWN || at_best == mover ? surveyor_prove(surveyor, &next, nodes) : at_best;
    if (winner == SHED_UNKNOWN) continue;
    tally_count(&surveyor->tallies[i], correction, layout, odds, -1);
    tally_count(&surveyor->tallies[i], correction, layout, winner == mover ? ODDS_CERTAIN : -ODDS_CERTAIN, 1);
  }
}

static bool proofs_are_due(const Surveyor *surveyor) {
  return surveyor->contenders && surveyor->proved < surveyor->guided &&
         (surveyor_proves_all(surveyor) || surveyor->nodes_of_proofs < NODES_FOR_CONTEST);
}

ShedStatus surveyor_run(Surveyor *surveyor, const ShedLimits *limits) {
  Prover *prover = &surveyor->prover;
  surveyor_guess(surveyor, limits);
  if (surveyor->guided < surveyor->layouts.count) return SHED_OK;
  if (!surveyor->proved) surveyor->contenders = contenders_choose(surveyor);
  while (proofs_are_due(surveyor) && prover_poll(prover)) {
    if (!prover->solver) prover->solver = shed_solver_new(&(ShedOptions){.memory = TABLE_BYTES});
    if (!prover->solver) return SHED_NO_MEMORY;
    Layout layout = surveyor_look(surveyor, surveyor->proved++);
    surveyor_settle(surveyor, &layout);
  }
  surveyor->complete = !proofs_are_due(surveyor);
  return SHED_OK;
}
