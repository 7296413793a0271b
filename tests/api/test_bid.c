/* The question "bid". */
#include "api/ask.h"
#include "api/cases.h"

#include <stdio.h>

#define HAND "3345678TJQQKAA22R"
#define SMALL "3345678TJQQKAA22"

static void assert_prospect(const cJSON *role, ShedProspect prospect) {
  ck_assert_double_eq_tol(member(role, "table_chance")->valuedouble, prospect.table_chance, 0.00011);
  ck_assert_double_eq_tol(member(role, "points")->valuedouble, prospect.points, 0.00006);
}

START_TEST(the_reply_is_the_librarys_bid_after_each_highest) {
  static const char *const hands[] = {HAND, "3345577899TJJQQKA", "QQQKKKKAAAA2222rR"};
  ask_question(&bid_question);
  for (int i = 0; i < COUNT(hands); i++) {
    char body[128];
    snprintf(body, sizeof body, "{'hand': '%s', 'highest': %d}", hands[i], _i);
    ApiRequest request = request_from(body);
    ShedCards hand = 0;
    ShedBid bid;
    shed_cards_parse(hands[i], &hand, NULL);
    ck_assert_int_eq(shed_bid(&request.rules, hand, _i, &bid, NULL), SHED_OK);
    ck_assert(api_is_trivial(&request));
    const cJSON *reply = ask(body);
    ck_assert_int_eq(member(reply, "bid")->valueint, bid.bid);
    assert_prospect(member(reply, "landlord"), bid.landlord);
    assert_prospect(member(reply, "peasant"), bid.peasant);
  }
}
END_TEST

static const char *const spellings[] = {
    "{'hand': 'R22AAKQQJT8765433', 'seed': 5, 'id': 1, 'timeout_ms': 1, 'highest': 0}",
    "{'hand': '我：3 3 4 5 6 7 8 10 J Q Q K A A 2 2 大王'}",
    "{'hand': 'landlord_up: ３３45678tjqqkaa22D'}",
    "{'hand': 'S3 H3 D4 D5 D6 D7 D8 DT SJ SQ HQ SK SA HA S2 H2 RJ'}",
    "{'hand': ['3', '3', '45678', '10', 'J', 'QQ', 'K', 'AA', '22', 'R']}",
    "{'hand': [3, 3, 4, 5, 6, 7, 8, 10, 11, 12, 12, 13, 14, 14, 17, 17, 30], 'encoding': 'douzero', 'rules': "
    "'standard'}",
    "{'hand': [0, 1, 4, 8, 12, 16, 20, 28, 32, 36, 37, 40, 44, 45, 48, 49, 53], 'encoding': 'botzone', 'rules': "
    "'standard'}",
};

START_TEST(a_hand_is_read_however_it_is_written) {
  ask_question(&bid_question);
  assert_member(ask(spellings[_i]), "position", "{'rules':'standard','hand':'" HAND "','highest':0}");
}
END_TEST

START_TEST(an_encoding_says_which_joker_stands_alone) {
  ask_question(&bid_question);
  assert_member(ask("{'hand': '" SMALL "B', 'encoding': 'rlcard'}"), "position.hand", "'" SMALL "r'");
}
END_TEST

static const Refusal refusals[] = {
    {"{}", "bad_field", "hand", "missing"},
    {"{'hand': ''}", "bad_deal", "hand", "this one has 0"},
    {"{'hand': '" SMALL "'}", "bad_deal", "hand", "this one has 16"},
    {"{'hand': '" HAND "999'}", "bad_deal", "hand", "this one has 20"},
    {"{'hand': '33333678TJQQKAA22'}", "bad_deal", "hand", "five 3s"},
    {"{'hand': '" SMALL "?'}", "bad_card", "hand", "name all"},
    {"{'hand': '" SMALL "B'}", "bad_card", "hand", "either joker"},
    {"{'hand': '" SMALL " pass'}", "bad_card", "hand", "pass"},
    {"{'hand': [3, 4]}", "bad_card", "hand", "encoding"},
    {"{'hand': [3, 3], 'encoding': 'botzone'}", "bad_deal", "hand", "twice"},
    {"{'hand': 17}", "bad_field", "hand", "string"},
    {"{'hand': '" HAND "', 'highest': 4}", "bad_deal", "highest", "is 4"},
    {"{'hand': '" HAND "', 'highest': 256}", "bad_deal", "highest", "is 256"},
    {"{'hand': '" HAND "', 'highest': -1}", "bad_field", "highest", "from 0"},
    {"{'hand': '" HAND "', 'seed': 'x'}", "bad_field", "seed", "from 0"},
    {"{'hand': '" HAND "', 'rules': 3}", "bad_field", "rules", "Dou Dizhu"},
    {"{'hand': '" HAND "', 'turn': 'B'}", "bad_field", "turn", "no field"},
    {"{'hand': '" HAND "', 'unseen': '4'}", "bad_field", "unseen", "no field"},
    {"{'hands': ['" HAND "', '4']}", "bad_field", "hands", "use hand,"},
};

START_TEST(bad_input_is_refused) {
  ask_question(&bid_question);
  assert_refused(&refusals[_i]);
}
END_TEST

START_TEST(the_key_has_all_but_the_seed) {
  static const char *const bodies[] = {"{'hand': '" HAND "'}", "{'hand': '" SMALL "r'}",
                                       "{'hand': '" HAND "', 'highest': 1}", "{'hand': '" HAND "', 'rules': 'pagat'}"};
  ask_question(&bid_question);
  ApiRequest seeded = request_from("{'hand': '" HAND "', 'seed': 9}");
  for (int i = 0; i < COUNT(bodies); i++) {
    ApiRequest request = request_from(bodies[i]);
    ck_assert(requests_share_key(&request, &seeded) == (i == 0));
  }
}
END_TEST

void bid_tests_add(TCase *tests) {
  tcase_add_loop_test(tests, the_reply_is_the_librarys_bid_after_each_highest, 0, SHED_MAX_BID + 1);
  tcase_add_loop_test(tests, a_hand_is_read_however_it_is_written, 0, COUNT(spellings));
  tcase_add_test(tests, an_encoding_says_which_joker_stands_alone);
  tcase_add_loop_test(tests, bad_input_is_refused, 0, COUNT(refusals));
  tcase_add_test(tests, the_key_has_all_but_the_seed);
}
