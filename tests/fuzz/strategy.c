/* Any bytes as a strategy file. What the verifier accepts must name the winner that the solver finds. */
#include "fuzz/checks.h"
#include "verify/read.h"
#include "verify/verify.h"

#include <stdlib.h>

enum { MEMORY = 1 << 16 };

static void winner_check(FILE *file) {
  static ShedSolver *solver;
  if (!solver) solver = shed_solver_new(&(ShedOptions){.memory = 1 << 20});
  Strategy strategy = {.table.memory = MEMORY};
  rewind(file);
  require(!strategy_read(file, &strategy, &(size_t){0}), "it reads the same again");
  table_release(&strategy.table);

  const Rules *given = &strategy.rules;
  const Position *at = &strategy.start;
  ShedRules rules = {given->kinds, given->split, given->both_jokers, given->repeated_kickers, given->three_hands};
  ShedPlay last = {at->last.cards, at->last.kind, at->last.rank, at->last.length};
  ShedPosition start = {{at->hands[0], at->hands[1], at->hands[2]}, last, at->seats, at->turn, at->by};
  ShedVerdict verdict;
  require(shed_solve(solver, &rules, &start, &(ShedLimits){.nodes = 10000}, &verdict, NULL) == SHED_OK,
          "the start is valid");
  require(verdict.winner != (strategy.a_wins ? SHED_SIDE_B : SHED_SIDE_A), "the winner is right");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char report[4096] = "", errors[256] = "";
  FILE *streams[] = {fmemopen((void *)data, size, "r"), fmemopen(report, sizeof report, "w"),
                     fmemopen(errors, sizeof errors, "w")};
  Finding finding = verify(streams[0], MEMORY, streams[1], streams[2]);
  if (finding == STRATEGY_WINS) winner_check(streams[0]);
  for (int i = 0; i < 3; i++) fclose(streams[i]);
  require(!*report != !*errors && !*report == (finding == STRATEGY_UNCHECKED), "there is a report or an error");
  for (const char *at = *report ? report : errors; *at; at++)
    require(*at == '\n' || (*at >= ' ' && *at <= '~'), "no byte of the file steers a terminal");
  return 0;
}
