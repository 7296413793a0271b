/* The nodes that the search visits on some seeded deals. */
#include "search/agreement.h"
#include "search/cases.h"

static uint64_t nodes_without(uint32_t without) {
  static const struct {
    const char *rules;
    int sizes[SHED_MAX_SEATS];
  } SETS[] = {{"3", {14, 14}},  {"5", {14, 14}},         {"standard", {15, 15}},
              {"6", {8, 7, 7}}, {"standard", {8, 7, 7}}, {"1", {7, 6, 6}}};
  Random random = {6};
  ShedSolver *solver = searcher_new((ShedOptions){.without = without});
  uint64_t nodes = 0;
  for (size_t set = 0; set < sizeof SETS / sizeof *SETS; set++) {
    ShedRules rules = rules_from(SETS[set].rules);
    for (int i = 0; i < 12; i++) {
      ShedPosition deal = random_deal(&random, SETS[set].sizes);
      nodes += verdict_of(solver, &rules, &deal, &(ShedLimits){.nodes = 20000}).nodes;
    }
  }
  shed_solver_free(solver);
  return nodes;
}

/* A refactoring must leave this alone. A change to the search, or to the guide's weights, sets it anew. */
enum { SIGNATURE = 34866 };

START_TEST(all_engines_visit_the_recorded_nodes) {
  ck_assert_uint_eq(nodes_without(0), SIGNATURE);
  ck_assert_uint_eq(nodes_without(shortcut_bit("avx512")), SIGNATURE);
  ck_assert_uint_eq(nodes_without(shortcut_bit("bmi2")), SIGNATURE);
  ck_assert_uint_eq(nodes_without(shortcut_bit("processor")), SIGNATURE);
}
END_TEST

/* Otherwise the tests with a shortcut off would test nothing. */
START_TEST(each_switch_changes_the_search) {
  uint64_t nodes = nodes_without(0);
  for (int i = 0; shed_shortcut_name(i); i++) {
    if (1U << i &
        (shortcut_bit("formulas") | shortcut_bit("processor") | shortcut_bit("bmi2") | shortcut_bit("avx512")))
      continue;
    ck_assert_msg(nodes_without(1U << i) != nodes, "%s changes nothing", shed_shortcut_name(i));
  }
}
END_TEST

TCase *signature_case(void) {
  TCase *tests = tcase_create("signature");
  tcase_set_tags(tests, "one_thread");
  tcase_add_test(tests, all_engines_visit_the_recorded_nodes);
  tcase_add_test(tests, each_switch_changes_the_search);
  return tests;
}
