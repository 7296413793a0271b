/* Answers a question in stages of rising cost, so that a limit cuts off the dearest part. A stage that was cut short
 * keeps what it found, and the next run goes on from there. */
#include "analysis/moves.h"
#include "analysis/runout.h"
#include "analysis/suggestion.h"
#include "game/fault.h"
#include "game/generate.h"
#include "game/position.h"
#include "solver/solver.h"

#include <stdlib.h>
#include <string.h>

/* Polishing the best play may cost a share of the proof's nodes and a few more: very few if nothing else is asked,
 * since such calls come by the million. */
enum { POLISH_SHARE = 16, POLISH_BARE = 200, POLISH_WITH_QUESTION = 20000 };

/* It points into itself, so it must not be copied. */
struct ShedAnalyser {
  ShedRules rules;
  ShedPosition root;
  ShedQuestion question;
  Prover prover;
  size_t stage;       /* the first that is not finished */
  ShedAnalysis found; /* with the most natural moves first */
  /* A better first play, with the line and the tree that follow from it. They replace those found only when they are
   * whole, so that no run takes anything away. */
  ShedAnalysis draft;
  DistanceSearch *distance; /* NULL before its stage */
};

static const ShedAnalysis NOTHING = {.distance = SHED_NO_DISTANCE};

static bool question_is_bare(const ShedQuestion *question) {
  return !question->line && !question->moves && !question->distance && !question->tree_depth;
}

static Strategy strategy_for(ShedAnalyser *analyser, ShedAnalysis *analysis) {
  return (Strategy){&analyser->prover, &analyser->root, analysis, analyser->distance};
}

static void line_and_tree_extend(ShedAnalyser *analyser, ShedAnalysis *analysis) {
  const ShedQuestion *question = &analyser->question;
  Strategy strategy = strategy_for(analyser, analysis);
  if (question->line && analysis->winner != SHED_UNKNOWN) strategy_extend_line(&strategy);
  if (question->tree_depth) strategy_extend_tree(&strategy, question->tree_depth, question->tree_nodes);
}

/* ---- Drafts ---- */

/* `play` is the best play, or in a lost position the resistance. */
static void draft_start(ShedAnalyser *analyser, ShedPlay play, int distance) {
  const ShedAnalysis *found = &analyser->found;
  ShedAnalysis *draft = &analyser->draft;
  *draft = (ShedAnalysis){
      .winner = found->winner, .has_best = found->has_best, .distance = distance, .suggestion = found->suggestion};
  *(found->has_best ? &draft->best : &draft->suggestion.play) = play;
}

static void draft_finish(ShedAnalyser *analyser) {
  ShedAnalysis *found = &analyser->found, *draft = &analyser->draft;
  if (draft->winner == SHED_UNKNOWN) return; /* none was started */
  line_and_tree_extend(analyser, draft);
  if (analyser->prover.stopped) return;
  free(found->line);
  free(found->tree);
  found->best = draft->best;
  found->suggestion = draft->suggestion;
  found->distance = draft->distance;
  found->line = draft->line;
  found->line_length = draft->line_length;
  found->tree = draft->tree;
  found->tree_size = draft->tree_size;
  found->tree_truncated = draft->tree_truncated;
  *draft = NOTHING;
}

/* ---- The stages. One is finished if it returns with the prover not stopped, and is otherwise run again. ---- */

/* What needs no search: the list of moves, and the root of the tree. */
static void outline_make(ShedAnalyser *analyser) {
  Strategy strategy = strategy_for(analyser, &analyser->found);
  if (analyser->question.moves && !analyser->found.move_count) moves_list(&strategy);
  line_and_tree_extend(analyser, &analyser->found);
}

static void winner_find(ShedAnalyser *analyser) {
  Prover *prover = &analyser->prover;
  ShedAnalysis *found = &analyser->found;
  ShedLimits limits = prover->limits;
  if (limits.nodes) limits.nodes -= prover->nodes;
  ShedVerdict verdict;
  ShedStatus status = solver_decide(prover->solver, prover->rules, &analyser->root, &limits, &verdict);
  if (status != SHED_OK) {
    prover_fail(prover, status);
    return;
  }
  prover->nodes += verdict.nodes;
  prover->stopped = verdict.winner == SHED_UNKNOWN;
  found->winner = verdict.winner;
  found->method = verdict.method;
  found->has_best = verdict.winner == shed_side_of(analyser->root.turn);
  if (found->has_best) found->best = verdict.play;
  if (!found->has_best && !prover->stopped)
    found->suggestion = suggestion_resist(prover->rules, &analyser->root, verdict.method, analyser->question.moves);
  moves_note_proof(found);
}

static void best_polish(ShedAnalyser *analyser) {
  ShedAnalysis *found = &analyser->found;
  if (!found->has_best) return;
  uint64_t allowance = analyser->prover.nodes / POLISH_SHARE +
                       (question_is_bare(&analyser->question) ? POLISH_BARE : POLISH_WITH_QUESTION);
  found->best = strategy_polish(&analyser->prover, &analyser->root, found->best, allowance);
  moves_note_proof(found);
}

static void line_and_tree_find(ShedAnalyser *analyser) { line_and_tree_extend(analyser, &analyser->found); }

static void verdicts_find(ShedAnalyser *analyser) {
  Strategy strategy = strategy_for(analyser, &analyser->found);
  moves_decide(&strategy);
}

/* With every move decided, the best is simply the most natural win, unless the hand can run out. */
static void natural_win_draft(ShedAnalyser *analyser) {
  const ShedAnalysis *found = &analyser->found;
  if (!found->has_best || !found->move_count || runout_find(&analyser->prover, &analyser->root).plays ||
      analyser->prover.stopped)
    return;
  const ShedMove *move = found->moves;
  while (move->winner != found->winner) move++;
  if (move->play.cards != found->best.cards) draft_start(analyser, move->play, SHED_NO_DISTANCE);
}

/* Once the distance is known, the best play, the line and the tree are chosen again to follow it. */
static void quickest_win_draft(ShedAnalyser *analyser) {
  if (!analyser->question.distance) return;
  if (!analyser->distance) {
    analyser->distance = prover_resize(&analyser->prover, NULL, 1, sizeof *analyser->distance);
    if (!analyser->distance) return;
    distance_open(analyser->distance, &analyser->prover, DISTANCE_ALL_SHORTCUTS);
  }
  ShedAnalysis *found = &analyser->found;
  Strategy strategy = strategy_for(analyser, found);
  int distance = distance_of(analyser->distance, &analyser->root, found->winner);
  ShedPlay play;
  if (distance != SHED_NO_DISTANCE && strategy_choose(&strategy, &analyser->root, &play))
    draft_start(analyser, play, distance);
}

static void distances_find(ShedAnalyser *analyser) {
  Strategy strategy = strategy_for(analyser, &analyser->found);
  if (analyser->distance) moves_measure(&strategy);
}

static void (*const STAGES[])(ShedAnalyser *analyser) = {
    outline_make,      winner_find,  best_polish,        line_and_tree_find, verdicts_find,
    natural_win_draft, draft_finish, quickest_win_draft, draft_finish,       distances_find};

enum { STAGE_COUNT = sizeof STAGES / sizeof *STAGES };

/* ---- Analysers ---- */

static void analyser_open(ShedAnalyser *analyser, ShedSolver *solver, const ShedRules *rules,
                          const ShedPosition *position, const ShedQuestion *question) {
  *analyser = (ShedAnalyser){.rules = *rules,
                             .root = *position,
                             .question = question ? *question : (ShedQuestion){0},
                             .prover = {.solver = solver, .rules = &analyser->rules},
                             .found = NOTHING,
                             .draft = NOTHING};
  analyser->found.legal_plays =
      generate_plays(rules, position->hands[position->turn], position->last, 0, NULL, 0) + !position_on_lead(position);
}

static void distance_end(ShedAnalyser *analyser) {
  if (analyser->distance) distance_close(analyser->distance);
  free(analyser->distance);
  analyser->distance = NULL;
}

static void analyser_close(ShedAnalyser *analyser) {
  distance_end(analyser);
  shed_analysis_free(&analyser->found);
  shed_analysis_free(&analyser->draft);
}

ShedStatus shed_analyser_new(ShedSolver *solver, const ShedRules *rules, const ShedPosition *position,
                             const ShedQuestion *question, ShedAnalyser **analyser, ShedFault *fault) {
  *analyser = NULL;
  ShedStatus status = shed_position_check(rules, position, fault);
  if (status != SHED_OK) return status;
  *analyser = malloc(sizeof **analyser);
  if (!*analyser) return FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
  analyser_open(*analyser, solver, rules, position, question);
  return SHED_OK;
}

void shed_analyser_free(ShedAnalyser *analyser) {
  if (analyser) analyser_close(analyser);
  free(analyser);
}

ShedStatus shed_analyser_run(ShedAnalyser *analyser, const ShedLimits *limits, ShedProgress *progress,
                             ShedFault *fault) {
  Prover *prover = &analyser->prover;
  ShedAnalysis *found = &analyser->found;
  prover_resume(prover, limits);
  while (analyser->stage < STAGE_COUNT && !prover->stopped) {
    STAGES[analyser->stage](analyser);
    analyser->stage += !prover->stopped;
  }
  if (analyser->stage == STAGE_COUNT) distance_end(analyser);
  /* A limit that only cuts the polishing short leaves nothing unanswered. */
  found->complete =
      question_is_bare(&analyser->question) ? found->winner != SHED_UNKNOWN : analyser->stage == STAGE_COUNT;
  found->nodes = prover->nodes;
  if (progress) *progress = (ShedProgress){found->complete, found->nodes};
  return prover->status == SHED_OK ? SHED_OK : FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
}

/* NULL for no items, or with `failed` set. */
static void *array_copy(const void *items, size_t count, size_t size, bool *failed) {
  if (!count) return NULL;
  void *copy = realloc(NULL, count * size);
  *failed |= !copy;
  return copy ? memcpy(copy, items, count * size) : NULL;
}

ShedStatus shed_analyser_read(const ShedAnalyser *analyser, ShedAnalysis *analysis, ShedFault *fault) {
  const ShedAnalysis *found = &analyser->found;
  bool failed = false;
  *analysis = *found;
  if (found->has_best) analysis->suggestion = (ShedSuggestion){found->best, SHED_BASIS_WIN, 1};
  if (found->winner == SHED_UNKNOWN) {
    /* An estimate is out of date after the next run, so it is made only for a reader. */
    Prover prover = analyser->prover;
    prover_resume(&prover, NULL);
    analysis->suggestion = suggestion_estimate(&prover, &analyser->root);
    failed = prover.status != SHED_OK;
  }
  analysis->moves = array_copy(found->moves, found->move_count, sizeof *found->moves, &failed);
  analysis->line = array_copy(found->line, found->line_length, sizeof *found->line, &failed);
  analysis->tree = array_copy(found->tree, found->tree_size, sizeof *found->tree, &failed);
  if (failed) {
    shed_analysis_free(analysis);
    return FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
  }
  if (analysis->moves) moves_sort(found, shed_side_of(analyser->root.turn), analysis->moves);
  return SHED_OK;
}

ShedStatus shed_analyse(ShedSolver *solver, const ShedRules *rules, const ShedPosition *position,
                        const ShedQuestion *question, const ShedLimits *limits, ShedAnalysis *analysis,
                        ShedFault *fault) {
  *analysis = NOTHING;
  ShedStatus status = shed_position_check(rules, position, fault);
  if (status != SHED_OK) return status;
  ShedAnalyser analyser;
  analyser_open(&analyser, solver, rules, position, question);
  status = shed_analyser_run(&analyser, limits, NULL, fault);
  if (status == SHED_OK) status = shed_analyser_read(&analyser, analysis, fault);
  analyser_close(&analyser);
  return status;
}

void shed_analysis_free(ShedAnalysis *analysis) {
  if (!analysis) return;
  free(analysis->moves);
  free(analysis->line);
  free(analysis->tree);
  *analysis = NOTHING;
}
