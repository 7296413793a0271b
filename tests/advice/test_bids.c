#include "advice/cases.h"

static ShedBid bid_for(const char *hand, int highest) {
  ShedRules rules = rules_from("standard");
  ShedBid bid;
  ck_assert_int_eq(shed_bid(&rules, cards_from(hand), highest, &bid, NULL), SHED_OK);
  return bid;
}

START_TEST(a_strong_hand_bids_and_a_weak_one_passes) {
  ShedBid strong = bid_for("3456789KKAAA222rR", _i), weak = bid_for("334456688TTJJQKK9", _i);
  ck_assert(strong.bid == (_i < SHED_MAX_BID ? SHED_MAX_BID : 0) && weak.bid == 0);
  ck_assert(strong.landlord.table_chance > 0.85 && strong.landlord.points > 1);
  ck_assert(weak.landlord.table_chance < 0.45 && weak.landlord.points < 0);
  ck_assert(weak.peasant.table_chance < strong.peasant.table_chance);
}
END_TEST

START_TEST(a_bid_is_over_the_highest_and_only_by_a_hand_that_does_better_as_landlord) {
  ShedRules rules = rules_from("standard");
  Random random = {6};
  int bids = 0;
  for (int round = 0; round < 2000; round++) {
    ShedCards deck = CARDS_DECK;
    ShedBid bid;
    int highest = round % SHED_MAX_BID;
    ck_assert_int_eq(shed_bid(&rules, random_draw(&random, &deck, SHED_BID_CARDS), highest, &bid, NULL), SHED_OK);
    if (!bid.bid) continue;
    ck_assert(bid.bid > highest && bid.bid <= SHED_MAX_BID && 2 * bid.landlord.points > bid.peasant.points);
    bids++;
  }
  ck_assert(bids > 200 && bids < 1000);
}
END_TEST

static const struct {
  const char *rules, *hand;
  int highest;
  const char *reason;
} REFUSED[] = {
    {"standard", "3456789TJQKA2rR3", 0, "bid_hand_size"}, {"standard", "3456789TJQKA2rR345", 0, "bid_hand_size"},
    {"standard", "3456789TJQKA2rR34", 4, "no_such_bid"},  {"standard", "3456789TJQKA2rR34", -1, "no_such_bid"},
    {"5", "3456789TJQKA2rR34", 0, "no_prospects"},        {"standard-bomb", "3456789TJQKA2rR34", 0, "no_prospects"},
};

START_TEST(what_cannot_bid_is_refused) {
  ShedRules rules = rules_from(REFUSED[_i].rules);
  ShedBid bid;
  ShedFault fault;
  ck_assert_int_ne(shed_bid(&rules, cards_from(REFUSED[_i].hand), REFUSED[_i].highest, &bid, &fault), SHED_OK);
  ck_assert_str_eq(fault.reason, REFUSED[_i].reason);
}
END_TEST

TCase *bids_case(void) {
  TCase *tests = tcase_create("bids");
  tcase_add_loop_test(tests, a_strong_hand_bids_and_a_weak_one_passes, 0, SHED_MAX_BID + 1);
  tcase_add_test(tests, a_bid_is_over_the_highest_and_only_by_a_hand_that_does_better_as_landlord);
  tcase_add_loop_test(tests, what_cannot_bid_is_refused, 0, sizeof REFUSED / sizeof *REFUSED);
  return tests;
}
