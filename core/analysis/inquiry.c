#include "analysis/inquiry.h"

#include "game/position.h"
#include "solver/solver.h"

#include <stdlib.h>

enum { POLL_INTERVAL_NS = 1000000 };

void inquiry_resume(Inquiry *inquiry, const ShedLimits *limits) {
  uint64_t spent = inquiry->nodes;
  *inquiry =
      (Inquiry){.solver = inquiry->solver, .rules = inquiry->rules, .nodes = spent, .pause_at = INQUIRY_UNLIMITED};
  if (!limits) return;
  inquiry->limits = *limits;
  /* Here the limit is on the nodes of all runs. */
  inquiry->limits.nodes = limits->nodes && limits->nodes < INQUIRY_UNLIMITED - spent ? spent + limits->nodes : 0;
}

bool inquiry_poll(Inquiry *inquiry) {
  const ShedLimits *limits = &inquiry->limits;
  if (limits->nodes && inquiry->nodes >= limits->nodes) inquiry->stopped = true;
  if (!inquiry->stopped && (limits->deadline_ns || limits->cancelled)) {
    int64_t now = shed_now_ns();
    inquiry->stopped = limits->deadline_ns && now >= limits->deadline_ns;
    if (!inquiry->stopped && limits->cancelled && now >= inquiry->next_poll_ns) {
      inquiry->next_poll_ns = now + POLL_INTERVAL_NS;
      inquiry->stopped = limits->cancelled(limits->context);
    }
  }
  return !inquiry_halted(inquiry);
}

ShedVerdict inquiry_decide(Inquiry *inquiry, const ShedPosition *position) {
  ShedVerdict verdict = {.winner = position_finished(position)};
  /* A formula or a short proof never looks at the limits, so a long run of them is stopped here. */
  if (verdict.winner != SHED_UNKNOWN || !inquiry_poll(inquiry)) return verdict;

  ShedLimits limits = inquiry->limits;
  uint64_t end = limits.nodes && limits.nodes < inquiry->pause_at ? limits.nodes : inquiry->pause_at;
  limits.nodes = end == INQUIRY_UNLIMITED ? 0 : end - inquiry->nodes;
  ShedStatus status = solver_decide(inquiry->solver, inquiry->rules, position, &limits, &verdict);
  if (status != SHED_OK) {
    inquiry_fail(inquiry, status);
    return (ShedVerdict){.winner = SHED_UNKNOWN};
  }
  inquiry->nodes += verdict.nodes;
  /* If the allowance did not end the search, one of the caller's limits did. */
  if (verdict.winner == SHED_UNKNOWN && !inquiry_halted(inquiry)) inquiry->stopped = true;
  return verdict;
}

ShedSide inquiry_winner_after(Inquiry *inquiry, const ShedPosition *position, ShedPlay play) {
  ShedPosition next = position_after(position, play);
  return inquiry_decide(inquiry, &next).winner;
}

void *inquiry_resize(Inquiry *inquiry, void *memory, size_t count, size_t size) {
  void *resized = realloc(memory, count * size);
  if (!resized) inquiry_fail(inquiry, SHED_NO_MEMORY);
  return resized;
}
