/* Answers the records of a batch on many threads, and writes the replies in order. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "cli/batch/reader.h"
#include "cli/batch/retries.h"

typedef struct {
  uint64_t lines, errors, incomplete;
  uint64_t first_error_line; /* 0 for none */
} Totals;

static inline void totals_add_error(Totals *totals, uint64_t line) {
  if (totals->errors++ == 0 || line < totals->first_error_line) totals->first_error_line = line;
}

/* What the parts of a batch share. */
typedef struct {
  ApiRequest defaults;
  ShedSolver *solver;
  int64_t max_nodes; /* if not 0, each line gets this many in place of time, and a solver of its own */
  unsigned threads;
  bool progress;       /* draw the bar */
  uint64_t input_size; /* 0 if it is not known */
  Reader reader;
  Output output;
  Retries retries;
  Totals totals;
} Batch;

/* Appends to the output the replies to the records that are left. */
bool run_new_lines(Batch *batch);

/* Answers the retries, and patches the output with them. */
bool run_retries(Batch *batch);

#endif
