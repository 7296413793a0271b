/* Running out unopposed: a hand that keeps the lead to its end, because no opponent can beat any play but the last.
 * It is the plainest kind of win, so where there is one, people expect to be shown it. */
#ifndef SHED_RUNOUT_H
#define SHED_RUNOUT_H

#include "analysis/prover.h"

typedef struct Runout {
  int plays;      /* in the quickest one; 0 if there is none, or the prover stopped */
  ShedPlay first; /* the most natural start of a quickest one */
} Runout;

/* For the seat on turn. A partner only has to pass. */
Runout runout_find(Prover *prover, const ShedPosition *position);

#endif
