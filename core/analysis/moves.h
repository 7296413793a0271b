/* The verdict and the distance of every legal choice. */
#ifndef SHED_MOVES_H
#define SHED_MOVES_H

#include "analysis/strategy.h"

/* Lists every choice, the most natural first, with nothing known about it. */
void moves_list(const Strategy *strategy);

/* Gives the winner to the moves that the root's proof covers: the best play, or else every play. */
void moves_note_proof(ShedAnalysis *analysis);

/* Proves as many moves as the limits allow. */
void moves_decide(const Strategy *strategy);

/* Gives the decided moves their distances, as far as the limits allow. */
void moves_measure(const Strategy *strategy);

/* Copies the moves with the best play first, then wins from the quickest, undecided moves, and losses from the slowest.
 */
void moves_sort(const ShedAnalysis *analysis, ShedSide mover, ShedMove *sorted);

#endif
