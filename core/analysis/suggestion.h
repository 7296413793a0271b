/* The play that an analysis suggests where it has no winning one. */
#ifndef SHED_SUGGESTION_H
#define SHED_SUGGESTION_H

#include "analysis/prover.h"

/* In a lost position, the play that fights on best by the look of it. It needs no search. */
ShedPlay resistance_at_sight(const ShedRules *rules, const ShedPosition *position);

/* The suggestion for a position that is proved lost. If it is large or the caller is `thorough`, the few plays that
 * look best are weighed by the guide, which takes some tens of microseconds. */
ShedSuggestion suggestion_resist(const ShedRules *rules, const ShedPosition *position, ShedMethod method,
                                 bool thorough);

/* The likeliest play after a search that gave up, but none that the solver's table refutes while another is open.
 * Returns its odds. The prover may have stopped, and need not have a solver. */
int suggestion_likeliest(Prover *prover, const ShedPosition *position, ShedPlay *play);

/* That play, with the chance that its odds stand for after the prover's nodes. */
ShedSuggestion suggestion_of_odds(const Prover *prover, const ShedPosition *position, ShedPlay play, int odds);

/* Both steps. */
ShedSuggestion suggestion_estimate(Prover *prover, const ShedPosition *position);

#endif
