/* Deals on which a shortcut that looks sound is not, or which other solvers got wrong. The winners are computed. */
#include "search/agreement.h"
#include "search/cases.h"

typedef struct Trap {
  const char *name, *rules, *hands;
  char winner; /* A, or B for B and the team */
  const char *last;
  char turn, by;
} Trap;

static const Trap TRAPS[] = {
    {"example 1", "1", "445 3448T", 'B', NULL, 0, 0},
    {"example 2", "1", "445R 3448T", 'A', NULL, 0, 0},
    {"gap breaks chain", "standard", "34568 2", 'B', NULL, 0, 0},
    {"chain goes out", "standard", "34567 2", 'A', NULL, 0, 0},
    {"fewer cards lose", "standard", "3456 2", 'B', NULL, 0, 0},
    {"extra card wins", "1", "335 34", 'A', NULL, 0, 0},
    {"without it loses", "1", "33 34", 'B', NULL, 0, 0},
    {"higher card loses", "3", "34 5", 'B', NULL, 0, 0},
    {"lower pair wins", "3", "33 5", 'A', NULL, 0, 0},
    {"not the lowest kicker", "4", "333445 22", 'A', NULL, 0, 0},
    {"not the lowest reply", "1", "45 5", 'A', "3", 'A', 'B'},
    {"not the lowest of a block", "3", "4457 66", 'A', "3", 'A', 'B'},
    {"pass though able", "2", "3346 3445", 'A', "4", 'A', 'B'},
    {"split to lead", "3", "33446 55", 'A', NULL, 0, 0},
    {"no split", "2", "33446 55", 'B', NULL, 0, 0},
    {"split not fixed early", "3", "3455 3345", 'A', NULL, 0, 0},
    {"overtake partner", "6", "A 345 332", 'B', "5", 'C', 'B'},
    {"four is no bomb", "4", "3333 4", 'B', "22", 'A', 'B'},
    {"four is a bomb", "5", "3333 4", 'A', "22", 'A', 'B'},
    {"bomb beats four with solos", "5", "6666 3", 'A', "8888JK", 'A', 'B'},
    {"jokers as kickers", "5", "3333rR 4444", 'A', NULL, 0, 0},
    {"jokers not kickers", "standard", "333444rR 55556666", 'A', NULL, 0, 0},
    {"same rank kickers", "standard", "333344 rR", 'A', NULL, 0, 0},
    {"distinct kickers", "pagat", "333344 rR", 'B', NULL, 0, 0},
    {"two fours are no play", "standard", "33334444 rR", 'B', NULL, 0, 0},
    {"opposing bomb", "standard", "QQKK22rR 8888TT22", 'B', NULL, 0, 0},
    {"plane goes out", "standard", "33344456 3456", 'A', NULL, 0, 0},
    {"pair chain over pair chain", "standard", "3344557 667788", 'B', NULL, 0, 0},
    {"plane ranked by body", "standard", "333444555KKK 4", 'B', "6667778889TJ", 'A', 'B'},
    {"rocket is not two solos", "5", "2rR 55556", 'A', NULL, 0, 0},
    {"a top card of C's beats a solo and spoils a target", "1", "49K 4592 37J", 'B', NULL, 0, 0},
};

START_TEST(the_winner_and_every_move_are_right) {
  const Trap *trap = &TRAPS[_i];
  ShedRules rules = rules_from(trap->rules);
  ShedPosition position = deal_from(trap->hands);
  if (trap->last) position = deal_following(&rules, position, trap->turn - 'A', trap->last, trap->by - 'A');
  ShedSolver *solver = searcher_new((ShedOptions){0});
  ck_assert_msg(verdict_of(solver, &rules, &position, NULL).winner == shed_side_of(trap->winner - 'A'), "%s",
                trap->name);

  Naive *naive = naive_new(&rules);
  expect_agreement(solver, naive, &rules, &position);
  ShedPlay plays[256];
  size_t count = naive_legal_plays(&rules, &position, plays, sizeof plays / sizeof *plays);
  ck_assert_uint_le(count, sizeof plays / sizeof *plays);
  for (size_t i = 0; i < count; i++) {
    ShedPosition next = naive_after(&position, plays[i]);
    if (shed_position_finished(&next) == SHED_UNKNOWN) expect_agreement(solver, naive, &rules, &next);
  }
  naive_free(naive);
  shed_solver_free(solver);
}
END_TEST

/* Short keys make a public solver give this deal to A. */
START_TEST(a_whole_key_is_compared) {
  ShedRules rules = rules_from("standard");
  ShedPosition deal = deal_from("344566788899TJJQQK22 4455667789TTJQQAA22r");
  ShedSolver *solver = searcher_new((ShedOptions){0});
  ck_assert_int_eq(verdict_of(solver, &rules, &deal, NULL).winner, SHED_SIDE_B);
  shed_solver_free(solver);
}
END_TEST

TCase *traps_case(void) {
  TCase *tests = tcase_create("traps");
  tcase_add_loop_test(tests, the_winner_and_every_move_are_right, 0, sizeof TRAPS / sizeof *TRAPS);
  tcase_add_test(tests, a_whole_key_is_compared);
  return tests;
}
