/* What the programs that check the formulas share: a solver with the formulas, and one that has to search. */
#ifndef SHED_TOOLS_SOLVERS_H
#define SHED_TOOLS_SOLVERS_H

#include "shedsolve.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline _Noreturn void program_fail(const char *reason) {
  fprintf(stderr, "%s\n", reason);
  exit(EXIT_FAILURE);
}

static inline ShedRules rules_named(const char *name) {
  ShedRules rules;
  ShedFault fault;
  if (shed_rules_named(name, &rules, &fault) != SHED_OK) program_fail(fault.message);
  return rules;
}

static inline ShedSolver *solver_for(ShedMethod method) {
  ShedOptions options = {.memory = 256 << 20};
  for (int i = 0; method == SHED_BY_SEARCH && shed_shortcut_name(i); i++)
    if (strcmp(shed_shortcut_name(i), "formulas") == 0) options.without |= 1U << i;
  ShedSolver *solver = shed_solver_new(&options);
  if (!solver) program_fail("memory ran out");
  return solver;
}

/* Ends the program unless the position is decided, and by this method. */
static inline ShedVerdict verdict_by(ShedMethod method, ShedSolver *solver, const ShedRules *rules,
                                     const ShedPosition *position) {
  ShedVerdict verdict;
  ShedFault fault;
  if (shed_solve(solver, rules, position, NULL, &verdict, &fault) != SHED_OK) program_fail(fault.message);
  if (verdict.method != method || verdict.winner == SHED_UNKNOWN) program_fail("the wrong method was used");
  return verdict;
}

/* The program's one optional argument, a count. */
static inline long count_argument(int argc, char **argv, long otherwise) {
  char *end = "";
  long count = argc > 1 ? strtol(argv[1], &end, 10) : otherwise;
  if (argc > 2 || *end || count < 1) program_fail("the one argument, if any, is a count of at least 1");
  return count;
}

#endif
