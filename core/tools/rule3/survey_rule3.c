/* survey_rule3 [DEALS]: holds each would-be shortcut for Rule 3 against the search. It finds the smallest deals that
 * each gets wrong, and how each fares on DEALS seeded deals of several sizes. Fails if a proved bound is wrong. */
#include "cuts.h"
#include "game/random.h"
#include "search/proof/bound.h"
#include "splits.h"
#include "tools/solvers.h"

typedef enum Shortcut {
  AS_RULE_1,
  AS_RULE_2,
  BOTH_AGREE,
  SINGLES_BOUND,
  EITHER_BOUND,
  FIXED_SPLITS,
  SHORTCUTS
} Shortcut;

static const char *const NAMES[SHORTCUTS] = {"as Rule 1",     "as Rule 2",    "if those agree",
                                             "singles bound", "or cut bound", "fixed splits"};

/* Fixed splits are solved without a table, which limits the size of the deals that are all tried. */
enum { MOST_CARDS = 9, CARDS_OF_A_RANK = 4 };

typedef struct Tally {
  long decided, wrong;
  ShedPosition first_wrong[SHED_SIDE_B + 1]; /* by the side that the shortcut names */
} Tally;

typedef struct Survey {
  ShedSolver *solver;
  Shortcut end; /* the shortcuts before this one are tried */
  long deals;
  Tally tallies[SHORTCUTS];
} Survey;

static ShedSide winner_under(const Survey *survey, const char *name, const ShedPosition *deal) {
  ShedRules rules = rules_named(name);
  return verdict_by(name[0] == '3' ? SHED_BY_SEARCH : SHED_BY_FORMULA, survey->solver, &rules, deal).winner;
}

static ShedSide shortcut_winner(const Survey *survey, Shortcut shortcut, const ShedPosition *deal) {
  ShedRules rules = rules_named("3");
  ShedSide rule1 = winner_under(survey, "1", deal);
  ShedSide rule2 = winner_under(survey, "2", deal);
  switch (shortcut) {
  case AS_RULE_1:
    return rule1;
  case AS_RULE_2:
    return rule2;
  case BOTH_AGREE:
    return rule1 == rule2 ? rule1 : SHED_UNKNOWN;
  case SINGLES_BOUND:
    return bound_winner(&rules, deal);
  case EITHER_BOUND:
    return bound_winner(&rules, deal) != SHED_UNKNOWN ? bound_winner(&rules, deal) : cuts_winner(deal);
  default:
    return splits_fixed_leader_wins(deal->hands[0], deal->hands[1]) ? SHED_SIDE_A : SHED_SIDE_B;
  }
}

static void survey_deal(Survey *survey, const ShedPosition *deal) {
  ShedSide truth = winner_under(survey, "3", deal);
  survey->deals++;
  for (Shortcut shortcut = 0; shortcut < survey->end; shortcut++) {
    Tally *tally = &survey->tallies[shortcut];
    ShedSide named = shortcut_winner(survey, shortcut, deal);
    if (named == SHED_UNKNOWN) continue;
    tally->decided++;
    if (named == truth) continue;
    if (shortcut == SINGLES_BOUND || shortcut == EITHER_BOUND) program_fail("a bound is wrong");
    tally->wrong++;
    if (!tally->first_wrong[named].seats) tally->first_wrong[named] = *deal;
  }
}

/* Deals `cards` more cards in every way, on ranks from `rank` up with no gaps, since only their order matters. */
static void survey_all(Survey *survey, ShedPosition deal, int rank, int cards) {
  if (cards == 0 && deal.hands[0] && deal.hands[1]) survey_deal(survey, &deal);
  for (int both = 1; both <= cards && both <= CARDS_OF_A_RANK; both++)
    for (int of_a = 0; of_a <= both; of_a++) {
      ShedPosition more = deal;
      more.hands[0] += (ShedCards)of_a * shed_card(rank);
      more.hands[1] += (ShedCards)(both - of_a) * shed_card(rank);
      survey_all(survey, more, rank + 1, cards - both);
    }
}

static void survey_print(const Survey *survey, bool with_examples) {
  for (Shortcut shortcut = 0; shortcut < survey->end; shortcut++) {
    const Tally *tally = &survey->tallies[shortcut];
    printf("  %-15s decides %5.1f%%, wrong on %5.2f%%", NAMES[shortcut],
           100.0 * (double)tally->decided / (double)survey->deals,
           100.0 * (double)tally->wrong / (double)survey->deals);
    for (ShedSide named = SHED_SIDE_A; with_examples && named <= SHED_SIDE_B; named++) {
      const ShedPosition *deal = &tally->first_wrong[named];
      char a[SHED_CARDS_TEXT], b[SHED_CARDS_TEXT];
      if (deal->seats)
        printf("; false %s: %s v %s", named == SHED_SIDE_A ? "win" : "loss", shed_cards_format(deal->hands[0], a),
               shed_cards_format(deal->hands[1], b));
    }
    printf("\n");
  }
}

int main(int argc, char **argv) {
  long deals = count_argument(argc, argv, 200);
  ShedSolver *solver = solver_for(SHED_BY_FORMULA);
  Survey small = {.solver = solver, .end = SHORTCUTS};
  for (int cards = 2; cards <= MOST_CARDS; cards++) survey_all(&small, (ShedPosition){.seats = 2}, 0, cards);
  printf("All %ld deals of up to %d cards, with the smallest mistakes:\n", small.deals, MOST_CARDS);
  survey_print(&small, true);

  for (int size = 10; size <= 15; size += 5) {
    Survey large = {.solver = solver, .end = FIXED_SPLITS};
    Random random = {(uint64_t)size};
    while (large.deals < deals) {
      ShedPosition deal = random_deal(&random, (int[]){size, size, 0});
      survey_deal(&large, &deal);
    }
    printf("%ld seeded deals of %d v %d:\n", deals, size, size);
    survey_print(&large, false);
    fflush(stdout);
  }
  shed_solver_free(solver);
  return EXIT_SUCCESS;
}
