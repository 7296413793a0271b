/* Each step of the proof of Rule 1 in docs/proofs.md, on all hands of up to 5 cards over 5 ranks.
 * Matchings are found by trying every pairing, so nothing here rests on the greedy pass. */
#include "cases.h"

/* Cards have the ranks 1 to TOP, and rank 0 is the empty table. */
enum { EMPTY_TABLE = 0, TOP = 5, MOST_CARDS = 5, HANDS = 252 };

static ShedCards hands[HANDS]; /* the first is empty */

static void hands_list(void) {
  int count = 0;
  hands[count++] = 0;
  for (int i = 0; i < count; i++)
    for (int rank = 1; rank <= TOP && shed_cards_size(hands[i]) < MOST_CARDS; rank++)
      if (hands[i] < shed_card(rank + 1)) hands[count++] = hands[i] + shed_card(rank);
  ck_assert_int_eq(count, HANDS);
}

/* The rank of the lowest card above `rank`, or TOP + 1. */
static int lowest_above(ShedCards cards, int rank) {
  do rank++;
  while (rank <= TOP && shed_cards_count(cards, rank) == 0);
  return rank;
}

static ShedCards weakest(ShedCards cards) { return shed_card(lowest_above(cards, -1)); }
static ShedCards less_weakest(ShedCards cards) { return cards - weakest(cards); }

static int mu(ShedCards hunters, ShedCards targets) {
  if (!hunters || !targets) return 0;
  int best = mu(less_weakest(hunters), targets);
  for (int rank = 0; shed_card(rank) < weakest(hunters); rank++) {
    if (shed_cards_count(targets, rank) == 0) continue;
    int pairs = 1 + mu(less_weakest(hunters), targets - shed_card(rank));
    if (pairs > best) best = pairs;
  }
  return best;
}

/* Check notes every assertion that it passes, which is too slow for millions of them. */
#define REQUIRE(claim)                                                                                                 \
  do {                                                                                                                 \
    if (!(claim)) ck_abort_msg("%s", #claim);                                                                          \
  } while (0)

static void lemmas_check(ShedCards p, ShedCards q) {
  int pairs = mu(p, q);
  for (int rank = 1; rank <= TOP; rank++) { /* Lemma 1 */
    int with_hunter = mu(p + shed_card(rank), q);
    int with_target = mu(p, q + shed_card(rank));
    REQUIRE(with_hunter == pairs || with_hunter == pairs + 1);
    REQUIRE(with_target == pairs || with_target == pairs + 1);
    REQUIRE(with_target <= mu(p, q + shed_card(rank - 1)));
  }
  for (int t = EMPTY_TABLE; t <= TOP; t++) { /* Lemma 2 */
    int with_table = mu(p, q + shed_card(t));
    int lowest = lowest_above(p, t);
    REQUIRE(with_table == (lowest <= TOP ? 1 + mu(p - shed_card(lowest), q) : pairs));
    for (int x = lowest; x <= TOP; x = lowest_above(p, x)) REQUIRE(with_table >= 1 + mu(p - shed_card(x), q));
  }
  bool one_is_idle = pairs < shed_cards_size(p); /* Lemma 3 */
  REQUIRE(mu(p, q + shed_card(EMPTY_TABLE)) == pairs + one_is_idle);
  if (p) REQUIRE(mu(less_weakest(p), q) == pairs - !one_is_idle);
}

START_TEST(the_lemmas_hold) {
  for (int i = 0; i < HANDS; i++)
    for (int j = 0; j < HANDS; j++) lemmas_check(hands[i], hands[j]);
}
END_TEST

static bool is_ahead(ShedCards x, ShedCards y, int t) {
  return mu(x, less_weakest(y) + shed_card(t)) > mu(y, less_weakest(x));
}

static bool play_keeps_ahead(ShedCards x, ShedCards y, int rank) {
  return x == shed_card(rank) || !is_ahead(y, x - shed_card(rank), rank);
}

static void step_check(ShedCards x, ShedCards y, int t) {
  bool pass_keeps_ahead = t != EMPTY_TABLE && !is_ahead(y, x, EMPTY_TABLE);
  int lowest = lowest_above(x, t);
  if (!is_ahead(x, y, t)) {
    REQUIRE(!pass_keeps_ahead);
    for (int rank = lowest; rank <= TOP; rank = lowest_above(x, rank)) REQUIRE(!play_keeps_ahead(x, y, rank));
  } else if (lowest > TOP) {
    REQUIRE(pass_keeps_ahead);
  } else if (shed_card(lowest) != weakest(x) || x == weakest(x) ||
             mu(y, x - weakest(less_weakest(x))) == mu(y, less_weakest(x))) {
    REQUIRE(play_keeps_ahead(x, y, lowest));
  } else {
    REQUIRE(play_keeps_ahead(x, y, lowest_above(less_weakest(x), t)));
  }
}

START_TEST(each_case_of_the_induction_holds) {
  for (int i = 1; i < HANDS; i++)
    for (int j = 1; j < HANDS; j++)
      for (int t = EMPTY_TABLE; t <= TOP; t++) step_check(hands[i], hands[j], t);
}
END_TEST

TCase *lemmas_case(void) {
  TCase *tcase = tcase_create("lemmas");
  tcase_add_checked_fixture(tcase, hands_list, NULL);
  tcase_add_test(tcase, the_lemmas_hold);
  tcase_add_test(tcase, each_case_of_the_induction_holds);
  return tcase;
}
