/* shedsolve-verify plays a strategy file against every defence. This folder is all of it:
 *
 *   verify.c  the check itself, and its report
 *   rules.c   which plays are legal, and whose turn is next
 *   read.c    the file's text, to a start and a play for each position
 *   table.c   positions, to look up
 *   main.c    the command line */
#ifndef VERIFY_VERIFY_H
#define VERIFY_VERIFY_H

#include <stdio.h>

/* Also the exit code. */
typedef enum { STRATEGY_WINS, STRATEGY_FAILS, STRATEGY_UNCHECKED } Finding;

/* Checks a file within `memory` bytes. What it finds goes to `report`, or why it cannot check the file to `errors`. */
Finding verify(FILE *file, size_t memory, FILE *report, FILE *errors);

#endif
