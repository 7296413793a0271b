/* Which plays of a game threw the win away.
 *
 * The work goes in rounds from the end of the game to its start, so that each position finds the proofs of the later
 * ones in the table. The latest open position is the likeliest to be cheap, and gets the round's whole allowance. The
 * rest get a share, so that one hard position cannot keep the easy ones from being settled. */
#include "analysis/moves.h"
#include "game/fault.h"
#include "game/position.h"

#include <assert.h>
#include <stdlib.h>

enum { FIRST_ALLOWANCE = 1 << 15, ALLOWANCE_GROWTH = 2, SIDE_SHARE = 16, LEAST_FOR_MOVE = 256 };

/* A position of the game, and the play that was made from it. */
typedef struct Ply {
  ShedPosition position;
  ShedPlay play;
  bool forced; /* the play was the only choice */
  ShedSide winner;
  ShedMove *moves; /* every choice, once the play is known to have thrown the win away */
  size_t move_count, open_moves;
} Ply;

/* It points into itself, so it must not be copied. */
struct ShedReviewer {
  ShedRules rules;
  Prover prover;
  uint64_t allowance;   /* of this round */
  size_t at;            /* the ply that the round has reached */
  uint64_t try_ends_at; /* the count of nodes at which the round moves on; 0 if the try has not begun */
  size_t play_count;
  Ply plies[]; /* one more than the plays: the last is the end, which has no play */
};

/* ---- What follows without a search ---- */

static ShedSide ply_mover(const Ply *ply) { return shed_side_of(ply->position.turn); }

/* Notes a verdict, and carries it along the game. A side that wins after its play had a win before it, a side that had
 * lost before its play has lost after it, and a forced play changes nothing. */
static void verdict_carry(ShedReviewer *reviewer, size_t index, ShedSide winner) {
  Ply *ply = &reviewer->plies[index];
  assert(ply->winner == SHED_UNKNOWN || ply->winner == winner);
  if (ply->winner == winner) return;
  ply->winner = winner;
  if (index > 0 && (ply[-1].forced || ply_mover(ply - 1) == winner)) verdict_carry(reviewer, index - 1, winner);
  if (index < reviewer->play_count && (ply->forced || ply_mover(ply) != winner))
    verdict_carry(reviewer, index + 1, winner);
}

static ShedJudgement play_judge(const Ply *ply) {
  ShedSide own = ply_mover(ply), before = ply->winner, after = ply[1].winner;
  if (ply->forced || after == own || (before != own && before != SHED_UNKNOWN)) return SHED_SOUND;
  return before == own && after != SHED_UNKNOWN ? SHED_THREW_WIN : SHED_UNJUDGED;
}

/* The verdict before a forced play is carried from the one after it. */
static bool needs_verdict(const Ply *ply) { return ply->winner == SHED_UNKNOWN && !ply->forced; }

static bool needs_moves(const ShedReviewer *reviewer, size_t index) {
  const Ply *ply = &reviewer->plies[index];
  return index < reviewer->play_count && play_judge(ply) == SHED_THREW_WIN && (!ply->moves || ply->open_moves);
}

static size_t open_count(const ShedReviewer *reviewer) {
  size_t open = 0;
  for (size_t i = 0; i <= reviewer->play_count; i++)
    open += needs_verdict(&reviewer->plies[i]) || needs_moves(reviewer, i);
  return open;
}

/* ---- The rounds ---- */

/* Verdicts matter more than the plays that would have won, so these get the whole allowance only after all of those. */
static uint64_t try_allowance(const ShedReviewer *reviewer) {
  size_t first_rival = needs_verdict(&reviewer->plies[reviewer->at]) ? reviewer->at + 1 : 0;
  for (size_t i = first_rival; i <= reviewer->play_count; i++)
    if (needs_verdict(&reviewer->plies[i])) return reviewer->allowance / SIDE_SHARE;
  return reviewer->allowance;
}

static void verdict_try(ShedReviewer *reviewer, Ply *ply) {
  Prover *prover = &reviewer->prover;
  /* Only a search with no limit on its nodes is joined by the solver's other threads. */
  prover->pause_at = open_count(reviewer) == 1 ? PROVER_UNLIMITED : reviewer->try_ends_at;
  ShedSide winner = prover_decide(prover, &ply->position).winner;
  if (winner != SHED_UNKNOWN) verdict_carry(reviewer, reviewer->at, winner);
}

static void moves_try(ShedReviewer *reviewer, Ply *ply) {
  Prover *prover = &reviewer->prover;
  if (!ply->moves) {
    ShedAnalysis listed = {0};
    moves_list(&(Strategy){prover, &ply->position, &listed, NULL});
    if (!listed.moves) return;
    ply->moves = listed.moves;
    ply->move_count = ply->open_moves = listed.move_count;
  }
  uint64_t share = LEAST_FOR_MOVE + try_allowance(reviewer) / ply->open_moves;
  for (size_t i = 0; i < ply->move_count && !prover->stopped && prover->nodes < reviewer->try_ends_at; i++) {
    ShedMove *move = &ply->moves[i];
    if (move->winner != SHED_UNKNOWN) continue;
    prover_allow(prover, share);
    bool played = move->play.cards == ply->play.cards;
    move->winner = played ? ply[1].winner : prover_winner_after(prover, &ply->position, move->play);
    ply->open_moves -= move->winner != SHED_UNKNOWN;
  }
}

/* Works on one ply, and moves on unless the run has been stopped. */
static void round_step(ShedReviewer *reviewer) {
  Prover *prover = &reviewer->prover;
  Ply *ply = &reviewer->plies[reviewer->at];
  if (needs_verdict(ply) || needs_moves(reviewer, reviewer->at)) {
    if (!reviewer->try_ends_at) reviewer->try_ends_at = prover->nodes + try_allowance(reviewer);
    (needs_verdict(ply) ? verdict_try : moves_try)(reviewer, ply);
    if (prover->stopped) return;
  }
  reviewer->try_ends_at = 0;
  if (reviewer->at-- > 0) return;
  reviewer->at = reviewer->play_count;
  /* A round may also end because all was easy, so the allowance must not outgrow the work. */
  if (reviewer->allowance <= prover->nodes * ALLOWANCE_GROWTH) reviewer->allowance *= ALLOWANCE_GROWTH;
}

/* ---- Reviewers ---- */

static ShedStatus game_replay(ShedReviewer *reviewer, ShedPosition position, const ShedCards *plays, size_t play_count,
                              ShedFault *fault) {
  for (size_t i = 0; i < play_count; i++) {
    Ply *ply = &reviewer->plies[i];
    ply->position = position;
    ShedStatus status = shed_position_play(&reviewer->rules, &position, plays[i], &ply->play, fault);
    if (status != SHED_OK) return status;
    ply->forced = shed_legal_plays(&reviewer->rules, &ply->position, NULL, 0) == 1;
  }
  reviewer->at = reviewer->play_count = play_count;
  reviewer->plies[play_count].position = position;
  ShedSide finished = position_finished(&position);
  if (finished != SHED_UNKNOWN) verdict_carry(reviewer, play_count, finished);
  return SHED_OK;
}

ShedStatus shed_reviewer_new(ShedSolver *solver, const ShedRules *rules, const ShedPosition *start,
                             const ShedCards *plays, size_t play_count, ShedReviewer **reviewer, ShedFault *fault) {
  *reviewer = NULL;
  ShedStatus status = shed_position_check(rules, start, fault);
  if (status != SHED_OK) return status;
  /* No game is that long, so a play within this count is refused. */
  if (play_count > SHED_MAX_TURNS) play_count = SHED_MAX_TURNS;
  ShedReviewer *made = calloc(1, sizeof *made + (play_count + 1) * sizeof *made->plies);
  if (!made) return FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
  made->rules = *rules;
  made->prover = (Prover){.solver = solver, .rules = &made->rules};
  made->allowance = FIRST_ALLOWANCE;
  status = game_replay(made, *start, plays, play_count, fault);
  if (status == SHED_OK)
    *reviewer = made;
  else
    free(made);
  return status;
}

void shed_reviewer_free(ShedReviewer *reviewer) {
  for (size_t i = 0; reviewer && i < reviewer->play_count; i++) free(reviewer->plies[i].moves);
  free(reviewer);
}

ShedStatus shed_reviewer_run(ShedReviewer *reviewer, const ShedLimits *limits, ShedProgress *progress,
                             ShedFault *fault) {
  Prover *prover = &reviewer->prover;
  prover_resume(prover, limits);
  while (!prover->stopped && open_count(reviewer) > 0) round_step(reviewer);
  if (progress) *progress = (ShedProgress){open_count(reviewer) == 0, prover->nodes};
  return prover->status == SHED_OK ? SHED_OK : FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
}

/* False if memory ran out. */
static bool turn_read(const Ply *ply, ShedTurn *turn) {
  *turn = (ShedTurn){ply->position, ply->play, ply[1].winner, play_judge(ply), NULL, 0};
  if (!ply->moves) return true;
  turn->winning = calloc(ply->move_count, sizeof *turn->winning);
  for (size_t i = 0; turn->winning && i < ply->move_count; i++)
    if (ply->moves[i].winner == ply_mover(ply)) turn->winning[turn->winning_count++] = ply->moves[i].play;
  return turn->winning != NULL;
}

ShedStatus shed_reviewer_read(const ShedReviewer *reviewer, ShedReview *review, ShedFault *fault) {
  *review = (ShedReview){0};
  ShedTurn *turns = calloc(reviewer->play_count + 1, sizeof *turns);
  if (!turns) return FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
  *review = (ShedReview){.winner = reviewer->plies[0].winner,
                         .complete = open_count(reviewer) == 0,
                         .turns = turns,
                         .nodes = reviewer->prover.nodes};
  bool good = true;
  for (; good && review->turn_count < reviewer->play_count; review->turn_count++)
    good = turn_read(&reviewer->plies[review->turn_count], &review->turns[review->turn_count]);
  if (good) return SHED_OK;
  shed_review_free(review);
  return FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
}

ShedStatus shed_review(ShedSolver *solver, const ShedRules *rules, const ShedPosition *start, const ShedCards *plays,
                       size_t play_count, const ShedLimits *limits, ShedReview *review, ShedFault *fault) {
  *review = (ShedReview){0};
  ShedReviewer *reviewer = NULL;
  ShedStatus status = shed_reviewer_new(solver, rules, start, plays, play_count, &reviewer, fault);
  if (status == SHED_OK) status = shed_reviewer_run(reviewer, limits, NULL, fault);
  if (status == SHED_OK) status = shed_reviewer_read(reviewer, review, fault);
  shed_reviewer_free(reviewer);
  return status;
}

void shed_review_free(ShedReview *review) {
  if (!review) return;
  for (size_t i = 0; i < review->turn_count; i++) free(review->turns[i].winning);
  free(review->turns);
  *review = (ShedReview){0};
}
