/* compare_rule3 [DEALS]: holds the claims of docs/theory.md on Rule 3 against the search, until each has decided DEALS
 * seeded deals. Fails at the first difference. */
#include "claims.h"
#include "tools/solvers.h"

int main(int argc, char **argv) {
  long wanted = count_argument(argc, argv, 1000000);
  ShedSolver *solver = solver_for(SHED_BY_SEARCH);
  ShedRules rules = rules_named("3");
  Values values = {0};
  for (Claim claim = 0; claim < CLAIMS; claim++) {
    Random random = {4 + (uint64_t)claim};
    long deals = 0;
    for (long decided = 0; decided < wanted; deals++) {
      ShedPosition deal;
      ShedSide named = claim_draw(claim, &values, &random, &deal);
      if (named == SHED_UNKNOWN) continue;
      if (named != verdict_by(SHED_BY_SEARCH, solver, &rules, &deal).winner) program_fail("a claim is wrong");
      decided++;
    }
    printf("%s decides %ld of %ld deals, all as the search does\n", CLAIM_NAMES[claim], wanted, deals);
    fflush(stdout);
  }
  values_free(&values);
  shed_solver_free(solver);
  return EXIT_SUCCESS;
}
