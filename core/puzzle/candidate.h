/* One deal on trial: is it a puzzle of the kind that was ordered, and if so, what are its main line and its grade? */
#ifndef SHED_CANDIDATE_H
#define SHED_CANDIDATE_H

#include "analysis/distance.h"
#include "puzzle/temptations.h"

enum { MOST_CARDS_OF_SMALL_DEAL = 20 };

static inline bool order_is_large(const ShedPuzzleOrder *order) {
  return (int64_t)order->sizes[0] + order->sizes[1] + order->sizes[2] > MOST_CARDS_OF_SMALL_DEAL;
}

typedef enum CandidateStage {
  CANDIDATE_REJECTED,
  CANDIDATE_SOLUTION,   /* does A win, and by a play that will do? */
  CANDIDATE_UNIQUENESS, /* do all other plays lose? */
  CANDIDATE_DISTANCE,
  CANDIDATE_LINE,
  CANDIDATE_ACCEPTED
} CandidateStage;

/* Set the first three members, which serve for one deal after another. */
typedef struct Candidate {
  const ShedPuzzleOrder *order;
  Prover *prover;
  DistanceSearch *distance;
  CandidateStage stage;
  ShedPuzzle puzzle;       /* as far as it is known */
  Temptations temptations; /* of the first turn */
  ShedPlay solution;
  ShedPosition position; /* at the end of the line so far */
  size_t rivals_refuted; /* how many of that position's choices have been looked at */
  uint64_t graded;       /* deals so far that met every condition but perhaps the grade */
  int most_difficulty;   /* of those */
} Candidate;

/* Takes up a deal with A on turn. Most are rejected at sight, without a search. */
void candidate_start(Candidate *candidate, const ShedPosition *deal);

/* Goes on until the deal is accepted or rejected, or the prover halts. */
void candidate_work(Candidate *candidate);

/* True once the deals so far are enough to judge by, and any puzzles among them were far too easy for the order. */
bool candidate_grade_is_out_of_reach(const Candidate *candidate, uint64_t deals);

#endif
