/* shed_prove, held to the verifier and the naive solver. */
#include "verify/cases.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static long reallocations_left = -1; /* before one fails */

void *__real_realloc(void *old, size_t size), *__wrap_realloc(void *old, size_t size);
void *__wrap_realloc(void *old, size_t size) {
  return reallocations_left >= 0 && reallocations_left-- == 0 ? NULL : __real_realloc(old, size);
}

static void assert_wins(const Text *text) {
  Outcome outcome = text_verify(text->data);
  ck_assert_msg(outcome.finding == STRATEGY_WINS, "%s%s", outcome.report, outcome.errors);
}

/* Its strategy has thousands of lines. */
static Deal deal_large(void) { return (Deal){"3", rules_from("3"), deal_from("34567TJKK 345679QAA")}; }

START_TEST(every_strategy_is_the_naive_winners_and_wins) {
  Random random = {41 + (uint64_t)_i};
  int wins_of_a = 0, with_lines = 0;
  for (int i = 0; i < 1000; i++) {
    Deal deal = deal_random(&random, 2 + _i, _i ? 5 : 7);
    Text text = strategy_of(&deal);
    Naive *naive = naive_new(&deal.rules);
    bool a_wins = naive_winner(naive, &deal.position) == SHED_SIDE_A;
    ck_assert_msg((strstr(text.data, "\nwinner A\n") != NULL) == a_wins, "%.200s", text.data);
    assert_wins(&text);
    wins_of_a += a_wins;
    with_lines += !strstr(text.data, "\nend 0\n");
    naive_free(naive);
    free(text.data);
  }
  ck_assert(wins_of_a > 200 && wins_of_a < 800 && with_lines > 500);
}

START_TEST(the_head_has_just_what_differs_from_the_rule_set) {
  Deal deal = {"pagat", rules_from("pagat-bomb-trio_pair-four"), deal_from("KK 45 3")};
  deal.rules.both_jokers = deal.rules.repeated_kickers = true;
  deal.position = deal_following(&deal.rules, deal.position, 0, "QQ", 1);
  Text text = strategy_of(&deal);
  ck_assert_str_eq(text.data, "shedsolve strategy 1\n"
                              "rules pagat ban=trio_pair,bomb both_jokers=true repeated_kickers=true\n"
                              "start KK/45/3 A QQ B\nwinner A\nend 0\n");
  free(text.data);
}

START_TEST(a_run_out_takes_a_line_for_each_play_but_the_last) {
  Text text = strategy_of(&(Deal){"standard", rules_from("standard"), deal_from("3456789TJQKA222rR 3355779JJKK")});
  ck_assert_ptr_nonnull(strstr(text.data, "\nend 2\n"));
  free(text.data);
}

START_TEST(what_the_text_would_misstate_is_refused) {
  static const char *const cases[][4] = {{"7", "3", "3 4", "unknown_rules"},
                                         {"5", "standard", "3 4", "made_up_rules"},
                                         {"6", "6", "3 4", "needs_three_hands"},
                                         {"botzone", "botzone", "33334444 5", "tool_differs"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    ShedRules rules = rules_from(cases[i][1]);
    ShedPosition position = deal_from(cases[i][2]);
    ShedFault fault;
    Text text = {0};
    ck_assert_int_ne(shed_prove(solver, cases[i][0], &rules, &position, &(ShedStrategyOutput){text_add, &text, 0}, NULL,
                                &(ShedStrategyProgress){0}, &fault),
                     SHED_OK);
    ck_assert_str_eq(fault.reason, cases[i][3]);
    ck_assert_uint_eq(text.size, 0);
  }
}

/* Case 1 also has an allocation fail in most runs. */
START_TEST(short_runs_make_a_whole_strategy_and_nothing_before_looks_like_one) {
  Deal deal = deal_large();
  Text text = {0};
  ShedStrategyWriter *writer = NULL;
  ShedStrategyProgress progress = {0};
  ck_assert_int_eq(shed_strategy_writer_new(solver, deal.name, &deal.rules, &deal.position,
                                            &(ShedStrategyOutput){text_add, &text, 0}, &writer, NULL),
                   SHED_OK);
  uint64_t runs = 0, failures = 0;
  for (; progress.state == SHED_STRATEGY_UNFINISHED; runs++) {
    ck_assert(!text.size || (text.data[text.size - 1] == '\n' && !strstr(text.data, "end")));
    reallocations_left = _i && runs % 2 ? 0 : -1;
    failures += shed_strategy_writer_run(writer, &(ShedLimits){.nodes = 1 + runs}, &progress, NULL) != SHED_OK;
    reallocations_left = -1;
  }
  ck_assert(runs > 20 && (failures > 0) == _i);
  ck_assert_int_eq(shed_strategy_writer_run(writer, NULL, &progress, NULL), SHED_OK);
  char end[32];
  snprintf(end, sizeof end, "\nend %" PRIu64 "\n", progress.lines);
  ck_assert_ptr_nonnull(strstr(text.data, end));
  assert_wins(&text);
  shed_strategy_writer_free(writer);
  free(text.data);
}

START_TEST(too_little_memory_leaves_no_end) {
  Deal deal = deal_large();
  ShedStrategyProgress progress = {.state = SHED_STRATEGY_OVER_MEMORY};
  size_t memory = 1;
  for (; progress.state == SHED_STRATEGY_OVER_MEMORY; memory *= 3) {
    Text text = {0};
    text_add(&text, "", 0);
    ck_assert_int_eq(shed_prove(solver, deal.name, &deal.rules, &deal.position,
                                &(ShedStrategyOutput){text_add, &text, memory}, NULL, &progress, NULL),
                     SHED_OK);
    ck_assert_uint_le(progress.lines * 24, memory);
    ck_assert_int_eq(text_verify(text.data).finding,
                     progress.state == SHED_STRATEGY_COMPLETE ? STRATEGY_WINS : STRATEGY_UNCHECKED);
    free(text.data);
  }
  ck_assert(progress.state == SHED_STRATEGY_COMPLETE && memory > 10000);
}

static bool write_refuse(void *calls, const char *text, size_t size) {
  (void)text;
  (void)size;
  ++*(int *)calls;
  return false;
}

/* Case 1 has just one write, which has the last line. */
START_TEST(a_failed_write_ends_the_work) {
  Deal deal = deal_large();
  if (_i) deal.position = deal_from("3 4");
  int calls = 0;
  ShedStrategyProgress progress;
  ck_assert_int_eq(shed_prove(solver, deal.name, &deal.rules, &deal.position,
                              &(ShedStrategyOutput){write_refuse, &calls, 0}, NULL, &progress, NULL),
                   SHED_OK);
  ck_assert(progress.state == SHED_STRATEGY_NOT_WRITTEN && calls == 1 && progress.lines < 1000);
}

TCase *prove_case(void) {
  TCase *tests = tcase_create("prove");
  tcase_add_loop_test(tests, every_strategy_is_the_naive_winners_and_wins, 0, 2);
  tcase_add_test(tests, the_head_has_just_what_differs_from_the_rule_set);
  tcase_add_test(tests, a_run_out_takes_a_line_for_each_play_but_the_last);
  tcase_add_test(tests, what_the_text_would_misstate_is_refused);
  tcase_add_loop_test(tests, short_runs_make_a_whole_strategy_and_nothing_before_looks_like_one, 0, 2);
  tcase_add_test(tests, too_little_memory_leaves_no_end);
  tcase_add_loop_test(tests, a_failed_write_ends_the_work, 0, 2);
  return tests;
}
