/* The threads of a batch. Each takes a line, answers it and hands the reply to the sink. */
#ifndef CLI_CREW_H
#define CLI_CREW_H

#include "cli/retries.h"
#include "cli/sink.h"
#include "cli/source.h"

typedef struct {
  uint64_t lines, errors, incomplete;
  uint64_t first_error_line; /* 0 for none */
} Tally;

static inline void tally_error(Tally *tally, uint64_t line) {
  if (tally->errors++ == 0 || line < tally->first_error_line) tally->first_error_line = line;
}

typedef struct {
  ShedSolver *solver;
  uint64_t max_nodes; /* if not 0, each line gets this many in place of time, and a solver of its own */
  const ApiRequest *defaults;
  Source *source;
  Retries *retries; /* if not NULL, these are answered and not the source, and the sink gets patch records */
  Sink *sink;
  unsigned threads;
  bool progress;       /* draw the bar */
  uint64_t input_size; /* 0 if it is not known */
} CrewPlan;

/* Answers lines until they end or the sink fails, and adds them to `tally`. Returns 0, or an errno if no thread
 * could be started. */
int crew_run(const CrewPlan *plan, Tally *tally);

#endif
