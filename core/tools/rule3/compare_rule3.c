/* compare_rule3 [DEALS]: holds Theorems 4 and 5 of docs/theory.md against the search, until each has decided DEALS
 * seeded deals of 2 to 9 cards a hand. Fails at the first difference. */
#include "cuts.h"
#include "game/random.h"
#include "game/ranks.h"
#include "tools/solvers.h"

/* B keeps one card of each of its ranks. */
static ShedSide margin_winner(ShedPosition *deal) {
  deal->hands[1] = ranks_spread(ranks_at_least(deal->hands[1], 1));
  int margin = cuts_best_margin(deal->hands[0], deal->hands[1]);
  if (margin == 0) return SHED_UNKNOWN;
  return margin > 0 ? SHED_SIDE_A : SHED_SIDE_B;
}

int main(int argc, char **argv) {
  long wanted = count_argument(argc, argv, 1000000);
  ShedSolver *solver = solver_for(SHED_BY_SEARCH);
  ShedRules rules = rules_named("3");
  for (int theorem = 4; theorem <= 5; theorem++) {
    Random random = {(uint64_t)theorem};
    long deals = 0;
    for (long decided = 0; decided < wanted; deals++) {
      int first = 2 + random_below(&random, 8), second = 2 + random_below(&random, 8);
      ShedPosition deal = random_deal(&random, (int[]){first, second, 0});
      ShedSide named = theorem == 4 ? margin_winner(&deal) : cuts_winner(&deal);
      if (named == SHED_UNKNOWN) continue;
      if (named != verdict_by(SHED_BY_SEARCH, solver, &rules, &deal).winner) program_fail("a theorem is wrong");
      decided++;
    }
    printf("Theorem %d decides %ld of %ld deals, all as the search does\n", theorem, wanted, deals);
  }
  shed_solver_free(solver);
  return EXIT_SUCCESS;
}
