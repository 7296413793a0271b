/* Answers a question in the order of cost, so that a limit cuts off the dearest part: the winner, the best play, the
 * line, the tree, the moves, the distance, the moves' distances. */
#include "analysis/moves.h"
#include "analysis/runout.h"
#include "analysis/suggestion.h"
#include "game/fault.h"
#include "game/generate.h"
#include "game/position.h"

#include <stdlib.h>

/* Polishing the best play may cost a share of the proof's nodes and a few more: very few if nothing else is asked,
 * since such calls come by the million. */
enum { POLISH_SHARE = 16, POLISH_BARE = 200, POLISH_WITH_QUESTION = 20000 };

static void line_and_tree_write(const Strategy *strategy, const ShedQuestion *question) {
  if (question->line && strategy->analysis->winner != SHED_UNKNOWN) strategy_write_line(strategy);
  if (question->tree_depth) strategy_write_tree(strategy, question->tree_depth, question->tree_nodes);
}

/* With every move decided, the best is simply the most natural win, unless the hand can run out. Returns whether that
 * is a change. */
static bool best_take_from_moves(const Strategy *strategy) {
  ShedAnalysis *analysis = strategy->analysis;
  if (!analysis->has_best || !analysis->move_count || runout_find(strategy->inquiry, strategy->root).plays)
    return false;
  for (size_t i = 0; i < analysis->move_count; i++) {
    ShedMove move = analysis->moves[i];
    if (move.winner != analysis->winner) continue;
    if (move.play.cards == analysis->best.cards) break;
    analysis->best = move.play;
    return true;
  }
  return false;
}

/* Once the distance is known, the best play, the line and the tree are chosen again to follow it. */
static void distances_find(Strategy strategy, const ShedQuestion *question) {
  ShedAnalysis *analysis = strategy.analysis;
  DistanceSearch search;
  distance_open(&search, strategy.inquiry, DISTANCE_ALL_SHORTCUTS);
  strategy.distance = &search;
  int distance = distance_of(&search, strategy.root, analysis->winner);
  ShedPlay play;
  if (distance != SHED_NO_DISTANCE && strategy_choose(&strategy, strategy.root, &play)) {
    analysis->distance = distance;
    *(analysis->has_best ? &analysis->best : &analysis->suggestion.play) = play;
    line_and_tree_write(&strategy, question);
    moves_measure(&strategy);
  }
  distance_close(&search);
}

static void question_answer(const Strategy *strategy, const ShedQuestion *question) {
  Inquiry *inquiry = strategy->inquiry;
  line_and_tree_write(strategy, question);
  if (question->moves) moves_decide(strategy);
  if (!inquiry->stopped && best_take_from_moves(strategy)) line_and_tree_write(strategy, question);
  if (!inquiry->stopped && question->distance) distances_find(*strategy, question);
  moves_sort(strategy);
}

/* Calls that ask for nothing but the winner come by the million, so they get the resistance that costs least. */
static ShedSuggestion suggestion_without_win(Inquiry *inquiry, const ShedPosition *position, ShedSide winner,
                                             bool asked) {
  if (winner == SHED_UNKNOWN) return suggestion_estimate(inquiry, position);
  ShedPlay play = asked ? resistance_hardest(inquiry->rules, position) : resistance_at_sight(inquiry->rules, position);
  return (ShedSuggestion){play, SHED_BASIS_RESISTANCE, 0};
}

ShedStatus shed_analyse(ShedSolver *solver, const ShedRules *rules, const ShedPosition *position,
                        const ShedQuestion *question, const ShedLimits *limits, ShedAnalysis *analysis,
                        ShedFault *fault) {
  *analysis = (ShedAnalysis){.distance = SHED_NO_DISTANCE};
  ShedVerdict verdict;
  ShedStatus status = shed_solve(solver, rules, position, limits, &verdict, fault);
  if (status != SHED_OK) return status;
  analysis->winner = verdict.winner;
  analysis->method = verdict.method;
  analysis->has_best = verdict.winner == shed_side_of(position->turn);
  analysis->legal_plays =
      generate_plays(rules, position->hands[position->turn], position->last, 0, NULL, 0) + !position_on_lead(position);

  Inquiry inquiry = {.solver = solver,
                     .rules = rules,
                     .limits = limits ? *limits : (ShedLimits){0},
                     .nodes = verdict.nodes,
                     .pause_at = INQUIRY_UNLIMITED,
                     .stopped = verdict.winner == SHED_UNKNOWN};
  bool asked = question && (question->line || question->moves || question->distance || question->tree_depth);
  uint64_t allowance = verdict.nodes / POLISH_SHARE + (asked ? POLISH_WITH_QUESTION : POLISH_BARE);
  if (analysis->has_best) analysis->best = strategy_polish(&inquiry, position, verdict.play, allowance);
  if (!analysis->has_best) analysis->suggestion = suggestion_without_win(&inquiry, position, verdict.winner, asked);
  if (asked) question_answer(&(Strategy){&inquiry, position, analysis, NULL}, question);
  if (analysis->has_best) analysis->suggestion = (ShedSuggestion){analysis->best, SHED_BASIS_WIN, 1};
  /* A limit that only cuts the polishing short leaves nothing unanswered. */
  analysis->complete = asked ? !inquiry.stopped : verdict.winner != SHED_UNKNOWN;
  analysis->nodes = inquiry.nodes;

  if (inquiry.status == SHED_OK) return SHED_OK;
  shed_analysis_free(analysis);
  return FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
}

void shed_analysis_free(ShedAnalysis *analysis) {
  if (!analysis) return;
  free(analysis->moves);
  free(analysis->line);
  free(analysis->tree);
  *analysis = (ShedAnalysis){.distance = SHED_NO_DISTANCE};
}
