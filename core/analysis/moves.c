#include "analysis/moves.h"

#include "analysis/choices.h"
#include "analysis/heuristics.h"

#include <stdlib.h>

enum { FIRST_ALLOWANCE = 4096, ALLOWANCE_GROWTH = 4 };

/* Works on a move unless it is done already, and returns whether it is done now. */
typedef bool MoveTask(const Strategy *strategy, ShedMove *move);

/* Does a task for every move, in rounds with a growing allowance, so that the easy moves are done when a hard one
 * uses up the time. The tables keep what a paused round found. */
static void moves_work_through(const Strategy *strategy, MoveTask *task) {
  Prover *prover = strategy->prover;
  ShedAnalysis *analysis = strategy->analysis;
  size_t open = analysis->move_count;
  for (uint64_t allowance = FIRST_ALLOWANCE; open && !prover->stopped; allowance *= ALLOWANCE_GROWTH) {
    bool last_one = open == 1;
    open = 0;
    for (size_t i = 0; i < analysis->move_count; i++) {
      prover_allow(prover, last_one ? PROVER_UNLIMITED : allowance);
      open += !task(strategy, &analysis->moves[i]);
    }
  }
  prover_allow(prover, PROVER_UNLIMITED);
}

static bool move_decide(const Strategy *strategy, ShedMove *move) {
  if (move->winner == SHED_UNKNOWN) move->winner = prover_winner_after(strategy->prover, strategy->root, move->play);
  return move->winner != SHED_UNKNOWN;
}

static bool move_measure(const Strategy *strategy, ShedMove *move) {
  if (move->distance == SHED_NO_DISTANCE && !strategy->prover->stopped)
    move->distance = distance_after(strategy->distance, strategy->root, move->play, move->winner);
  return move->distance != SHED_NO_DISTANCE;
}

static bool move_is_best(const ShedAnalysis *analysis, const ShedMove *move) {
  return analysis->has_best && move->play.cards == analysis->best.cards;
}

/* While the moves are listed, a move's distance holds its cost. */
static int costs_compare(const void *first, const void *second) {
  const ShedMove *one = first, *other = second;
  if (one->distance != other->distance) return one->distance < other->distance ? -1 : 1;
  return (one->play.cards > other->play.cards) - (one->play.cards < other->play.cards);
}

void moves_list(const Strategy *strategy) {
  Prover *prover = strategy->prover;
  Choices choices;
  choices_list(&choices, prover, strategy->root, 0);
  choices_price(&choices, prover->rules, strategy->root, play_cost_to_winner);
  ShedMove *moves = choices.count ? prover_resize(prover, NULL, choices.count, sizeof *moves) : NULL;
  if (moves) {
    for (size_t i = 0; i < choices.count; i++) moves[i] = (ShedMove){choices.plays[i], SHED_UNKNOWN, choices.costs[i]};
    qsort(moves, choices.count, sizeof *moves, costs_compare);
    for (size_t i = 0; i < choices.count; i++) moves[i].distance = SHED_NO_DISTANCE;
    strategy->analysis->moves = moves;
    strategy->analysis->move_count = choices.count;
  }
  choices_free(&choices);
}

void moves_note_proof(ShedAnalysis *analysis) {
  for (size_t i = 0; i < analysis->move_count; i++)
    if (!analysis->has_best || move_is_best(analysis, &analysis->moves[i]))
      analysis->moves[i].winner = analysis->winner;
}

void moves_decide(const Strategy *strategy) { moves_work_through(strategy, move_decide); }

void moves_measure(const Strategy *strategy) {
  ShedAnalysis *analysis = strategy->analysis;
  for (size_t i = 0; i < analysis->move_count; i++)
    if (move_is_best(analysis, &analysis->moves[i])) analysis->moves[i].distance = analysis->distance;
  moves_work_through(strategy, move_measure);
}

enum { UNDECIDED = 100 /* above every distance */, PLACES = 2 * UNDECIDED - SHED_NO_DISTANCE + 1 };

static int move_place(const ShedAnalysis *analysis, ShedSide mover, const ShedMove *move) {
  if (move_is_best(analysis, move)) return 0;
  if (move->winner == SHED_UNKNOWN) return UNDECIDED;
  if (move->winner != mover) return 2 * UNDECIDED - move->distance;
  return move->distance == SHED_NO_DISTANCE ? UNDECIDED - 1 : move->distance;
}

/* A counting sort, since equals must keep their order and a hand can have thousands of moves. */
void moves_sort(const ShedAnalysis *analysis, ShedSide mover, ShedMove *sorted) {
  const ShedMove *moves = analysis->moves;
  uint32_t starts[PLACES + 1] = {0};
  for (size_t i = 0; i < analysis->move_count; i++) starts[move_place(analysis, mover, &moves[i]) + 1]++;
  for (int place = 1; place < PLACES; place++) starts[place] += starts[place - 1];
  for (size_t i = 0; i < analysis->move_count; i++) sorted[starts[move_place(analysis, mover, &moves[i])]++] = moves[i];
}
