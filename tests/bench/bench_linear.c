/* bench_linear [DEALS]: times the formulas through the public library, beside the search on the first DEALS deals,
 * and says whether each floor holds. */
#include "game/random.h"
#include "naive/notation.h"
#include "tools/solvers.h"

enum {
  DEALS = 100000,
  SEARCHED_DEALS = 20,
  MOST_NODES = 500000,
  ROUNDS = 5,
  FEWEST_CARDS = 1000,
  MOST_CARDS = 10000000
};

static const char *floor_word(bool holds) { return holds ? "holds" : "MISSED"; }

/* Too many for a branch predictor to learn. */
static ShedPosition deals[DEALS];

/* The mean time of a verdict in nanoseconds, in the best round. */
static double formula_time(const ShedRules *rules) {
  ShedSolver *solver = solver_for(SHED_BY_FORMULA);
  int64_t best = INT64_MAX;
  for (int round = 0; round < ROUNDS; round++) {
    int64_t start = shed_now_ns();
    for (int i = 0; i < DEALS; i++) verdict_by(SHED_BY_FORMULA, solver, rules, &deals[i]);
    int64_t took = shed_now_ns() - start;
    if (took < best) best = took;
  }
  shed_solver_free(solver);
  return (double)best / DEALS;
}

/* A search that reaches MOST_NODES is stopped, and counts with the time that it had taken. */
static double search_time(const ShedRules *rules, long count, long *stopped) {
  ShedSolver *solver = solver_for(SHED_BY_SEARCH);
  int64_t start = shed_now_ns();
  for (long i = 0; i < count; i++) {
    ShedVerdict verdict;
    ShedFault fault;
    if (shed_solve(solver, rules, &deals[i], &(ShedLimits){.nodes = MOST_NODES}, &verdict, &fault) != SHED_OK)
      program_fail(fault.message);
    *stopped += verdict.winner == SHED_UNKNOWN;
  }
  double each = (double)(shed_now_ns() - start) / (double)count;
  shed_solver_free(solver);
  return each;
}

static bool rule_bench(const char *name, double floor_ns, long searched) {
  ShedRules rules = rules_from(name);
  double formula = formula_time(&rules);
  long stopped = 0;
  double search = search_time(&rules, searched, &stopped);
  printf("Rule %s, 20 v 20: formula %.0f ns; under %.0f ns: %s\n", name, formula, floor_ns,
         floor_word(formula < floor_ns));
  printf("  search %.1f ms, %.0f times as long, with %ld of %ld deals stopped at %d nodes\n", search / 1e6,
         search / formula, stopped, searched, MOST_NODES);
  return formula < floor_ns;
}

/* Deals `cards` cards to two equal hands, side by side. Ranks rise by random steps, with ties in and between hands. */
static void solos_deal(Random *random, uint32_t *ranks, size_t cards) {
  for (uint32_t *hand = ranks; hand < ranks + cards; hand += cards / 2) {
    hand[0] = 0;
    for (size_t i = 1; i < cards / 2; i++) hand[i] = hand[i - 1] + (uint32_t)random_below(random, 4);
  }
}

/* The same for Rule 2. The four cards of each rank go to either hand or to neither, until a hand is full. */
static void groups_deal(Random *random, uint32_t *ranks, size_t cards) {
  size_t sizes[2] = {0}, half = cards / 2;
  for (uint32_t card = 0; sizes[0] < half || sizes[1] < half; card++) {
    int seat = random_below(random, 3);
    if (seat < 2 && sizes[seat] < half) ranks[(size_t)seat * half + sizes[seat]++] = card / 4;
  }
}

static void solos_solve(ShedSolos mover, ShedSolos other) {
  ShedSolosVerdict verdict;
  ShedFault fault;
  if (shed_solve_solos(mover, other, NULL, &verdict, &fault) != SHED_OK) program_fail(fault.message);
}

/* The dearest case: a low solo on the table, so that a mover whose pass loses has the longest word to go through. */
static void groups_solve(ShedSolos mover, ShedSolos other) {
  ShedGroupsVerdict verdict;
  ShedFault fault;
  if (shed_solve_groups(mover, other, &(ShedGroup){0, 1}, &verdict, &fault) != SHED_OK) program_fail(fault.message);
}

typedef struct AnySize {
  const char *name;
  void (*deal)(Random *random, uint32_t *ranks, size_t cards);
  void (*solve)(ShedSolos mover, ShedSolos other);
  int rounds;
} AnySize;

/* Nanoseconds a card. Every size goes through the same ten million cards, as different deals, so that small deals
 * get no help from the cache or the branch predictor. Each is solved from both sides, as the two differ in cost. */
static double any_size_time(const AnySize *rule, uint32_t *ranks, size_t cards) {
  Random random = {cards};
  for (size_t at = 0; at < MOST_CARDS; at += cards) rule->deal(&random, ranks + at, cards);
  int64_t best = INT64_MAX;
  for (int round = 0; round < rule->rounds; round++) {
    int64_t start = shed_now_ns();
    for (size_t at = 0; at < MOST_CARDS; at += cards) {
      ShedSolos hands[2] = {{ranks + at, cards / 2}, {ranks + at + cards / 2, cards / 2}};
      for (int mover = 0; mover < 2; mover++) rule->solve(hands[mover], hands[1 - mover]);
    }
    int64_t took = shed_now_ns() - start;
    if (took < best) best = took;
  }
  return (double)best / 2 / MOST_CARDS;
}

static bool any_size_bench(const AnySize *rule) {
  uint32_t *ranks = malloc(MOST_CARDS * sizeof *ranks);
  if (!ranks) program_fail("memory ran out");
  double least = 0, most = 0;
  for (size_t cards = FEWEST_CARDS; cards <= MOST_CARDS; cards *= 10) {
    double each = any_size_time(rule, ranks, cards);
    printf("Rule %s, %8zu cards: %.2f ns a card\n", rule->name, cards, each);
    if (cards == FEWEST_CARDS || each < least) least = each;
    if (each > most) most = each;
  }
  free(ranks);
  printf("Rule %s, slowest to fastest: %.2f; within 2: %s\n", rule->name, most / least, floor_word(most <= 2 * least));
  return most <= 2 * least;
}

int main(int argc, char **argv) {
  long searched = count_argument(argc, argv, SEARCHED_DEALS);
  if (searched > DEALS) searched = DEALS;
  Random random = {20};
  for (int i = 0; i < DEALS; i++) deals[i] = random_deal(&random, (int[]){20, 20, 0});
  bool rule1 = rule_bench("1", 1000, searched);
  bool rule2 = rule_bench("2", 5000, searched);
  bool solos = any_size_bench(&(AnySize){"1", solos_deal, solos_solve, ROUNDS});
  bool groups = any_size_bench(&(AnySize){"2", groups_deal, groups_solve, 1});
  return rule1 && rule2 && solos && groups ? EXIT_SUCCESS : EXIT_FAILURE;
}
