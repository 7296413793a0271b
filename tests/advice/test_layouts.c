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
    ck_assert(layouts_open(&layouts, &rules, &view, NULL, (uint32_t)dealt.count, 0));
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

/* Whatever is believed, the draws have to follow the weights that the full list gives. */
START_TEST(layouts_are_drawn_as_often_as_they_weigh) {
  enum { DRAWS = 20, SEEDS = 1000 };
  ShedRules rules = rules_from("standard");
  ShedView view = view_from("459K ???? ???", "33667TTJ2");
  Beliefs beliefs;
  Random random = {4};
  for (size_t i = 0; i < sizeof beliefs / sizeof(double); i++)
    ((double *)beliefs.of)[i] = _i ? 0.2 + random_share(&random) : 1;
  dealt_find(&dealt, &view);
  static double drawn[MOST_DEALT];
  memset(drawn, 0, sizeof drawn);
  double all_drawn = 0;
  Layouts layouts;
  for (uint64_t seed = 0; seed < SEEDS; seed++) {
    ck_assert(layouts_open(&layouts, &rules, &view, &beliefs, DRAWS, seed));
    ck_assert(!layouts.exhaustive && layouts.count == DRAWS);
    for (uint32_t i = 0; i < DRAWS; i++) {
      double weight = layouts_get(&layouts, i).weight;
      drawn[layout_index(&layouts, i)] += weight;
      all_drawn += weight;
    }
    layouts_close(&layouts);
  }
  ck_assert(layouts_open(&layouts, &rules, &view, &beliefs, MOST_DEALT, 0));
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

START_TEST(without_splitting_a_played_rank_is_gone) {
  ShedRules rules = rules_from("2");
  ShedView view = view_from("389 ??", "557");
  view_play_all(&rules, &view, "3 5");
  Layouts layouts;
  ck_assert(layouts_open(&layouts, &rules, &view, NULL, SHED_MAX_LAYOUTS, 0) && layouts.count == 1);
  ck_assert(layouts_get(&layouts, 0).position.hands[1] == cards_from("7"));
  layouts_close(&layouts);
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
  tcase_add_test(tests, without_splitting_a_played_rank_is_gone);
  tcase_add_test(tests, the_own_exponential_and_logarithm_agree_with_libm);
  return tests;
}
