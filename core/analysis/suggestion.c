#include "analysis/suggestion.h"

#include "analysis/choices.h"
#include "analysis/heuristics.h"
#include "analysis/odds.h"
#include "game/fault.h"
#include "game/generate.h"
#include "game/position.h"
#include "solver/solver.h"

enum {
  TRIES = 8,
  CARDS_WORTH_WEIGHING = 28,
  MOST_PLAYS_RATED = 512,
  NODES_TO_RECALL = 200 /* enough to find a play's refutation in the table, and too few to matter for a deadline */
};

/* A try has to be this much harder to answer than one that looks better. */
static const double HARDER_BY = 0.02;

/* An estimate must never read as a proof. */
static const double LEAST_CHANCE = 0.01;

ShedPlay resistance_at_sight(const ShedRules *rules, const ShedPosition *position) {
  Choices choices;
  if (choices_list_few(&choices, rules, position, 0) == 1) return choices.plays[0];
  choices_price(&choices, rules, position, play_cost_to_loser);
  return choices_take(&choices);
}

/* The share of the winner's next real choices that throw the win away. Until then the loser fights on at sight. */
static double share_of_wrong_answers(const ShedRules *rules, ShedPosition position, ShedSide winner) {
  Choices choices;
  for (;;) {
    ShedPlay play;
    if (position_finished(&position) != SHED_UNKNOWN || position_goes_out(rules, &position, &play)) return 0;
    bool winner_moves = shed_side_of(position.turn) == winner;
    if (winner_moves && choices_list_few(&choices, rules, &position, 0) > 1) break;
    position = position_after(&position, winner_moves ? choices.plays[0] : resistance_at_sight(rules, &position));
  }
  int16_t odds[CHOICES_FEW];
  odds_of_choices(rules, &position, choices.plays, choices.count, odds);
  /* One of the answers is known to be right, whatever the guide thinks. */
  double wrong = 0, least_wrong = 1;
  for (size_t i = 0; i < choices.count; i++) {
    double chance = logistic(-odds[i] * (1. / ODDS_ONE));
    wrong += chance;
    if (chance < least_wrong) least_wrong = chance;
  }
  return (wrong - least_wrong) / (double)choices.count;
}

/* Of the few plays that look best, the one that leaves the winner the largest share of losing answers. */
static ShedPlay resistance_hardest(const ShedRules *rules, const ShedPosition *position) {
  Choices choices;
  choices_list_few(&choices, rules, position, 0);
  choices_price(&choices, rules, position, play_cost_to_loser);
  ShedSide winner = position->turn ? SHED_SIDE_A : SHED_SIDE_B;
  ShedPlay best = PLAY_PASS;
  double hardest = -1;
  for (int tried = 0; tried < TRIES && choices.count; tried++) {
    ShedPlay play = choices_take(&choices);
    /* Giving an opponent a trick that could be fought for is no resistance. */
    if (tried && !play.cards && shed_side_of(position->by) == winner) continue;
    double hardness = share_of_wrong_answers(rules, position_after(position, play), winner);
    if (hardness < hardest + HARDER_BY) continue;
    best = play;
    hardest = hardness;
  }
  return best;
}

/* Weighing the tries would be a large part of a quick call, and such calls come by the million. */
ShedSuggestion suggestion_resist(const ShedRules *rules, const ShedPosition *position, ShedMethod method,
                                 bool thorough) {
  bool large = cards_size(position->hands[0] + position->hands[1] + position->hands[2]) >= CARDS_WORTH_WEIGHING;
  bool weighing = method == SHED_BY_SEARCH && (large || thorough);
  return (ShedSuggestion){(weighing ? resistance_hardest : resistance_at_sight)(rules, position), SHED_BASIS_RESISTANCE,
                          0};
}

static bool play_is_refuted(const Prover *prover, const ShedPosition *position, ShedPlay play) {
  ShedPosition next = position_after(position, play);
  ShedVerdict verdict = {.winner = winner_at_a_glance(prover->rules, &next)};
  if (verdict.winner == SHED_UNKNOWN && prover->solver)
    solver_decide(prover->solver, prover->rules, &next, &(ShedLimits){.nodes = NODES_TO_RECALL}, &verdict);
  return verdict.winner != SHED_UNKNOWN && verdict.winner != shed_side_of(position->turn);
}

/* Prices each choice at minus its odds, in batches so that nothing is allocated. */
static void choices_price_by_odds(Choices *choices, const ShedRules *rules, const ShedPosition *position) {
  int16_t odds[CHOICES_FEW];
  for (size_t end = 0; end < choices->count;) {
    size_t count = choices->count < CHOICES_FEW ? choices->count : CHOICES_FEW;
    end = end + count < choices->count ? end + count : choices->count;
    odds_of_choices(rules, position, choices->plays + end - count, count, odds);
    for (size_t i = 0; i < count; i++) choices->costs[end - count + i] = -odds[i];
  }
}

/* Returns the cost of the likeliest play that is not refuted, or ODDS_CERTAIN. `loose` is as in generate_plays. */
static int open_play_find(Prover *prover, const ShedPosition *position, Ranks loose, ShedPlay *play) {
  Choices choices;
  choices_list(&choices, prover, position, loose);
  choices_price_by_odds(&choices, prover->rules, position);
  int cost = ODDS_CERTAIN;
  while (choices.count && cost == ODDS_CERTAIN) {
    *play = choices_take_priced(&choices, &cost);
    if (cost == ODDS_CERTAIN) break; /* and so are all that are left */
    if (play_is_refuted(prover, position, *play)) cost = ODDS_CERTAIN;
  }
  choices_free(&choices);
  return cost;
}

int suggestion_likeliest(Prover *prover, const ShedPosition *position, ShedPlay *play) {
  if (position_goes_out(prover->rules, position, play)) return ODDS_CERTAIN;
  /* Thousands of plays are all but a few the same planes with other kickers, and rating them would take milliseconds
   * past the deadline. So those with the lowest kickers come first. */
  bool many =
      generate_plays(prover->rules, position->hands[position->turn], position->last, 0, NULL, 0) > MOST_PLAYS_RATED;
  int cost = many ? open_play_find(prover, position, RANKS_ALL, play) : ODDS_CERTAIN;
  if (cost == ODDS_CERTAIN) cost = open_play_find(prover, position, 0, play);
  if (cost == ODDS_CERTAIN) *play = resistance_at_sight(prover->rules, position);
  return -cost;
}

ShedSuggestion suggestion_of_odds(const Prover *prover, const ShedPosition *position, ShedPlay play, int odds) {
  const Correction *correction =
      correction_for(estimate_kind_after(prover->nodes, position), prover->rules, position->seats);
  double chance = chance_of_odds(correction, position->turn, odds);
  return (ShedSuggestion){play, SHED_BASIS_ESTIMATE, clamped(chance, LEAST_CHANCE, 1 - LEAST_CHANCE)};
}

ShedSuggestion suggestion_estimate(Prover *prover, const ShedPosition *position) {
  ShedPlay play;
  int odds = suggestion_likeliest(prover, position, &play);
  return suggestion_of_odds(prover, position, play, odds);
}

ShedStatus shed_suggest(const ShedRules *rules, const ShedPosition *position, ShedSuggestion *suggestion,
                        ShedFault *fault) {
  ShedStatus status = shed_position_check(rules, position, fault);
  if (status != SHED_OK) return status;
  Prover prover = {.rules = rules};
  *suggestion = suggestion_estimate(&prover, position);
  if (prover.status == SHED_OK) return SHED_OK;
  return FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
}
