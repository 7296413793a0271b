/* What the search of a position finds. */
#ifndef SHED_RESULT_H
#define SHED_RESULT_H

#include "search/hand.h"

/* A side's width says how many of its moves are tried (aim.h). A win is proved if it holds against the loser's full
 * width. Against a narrower one it is only presumed. */
enum { NARROWEST = 1, FULL_WIDTH = 4 };

typedef struct Result {
  ShedSide winner; /* SHED_UNKNOWN if the search was stopped */
  int loser_width;
} Result;

#define RESULT_UNKNOWN ((Result){SHED_UNKNOWN, FULL_WIDTH})

SEARCH_INLINE Result result_proved(ShedSide winner) { return (Result){winner, FULL_WIDTH}; }
SEARCH_INLINE bool result_is_proved(Result result) { return result.loser_width == FULL_WIDTH; }

SEARCH_INLINE ShedSide side_against(ShedSide side) {
  assert(side != SHED_UNKNOWN);
  return side == SHED_SIDE_A ? SHED_SIDE_B : SHED_SIDE_A;
}

#endif
