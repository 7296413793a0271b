/* A solver: its memory, and the way from a call to a formula or the search. */
#include "solver/solver.h"

#include "game/fault.h"
#include "linear/linear.h"
#include "solver/helpers.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

enum {
  LENDING_SHARE = 4, /* a quarter of the budget is for the tables of single calls */
  TABLE_BYTES_FOR_NODE = 96,
  NODES_BETWEEN_CHECKS = 8 * NODES_BETWEEN_POLLS, /* about a millisecond */
  LEAST_BYTES_MAPPED = 1 << 17
};

struct ShedSolver {
  SharedState shared;
  Helpers helpers;
  atomic_size_t lendable;
};

typedef struct Call {
  HelpRequest request;
  ShedSolver *solver;
  const ShedLimits *limits;
} Call;

const char *shed_shortcut_name(int index) {
  static const char *const NAMES[SHORTCUTS] = {
      [SHORTCUT_FORMULAS] = "formulas",   [SHORTCUT_PROCESSOR] = "processor", [SHORTCUT_TABLE] = "table",
      [SHORTCUT_EMBEDDING] = "embedding", [SHORTCUT_SPARES] = "spares",       [SHORTCUT_IDLE_LEADS] = "idle_leads",
      [SHORTCUT_KICKERS] = "kickers",     [SHORTCUT_BOUND] = "bound",         [SHORTCUT_SUPPORT] = "support",
      [SHORTCUT_AVX512] = "avx512",       [SHORTCUT_GUIDE] = "guide",         [SHORTCUT_ROUNDS] = "rounds",
      [SHORTCUT_HISTORY] = "history",     [SHORTCUT_BMI2] = "bmi2",           [SHORTCUT_LIFTING] = "lifting",
      [SHORTCUT_OVERTAKES] = "overtakes"};
  return index >= 0 && index < SHORTCUTS ? NAMES[index] : NULL;
}

int64_t shed_now_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000LL + now.tv_nsec;
}

ShedSolver *shed_solver_new(const ShedOptions *options) {
  ShedOptions chosen = options ? *options : (ShedOptions){0};
  size_t memory = chosen.memory ? chosen.memory : (size_t)SHED_DEFAULT_MEMORY_MB << 20;
  ShedSolver *solver = aligned_alloc(alignof(ShedSolver), sizeof *solver);
  if (!solver) return NULL;
  memset(solver, 0, sizeof *solver);
  if (!table_open(&solver->shared.table, memory - memory / LENDING_SHARE)) {
    free(solver);
    return NULL;
  }
  solver->shared.without = chosen.without;
  atomic_init(&solver->lendable, memory / LENDING_SHARE);
  helpers_start(&solver->helpers, engine_for(chosen.without), chosen.threads ? chosen.threads : 1);
  return solver;
}

void shed_solver_free(ShedSolver *solver) {
  if (!solver) return;
  helpers_stop(&solver->helpers);
  table_close(&solver->shared.table);
  free(solver);
}

/* Large loans are mapped, so that they really go back to the system. */
static void *memory_take(size_t bytes) {
  if (bytes < LEAST_BYTES_MAPPED) return calloc(1, bytes);
  void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return memory == MAP_FAILED ? NULL : memory;
}

void *solver_borrow(ShedSolver *solver, size_t bytes) {
  size_t left = atomic_load(&solver->lendable);
  do {
    if (bytes > left) return NULL;
  } while (!atomic_compare_exchange_weak(&solver->lendable, &left, left - bytes));
  void *memory = memory_take(bytes);
  if (!memory) atomic_fetch_add(&solver->lendable, bytes);
  return memory;
}

void solver_give_back(ShedSolver *solver, void *memory, size_t bytes) {
  if (!memory) return;
  if (bytes < LEAST_BYTES_MAPPED)
    free(memory);
  else
    munmap(memory, bytes);
  atomic_fetch_add(&solver->lendable, bytes);
}

static bool call_should_stop(void *context, uint64_t nodes) {
  Call *call = context;
  const ShedLimits *limits = call->limits;
  if (atomic_load(&call->request.over)) return true;
  if (limits->deadline_ns && shed_now_ns() >= limits->deadline_ns) return true;
  /* No helper has joined yet. A search that gets no memory goes on without. */
  if (nodes == NODES_WITHOUT_HISTORY && shortcut_on(call->solver->shared.without, SHORTCUT_HISTORY))
    call->request.task.history = solver_borrow(call->solver, HISTORY_BYTES);
  if (nodes % NODES_BETWEEN_CHECKS) return false;
  Helpers *helpers = &call->solver->helpers;
  table_want(&call->solver->shared.table, nodes * TABLE_BYTES_FOR_NODE * helpers->most_searching);
  if (call->request.task.joinable) helpers_offer(helpers, &call->request);
  return limits->cancelled && limits->cancelled(limits->context);
}

ShedStatus solver_decide(ShedSolver *solver, const ShedRules *rules, const ShedPosition *position,
                         const ShedLimits *limits, ShedVerdict *verdict) {
  *verdict = (ShedVerdict){0};
  if (shortcut_on(solver->shared.without, SHORTCUT_FORMULAS) && linear_solve(rules, position, verdict)) return SHED_OK;

  /* A search for a given number of nodes stays on one thread, so that it can be repeated. */
  bool joinable = solver->helpers.most_searching > 1 && !limits->nodes;
  Call call = {.solver = solver, .limits = limits};
  call.request.task =
      (SearchTask){&solver->shared, rules, position, limits->nodes, joinable, call_should_stop, &call, NULL};
  helpers_begin(&solver->helpers);
  ShedStatus status = solver->helpers.engine->solve(&call.request.task, verdict);
  helpers_finish(&solver->helpers, &call.request, verdict);
  solver_give_back(solver, call.request.task.history, HISTORY_BYTES);
  return status;
}

ShedStatus shed_solve(ShedSolver *solver, const ShedRules *rules, const ShedPosition *position,
                      const ShedLimits *limits, ShedVerdict *verdict, ShedFault *fault) {
  ShedStatus status = shed_position_check(rules, position, fault);
  if (status != SHED_OK) return status;
  status = solver_decide(solver, rules, position, limits ? limits : &(ShedLimits){0}, verdict);
  return status == SHED_OK ? status : FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
}
