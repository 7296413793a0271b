/* The search, as the solver sees it. It is compiled twice: for any processor, and for x86-64 with BMI2 and AVX2. */
#ifndef SHED_ENGINE_H
#define SHED_ENGINE_H

#include "search/shortcuts.h"
#include "search/table/table.h"
#include "shedsolve.h"

enum { CLAIM_SLOTS = 4096, NODES_BETWEEN_POLLS = 256 };

/* What all the searches of one solver share. */
typedef struct Commons {
  Table table;
  Without without;
  atomic_uint claims[CLAIM_SLOTS]; /* hashes of the large subtrees that some thread is in */
} Commons;

/* One thread's search of one position. */
typedef struct Quest {
  Commons *commons;
  const ShedRules *rules;
  const ShedPosition *position;
  uint64_t most_nodes; /* 0 for no limit */
  bool shared;         /* other threads may join in */
  bool (*should_stop)(void *context, uint64_t nodes);
  void *context;
} Quest;

/* Sets the verdict's winner, play and nodes. Fails only for want of memory. */
typedef ShedStatus Engine(const Quest *quest, ShedVerdict *verdict);

Engine engine_portable;
Engine engine_x86;

#endif
