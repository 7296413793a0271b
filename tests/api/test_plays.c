/* The question "plays". */
#include "api/ask.h"
#include "api/cases.h"

START_TEST(the_moves_are_those_after_the_plays_and_each_next_is_a_request) {
  ask_question(&plays_question);
  const cJSON *reply = ask("{'id':1,'rules':3,'hands':['445R','388'],'plays':['44'],'encoding':'douzero'}");
  assert_member(reply, "game_over", "false");
  assert_member(reply, "position.hands", "{'A':'5R','B':'388'}");
  assert_member(reply, "moves",
                "[{'play':'88','encoded':[8,8],'kind':'pair',"
                "'next':{'rules':3,'hands':{'A':'5R','B':'3'},'turn':'A','last':{'play':'88','by':'B'}}},"
                "{'play':'pass','encoded':[],'kind':'pass',"
                "'next':{'rules':3,'hands':{'A':'5R','B':'388'},'turn':'A','last':null}}]");
  reply = ask(member_text(reply, "moves.0.next"));
  reply = ask(member_text(reply, "moves.0.next"));
  assert_member(reply, "moves", "[{'play':'3','kind':'solo','next':null}]");
}

START_TEST(a_finished_game_has_no_moves_and_nothing_of_a_search_can_be_asked) {
  ask_question(&plays_question);
  const cJSON *reply = ask("{'hands':['3','4'],'plays':'3'}");
  assert_member(reply, "game_over", "true");
  assert_member(reply, "moves", "[]");
  assert_refused(&(Refusal){"{'hands':['3','4'],'detail':'moves'}", "bad_field", "detail", "plays"});
  assert_refused(&(Refusal){"{'hands':['33334444','5'],'rules':'botzone'}", "bad_deal", "hands.A", "botzone"});
}

START_TEST(only_a_long_list_is_left_to_a_worker) {
  ask_question(&plays_question);
  ApiRequest few = request_from("{'hands':['3345567789TTJQKKA22R','4']}"),
             many = request_from("{'hands':['3334445556667789TJQKA2','K']}");
  ck_assert(api_is_trivial(&few) && !api_is_trivial(&many));
}

void plays_tests_add(TCase *tests) {
  tcase_add_test(tests, the_moves_are_those_after_the_plays_and_each_next_is_a_request);
  tcase_add_test(tests, a_finished_game_has_no_moves_and_nothing_of_a_search_can_be_asked);
  tcase_add_test(tests, only_a_long_list_is_left_to_a_worker);
}
