/* The distance of a position: how many plays the winning side still makes, when it hurries and the other side delays.
 * Every function here has no answer if it returns with the prover halted. */
#ifndef SHED_DISTANCE_H
#define SHED_DISTANCE_H

#include "analysis/memo.h"

/* The search's shortcuts. Tests switch them off, and the distances stay the same. */
typedef enum DistanceShortcut {
  DISTANCE_FEWEST_PLAYS = 1 << 0,
  DISTANCE_MOST_PLAYS = 1 << 1,
  DISTANCE_ORACLE = 1 << 2,
  DISTANCE_CANONICAL_KEYS = 1 << 3,
  DISTANCE_LOW_KICKERS = 1 << 4,
  DISTANCE_ALL_SHORTCUTS = (1 << 5) - 1
} DistanceShortcut;

/* For positions with one number of seats. It must not be copied. */
typedef struct DistanceSearch {
  Prover *prover;
  unsigned shortcuts;
  ShedSide hurrying;
  Memo positions; /* bounds on the distance */
  Memo hands;     /* the fewest plays that empty a hand */
} DistanceSearch;

void distance_open(DistanceSearch *search, Prover *prover, unsigned shortcuts);
void distance_close(DistanceSearch *search);

/* The distance of a position that `winner` wins, or SHED_NO_DISTANCE. The game may be over. */
int distance_of(DistanceSearch *search, const ShedPosition *position, ShedSide winner);

/* The same after a play, which counts too if it is the winner's. */
int distance_after(DistanceSearch *search, const ShedPosition *position, ShedPlay play, ShedSide winner);

/* Finds the most natural of the choices that keep the distance: a quickest win, or a longest resistance. */
bool distance_choose(DistanceSearch *search, const ShedPosition *position, ShedSide winner, ShedPlay *play);

#endif
