/* What the search of a position finds. */
#ifndef SHED_RESULT_H
#define SHED_RESULT_H

#include "search/hand.h"

/* A round that seeks one side's win prunes that side's unlikely plays (aim.h). Where it then finds no win, the other
 * side's is only presumed. Later rounds prune less, so their presumptions are worth more, and a proof is worth most. */
enum { FIRST_ROUND = 1, PROVED = INT8_MAX };

typedef struct Result {
  ShedSide winner;       /* SHED_UNKNOWN if the search was stopped */
  int presumed_in_round; /* or PROVED */
} Result;

#define RESULT_UNKNOWN ((Result){SHED_UNKNOWN, PROVED})

SEARCH_INLINE Result result_proved(ShedSide winner) { return (Result){winner, PROVED}; }
SEARCH_INLINE bool result_is_proved(Result result) { return result.presumed_in_round == PROVED; }

SEARCH_INLINE ShedSide side_against(ShedSide side) {
  assert(side != SHED_UNKNOWN);
  return side == SHED_SIDE_A ? SHED_SIDE_B : SHED_SIDE_A;
}

#endif
