/* The puzzles of a seed, made on several threads and handed over in order. */
#ifndef CLI_SERIES_H
#define CLI_SERIES_H

#include "api/api.h"

/* Gets each puzzle in turn, on one thread at a time, and returns whether more are wanted. */
typedef bool SeriesTaker(void *context, const ShedPuzzle *puzzle);

/* Makes the order's puzzles from number 0 on, until `take` has had enough. */
bool series_run(const ShedRules *rules, const ShedPuzzleOrder *order, unsigned threads, SeriesTaker *take,
                void *context, ApiError *error);

#endif
