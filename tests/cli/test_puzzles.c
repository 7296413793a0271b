/* shedsolve generate. */
#include "cli/cases.h"
#include "cli/shell.h"
#include "naive/naive.h"
#include "naive/notation.h"

enum { MOST_PLAYS = 256 };

static size_t wins_count(Naive *naive, const ShedRules *rules, const ShedPosition *position, size_t *choices) {
  ShedPlay plays[MOST_PLAYS];
  size_t wins = 0;
  *choices = naive_legal_plays(rules, position, plays, MOST_PLAYS);
  for (size_t i = 0; i < *choices; i++) {
    ShedPosition next = naive_after(position, plays[i]);
    wins += naive_winner(naive, &next) == SHED_SIDE_A;
  }
  return wins;
}

/* The main line is a quickest win against the longest resistance, and the difficulty is that of its odds. */
static void puzzle_check(Naive *naive, const ShedRules *rules, ShedPosition position, const ShedPuzzle *puzzle) {
  uint64_t all = 1, winning = 1;
  int distance = puzzle->distance;
  for (size_t turn = 0; turn < puzzle->line_length; turn++) {
    size_t choices = 0;
    ck_assert_int_eq(naive_distance(naive, &position), distance);
    if (position.turn == 0) {
      winning *= wins_count(naive, rules, &position, &choices);
      all *= choices;
      distance -= puzzle->line[turn].play.cards != 0;
    }
    position = naive_after(&position, puzzle->line[turn].play);
    ck_assert_int_eq(naive_winner(naive, &position), SHED_SIDE_A);
  }
  ck_assert_uint_eq(position.hands[0], 0);
  ck_assert_uint_eq(all / winning >> puzzle->difficulty, 1);
}

static const struct {
  const char *rules;
  int sizes[SHED_MAX_SEATS];
} kinds[] = {{"1", {5, 5}},    {"2", {6, 5}}, {"standard", {7, 6}}, {"standard-pair", {5, 5}},
             {"6", {5, 3, 3}}, {"3", {2, 2}}};

START_TEST(a_puzzle_has_just_one_winning_first_play_and_its_stated_grade) {
  ShedRules rules = rules_from(kinds[_i].rules);
  ShedSolver *solver = shed_solver_new(&(ShedOptions){.memory = 16 << 20});
  Naive *naive = naive_new(&rules);
  int found = 0;
  for (uint64_t number = 0; number < 150; number++) {
    ShedPosition deal = shed_puzzle_deal(5, number, kinds[_i].sizes);
    ck_assert_int_eq(shed_position_check(&rules, &deal, NULL), SHED_OK);
    ck_assert_int_eq(shed_cards_size(deal.hands[1]), kinds[_i].sizes[1]);
    bool unique = false;
    size_t choices = 0;
    ShedPuzzle puzzle;
    ck_assert_int_eq(shed_puzzle_test(solver, &rules, &deal, &unique, NULL), SHED_OK);
    bool wanted = wins_count(naive, &rules, &deal, &choices) == 1 && choices > 1 && naive_distance(naive, &deal) > 1;
    ck_assert_int_eq(unique, wanted);
    if (!unique) continue;
    ck_assert_int_eq(shed_puzzle_grade(solver, &rules, &deal, &puzzle, NULL), SHED_OK);
    puzzle_check(naive, &rules, deal, &puzzle);
    found++;
  }
  ck_assert_int_gt(found, 0);
  naive_free(naive);
  shed_solver_free(solver);
}

static const Session sessions[] = {
    /* A seed is a promise: this output must not change. */
    {"shedsolve generate --sizes 6,6 --count 2 --seed 7", 0,
     "A       B       solution  choices  distance  difficulty  grade\n"
     "5699JK  347JKA  99              6         5           7  medium\n"
     "566789  556JA2  56789           7         2           2  easy\n",
     ""},
    {"shedsolve generate --json --threads 1 --memory 1 >one; shedsolve generate --json --threads 3 | cmp - one; wc -l "
     "<one",
     0, "10\n", ""},
    {"shedsolve generate --seed 1 >one; shedsolve generate --seed 2 | sort - one | uniq -d | wc -l", 0, "1\n", ""},
    {"shedsolve generate --grade medium --count 3 --sizes 7v7 | grep -c medium", 0, "3\n", ""},
    {"shedsolve generate --sizes 2,1 --count 150 | sort -u | wc -l", 0, "151\n", ""},
    {"shedsolve generate --sizes 1,1 --attempts 50", 3, "", "made 0 of 10"},
    {"shedsolve generate --sizes 8", 2, "", "two or three hand sizes"},
    {"shedsolve generate --sizes 20,20,20", 2, "", "54 cards"},
    {"shedsolve generate --rules 6", 2, "", "three hands"},
    {"shedsolve generate --grade evil", 2, "", "easy, medium or hard"},
};

START_TEST(generate_does_what_the_manual_says) { assert_session(&sessions[_i]); }

void puzzle_tests_add(TCase *tests) {
  tcase_add_loop_test(tests, a_puzzle_has_just_one_winning_first_play_and_its_stated_grade, 0, COUNT(kinds));
  tcase_add_loop_test(tests, generate_does_what_the_manual_says, 0, COUNT(sessions));
}
