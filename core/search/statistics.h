/* Counts of what the search does, by kind of node. They cost nothing unless the build defines SHED_STATISTICS. */
#ifndef SHED_STATISTICS_H
#define SHED_STATISTICS_H

#include "shedsolve.h"

typedef enum Counter {
  COUNT_NODES,
  COUNT_TABLE_HITS,
  COUNT_SUMMARIES_READ,
  COUNT_RECORDS_READ, /* those whose summary let the position through */
  COUNT_BOUND_TRIES,
  COUNT_BOUND_SUCCESSES,
  COUNT_GUIDE_CALLS,
  COUNTERS
} Counter;

/* A kind of node is the number of hands less two, the seat on turn, and the seat of the last play, which for a lead
 * counts as the seat on turn. */
typedef struct Statistics {
  uint64_t counts[2][SHED_MAX_SEATS][SHED_MAX_SEATS][COUNTERS];
} Statistics;

#ifdef SHED_STATISTICS
/* Of all the searches that the calling thread has run. */
extern _Thread_local Statistics thread_statistics;

static inline void statistics_add(const ShedPosition *at, Counter counter, int count) {
  thread_statistics.counts[at->seats - 2][at->turn][at->last.cards ? at->by : at->turn][counter] += (uint64_t)count;
}
#else
static inline void statistics_add(const ShedPosition *at, Counter counter, int count) {
  (void)at, (void)counter, (void)count;
}
#endif

#endif
