#include "analysis/strategy.h"

#include "analysis/choices.h"
#include "analysis/heuristics.h"
#include "analysis/runout.h"
#include "analysis/suggestion.h"
#include "game/position.h"

/* Nodes for polishing each play of a line or a tree. */
enum { STEP_ALLOWANCE = 1000 };

ShedPlay strategy_polish(Prover *prover, const ShedPosition *position, ShedPlay proved, uint64_t allowance) {
  const ShedRules *rules = prover->rules;
  ShedPlay out;
  if (position_goes_out(rules, position, &out)) return out;
  Runout runout = runout_find(prover, position);
  if (runout.plays) return runout.first;
  int waste = play_waste(rules, position, proved);
  if (!waste) return proved;

  Choices choices;
  choices_list_few(&choices, rules, position, 0);
  choices_price(&choices, rules, position, play_cost_to_winner);
  ShedPlay best = proved;
  for (uint64_t end = prover->nodes + allowance; choices.count && prover->nodes < end;) {
    ShedPlay play = choices_take(&choices);
    if (play_waste(rules, position, play) >= waste) break;
    /* Half of what is left, so that one hard play does not keep the others from being tried. */
    prover_allow(prover, (end - prover->nodes + 1) / 2);
    if (prover_winner_after(prover, position, play) != shed_side_of(position->turn)) continue;
    best = play;
    break;
  }
  prover_allow(prover, PROVER_UNLIMITED);
  return best;
}

/* A fight may be over sooner than a run-out, but of equally quick wins the run-out is the plainer. */
static bool runout_is_quickest(const Strategy *strategy, const ShedPosition *position, ShedPlay *play) {
  ShedSide winner = strategy->analysis->winner;
  if (shed_side_of(position->turn) != winner) return false;
  Runout runout = runout_find(strategy->prover, position);
  *play = runout.first;
  return runout.plays && runout.plays == distance_of(strategy->distance, position, winner);
}

bool strategy_choose(const Strategy *strategy, const ShedPosition *position, ShedPlay *play) {
  Prover *prover = strategy->prover;
  ShedSide winner = strategy->analysis->winner;
  if (strategy->distance)
    return runout_is_quickest(strategy, position, play) || distance_choose(strategy->distance, position, winner, play);
  if (shed_side_of(position->turn) != winner) {
    *play = resistance_at_sight(prover->rules, position);
    return true;
  }
  ShedVerdict verdict = prover_decide(prover, position);
  if (verdict.winner == SHED_UNKNOWN) return false;
  *play = strategy_polish(prover, position, verdict.play, STEP_ALLOWANCE);
  return !prover->stopped; /* else the next run polishes it in full */
}

void strategy_extend_line(const Strategy *strategy) {
  ShedAnalysis *analysis = strategy->analysis;
  ShedPosition position = *strategy->root;
  /* Each play takes a card, and fewer passes than there are seats come before it. */
  size_t cards = (size_t)cards_size(position.hands[0] + position.hands[1] + position.hands[2]);
  if (!analysis->line) analysis->line = prover_resize(strategy->prover, NULL, cards * position.seats, sizeof(ShedStep));
  if (!analysis->line) return;

  for (size_t i = 0; i < analysis->line_length; i++) position = position_after(&position, analysis->line[i].play);
  while (position_finished(&position) == SHED_UNKNOWN) {
    ShedPlay play = analysis->has_best ? analysis->best : analysis->suggestion.play;
    if (analysis->line_length > 0 && !strategy_choose(strategy, &position, &play)) return;
    analysis->line[analysis->line_length++] = (ShedStep){play, position.turn};
    position = position_after(&position, play);
  }
}
