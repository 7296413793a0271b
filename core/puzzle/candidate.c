/* The stages run from the cheapest to the dearest. One that returns with the prover halted is run again, and finds its
 * earlier proofs in the table. */
#include "puzzle/candidate.h"

#include "analysis/choices.h"
#include "analysis/heuristics.h"
#include "game/disputes.h"
#include "game/position.h"
#include "search/engine.h"

enum { MEDIUM_FROM = 5, HARD_FROM = 8 };

/* Each step of difficulty is several times rarer than the last, and small hands have a limit. Tiny ones may give
 * no puzzles to judge by, but differ in so few ways that their deals soon repeat. */
enum { PUZZLES_TO_JUDGE_BY = 100, DIFFICULTY_IN_REACH = 2, CARDS_OF_TINY_DEAL = 6, TINY_DEALS_TO_JUDGE_BY = 50000 };

/* When the guide is this sure of the verdict it is seldom wrong, and then either A loses or the guide's first
 * choice wins. A large deal that it likes at all is seldom won in just one way. Passing over such deals only saves
 * time: every puzzle is proved. */
enum { SURE_ODDS = 3 * ODDS_ONE / 2, SURE_ODDS_OF_LARGE_WIN = ODDS_ONE / 2 };

/* ---- At sight ---- */

static bool deal_has_bomb(const ShedRules *rules, const ShedPosition *deal) {
  for (int seat = 0; seat < deal->seats; seat++) {
    ShedCards hand = deal->hands[seat];
    if (rules_allow(rules, SHED_BOMB) && ranks_at_least(hand, 4)) return true;
    if (rules_allow(rules, SHED_ROCKET) && (hand & CARDS_JOKERS) == CARDS_JOKERS) return true;
  }
  return false;
}

static bool mask_allows(uint32_t mask, uint32_t bits) { return !mask || (mask & bits); }

void candidate_start(Candidate *candidate, const ShedPosition *deal) {
  const ShedPuzzleOrder *order = candidate->order;
  const ShedRules *rules = candidate->prover->rules;
  ShedPlay whole_hand;
  candidate->stage = CANDIDATE_REJECTED;
  if ((order->with_bomb && !deal_has_bomb(rules, deal)) || position_goes_out(rules, deal, &whole_hand)) return;
  Temptations temptations = temptations_find(candidate->prover, deal);
  if (temptations.choices < 2 || !mask_allows(order->solution_kinds, temptations.kinds)) return;
  int sure_win = order_is_large(order) ? SURE_ODDS_OF_LARGE_WIN : SURE_ODDS;
  if (temptations.best_odds < -SURE_ODDS || (temptations.best_odds > sure_win && !order->allow_obvious)) return;
  if (position_is_disputed(rules, deal)) return;
  candidate->stage = CANDIDATE_SOLUTION;
  candidate->temptations = temptations;
  candidate->position = candidate->puzzle.position = *deal;
  candidate->puzzle.choices = temptations.choices;
  candidate->puzzle.line_length = candidate->rivals_refuted = 0;
  candidate->puzzle.difficulty = 0;
}

/* ---- The first play. Each stage returns whether the deal passed it. ---- */

/* If any winning play will not do, the deal has either that for its solution or several solutions. */
static bool solution_find(Candidate *candidate) {
  ShedVerdict verdict = prover_decide(candidate->prover, &candidate->position);
  if (verdict.winner != SHED_SIDE_A) return false;
  candidate->solution = verdict.play;
  for (int instinct = 0; instinct < INSTINCTS && !candidate->order->allow_obvious; instinct++)
    if (verdict.play.cards == candidate->temptations.plays[instinct][0].cards) return false;
  return mask_allows(candidate->order->solution_kinds, KIND_BIT(verdict.play.kind));
}

static bool play_wins(Candidate *candidate, ShedPlay play) {
  return prover_winner_after(candidate->prover, &candidate->position, play) == SHED_SIDE_A;
}

static bool rivals_lose(Candidate *candidate, ShedPlay winning) {
  Choices choices;
  choices_list(&choices, candidate->prover, &candidate->position, 0);
  for (; candidate->rivals_refuted < choices.count; candidate->rivals_refuted++) {
    ShedPlay play = choices.plays[candidate->rivals_refuted];
    if ((play.cards != winning.cards && play_wins(candidate, play)) || prover_halted(candidate->prover)) break;
  }
  bool all = candidate->rivals_refuted == choices.count;
  choices_free(&choices);
  return all;
}

static bool uniqueness_prove(Candidate *candidate) {
  /* A second solution is likeliest to be the guide's first choice. */
  ShedPlay likeliest = candidate->temptations.plays[INSTINCT_GUIDE][0];
  if (likeliest.cards != candidate->solution.cards && play_wins(candidate, likeliest)) return false;
  return rivals_lose(candidate, candidate->solution);
}

static bool distance_find(Candidate *candidate) {
  const ShedPuzzleOrder *order = candidate->order;
  int distance = candidate->puzzle.distance = distance_of(candidate->distance, &candidate->position, SHED_SIDE_A);
  return distance >= order->min_distance && (!order->max_distance || distance <= order->max_distance);
}

/* ---- The main line and the grade ---- */

/* The losing plays that each instinct tries before it comes upon a win. */
static int traps_count(Candidate *candidate) {
  Temptations temptations = temptations_find(candidate->prover, &candidate->position);
  int traps = 0;
  for (int instinct = 0; instinct < INSTINCTS; instinct++)
    for (size_t i = 0; i < temptations.count && !play_wins(candidate, temptations.plays[instinct][i]); i++) traps++;
  return traps;
}

/* A hurries and the others delay. Among equal delays they keep A from going out for as long as they can. */
static bool turn_add(Candidate *candidate) {
  ShedPuzzle *puzzle = &candidate->puzzle;
  ShedPosition *position = &candidate->position;
  ShedPlay play;
  if (!distance_choose(candidate->distance, position, SHED_SIDE_A, &play)) return false;
  if (position->turn == 0 && play.cards != position->hands[0]) {
    if (candidate->order->one_way && !rivals_lose(candidate, play)) return false;
    int traps = traps_count(candidate);
    if (prover_halted(candidate->prover)) return false;
    puzzle->difficulty += traps;
  }
  puzzle->line[puzzle->line_length++] = (ShedStep){.play = play, .by = position->turn};
  *position = position_after(position, play);
  candidate->rivals_refuted = 0;
  return true;
}

static bool line_find(Candidate *candidate) {
  ShedPuzzle *puzzle = &candidate->puzzle;
  while (candidate->position.hands[0])
    if (!turn_add(candidate)) return false;
  puzzle->grade = (ShedGrade)((puzzle->difficulty >= MEDIUM_FROM) + (puzzle->difficulty >= HARD_FROM));
  candidate->graded++;
  if (puzzle->difficulty > candidate->most_difficulty) candidate->most_difficulty = puzzle->difficulty;
  return mask_allows(candidate->order->grades, 1U << puzzle->grade);
}

bool candidate_grade_is_out_of_reach(const Candidate *candidate, uint64_t deals) {
  const int *sizes = candidate->order->sizes;
  bool judged = candidate->graded >= PUZZLES_TO_JUDGE_BY ||
                (sizes[0] + sizes[1] + sizes[2] <= CARDS_OF_TINY_DEAL && deals >= TINY_DEALS_TO_JUDGE_BY);
  uint32_t grades = candidate->order->grades;
  if (!judged || mask_allows(grades, 1U << SHED_EASY)) return false;
  return candidate->most_difficulty + DIFFICULTY_IN_REACH < (grades & 1U << SHED_MEDIUM ? MEDIUM_FROM : HARD_FROM);
}

void candidate_work(Candidate *candidate) {
  static bool (*const STAGES[])(Candidate * candidate) = {[CANDIDATE_SOLUTION] = solution_find,
                                                          [CANDIDATE_UNIQUENESS] = uniqueness_prove,
                                                          [CANDIDATE_DISTANCE] = distance_find,
                                                          [CANDIDATE_LINE] = line_find};
  while (candidate->stage != CANDIDATE_REJECTED && candidate->stage != CANDIDATE_ACCEPTED) {
    bool passed = STAGES[candidate->stage](candidate);
    if (prover_halted(candidate->prover)) return;
    candidate->stage = passed ? candidate->stage + 1 : CANDIDATE_REJECTED;
  }
}
