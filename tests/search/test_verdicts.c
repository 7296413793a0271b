/* The search against the naive solver, on seeded positions. */
#include "naive/positions.h"
#include "search/agreement.h"
#include "search/cases.h"

enum { NEIGHBOURS = 12 };

/* A proof is kept for many hands besides its own. So each position is followed by a walk through its neighbours, on
 * the same table: that is where a proof which claims too much is used. */
static void expect_agreement_around(ShedSolver *solver, Random *random, const ShedRules *rules, int most_cards) {
  int seats = rules->three_hands ? 3 : 2 + random_below(random, 2);
  ShedPosition position = random_position(random, rules, seats, seats == 2 ? most_cards : most_cards * 5 / 8);
  Naive *naive = naive_new(rules);
  for (int i = 0; i < NEIGHBOURS; i++) {
    expect_agreement(solver, naive, rules, &position);
    position = position_nearby(random, rules, position);
  }
  naive_free(naive);
}

static void expect_agreement_on_any_rules(ShedOptions options, uint64_t seed, int rounds, int most_cards) {
  Random random = {seed};
  ShedSolver *solver = searcher_new(options);
  for (int round = 0; round < rounds * test_scale(); round++) {
    ShedRules rules = random_rules(&random);
    expect_agreement_around(solver, &random, &rules, most_cards);
  }
  shed_solver_free(solver);
}

START_TEST(each_rule_set_on_a_warm_table) {
  Random random = {100 + (uint64_t)_i};
  ShedRules rules = rules_from(shed_rules_name(_i));
  ShedSolver *solver = searcher_new((ShedOptions){0});
  for (int round = 0; round < 60 * test_scale(); round++) expect_agreement_around(solver, &random, &rules, 8);
  shed_solver_free(solver);
}
END_TEST

/* A is to beat one of C's cards, if C has another. */
static ShedPosition position_following(Random *random, const ShedRules *rules, ShedPosition position) {
  ShedCards hand = position.hands[2], card = random_draw(random, &hand, 1);
  position.turn = 2;
  if (hand) shed_position_play(rules, &position, card, NULL, NULL);
  return position;
}

/* Hands of mostly single cards, where it matters most who can overtake whom. The naive solver's memo is shared too. */
START_TEST(teams_on_a_warm_table) {
  Random random = {400 + (uint64_t)_i};
  ShedRules rules = rules_from(_i ? "6" : "1");
  ShedSolver *solver = searcher_new((ShedOptions){0});
  Naive *naive = naive_new(&rules);
  for (int round = 0; round < 300 * test_scale(); round++) {
    ShedPosition position = random_deal(&random, (const int[]){2 + round % 3, 3 + round % 2, 3});
    ShedPosition following = position_following(&random, &rules, position);
    for (int i = 0; i < NEIGHBOURS; i++) {
      position.turn = (uint8_t)(i % 3);
      expect_agreement(solver, naive, &rules, &position);
      expect_agreement(solver, naive, &rules, &following);
      position = position_nearby(&random, &rules, position);
      following = position_following(&random, &rules, position);
    }
  }
  naive_free(naive);
  shed_solver_free(solver);
}
END_TEST

/* A proof that one seat wins with its partner's support is offered to every other partner. So A and that seat stay,
 * while the partner is dealt anew from a few ranks, among which its groups often differ by a card. */
START_TEST(each_supporter_on_a_warm_table) {
  static const char *const RULES[] = {"1", "2", "3", "6", "standard"};
  Random random = {500 + (uint64_t)_i};
  ShedRules rules = rules_from(RULES[_i]);
  ShedSolver *solver = searcher_new((ShedOptions){0});
  Naive *naive = naive_new(&rules);
  for (int round = 0; round < 150 * test_scale(); round++) {
    ShedCards deck = CARDS_DECK & ~(shed_card(round % 9) - 1) & (shed_card(round % 9 + 6) - 1);
    int supporter = 1 + round % 2;
    ShedPosition position = {.seats = 3};
    position.hands[0] = random_draw(&random, &deck, 3 + random_below(&random, 4));
    position.hands[3 - supporter] = random_draw(&random, &deck, 2 + random_below(&random, 3));
    for (int i = 0; i < 2 * NEIGHBOURS; i++) {
      position.hands[supporter] = random_draw(&random, &(ShedCards){deck}, 3 + random_below(&random, 3));
      position.turn = (uint8_t)(i % 3);
      expect_agreement(solver, naive, &rules, &position);
    }
  }
  naive_free(naive);
  shed_solver_free(solver);
}
END_TEST

START_TEST(bans_and_switches_share_one_table) { expect_agreement_on_any_rules((ShedOptions){0}, 1, 150, 9); }
END_TEST

START_TEST(each_shortcut_off) {
  for (int i = 0; shed_shortcut_name(i); i++)
    expect_agreement_on_any_rules((ShedOptions){.without = 1U << i}, 200 + (uint64_t)i, 50, 7);
}
END_TEST

/* With the others off, a shortcut has the most to do and nothing hides its faults. */
START_TEST(each_shortcut_alone) {
  uint32_t table = shortcut_bit("table") | shortcut_bit("embedding");
  for (int i = 0; shed_shortcut_name(i); i++)
    expect_agreement_on_any_rules((ShedOptions){.without = ~(1U << i | table)}, 300 + (uint64_t)i, 50, 7);
}
END_TEST

START_TEST(every_shortcut_off) { expect_agreement_on_any_rules((ShedOptions){.without = ~0U}, 2, 60, 5); }
END_TEST

START_TEST(a_tiny_table) { expect_agreement_on_any_rules((ShedOptions){.memory = 1}, 3, 150, 8); }
END_TEST

/* Too large for the naive solver: the plainest search that is fast enough stands in for it. */
START_TEST(larger_deals_agree_with_the_plain_search) {
  uint32_t plain = ~(shortcut_bit("table") | shortcut_bit("guide") | shortcut_bit("processor"));
  ShedSolver *solvers[] = {searcher_new((ShedOptions){.without = plain}), searcher_new((ShedOptions){0}),
                           searcher_new((ShedOptions){.memory = 1})};
  Random random = {4};
  int rounds = 400 * test_scale(), compared = 0;
  for (int round = 0; round < rounds; round++) {
    ShedRules rules = random_rules(&random);
    int seats = rules.three_hands || round % 2 ? 3 : 2;
    ShedPosition position = random_position(&random, &rules, seats, seats == 2 ? 14 : 8);
    ShedSide winner = verdict_of(solvers[0], &rules, &position, &(ShedLimits){.nodes = 10000}).winner;
    if (winner == SHED_UNKNOWN) continue;
    compared++;
    for (int i = 1; i < 3; i++) ck_assert_int_eq(verdict_of(solvers[i], &rules, &position, NULL).winner, winner);
  }
  ck_assert_int_gt(compared, rounds * 3 / 4);
  for (int i = 0; i < 3; i++) shed_solver_free(solvers[i]);
}
END_TEST

TCase *verdicts_case(void) {
  TCase *tests = tcase_create("verdicts");
  tcase_set_tags(tests, "one_thread");
  int rule_sets = 0;
  while (shed_rules_name(rule_sets)) rule_sets++;
  tcase_add_loop_test(tests, each_rule_set_on_a_warm_table, 0, rule_sets);
  tcase_add_loop_test(tests, teams_on_a_warm_table, 0, 2);
  tcase_add_loop_test(tests, each_supporter_on_a_warm_table, 0, 5);
  tcase_add_test(tests, bans_and_switches_share_one_table);
  tcase_add_test(tests, each_shortcut_off);
  tcase_add_test(tests, each_shortcut_alone);
  tcase_add_test(tests, every_shortcut_off);
  tcase_add_test(tests, a_tiny_table);
  tcase_add_test(tests, larger_deals_agree_with_the_plain_search);
  return tests;
}
