/* The two matchings that prove a verdict under Rule 1. */
#include "cases.h"

/* The most targets that the hunters can take, by trying each way. */
static int most_taken(ShedCards hunters, ShedCards targets, bool table_empty) {
  if (!hunters) return 0;
  int hunter = ranks_lowest(ranks_at_least(hunters, 1));
  hunters -= shed_card(hunter);
  int most = most_taken(hunters, targets, false) + table_empty;
  if (table_empty && most_taken(hunters, targets, true) > most) most = most_taken(hunters, targets, true);
  EACH_RANK(target, ranks_at_least(targets, 1) & ranks_below(hunter)) {
    int taken = 1 + most_taken(hunters, targets - shed_card(target), table_empty);
    if (taken > most) most = taken;
  }
  return most;
}

static void matching_check(const ShedPosition *position, int seat, const ShedMatching *matching) {
  ShedCards hunters = position->hands[seat], targets = position->hands[1 - seat];
  targets -= shed_card(ranks_lowest(ranks_at_least(targets, 1)));
  if (seat == position->turn) targets += position->last.cards;
  bool table_empty = seat == position->turn && !position->last.cards;
  ck_assert_int_eq((int)matching->count, most_taken(hunters, targets, table_empty));
  for (size_t i = 0; i < matching->count; i++) {
    int8_t hunter = matching->hunters[i], target = matching->targets[i];
    ck_assert(hunter > target && shed_cards_count(hunters, hunter));
    ck_assert(i == 0 && table_empty ? target == SHED_EMPTY_TABLE : target >= 0 && shed_cards_count(targets, target));
    hunters -= shed_card(hunter);
    if (target >= 0) targets -= shed_card(target);
  }
  ck_assert_uint_eq(matching->missed, targets);
}

START_TEST(the_matchings_are_real_and_largest_and_give_the_naive_winner) {
  Random random = {23};
  ShedRules rules = rules_from("1");
  Naive *naive = naive_new(&rules);
  for (int i = 0; i < 2000; i++) {
    ShedPosition position = random_position(&random, &rules, 2, 6);
    ShedMatching matchings[2];
    ck_assert(shed_matchings(&rules, &position, matchings));
    for (int seat = 0; seat < 2; seat++) matching_check(&position, seat, &matchings[seat]);
    int turn = position.turn;
    ck_assert_int_eq(naive_winner(naive, &position),
                     shed_side_of(matchings[turn].count > matchings[1 - turn].count ? turn : 1 - turn));
  }
  naive_free(naive);
}

START_TEST(only_two_hands_of_solos_have_matchings) {
  static const char *const cases[][2] = {{"3-pair-trio-four", "3 4"}, {"3", "3 4"}, {"1", "3 4 5"}, {"1", "R R"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    ShedRules rules = rules_from(cases[i][0]);
    ShedPosition position = deal_from(cases[i][1]);
    ck_assert(shed_matchings(&rules, &position, (ShedMatching[2]){0}) == (i == 0));
  }
}

TCase *matchings_case(void) {
  TCase *tcase = tcase_create("matchings");
  tcase_add_test(tcase, the_matchings_are_real_and_largest_and_give_the_naive_winner);
  tcase_add_test(tcase, only_two_hands_of_solos_have_matchings);
  return tcase;
}
