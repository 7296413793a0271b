/* Rules that only a rare order of the moves or a rare guess of the guide's puts to use, so that no position is sure to.
 * These tests set the scene from inside. */
#include "search/agreement.h"
#include "search/cases.h"
#include "search/recursion.h"

/* The search gives only the lower pair as a kicker. While that pair is unmarked, the lead that carries it is skipped as
 * idle, and then nothing has refuted the lead that carries the higher pair. */
START_TEST(a_failure_marks_the_like_groups_under_a_marked_one) {
  ShedRules rules = rules_from("4");
  ShedPosition deal = deal_from("5566TKKK 4992");
  Node node = node_of(&rules, &deal, NULL);
  ShedPlay play;
  ck_assert_int_eq(shed_play_read(&rules, cards_from("6"), &play, NULL), SHED_OK);
  Proof loss = proof_open(), child = proof_open();
  child.marked[0] = ranks_at_least(cards_from("6"), 1);
  reason_for_failure(&loss, &node, play, &child);
  ck_assert_uint_eq(loss.marked[0], ranks_at_least(cards_from("56"), 1));
}
END_TEST

static int rank_from(const char *card) { return ranks_lowest(ranks_at_least(cards_from(card), 1)); }

static ShedPlay play_from(const ShedRules *rules, const char *cards) {
  ShedPlay play;
  ck_assert_int_eq(shed_play_read(rules, cards_from(cards), &play, NULL), SHED_OK);
  return play;
}

/* Seat `turn` is to beat the cards that seat `by` played. */
static Node node_following(const ShedRules *rules, const char *hands, char turn, char by, const char *last) {
  ShedPosition at = deal_following(rules, deal_from(hands), turn - 'A', last, by - 'A');
  return node_of(rules, &at, NULL);
}

/* What A's win needs if it begins by beating the last play with this card. */
static Proof proof_beating_with(const char *card, const char *marked_of_c) {
  Proof proof = proof_open();
  proof_cap_last_play(&proof, cap_under(rank_from(card)));
  proof.marked[1] = (uint16_t)ranks_only(rank_from(marked_of_c));
  return proof;
}

/* B cannot overtake C's play. Only a group that loses to A's play by rank may be held down by a cap instead. */
START_TEST(a_play_stands_unless_caps_hold_the_partner_down) {
  static const struct {
    const char *hands, *last, *play;
    char by;
    bool stands;
  } SCENES[] = {{"K 5 3T", "7", "T", 'A', false},
                {"K 59 3T", "7", "T", 'A', true},
                {"K 5 3T", "7", "T", 'B', true},
                {"K 5555 36666", "7", "6666", 'A', true}};
  ShedRules rules = rules_from("5");
  for (size_t i = 0; i < sizeof SCENES / sizeof *SCENES; i++) {
    Node node = node_following(&rules, SCENES[i].hands, 'C', SCENES[i].by, SCENES[i].last);
    ShedPlay play = play_from(&rules, SCENES[i].play);
    Proof proof = proof_open();
    reason_for_standing(&proof, &node, play, 1U << C_OVER_ALL);
    ck_assert_int_eq(ranks_has(proof.stands[C_OVER_ALL], play.rank), SCENES[i].stands);
    if (!SCENES[i].stands) ck_assert_int_eq(proof.caps[0][rank_from("5")], cap_up_to(node.at.last.rank));
  }
}
END_TEST

START_TEST(an_idle_lead_of_bs_stands) {
  ShedRules rules = rules_from("1");
  ShedPosition deal = deal_from("K 39 5");
  deal.turn = 1;
  Node node = node_of(&rules, &deal, NULL);
  Proof proof = proof_open();
  reason_for_skipping(&proof, &node, play_from(&rules, "9"));
  ck_assert_uint_eq(proof.stands[B_OVER_ALL], ranks_only(rank_from("9")));
}
END_TEST

/* C's 5 is too low to overtake B's 7, and is not marked. */
START_TEST(a_group_that_cannot_overtake_stays_under_the_play_or_under_its_beater) {
  ShedRules rules = rules_from("1");
  Node node = node_following(&rules, "4K 3 35", 'C', 'B', "7");
  Proof beaten = proof_beating_with("K", "3"), let_pass = beaten;
  proof_cap_last_play(&let_pass, CAP_FREE);
  ck_assert_uint_eq(overtakes_covered(&let_pass, &node), 0);
  reason_for_no_answer(&let_pass, &rules, &node, true);
  ck_assert_uint_eq(let_pass.last_stands, 1U << B_OVER_ALL);
  reason_for_no_answer(&beaten, &rules, &node, true);
  ck_assert_uint_eq(beaten.last_stands, 1U << B_OVER_MARKED);
  ck_assert_int_eq(beaten.caps[1][rank_from("5")], cap_under(rank_from("K")));
}
END_TEST

START_TEST(only_a_plain_overtake_under_the_beater_is_covered) {
  ShedRules rules = rules_from("5");
  Node node = node_following(&rules, "4K 3 38888A", 'C', 'B', "7");
  Proof proof = proof_beating_with("K", "3"), unmarked = proof;
  unmarked.marked[1] = 0;
  ck_assert_uint_eq(overtakes_covered(&proof, &node) & node.hands[2].at_least[1], ranks_only(rank_from("8")));
  ck_assert_uint_eq(overtakes_covered(&unmarked, &node), 0);

  static Search search;
  ShedPlay plays[] = {play_from(&rules, "8"), play_from(&rules, "8888")};
  Rating ratings[] = {{.score = 0}, {.score = 1}};
  ck_assert(node_pick(&search, &node, &(MoveList){.plays = plays, .ratings = ratings, .count = 2}, &proof));
  ck_assert_int_eq(plays[0].kind, SHED_BOMB);

  reason_for_skipping(&proof, &node, play_from(&rules, "8"));
  ck_assert_int_eq(proof.caps[1][rank_from("8")], cap_under(rank_from("K")));

  /* The kicker might be the marked group. */
  node = node_following(&rules, "4KKK 3 3888", 'C', 'B', "7775");
  ck_assert_uint_eq(overtakes_covered(&proof, &node), 0);
}
END_TEST

/* The loser's 4s cannot beat the 7s, and its Ts were refuted as long as they stay under a K. */
START_TEST(a_group_is_lifted_only_if_it_can_trade_slots_with_an_answer) {
  static const struct {
    const char *hands, *last, *marked, *under, *cap;
  } SCENES[] = {{"K 4T", "7", NULL, NULL, "K"},          {"K 4T", "7", "4", NULL, NULL},
                {"K 4T", "7", NULL, "Q", NULL},          {"K 4T 3", "7", NULL, NULL, NULL},
                {"K 444TTT3", "7775", NULL, NULL, NULL}, {"K 4444TTTT", "7", NULL, NULL, NULL},
                {"K 4TJQKA", "7", NULL, NULL, NULL}};
  ShedRules rules = rules_from("standard");
  for (size_t i = 0; i < sizeof SCENES / sizeof *SCENES; i++) {
    Node node = node_following(&rules, SCENES[i].hands, 'B', 'A', SCENES[i].last);
    Proof proof = proof_open();
    proof_cap(&proof, 0, ranks_only(rank_from("T")), cap_under(rank_from("K")));
    if (SCENES[i].under) proof_cap(&proof, 0, ranks_only(rank_from("4")), cap_under(rank_from(SCENES[i].under)));
    if (SCENES[i].marked) proof.marked[0] = (uint16_t)ranks_only(rank_from(SCENES[i].marked));
    reason_for_no_answer(&proof, &rules, &node, true);
    int cap = SCENES[i].cap ? cap_under(rank_from(SCENES[i].cap)) : cap_up_to(rank_from("7"));
    ck_assert_int_eq(proof.caps[0][rank_from("4")], cap);
  }
}
END_TEST

TCase *reasons_case(void) {
  TCase *tests = tcase_create("reasons");
  tcase_add_test(tests, a_failure_marks_the_like_groups_under_a_marked_one);
  tcase_add_test(tests, a_play_stands_unless_caps_hold_the_partner_down);
  tcase_add_test(tests, an_idle_lead_of_bs_stands);
  tcase_add_test(tests, a_group_that_cannot_overtake_stays_under_the_play_or_under_its_beater);
  tcase_add_test(tests, only_a_plain_overtake_under_the_beater_is_covered);
  tcase_add_test(tests, a_group_is_lifted_only_if_it_can_trade_slots_with_an_answer);
  return tests;
}
