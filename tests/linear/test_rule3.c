/* What docs/theory.md says of Rule 3: the shortcuts that fail, the bounds that hold, the value, and hardness. */
#include "cases.h"
#include "search/proof/bound.h"
#include "tools/rule3/claims.h"
#include "tools/rule3/cuts.h"
#include "tools/rule3/reduction.h"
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

/* One pair in the whole deal is enough for that. */
static const Counterexample WITH_ONE_PAIR[] = {{"469 3577T", SHED_SIDE_B}, {"34688T 579", SHED_SIDE_A}};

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

START_TEST(even_one_pair_is_worth_keeping_whole) {
  ShedPosition deal = deal_from(WITH_ONE_PAIR[_i].deal);
  ck_assert_int_eq(winner_under("3", &deal), WITH_ONE_PAIR[_i].winner);
  ck_assert_int_eq(splits_fixed_leader_wins(deal.hands[0], deal.hands[1]), WITH_ONE_PAIR[_i].winner == SHED_SIDE_B);
}
END_TEST

START_TEST(the_best_cut_decides_against_singles_unless_its_margin_is_zero) {
  ShedRules rules = rules_from("3");
  Naive *naive = naive_new(&rules);
  Random random = {4};
  int at_margin[3] = {0};
  for (int i = 0; i < 4000; i++) {
    ShedPosition deal = random_deal(&random, (int[]){2 + random_below(&random, 8), 2 + random_below(&random, 7), 0});
    deal.hands[1] = ranks_spread(ranks_at_least(deal.hands[1], 1));
    int margin = cuts_best_margin(deal.hands[0], deal.hands[1]);
    if (margin >= -1 && margin <= 1) at_margin[margin + 1]++;
    if (margin) ck_assert_int_eq(naive_winner(naive, &deal), margin > 0 ? SHED_SIDE_A : SHED_SIDE_B);
  }
  naive_free(naive);
  ck_assert(at_margin[0] > 200 && at_margin[2] > 200);
}
END_TEST

START_TEST(the_cut_bound_is_never_wrong) {
  ShedRules rules = rules_from("3");
  Naive *naive = naive_new(&rules);
  Random random = {5};
  int beyond_singles_bound = 0;
  for (int i = 0; i < 3000; i++) {
    ShedPosition deal = random_deal(&random, (int[]){4 + random_below(&random, 4), 4 + random_below(&random, 4), 0});
    ShedSide side = cuts_winner(&deal);
    if (side == SHED_UNKNOWN || bound_winner(&rules, &deal) != SHED_UNKNOWN) continue;
    beyond_singles_bound++;
    ck_assert_int_eq(side, naive_winner(naive, &deal));
  }
  naive_free(naive);
  ck_assert_int_gt(beyond_singles_bound, 50);
}
END_TEST

/* The margin of a word of Theorem 6, with n = 2 and m = 9. Bit i of `late` makes block i XXoo and not XooX, counted
 * from the top. Each run of singles stands on one rank here, which changes no matching. */
static int staircase_margin(int late, int high_xs, int high_os) {
  ShedCards x = 10 * shed_card(0) + (ShedCards)high_xs * shed_card(13);
  ShedCards y = 9 * shed_card(1) + (ShedCards)high_os * shed_card(14);
  const int pairs[] = {11, 9, 6, 4};
  for (int block = 0; block < 2; block++) y += 2 * shed_card(pairs[2 * block] + (late >> block & 1 ? 1 : -1));
  int best = -100;
  for (int kept = 0; kept < 16; kept++) {
    ShedCards solos = x;
    for (int i = 0; i < 4; i++) solos += kept >> i & 1 ? 2 * shed_card(pairs[i]) : 0;
    if (solos_margin(solos, y) > best) best = solos_margin(solos, y);
  }
  return best;
}

START_TEST(a_high_run_reads_any_one_block_of_a_staircase) {
  for (int late = 0; late < 4; late++)
    for (int block = 0; block < 2; block++)
      ck_assert_int_eq(staircase_margin(late, 10 - 4 * block, 3 - 2 * block), late >> block & 1 ? -1 : 1);
}
END_TEST

START_TEST(a_claim_names_the_winner_of_the_naive_solver) {
  ShedRules rules = rules_from("3");
  Naive *naive = naive_new(&rules);
  Values values = {0};
  Random random = {(uint64_t)_i};
  for (int decided = 0; decided < 100;) {
    ShedPosition deal;
    ShedSide named = claim_draw((Claim)_i, &values, &random, &deal);
    if (named == SHED_UNKNOWN || shed_cards_size(deal.hands[0]) + shed_cards_size(deal.hands[1]) > 16) continue;
    ck_assert_int_eq(named, naive_winner(naive, &deal));
    decided++;
  }
  values_free(&values);
  naive_free(naive);
}
END_TEST

START_TEST(three_blocks_of_pairs_have_a_closed_value) {
  Values values = {0};
  for (int a = 0; a <= 7; a++)
    for (int b = 1; b <= 7; b++)
      for (int c = a == 0; c <= 7; c++)
        ck_assert_int_eq(values_find(&values, (Blocks){.pairs = {a, b, c}}), sandwich_value(a, b, c));
  values_free(&values);
}
END_TEST

/* Theorem 7. */
START_TEST(the_leader_wins_far_below_both_counts) {
  Values values = {0};
  for (int n = 1; n <= 8; n++) {
    Blocks deal = {.pairs = {3 * n, 3 * n, 2}};
    ck_assert_int_eq(values_find(&values, deal), 1);
    ck_assert_int_le(blocks_count(deal, 0), 4 - 3 * n);
    ck_assert_int_le(blocks_count(deal, 1), 4 - 2 * n);
    ck_assert_int_ge(blocks_count(deal, 1), -2 * n);
  }
  values_free(&values);
}
END_TEST

/* Theorem 8, on a path of three edges. One vertex of each side covers it, and one vertex alone does not. */
START_TEST(the_deal_of_a_graph_is_won_just_by_a_cover) {
  Graph path = {.vertices = {2, 2}, .budgets = {1, _i}, .edges = {{true, true}, {false, true}}};
  Random random = {8};
  ck_assert_int_eq(reduction_x_wins(&path, (Choice){{1, 2}}, NOBODY_STRAYS, &random), _i);
  ck_assert(reduction_holds(&path, 1, &random));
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
  tcase_add_loop_test(tcase, even_one_pair_is_worth_keeping_whole, 0, 2);
  tcase_add_test(tcase, the_best_cut_decides_against_singles_unless_its_margin_is_zero);
  tcase_add_test(tcase, the_cut_bound_is_never_wrong);
  tcase_add_test(tcase, a_high_run_reads_any_one_block_of_a_staircase);
  tcase_add_loop_test(tcase, a_claim_names_the_winner_of_the_naive_solver, SIGN_OF_VALUE, CLAIMS);
  tcase_add_test(tcase, three_blocks_of_pairs_have_a_closed_value);
  tcase_add_test(tcase, the_leader_wins_far_below_both_counts);
  tcase_add_loop_test(tcase, the_deal_of_a_graph_is_won_just_by_a_cover, 0, 2);
  tcase_add_loop_test(tcase, the_singles_bound_is_never_wrong, 2, 4);
  tcase_add_test(tcase, a_hand_of_hunters_needs_no_lead);
  tcase_add_test(tcase, singles_that_a_chain_leaves_are_targets);
  return tcase;
}
