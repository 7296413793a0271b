/* The question "prove": the winner's whole strategy, as text. It has no route and no row in the table. HTTP asks it as
 * "solve" in the format API_STRATEGY, and gets what fits a reply; commands and bindings stream it with api_prove. */
#ifndef API_PROVE_H
#define API_PROVE_H

#include "api/api.h"

extern const ApiQuestion prove_question;

/* Writes the strategy of a request to `output`, with limits as in api_reply. Keeps `progress` up to date. Unless the
 * strategy is complete it fails, and then the state of `progress` or the error's code says why. */
bool api_prove(ShedSolver *solver, const ApiRequest *request, ShedLimits limits, const ShedStrategyOutput *output,
               ShedStrategyProgress *progress, ApiError *error);

#endif
