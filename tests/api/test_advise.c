/* The question "advise", and the suggestion of "solve". */
#include "api/ask.h"
#include "api/cases.h"
#include "api/json/writer.h"
#include "api/notation/names.h"

#include <stdio.h>

#define ENDGAME                                                                                                        \
  "'hands': ['2R\?\?\?\?', '3557KK', '\?\?\?\?'], 'unseen': '44689TJQ', 'turn': 'B', 'last': {'play': '6'}"

static void advising_begin(void) { ask_question(&advise_question); }

START_TEST(a_small_endgame_is_exact) {
  advising_begin();
  /* A's 5 wins unless B holds the 9: one of the three cards, and one of the two layouts. */
  const cJSON *reply = ask("{'rules': 5, 'hands': ['35', '?'], 'unseen': '449'}");
  assert_member(
      reply, "moves",
      "[{'play':'5','kind':'solo','table_chance':null,'points':null,'chance':0.6667,'wins':1,'losses':1,'estimated':0},"
      "{'play':'3','kind':'solo','table_chance':null,'points':null,'chance':0,'wins':0,'losses':2,'estimated':0}]");
  assert_member(reply, "best", "'5'");
  assert_member(reply, "layouts", "2");
  assert_member(reply, "exhaustive", "true");
  assert_member(reply, "complete", "true");
  assert_member(ask("{" ENDGAME "}"), "moves.0.estimated", "0");
}
END_TEST

/* Each move is held against the library's own, also where the tool's rules leave some out. */
START_TEST(each_move_has_its_own_prospect_in_the_order_of_the_objective) {
  static const char *const objectives[] = {[SHED_FOR_WIN] = "win", [SHED_FOR_POINTS] = "points"};
  char body[256], text[SHED_CARDS_TEXT];
  snprintf(body, sizeof body,
           "{'hands': ['33334567KK', '\?\?\?\?', '\?\?\?'], 'rules': '%s', 'objective': '%s', 'layouts': 20}",
           _i / 2 ? "openspiel" : "standard", objectives[_i % 2]);
  advising_begin();
  ApiRequest request = request_from(body);
  ShedView view = api_view(&request);
  ShedAdviser *adviser = NULL;
  ShedAdvice advice;
  ck_assert_int_eq(shed_adviser_new(&request.rules, &view, &(ShedSampling){.layouts = 20}, &adviser, NULL), SHED_OK);
  ck_assert_int_eq(shed_adviser_aim(adviser, (ShedObjective)(_i % 2), NULL), SHED_OK);
  ck_assert_int_eq(shed_adviser_run(adviser, NULL, NULL, NULL), SHED_OK);
  ck_assert_int_eq(shed_adviser_read(adviser, &advice, NULL), SHED_OK);

  const cJSON *reply = ask(body), *moves = member(reply, "moves"), *move = moves->child;
  ck_assert(cJSON_Compare(member(reply, "best"), member(move, "play"), true));
  ck_assert(((size_t)cJSON_GetArraySize(moves) < advice.move_count) == (_i / 2 == 1));
  for (size_t i = 0; i < advice.move_count && move; i++) {
    if (strcmp(member(move, "play")->valuestring, play_name(advice.moves[i].play.cards, text)) != 0) continue;
    ShedProspect prospect = shed_advice_prospects(&advice)[i];
    ck_assert_double_eq_tol(member(move, "table_chance")->valuedouble, prospect.table_chance, 0.00011);
    ck_assert_double_eq_tol(member(move, "points")->valuedouble, prospect.points, 0.00006);
    move = move->next;
  }
  ck_assert_ptr_null(move);
  shed_advice_free(&advice);
  shed_adviser_free(adviser);
}
END_TEST

START_TEST(a_sure_win_with_the_rocket_has_chance_1_and_a_doubled_stake) {
  advising_begin();
  const cJSON *reply = ask("{'hands': ['34567rR', '\?\?\?\?\?\?', '\?\?\?\?\?\?'], 'last': {'play': '2'}}");
  assert_member(reply, "best", "'rR'");
  assert_member(reply, "moves.0.table_chance", "1");
  assert_member(reply, "moves.0.points", "2");
}
END_TEST

START_TEST(estimates_have_four_places_and_never_look_certain) {
  static const double decimals[] = {0, -0.00004, -0.0305, 0.99996, -2, 12.34567},
                      chances[] = {0, 1e-9, 0.5, 0.99996, 1};
  Buffer out = {0};
  for (int i = 0; i < COUNT(decimals); i++) json_put_decimal(&out, NULL, decimals[i]);
  for (int i = 0; i < COUNT(chances); i++) json_put_chance(&out, NULL, chances[i]);
  buffer_add_char(&out, '\0');
  ck_assert_str_eq(out.data, "0,0,-0.0305,1,-2,12.3457,0,0.0001,0.5,0.9999,1");
  buffer_free(&out);
}
END_TEST

/* All but 33, 44, 55, 7, 99 and J. */
#define MOST "3344556666777888899TTTTJJJQQQQKKKKAAAA2222rR"

#define POSITION(hands, rest) "{'rules':'standard','hands':{" hands "}," rest "}"
#define TWO_HIDDEN POSITION("'A':'35','B':'K?\?'", "'turn':'A','last':null,'unseen':'449','history':[]")
#define AFTER_TRICK                                                                                                    \
  POSITION("'A':'35','B':'?','C':'?\?'",                                                                               \
           "'turn':'A','last':{'play':'9','by':'B'},'unseen':'44J','history':['7','9','pass']")

static const struct {
  const char *body, *position;
} readings[] = {
    {"{'hands': ['35', '?K?'], 'unseen': '944'}", TWO_HIDDEN},
    {"{'hands': ['3 5', 'K, ？, ？'], 'unseen': '4 4 9'}", TWO_HIDDEN},
    {"{'hands': [['3', '5'], [null, 'K', '?']], 'unseen': ['4', '4', '9']}", TWO_HIDDEN},
    {"{'hands': [[3, 5], [13, null, null]], 'unseen': [4, 4, 9], 'encoding': 'sequential'}", TWO_HIDDEN},
    {"{'hands': ['H3 S5', 'DK ? ?'], 'unseen': 'H4 S4 C9'}", TWO_HIDDEN},
    {"{'hands': ['357', '?\?', '?\?'], 'unseen': '449J', 'plays': ['7', '9', 'pass']}", AFTER_TRICK},
    {"{'hands': ['35', '?', '?\?'], 'unseen': '44J', 'history': ['7', {'by': 'B', 'play': '9'}, 'pass']}", AFTER_TRICK},
    {"{'hands': ['35', '?', '?\?'], 'unseen': '44J', 'history': 'A 7, B 9, C pass'}", AFTER_TRICK},
    {"{'hands': ['35', '?\?', '?\?'], 'unseen': '449J', 'turn': 'B', 'last': {'play': '7'}, 'plays': '9 pass'}",
     AFTER_TRICK},
    {"{'hands': ['35', '?', '?\?'], 'played': '35" MOST "9', 'history': '7 9 pass'}", AFTER_TRICK},
    {"{'hands': ['357', '?\?', '?\?'], 'played': ['35', '9', '" MOST "'], 'plays': '7 9 pass'}", AFTER_TRICK},
    {"{'hands': ['35', '?\?', '?\?'], 'played': '359" MOST "', 'turn': 'B', 'last': {'play': '7'}, 'plays': '9 pass'}",
     AFTER_TRICK},
    {"{'hands': ['35', 'K?\?'], 'unseen': '449', 'played': '44KKK'}", TWO_HIDDEN},
    {"{'hands': ['35', 'K?\?'], 'unseen': '449', 'played': []}", TWO_HIDDEN},
    {"{'hands': ['33334444555566667777', 'R?'], 'history': ['8888', '9999']}",
     POSITION(
         "'A':'33334444555566667777','B':'R?'",
         "'turn':'A','last':{'play':'9999','by':'B'},'unseen':'TTTTJJJJQQQQKKKKAAAA2222r','history':['8888','9999']")},
    {"{'hands': ['35', '?\?'], 'unseen': '4rR', 'encoding': 'rlcard', 'turn': 'B', 'plays': ['B']}",
     POSITION("'A':'35','B':'?'", "'turn':'A','last':{'play':'r','by':'B'},'unseen':'4R','history':['r']")},
};

START_TEST(a_view_is_read_however_it_is_written_and_its_position_is_a_request) {
  advising_begin();
  const cJSON *reply = ask(readings[_i].body);
  assert_member(reply, "position", readings[_i].position);
  double chance = member(reply, "moves.0.chance")->valuedouble;
  reply = ask(readings[_i].position);
  assert_member(reply, "position", readings[_i].position);
  ck_assert_double_eq(member(reply, "moves.0.chance")->valuedouble, chance);
}
END_TEST

static const Refusal refusals[] = {
    {"{'hands': ['3?', '45']}", "bad_deal", "hands.A", "on turn"},
    {"{'hands': ['34', '?\?'], 'plays': ['3']}", "bad_deal", "hands.B", "on turn"},
    {"{'hands': ['34', '?\?'], 'unseen': '5'}", "bad_deal", "unseen", "too few unseen"},
    {"{'hands': ['334', '?\?'], 'unseen': '333'}", "bad_deal", "unseen", "five 3s"},
    {"{'hands': ['4', '?\?'], 'unseen': '33333'}", "bad_deal", "unseen", "five 3s"},
    {"{'hands': ['4', '?\?'], 'unseen': '3?'}", "bad_card", "unseen", "only a hand"},
    {"{'hands': ['4', '?\?'], 'unseen': 'B: 35'}", "bad_field", "unseen", "label"},
    {"{'hands': ['4', '?\?'], 'last': {'play': '?'}}", "bad_card", "last.play", "only a hand"},
    {"{'hands': ['34', '?\?'], 'unseen': '56', 'plays': ['3', '7']}", "illegal_play", "plays[1]", "no 7"},
    {"{'hands': ['34', '?\?'], 'turn': 'B', 'history': ['5'], 'plays': ['6666']}", "illegal_play", "plays[0]",
     "hides only 2"},
    {"{'hands': ['34', '?'], 'played': '3333'}", "bad_deal", "played", "five 3s"},
    {"{'hands': ['4', '?'], 'played': '33333'}", "bad_deal", "played", "five 3s"},
    {"{'hands': ['4', '?'], 'played': 'R', 'last': {'play': 'R'}}", "bad_deal", "played", "no other field"},
    {"{'hands': ['4', '?'], 'played': '999', 'history': '99 pass'}", "bad_deal", "played", "five 9s"},
    {"{'hands': ['4', '?'], 'played': '999', 'unseen': '599'}", "bad_deal", "played", "five 9s"},
    {"{'hands': ['34', '?\?'], 'played': '9999', 'plays': '3 9'}", "illegal_play", "plays[1]", "no 9"},
    {"{'hands': ['33445579', '?\?\?'], 'played': '" MOST "'}", "bad_deal", "played", "after played only 2"},
    {"{'hands': ['4', '?\?'], 'played': '3', 'unseen': '5'}", "bad_deal", "unseen", "too few unseen"},
    {"{'hands': ['4', '?'], 'played': '3?'}", "bad_card", "played", "only a hand"},
    {"{'hands': ['4', '?'], 'played': 'B: 35'}", "bad_field", "played", "label"},
    {"{'hands': ['4', '?'], 'played': ['3', 'pass']}", "bad_card", "played", "pass"},
    {"{'hands': ['4', '?'], 'played': '3B'}", "bad_card", "hands", "either joker"},
    {"{'hands': [[4], [null]], 'played': [4], 'encoding': 'botzone'}", "bad_deal", "played", "twice"},
    {"{'hands': ['34', '?', '?'], 'objective': 'points', 'rules': 3}", "bad_field", "objective", "Dou Dizhu"},
    {"{'hands': ['34', '?', '?'], 'objective': 'fun'}", "bad_field", "objective", "win or points"},
    {"{'hands': ['34', '?\?'], 'layouts': 10001}", "bad_field", "layouts", "10000"},
    {"{'hands': ['34', '?\?'], 'layouts': 0}", "bad_field", "layouts", "from 1"},
    {"{'hands': ['34', '?\?'], 'seed': -1}", "bad_field", "seed", "from 0"},
    {"{'hands': ['34', '?\?'], 'detail': 'moves'}", "bad_field", "detail", "no field"},
    {"{'hands': ['34', '?x5']}", "bad_card", "hands.B", "times"},
    {"{'hands': ['34', '?(5)']}", "bad_card", "hands.B", "count"},
    {"{'hands': ['3 4 BJ', '?\?']}", "bad_card", "hands", "either joker"},
    {"{'hands': ['34', '?\?'], 'seed': 18446744073709551615}", "bad_field", "seed", "at most 9007199254740991"},
    {"{'hands': ['34', '?\?'], 'history': 5}", "bad_field", "history", "array"},
    {"{'hands': ['34', '?\?'], 'history': ['9', '8']}", "illegal_play", "history", "does not beat 9"},
    {"{'hands': ['34', '?\?'], 'history': [{'by': 'A', 'play': '9'}]}", "illegal_play", "history[0]", "B's turn"},
    {"{'hands': ['34', '?\?'], 'history': ['9'], 'last': {'play': '8'}}", "bad_deal", "history", "does not end"},
};

START_TEST(bad_input_is_refused) {
  advising_begin();
  assert_refused(&refusals[_i]);
}
END_TEST

START_TEST(solve_sends_hidden_cards_to_advise) {
  assert_refused(&(Refusal){"{'hands': ['34', '5?']}", "bad_card", "hands.B", "/advise"});
  assert_refused(&(Refusal){"{'hands': ['34', ['5', null]]}", "bad_card", "hands.B", "/advise"});
  assert_refused(&(Refusal){"{" ENDGAME "}", "bad_card", "unseen", "/advise"});
}
END_TEST

START_TEST(a_finished_game_gets_no_play) {
  assert_member(ask("{'hands': ['3', '45'], 'plays': '3'}"), "suggestion", "null");
  advising_begin();
  const cJSON *reply = ask("{'hands': ['3', '?\?'], 'plays': '3'}");
  assert_member(reply, "best", "null");
  assert_member(reply, "moves", "[]");
}
END_TEST

START_TEST(all_that_the_advice_depends_on_is_in_its_key) {
  static const char *const bodies[] = {
      "{'hands': ['35', '?', '?\?'], 'unseen': '449J'}",
      "{'hands': ['35', '?\?', '?'], 'unseen': '449J'}",
      "{'hands': ['35', '?', '?\?'], 'unseen': '449Q'}",
      "{'hands': ['35', '?', '?\?'], 'unseen': '449J', 'seed': 1}",
      "{'hands': ['35', '?', '?\?'], 'unseen': '449J', 'layouts': 3}",
      "{'hands': ['35', '?', '?\?'], 'unseen': '449J', 'objective': 'points'}",
      "{'hands': ['35', '?', '?\?'], 'played': '6'}",
      "{'hands': ['35', '?', '?\?'], 'played': '7'}",
      "{'hands': ['35', '?', '?\?'], 'unseen': '449J', 'history': '7 pass pass'}",
      "{'hands': ['35', '?', '?\?'], 'unseen': '449J', 'history': '8 pass pass'}",
  };
  advising_begin();
  for (int i = 0; i < COUNT(bodies); i++)
    for (int j = 0; j <= i; j++) {
      ApiRequest one = request_from(bodies[i]), other = request_from(bodies[j]);
      ck_assert(requests_share_key(&one, &other) == (i == j));
    }
}
END_TEST

START_TEST(a_suggestion_has_its_basis_and_its_encoding) {
  assert_member(ask("{'hands': ['445R', '3448T'], 'rules': 1, 'encoding': 'sequential'}"), "suggestion",
                "{'play':'4','encoded':[4],'basis':'win','chance':1}");
  assert_member(ask("{'hands': ['34', '5']}"), "suggestion.basis", "'resistance'");
  assert_member(ask("{'hands': ['34', '5']}"), "suggestion.chance", "0");
}
END_TEST

/* As a request that expires in the queue does. */
START_TEST(work_that_never_ran_still_gives_a_play) {
  if (_i) advising_begin();
  ApiRequest request = request_from(
      _i ? "{" ENDGAME "}" : "{'hands': ['33456778899TJQKKA22R', '3445667TTJJQQKAA2', '3455678899TJQKA2r']}");
  ApiWork work = {.solver = ask_solver(), .request = &request};
  Buffer answer = {0};
  ck_assert(api_work_write(&work, &answer, &(ApiError){0}) && !work.progress.complete);
  buffer_add_char(&answer, '\0');
  const char *wanted =
      _i ? "\"complete\":false,\"layouts\":1,\"exhaustive\":false" : "\"basis\":\"estimate\",\"chance\":0.";
  ck_assert_msg(strstr(answer.data, wanted), "%.300s", answer.data);
  buffer_free(&answer);
  api_work_end(&work);
}
END_TEST

START_TEST(advice_under_the_name_of_a_tool_has_only_plays_that_it_allows) {
  ask_question(&advise_question);
  assert_member(ask("{'hands': ['33334444', '?\?'], 'rules': 'botzone'}"), "complete", "true");
  const char *moves = member_text(ask("{'hands': ['33334567', '2'], 'rules': 'standard'}"), "moves");
  ck_assert_ptr_nonnull(strstr(moves, "'34567'"));
  moves = member_text(ask("{'hands': ['33334567', '2'], 'rules': 'openspiel'}"), "moves");
  ck_assert(strstr(moves, "'3333'") && !strstr(moves, "'34567'"));
#define PLANES "'hands': ['666777888TJQ', '?'], 'last': {'play': '333444555KKK'}"
  assert_member(ask("{" PLANES "}"), "best", "'666777888TJQ'");
  assert_member(ask("{" PLANES ", 'rules': 'douzero'}"), "best", "'pass'");
}

START_TEST(advice_goes_on_after_a_trick_that_only_botzone_has) {
  ask_question(&advise_question);
#define AFTER(history) "{'hands': ['?', '6K'], 'turn': 'B', 'rules': 'botzone', 'history': '" history "'}"
  const char *position = member_text(ask(AFTER("33334444; pass; 5")), "position");
  ck_assert_ptr_nonnull(strstr(position, "'last':{'play':'5','by':'A'},'unseen':'5556667777"));
  ck_assert_ptr_nonnull(strstr(position, "'history':['5']"));
  ck_assert_ptr_nonnull(strstr(member_text(ask(AFTER("5; pass; 33334444")), "error"), "'field':'history'"));
}

void advise_tests_add(TCase *tests) {
  tcase_add_test(tests, advice_goes_on_after_a_trick_that_only_botzone_has);
  tcase_add_test(tests, advice_under_the_name_of_a_tool_has_only_plays_that_it_allows);
  tcase_add_test(tests, a_small_endgame_is_exact);
  tcase_add_loop_test(tests, each_move_has_its_own_prospect_in_the_order_of_the_objective, 0, 4);
  tcase_add_test(tests, a_sure_win_with_the_rocket_has_chance_1_and_a_doubled_stake);
  tcase_add_test(tests, estimates_have_four_places_and_never_look_certain);
  tcase_add_loop_test(tests, a_view_is_read_however_it_is_written_and_its_position_is_a_request, 0, COUNT(readings));
  tcase_add_loop_test(tests, bad_input_is_refused, 0, COUNT(refusals));
  tcase_add_test(tests, solve_sends_hidden_cards_to_advise);
  tcase_add_test(tests, a_finished_game_gets_no_play);
  tcase_add_test(tests, all_that_the_advice_depends_on_is_in_its_key);
  tcase_add_test(tests, a_suggestion_has_its_basis_and_its_encoding);
  tcase_add_loop_test(tests, work_that_never_ran_still_gives_a_play, 0, 2);
}
