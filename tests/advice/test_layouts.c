#include "advice/cases.h"
#include "advice/layouts.h"
#include "analysis/numbers.h"

#include <math.h>
#include <string.h>

static Dealt dealt;

static size_t layout_index(const Layouts *layouts, uint32_t index) {
  Layout layout = layouts_get(layouts, index);
  return dealt_index(&dealt, &layout.position);
}

START_TEST(each_layout_is_listed_once_with_its_ways) {
  Random random = {1};
  for (int round = 0; round < 200; round++) {
    ShedRules rules = random_rules(&random);
    ShedPosition position = random_position(&random, &rules, 2 + round % 2, 5);
    ShedView view = view_hiding(&random, &position, 4);
    dealt_find(&dealt, &view);
    Layouts layouts;
    ck_assert(layouts_open(&layouts, &rules, &view, (uint32_t)dealt.count, 0));
    ck_assert(layouts.exhaustive && layouts.count == dealt.count);
    for (uint32_t i = 0; i < layouts.count; i++) {
      size_t index = layout_index(&layouts, i);
      if (index == dealt.count || dealt.ways[index] != layouts_get(&layouts, i).weight) ck_abort_msg("round %d", round);
      dealt.ways[index] = 0;
    }
    layouts_close(&layouts);
  }
}
END_TEST

/* With a history too: the draws have to follow the weights that the full list gives. */
START_TEST(layouts_are_drawn_as_often_as_they_weigh) {
  enum { DRAWS = 20, SEEDS = 1000 };
  ShedRules rules = rules_from("standard");
  ShedView view = view_from("459K ???? ???", "33667TTJ2");
  if (_i) view_play_all(&rules, &view, "4 7 pass");
  dealt_find(&dealt, &view);
  static double drawn[MOST_DEALT];
  memset(drawn, 0, sizeof drawn);
  double all_drawn = 0;
  Layouts layouts;
  for (uint64_t seed = 0; seed < SEEDS; seed++) {
    ck_assert(layouts_open(&layouts, &rules, &view, DRAWS, seed));
    ck_assert(!layouts.exhaustive && layouts.count == DRAWS);
    for (uint32_t i = 0; i < DRAWS; i++) {
      double weight = layouts_get(&layouts, i).weight;
      drawn[layout_index(&layouts, i)] += weight;
      all_drawn += weight;
    }
    layouts_close(&layouts);
  }
  ck_assert(layouts_open(&layouts, &rules, &view, MOST_DEALT, 0));
  ck_assert_uint_eq(layouts.count, dealt.count);
  double total = 0;
  for (uint32_t i = 0; i < layouts.count; i++) total += layouts_get(&layouts, i).weight;
  for (uint32_t i = 0; i < layouts.count; i++) {
    double due = layouts_get(&layouts, i).weight / total * DRAWS * SEEDS;
    ck_assert_double_eq_tol(drawn[layout_index(&layouts, i)] / all_drawn * DRAWS * SEEDS, due, 4 * sqrt(due) + 2);
  }
  layouts_close(&layouts);
}
END_TEST

/* The share of the weight in which B holds these cards. */
static double share_holding(const ShedRules *rules, const ShedView *view, const char *cards) {
  Layouts layouts;
  ck_assert(layouts_open(&layouts, rules, view, SHED_MAX_LAYOUTS, 0) && layouts.exhaustive);
  double holding = 0, total = 0;
  for (uint32_t i = 0; i < layouts.count; i++) {
    total += layouts_get(&layouts, i).weight;
    if (layouts_get(&layouts, i).position.hands[1] == cards_from(cards)) holding += layouts_get(&layouts, i).weight;
  }
  layouts_close(&layouts);
  return holding / total;
}

START_TEST(a_pass_speaks_against_a_card_that_would_have_gone_out) {
  ShedRules rules = rules_from("standard");
  ShedView view = view_from("3589 ?", "4K");
  view_play_all(&rules, &view, "3 pass 8 pass");
  double share = share_holding(&rules, &view, "K");
  ck_assert(share > 0 && share < 0.2);
  view.history_length = 0;
  ck_assert_double_eq(share_holding(&rules, &view, "K"), 0.5);
}
END_TEST

START_TEST(without_splitting_a_played_rank_is_gone) {
  ShedRules rules = rules_from("2");
  ShedView view = view_from("389 ??", "557");
  view_play_all(&rules, &view, "3 5");
  ck_assert_double_eq(share_holding(&rules, &view, "7"), 1);
}
END_TEST

START_TEST(the_own_exponential_and_logarithm_agree_with_libm) {
  for (int i = -3000; i <= 3000; i += 7) {
    double x = i / 100.0;
    ck_assert_double_eq_tol(exponential(x) / exp(x), 1, 1e-5);
    ck_assert_double_eq_tol(logarithm(exp(x)), x, 2e-5);
  }
}
END_TEST

TCase *layouts_case(void) {
  TCase *tests = tcase_create("layouts");
  tcase_add_test(tests, each_layout_is_listed_once_with_its_ways);
  tcase_add_loop_test(tests, layouts_are_drawn_as_often_as_they_weigh, 0, 2);
  tcase_add_test(tests, a_pass_speaks_against_a_card_that_would_have_gone_out);
  tcase_add_test(tests, without_splitting_a_played_rank_is_gone);
  tcase_add_test(tests, the_own_exponential_and_logarithm_agree_with_libm);
  return tests;
}
