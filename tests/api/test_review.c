/* The question "review". */
#include "api/ask.h"
#include "api/cases.h"

START_TEST(a_review_has_the_start_and_a_row_for_each_play) {
  ask_question(&review_question);
  const cJSON *reply = ask("{'id':7,'rules':1,'hands':['445R','3448T'],'plays':'5 8','encoding':'douzero_text'}");
  assert_member(reply, "id", "7");
  assert_member(reply, "winner", "'A'");
  assert_member(reply, "position.hands.A", "'445R'");
  assert_member(reply, "plays",
                "[{'by':'A','play':'5','winner':'B','threw_win':true,'winning':['4'],'winning_encoded':['4']},"
                "{'by':'B','play':'8','winner':'B','threw_win':false}]");
  assert_member(ask("{'hands':['3','4'],'plays':[]}"), "plays", "[]");
  assert_refused(&(Refusal){"{'hands':['3','4']}", "bad_field", "plays", "an array"});
  assert_refused(&(Refusal){"{'hands':['34','5'],'plays':['3','4']}", "illegal_play", "plays[1]", "4"});
  assert_refused(&(Refusal){"{'hands':['34','5'],'detail':'moves'}", "bad_field", "detail", "plays"});
}

void review_tests_add(TCase *tests) { tcase_add_test(tests, a_review_has_the_start_and_a_row_for_each_play); }
