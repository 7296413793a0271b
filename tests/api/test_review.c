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

static const struct {
  const char *reply, *other;
  bool covers;
} pairs[] = {
    {"{'winner':'A','plays':[{'winner':'A'}]}", "{'winner':null,'plays':[{'winner':'A'}]}", true},
    {"{'winner':null,'plays':[{'winner':'A'}]}", "{'winner':'A','plays':[{'winner':null}]}", false},
    {"{'winner':'A','plays':[{'winner':null}]}", "{'winner':null,'plays':[{'winner':'A'}]}", false},
    {"{'plays':[{'winning':['3','4']}]}", "{'plays':[{'winning':['4']}]}", true},
    {"{'plays':[{'winning':['3','5']}]}", "{'plays':[{'winning':['4']}]}", false},
};

START_TEST(a_review_covers_another_only_with_all_its_proofs) {
  cJSON *reply = cJSON_Parse(json_from(pairs[_i].reply));
  cJSON *other = cJSON_Parse(json_from(pairs[_i].other));
  ck_assert(reply && other && review_question.covers(reply, other) == pairs[_i].covers);
  cJSON_Delete(reply);
  cJSON_Delete(other);
}

void review_tests_add(TCase *tests) {
  tcase_add_test(tests, a_review_has_the_start_and_a_row_for_each_play);
  tcase_add_loop_test(tests, a_review_covers_another_only_with_all_its_proofs, 0, COUNT(pairs));
}
