/* What docs/theory.md says of Rule 3: the shortcuts that fail, and the bound that holds. */
#include "cases.h"
#include "search/proof/bound.h"
#include "tools/rule3/splits.h"

static ShedSide winner_by(const ShedRules *rules, const ShedPosition *deal) {
  Naive *naive = naive_new(rules);
  ShedSide winner = naive_winner(naive, deal);
  naive_free(naive);
  return winner;
}

static ShedSide winner_under(const char *name, const ShedPosition *deal) {
  ShedRules rules = rules_from(name);
  return winner_by(&rules, deal);
}

typedef struct Counterexample {
  const char *deal;
  ShedSide winner;
} Counterexample;

static const Counterexample AGAINST_BOTH_FORMULAS[] = {{"35 4466", SHED_SIDE_B}, {"33446 55", SHED_SIDE_A}};
static const Counterexample AGAINST_FIXED_SPLITS[] = {{"344 55", SHED_SIDE_B}, {"4577 3668", SHED_SIDE_A}};

START_TEST(rules_1_and_2_can_agree_and_both_mislead) {
  Counterexample example = AGAINST_BOTH_FORMULAS[_i];
  ShedPosition deal = deal_from(example.deal);
  ck_assert_int_eq(winner_under("3", &deal), example.winner);
  ck_assert_int_ne(winner_under("1", &deal), example.winner);
  ck_assert_int_ne(winner_under("2", &deal), example.winner);
}
END_TEST

START_TEST(splits_cannot_be_fixed_in_advance) {
  Counterexample example = AGAINST_FIXED_SPLITS[_i];
  ShedPosition deal = deal_from(example.deal);
  ck_assert_int_eq(winner_under("3", &deal), example.winner);
  ck_assert_int_eq(splits_fixed_leader_wins(deal.hands[0], deal.hands[1]), example.winner == SHED_SIDE_B);
}
END_TEST

/* Any rules, with two hands and with three, on lead and in mid-trick. */
START_TEST(the_singles_bound_is_never_wrong) {
  enum { DEALS = 4000 };
  Random random = {(uint64_t)_i};
  int named[SHED_SIDE_B + 1] = {0};
  for (int i = 0; i < DEALS; i++) {
    ShedRules rules = random_rules(&random);
    ShedPosition deal = random_position(&random, &rules, _i, _i == 3 || rules.three_hands ? 6 : 10);
    ShedSide side = bound_winner(&rules, &deal);
    named[side]++;
    if (side != SHED_UNKNOWN) ck_assert_int_eq(side, winner_by(&rules, &deal));
  }
  ck_assert_int_gt(named[SHED_SIDE_A], DEALS / 20);
  ck_assert_int_gt(named[SHED_SIDE_B], DEALS / 20);
}
END_TEST

/* Both of A's cards can be beaten, but each takes a single that B has to lead. */
START_TEST(a_hand_of_hunters_needs_no_lead) {
  ShedRules rules = rules_from("3");
  ShedPosition enough = deal_from("89 345AA"), one_short = deal_from("89 34AA");
  enough.turn = one_short.turn = 1;
  ck_assert_int_eq(bound_winner(&rules, &enough), SHED_SIDE_A);
  ck_assert_int_eq(winner_by(&rules, &enough), SHED_SIDE_A);
  ck_assert_int_ne(bound_winner(&rules, &one_short), SHED_SIDE_A);
  ck_assert_int_eq(winner_by(&rules, &one_short), SHED_SIDE_B);
}
END_TEST

/* A's chain would leave 45 behind, and B waits for one of those. Without the second 4 it would leave just the 5. */
START_TEST(singles_that_a_chain_leaves_are_targets) {
  ShedRules rules = rules_from("standard");
  ShedPosition two_left = deal_from("3445567 38");
  ck_assert_int_eq(bound_winner(&rules, &two_left), SHED_SIDE_B);
  ck_assert_int_eq(winner_by(&rules, &two_left), SHED_SIDE_B);
  ShedPosition one_left = deal_from("345567 38");
  ck_assert_int_ne(bound_winner(&rules, &one_left), SHED_SIDE_B);
  ck_assert_int_eq(winner_by(&rules, &one_left), SHED_SIDE_A);
}
END_TEST

TCase *rule3_case(void) {
  TCase *tcase = tcase_create("rule3");
  tcase_add_loop_test(tcase, rules_1_and_2_can_agree_and_both_mislead, 0, 2);
  tcase_add_loop_test(tcase, splits_cannot_be_fixed_in_advance, 0, 2);
  tcase_add_loop_test(tcase, the_singles_bound_is_never_wrong, 2, 4);
  tcase_add_test(tcase, a_hand_of_hunters_needs_no_lead);
  tcase_add_test(tcase, singles_that_a_chain_leaves_are_targets);
  return tcase;
}
