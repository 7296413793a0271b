/* Which plays of a game threw the win away. */
#include "game/fault.h"
#include "game/position.h"

#include <assert.h>
#include <stdlib.h>

typedef struct Reviewer {
  ShedSolver *solver;
  const ShedRules *rules;
  int64_t time_ns;
  ShedReview *review;
  ShedFault *fault;
} Reviewer;

static ShedLimits limits_from_now(const Reviewer *reviewer) {
  return (ShedLimits){.deadline_ns = reviewer->time_ns ? shed_now_ns() + reviewer->time_ns : 0};
}

static ShedStatus winner_find(const Reviewer *reviewer, const ShedPosition *position, ShedSide *winner) {
  ShedVerdict verdict = {.winner = position_finished(position)};
  ShedLimits limits = limits_from_now(reviewer);
  ShedStatus status = SHED_OK;
  if (verdict.winner == SHED_UNKNOWN)
    status = shed_solve(reviewer->solver, reviewer->rules, position, &limits, &verdict, reviewer->fault);
  *winner = verdict.winner;
  if (verdict.winner == SHED_UNKNOWN) reviewer->review->complete = false;
  return status;
}

static ShedJudgement play_judge(ShedSide own, ShedSide before, ShedSide after) {
  if (after == own || (before != own && before != SHED_UNKNOWN)) return SHED_SOUND;
  return before == own && after != SHED_UNKNOWN ? SHED_THREW_WIN : SHED_UNJUDGED;
}

static ShedStatus winning_plays_find(const Reviewer *reviewer, ShedTurn *turn) {
  ShedLimits limits = limits_from_now(reviewer);
  ShedAnalysis analysis;
  ShedStatus status = shed_analyse(reviewer->solver, reviewer->rules, &turn->position, &(ShedQuestion){.moves = true},
                                   &limits, &analysis, reviewer->fault);
  if (status != SHED_OK) return status;
  if (!analysis.complete) reviewer->review->complete = false;
  turn->winning = calloc(analysis.move_count, sizeof *turn->winning);
  for (size_t i = 0; turn->winning && i < analysis.move_count; i++)
    if (analysis.moves[i].winner == shed_side_of(turn->position.turn))
      turn->winning[turn->winning_count++] = analysis.moves[i].play;
  shed_analysis_free(&analysis);
  return turn->winning ? SHED_OK : FAULT(reviewer->fault, SHED_PART_NONE, REASON_out_of_memory);
}

/* Works back from the end, so that each position finds the proofs of the later ones in the table. */
static ShedStatus turns_judge(const Reviewer *reviewer, const ShedPosition *end) {
  ShedReview *review = reviewer->review;
  ShedStatus status = winner_find(reviewer, end, &review->winner);
  for (size_t i = review->turn_count; status == SHED_OK && i-- > 0;) {
    ShedTurn *turn = &review->turns[i];
    turn->winner = review->winner;
    status = winner_find(reviewer, &turn->position, &review->winner);
    turn->judgement = play_judge(shed_side_of(turn->position.turn), review->winner, turn->winner);
    if (status == SHED_OK && turn->judgement == SHED_THREW_WIN) status = winning_plays_find(reviewer, turn);
  }
  return status;
}

ShedStatus shed_review(ShedSolver *solver, const ShedRules *rules, const ShedPosition *start, const ShedCards *plays,
                       size_t play_count, int64_t time_ns, ShedReview *review, ShedFault *fault) {
  *review = (ShedReview){0};
  ShedStatus status = shed_position_check(rules, start, fault);
  if (status != SHED_OK) return status;
  *review = (ShedReview){.complete = true, .turns = calloc(SHED_MAX_TURNS, sizeof *review->turns)};
  if (!review->turns) return FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
  ShedPosition position = *start;
  while (status == SHED_OK && review->turn_count < play_count) {
    assert(review->turn_count < SHED_MAX_TURNS); /* a play after the end of the game is refused */
    ShedTurn *turn = &review->turns[review->turn_count];
    turn->position = position;
    status = shed_position_play(rules, &position, plays[review->turn_count++], &turn->play, fault);
  }
  if (status == SHED_OK) status = turns_judge(&(Reviewer){solver, rules, time_ns, review, fault}, &position);
  if (status != SHED_OK) shed_review_free(review);
  return status;
}

void shed_review_free(ShedReview *review) {
  if (!review) return;
  for (size_t i = 0; i < review->turn_count; i++) free(review->turns[i].winning);
  free(review->turns);
  *review = (ShedReview){0};
}
