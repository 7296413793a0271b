/* What the question "puzzle" shares with the command that makes many. */
#ifndef API_PUZZLE_H
#define API_PUZZLE_H

#include "api/api.h"

enum { PUZZLE_DEFAULT_SEED = 1 };

extern const char *const puzzle_grade_names[SHED_GRADES + 1];

ShedPuzzleOrder puzzle_order(const ApiRequest *request);

/* The members of a puzzle that was found under the request's rules. */
void puzzle_put(Buffer *out, const ApiRequest *request, const ShedPuzzle *puzzle);

#endif
