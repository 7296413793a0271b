/* One analysis: its solver, its rules, and what is left of the limits of its present run. */
#ifndef SHED_PROVER_H
#define SHED_PROVER_H

#include "shedsolve.h"

#define PROVER_UNLIMITED UINT64_MAX

typedef struct Prover {
  ShedSolver *solver;
  const ShedRules *rules;
  ShedLimits limits;
  uint64_t nodes;       /* spent so far, by the solver and the distance search together */
  uint64_t pause_at;    /* the count of nodes that ends the present allowance */
  int64_t next_poll_ns; /* when `cancelled` is due to be asked again */
  ShedStatus status;
  bool stopped; /* until the next run: a limit was reached, or memory ran out */
} Prover;

/* Starts a run under new limits, which may be NULL. */
void prover_resume(Prover *prover, const ShedLimits *limits);

/* Lets the work that follows spend this many nodes before it pauses. */
static inline void prover_allow(Prover *prover, uint64_t nodes) {
  prover->pause_at = nodes > PROVER_UNLIMITED - prover->nodes ? PROVER_UNLIMITED : prover->nodes + nodes;
}

/* Work that returns while this holds has no answer. */
static inline bool prover_halted(const Prover *prover) { return prover->stopped || prover->nodes >= prover->pause_at; }

static inline void prover_fail(Prover *prover, ShedStatus status) {
  prover->status = status;
  prover->stopped = true;
}

/* Looks at the caller's limits, and returns whether the work may go on. */
bool prover_poll(Prover *prover);

/* Counts one node of a search, and returns whether it may go on. */
static inline bool prover_visit(Prover *prover) {
  if (prover_halted(prover)) return false;
  prover->nodes++;
  bool poll_due = prover->nodes % 64 == 0 || (prover->limits.nodes && prover->nodes >= prover->limits.nodes);
  return poll_due ? prover_poll(prover) : !prover_halted(prover);
}

/* Who wins a valid position, which may be finished. The winner is unknown only if the prover has halted. */
ShedVerdict prover_decide(Prover *prover, const ShedPosition *position);

/* Who wins after a legal play. */
ShedSide prover_winner_after(Prover *prover, const ShedPosition *position, ShedPlay play);

/* realloc for `count` items. A failure stops the prover, and leaves `memory` as it was. */
void *prover_resize(Prover *prover, void *memory, size_t count, size_t size);

#endif
