#include "analysis/prover.h"

#include "game/position.h"
#include "solver/solver.h"

#include <stdlib.h>

enum { POLL_INTERVAL_NS = 1000000 };

void prover_resume(Prover *prover, const ShedLimits *limits) {
  uint64_t spent = prover->nodes;
  *prover = (Prover){.solver = prover->solver, .rules = prover->rules, .nodes = spent, .pause_at = PROVER_UNLIMITED};
  if (!limits) return;
  prover->limits = *limits;
  /* Here the limit is on the nodes of all runs. */
  prover->limits.nodes = limits->nodes && limits->nodes < PROVER_UNLIMITED - spent ? spent + limits->nodes : 0;
}

bool prover_poll(Prover *prover) {
  const ShedLimits *limits = &prover->limits;
  if (limits->nodes && prover->nodes >= limits->nodes) prover->stopped = true;
  if (!prover->stopped && (limits->deadline_ns || limits->cancelled)) {
    int64_t now = shed_now_ns();
    prover->stopped = limits->deadline_ns && now >= limits->deadline_ns;
    if (!prover->stopped && limits->cancelled && now >= prover->next_poll_ns) {
      prover->next_poll_ns = now + POLL_INTERVAL_NS;
      prover->stopped = limits->cancelled(limits->context);
    }
  }
  return !prover_halted(prover);
}

ShedVerdict prover_decide(Prover *prover, const ShedPosition *position) {
  ShedVerdict verdict = {.winner = position_finished(position)};
  /* A formula or a short proof never looks at the limits, so a long run of them is stopped here. */
  if (verdict.winner != SHED_UNKNOWN || !prover_poll(prover)) return verdict;

  ShedLimits limits = prover->limits;
  uint64_t end = limits.nodes && limits.nodes < prover->pause_at ? limits.nodes : prover->pause_at;
  limits.nodes = end == PROVER_UNLIMITED ? 0 : end - prover->nodes;
  ShedStatus status = solver_decide(prover->solver, prover->rules, position, &limits, &verdict);
  if (status != SHED_OK) {
    prover_fail(prover, status);
    return (ShedVerdict){.winner = SHED_UNKNOWN};
  }
  prover->nodes += verdict.nodes;
  /* If the allowance did not end the search, one of the caller's limits did. */
  if (verdict.winner == SHED_UNKNOWN && !prover_halted(prover)) prover->stopped = true;
  return verdict;
}

ShedSide prover_winner_after(Prover *prover, const ShedPosition *position, ShedPlay play) {
  ShedPosition next = position_after(position, play);
  return prover_decide(prover, &next).winner;
}

void *prover_resize(Prover *prover, void *memory, size_t count, size_t size) {
  void *resized = realloc(memory, count * size);
  if (!resized) prover_fail(prover, SHED_NO_MEMORY);
  return resized;
}
