/* Another solver, as a shell command that reads deals and prints winners. */
#ifndef TESTS_BENCH_PEER_H
#define TESTS_BENCH_PEER_H

#include "shedsolve.h"

/* Starts the command and gives it one line, the hands with spaces between them and A on lead. The first letter that it
 * prints is the winner, A or B; anything else, or nothing in time, is SHED_UNKNOWN. `peak_kb` is raised to its memory.
 */
ShedSide peer_solve(const char *command, const ShedPosition *deal, double seconds, long *peak_kb);

#endif
