#include "advice/cases.h"

static ShedSolver *solver;

static void solver_open(void) { solver = shed_solver_new(&(ShedOptions){.memory = 32 << 20}); }
static void solver_close(void) { shed_solver_free(solver); }

static ShedPosition position_after_legal(const ShedRules *rules, ShedPosition position, ShedPlay play) {
  if (shed_position_play(rules, &position, play.cards, NULL, NULL) != SHED_OK) ck_abort_msg("an illegal suggestion");
  return position;
}

static bool is_estimate(ShedSuggestion suggestion) {
  return suggestion.basis == SHED_BASIS_ESTIMATE && suggestion.chance >= 0.01 && suggestion.chance <= 0.99;
}

START_TEST(a_proved_position_gets_its_win_or_a_resistance) {
  Random random = {4};
  for (int round = 0; round < 600; round++) {
    ShedRules rules = random_rules(&random);
    ShedPosition position = random_position(&random, &rules, 2 + round % 2, 5);
    ShedQuestion question = {.line = round % 3 > 0, .distance = round % 3 > 1};
    ShedAnalysis analysis;
    ck_assert_int_eq(shed_analyse(solver, &rules, &position, &question, NULL, &analysis, NULL), SHED_OK);
    ShedSuggestion suggestion = analysis.suggestion;
    ShedPosition next = position_after_legal(&rules, position, suggestion.play);
    Naive *naive = naive_new(&rules);
    if (naive_winner(naive, &position) == shed_side_of(position.turn)) {
      ck_assert(suggestion.basis == SHED_BASIS_WIN && suggestion.chance == 1 &&
                suggestion.play.cards == analysis.best.cards);
    } else {
      ck_assert(suggestion.basis == SHED_BASIS_RESISTANCE && suggestion.chance == 0 && !analysis.has_best);
      if (question.distance) ck_assert_int_eq(naive_distance(naive, &next), naive_distance(naive, &position));
    }
    if (question.line) ck_assert(analysis.line[0].play.cards == suggestion.play.cards);
    naive_free(naive);
    shed_analysis_free(&analysis);
  }
}
END_TEST

START_TEST(an_estimate_is_legal_and_never_reads_as_a_proof) {
  Random random = {5};
  for (int round = 0; round < 1000; round++) {
    ShedRules rules = random_rules(&random);
    ShedPosition position = random_position(&random, &rules, 2 + round % 2, round % 10 ? 6 : 18);
    ShedSuggestion suggestion;
    if (shed_suggest(&rules, &position, &suggestion, NULL) != SHED_OK || !is_estimate(suggestion))
      ck_abort_msg("round %d", round);
    position_after_legal(&rules, position, suggestion.play);
  }
  ShedRules rules = rules_from("6");
  ShedPosition two_hands = deal_from("3 4");
  ck_assert_int_eq(shed_suggest(&rules, &two_hands, &(ShedSuggestion){0}, NULL), SHED_BAD_DEAL);
}
END_TEST

/* Refutes the guide's favourite first, where it is wrong, and then lets the search give up at once. */
START_TEST(a_refuted_play_is_not_suggested_while_another_is_open) {
  Random random = {6};
  ShedRules rules = rules_from("standard");
  int seen = 0;
  for (int round = 0; round < 5000 && seen < 10; round++) {
    ShedPosition position = random_deal(&random, (const int[]){11, 11, 0});
    ShedSuggestion favourite;
    ShedVerdict verdict;
    shed_suggest(&rules, &position, &favourite, NULL);
    ShedPosition next = position_after_legal(&rules, position, favourite.play);
    if (favourite.chance < 0.3 || favourite.chance > 0.8 || shed_position_finished(&next) != SHED_UNKNOWN) continue;
    ck_assert_int_eq(shed_solve(solver, &rules, &next, NULL, &verdict, NULL), SHED_OK);
    if (verdict.winner == SHED_SIDE_A) continue;
    ShedAnalysis analysis;
    ck_assert_int_eq(shed_analyse(solver, &rules, &position, NULL, &(ShedLimits){.nodes = 1}, &analysis, NULL),
                     SHED_OK);
    ck_assert_int_eq(shed_solve(solver, &rules, &position, NULL, &verdict, NULL), SHED_OK);
    if (analysis.winner == SHED_UNKNOWN && verdict.winner == SHED_SIDE_A) {
      ck_assert(is_estimate(analysis.suggestion) && !analysis.has_best);
      ck_assert(analysis.suggestion.play.cards != favourite.play.cards);
      seen++;
    }
    shed_analysis_free(&analysis);
  }
  ck_assert_int_eq(seen, 10);
}
END_TEST

/* The share of B's answers to a lead that lose. */
static double share_losing(const ShedRules *rules, const ShedPosition *position, ShedPlay lead) {
  ShedPosition next = position_after_legal(rules, *position, lead);
  ShedAnalysis answers;
  ck_assert_int_eq(shed_analyse(solver, rules, &next, &(ShedQuestion){.moves = true}, NULL, &answers, NULL), SHED_OK);
  double share = 0;
  for (size_t i = 0; i < answers.move_count; i++)
    share += (answers.moves[i].winner == SHED_SIDE_A) / (double)answers.move_count;
  shed_analysis_free(&answers);
  return share;
}

START_TEST(a_considered_resistance_is_harder_to_answer_than_one_at_sight) {
  Random random = {7};
  ShedRules rules = rules_from("standard");
  double shares[2] = {0};
  for (int round = 0; round < 2000; round++) {
    ShedPosition position = random_deal(&random, (const int[]){8, 8, 0});
    for (int asked = 0; asked < 2; asked++) {
      ShedAnalysis analysis;
      ck_assert_int_eq(shed_analyse(solver, &rules, &position, &(ShedQuestion){.moves = asked}, NULL, &analysis, NULL),
                       SHED_OK);
      if (!analysis.has_best) shares[asked] += share_losing(&rules, &position, analysis.suggestion.play);
      shed_analysis_free(&analysis);
    }
  }
  ck_assert_double_gt(shares[1], shares[0]);
}
END_TEST

TCase *suggestion_case(void) {
  TCase *tests = tcase_create("suggestion");
  tcase_add_checked_fixture(tests, solver_open, solver_close);
  tcase_add_test(tests, a_proved_position_gets_its_win_or_a_resistance);
  tcase_add_test(tests, an_estimate_is_legal_and_never_reads_as_a_proof);
  tcase_add_test(tests, a_refuted_play_is_not_suggested_while_another_is_open);
  tcase_add_test(tests, a_considered_resistance_is_harder_to_answer_than_one_at_sight);
  return tests;
}
