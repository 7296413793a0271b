/* One analysis: its solver, its rules, and what is left of the limits of its present run. */
#ifndef SHED_INQUIRY_H
#define SHED_INQUIRY_H

#include "shedsolve.h"

#define INQUIRY_UNLIMITED UINT64_MAX

typedef struct Inquiry {
  ShedSolver *solver;
  const ShedRules *rules;
  ShedLimits limits;
  uint64_t nodes;       /* spent so far, by the solver and the distance search together */
  uint64_t pause_at;    /* the count of nodes that ends the present allowance */
  int64_t next_poll_ns; /* when `cancelled` is due to be asked again */
  ShedStatus status;
  bool stopped; /* until the next run: a limit was reached, or memory ran out */
} Inquiry;

/* Starts a run under new limits, which may be NULL. */
void inquiry_resume(Inquiry *inquiry, const ShedLimits *limits);

/* Lets the work that follows spend this many nodes before it pauses. */
static inline void inquiry_allow(Inquiry *inquiry, uint64_t nodes) {
  inquiry->pause_at = nodes > INQUIRY_UNLIMITED - inquiry->nodes ? INQUIRY_UNLIMITED : inquiry->nodes + nodes;
}

/* Work that returns while this holds has no answer. */
static inline bool inquiry_halted(const Inquiry *inquiry) {
  return inquiry->stopped || inquiry->nodes >= inquiry->pause_at;
}

static inline void inquiry_fail(Inquiry *inquiry, ShedStatus status) {
  inquiry->status = status;
  inquiry->stopped = true;
}

/* Looks at the caller's limits, and returns whether the work may go on. */
bool inquiry_poll(Inquiry *inquiry);

/* Counts one node of a search, and returns whether it may go on. */
static inline bool inquiry_visit(Inquiry *inquiry) {
  if (inquiry_halted(inquiry)) return false;
  inquiry->nodes++;
  bool poll_due = inquiry->nodes % 64 == 0 || (inquiry->limits.nodes && inquiry->nodes >= inquiry->limits.nodes);
  return poll_due ? inquiry_poll(inquiry) : !inquiry_halted(inquiry);
}

/* Who wins a valid position, which may be finished. The winner is unknown only if the inquiry has halted. */
ShedVerdict inquiry_decide(Inquiry *inquiry, const ShedPosition *position);

/* Who wins after a legal play. */
ShedSide inquiry_winner_after(Inquiry *inquiry, const ShedPosition *position, ShedPlay play);

/* realloc for `count` items. A failure stops the inquiry, and leaves `memory` as it was. */
void *inquiry_resize(Inquiry *inquiry, void *memory, size_t count, size_t size);

#endif
