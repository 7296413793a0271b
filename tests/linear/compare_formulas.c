/* compare_formulas [POSITIONS]: holds the verdict and winning play of each formula against the search,
 * on a million seeded positions unless told otherwise. */
#include "naive/notation.h"
#include "naive/positions.h"
#include "tools/solvers.h"

enum { MOST_CHOICES = SHED_RANKS + 1 };

enum { SIZES = 4 };

/* Out of each thousand positions, so many are of each size. The search is slow on the large ones. */
static const int SHARES[SIZES] = {1, 9, 190, 800};

/* The most cards in a hand. With solos alone a game is at its longest, and the search does not reach 20 v 20. */
static const int RULE1_SIZES[SIZES] = {13, 11, 8, 6};
static const int RULE2_SIZES[SIZES] = {20, 16, 12, 8};

typedef struct Comparison {
  ShedRules rules;
  const int *sizes;
  ShedSolver *formula, *search;
  Random random;
  long in_trick, mover_wins, full, differences;
} Comparison;

/* A fair deal of two equal hands, half of the time after A's random lead. */
static ShedPosition comparison_deal(Comparison *comparison, int size) {
  ShedPosition deal = random_deal(&comparison->random, (int[]){size, size, 0});
  if (random_below(&comparison->random, 2)) return deal;
  ShedPlay leads[MOST_CHOICES];
  int count = (int)shed_legal_plays(&comparison->rules, &deal, leads, MOST_CHOICES);
  return shed_position_after(&deal, leads[random_below(&comparison->random, count)]);
}

/* Thousands take turns: fair deals, then positions crowded into few ranks, where ties are common. */
static ShedPosition comparison_position(Comparison *comparison, long index) {
  int row = 0;
  for (long place = index % 1000; place >= SHARES[row]; row++) place -= SHARES[row];
  if (index / 1000 % 2) return random_position(&comparison->random, &comparison->rules, 2, comparison->sizes[row]);
  comparison->full += row == 0;
  return comparison_deal(comparison, comparison->sizes[row]);
}

static ShedSide comparison_search(const Comparison *comparison, const ShedPosition *position) {
  ShedSide finished = shed_position_finished(position);
  if (finished != SHED_UNKNOWN) return finished;
  return verdict_by(SHED_BY_SEARCH, comparison->search, &comparison->rules, position).winner;
}

static bool comparison_agrees(Comparison *comparison, ShedPosition position) {
  ShedVerdict verdict = verdict_by(SHED_BY_FORMULA, comparison->formula, &comparison->rules, &position);
  comparison->in_trick += position.last.kind != SHED_PASS;
  if (verdict.winner != comparison_search(comparison, &position)) return false;
  if (verdict.winner != shed_side_of(position.turn)) return true;
  comparison->mover_wins++;
  return shed_position_play(&comparison->rules, &position, verdict.play.cards, NULL, NULL) == SHED_OK &&
         comparison_search(comparison, &position) == verdict.winner;
}

static void difference_print(const ShedPosition *position) {
  char a[SHED_CARDS_TEXT], b[SHED_CARDS_TEXT], last[SHED_CARDS_TEXT];
  printf("DIFFERENT: %s v %s, %c on turn, table [%s]\n", shed_cards_format(position->hands[0], a),
         shed_cards_format(position->hands[1], b), 'A' + position->turn, shed_cards_format(position->last.cards, last));
}

static bool rule_agrees(const char *name, const int sizes[SIZES], long positions) {
  Comparison comparison = {.rules = rules_from(name),
                           .sizes = sizes,
                           .formula = solver_for(SHED_BY_FORMULA),
                           .search = solver_for(SHED_BY_SEARCH),
                           .random = {(uint64_t)name[0]}};
  for (long index = 0; index < positions; index++) {
    ShedPosition position = comparison_position(&comparison, index);
    if (!comparison_agrees(&comparison, position) && comparison.differences++ < 10) difference_print(&position);
  }
  printf("Rule %s: %ld positions (%ld in mid-trick, %ld won by the mover, %ld from deals of %d v %d), %ld differ\n",
         name, positions, comparison.in_trick, comparison.mover_wins, comparison.full, sizes[0], sizes[0],
         comparison.differences);
  fflush(stdout);
  shed_solver_free(comparison.formula);
  shed_solver_free(comparison.search);
  return comparison.differences == 0;
}

int main(int argc, char **argv) {
  long positions = count_argument(argc, argv, 1000000);
  bool rule1 = rule_agrees("1", RULE1_SIZES, positions);
  bool rule2 = rule_agrees("2", RULE2_SIZES, positions);
  return rule1 && rule2 ? EXIT_SUCCESS : EXIT_FAILURE;
}
