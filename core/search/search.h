/* The state of one thread's search. */
#ifndef SHED_SEARCH_H
#define SHED_SEARCH_H

#include "search/engine.h"
#include "search/guide/history.h"
#include "search/proof/proof.h"
#include "search/statistics.h"

enum { STACKED_PLAYS = 2048 };

typedef struct Visit Visit;

typedef struct Search {
  const SearchTask *task;
  const ShedRules *rules;
  const Guide *guide;
  Table *table;
  ReaderLock *lock;
  DisabledShortcuts without;
  uint64_t nodes;
  uint64_t pause_at; /* when the nodes reach this, the search unwinds with no verdict */
  bool stopped;      /* for good */
  bool out_of_memory;
  Visit *visit;         /* the innermost */
  const Visit *settled; /* by another thread, so the search unwinds to it */
  Result settled_result;
  Proof settled_proof;
  size_t stacked; /* the plays and ratings that the nodes on the path are using */
  ShedPlay plays[STACKED_PLAYS];
  Rating ratings[STACKED_PLAYS];
} Search;

SEARCH_INLINE void search_stop(Search *search) {
  search->stopped = true;
  search->pause_at = 0;
}

SEARCH_INLINE Result search_run_out_of_memory(Search *search) {
  search->out_of_memory = true;
  search_stop(search);
  return RESULT_UNKNOWN;
}

/* Counts a node, and says whether to go on. */
SEARCH_INLINE bool search_count(Search *search) {
  if (search->nodes >= search->pause_at) return false;
  if (++search->nodes % NODES_BETWEEN_POLLS || !search->task->should_stop(search->task->context, search->nodes))
    return true;
  search_stop(search);
  return false;
}

#endif
