/* The question "puzzle". */
#include "api/ask.h"
#include "api/cases.h"

static const Refusal refusals[] = {
    {"{'sizes':[8]}", "bad_field", "sizes", "[8]"},
    {"{'sizes':[8,28]}", "bad_field", "sizes", "27"},
    {"{'sizes':[20,20,20]}", "bad_field", "sizes", "54"},
    {"{'sizes':[8,8.5]}", "bad_field", "sizes", "8.5"},
    {"{'sizes':8}", "bad_field", "sizes", "two or three"},
    {"{'rules':6}", "bad_deal", "sizes", "three hands"},
    {"{'grade':'evil'}", "bad_field", "grade", "easy, medium or hard"},
    {"{'rules':1,'solution_kind':'pair'}", "bad_field", "solution_kind", "no puzzle"},
    {"{'sizes':[5,9],'solution_kind':'solo_chain'}", "bad_field", "solution_kind", "no puzzle"},
    {"{'seed':9007199254740992}", "bad_field", "seed", "at most 9007199254740991"},
    {"{'seed':1e30}", "bad_field", "seed", "at most 9007199254740991"},
    {"{'min_distance':9}", "bad_field", "min_distance", "no puzzle"},
    {"{'sizes':[27,27],'mid_trick':true}", "bad_field", "mid_trick", "no puzzle"},
    {"{'hands':['3','4']}", "bad_field", "hands", "seed"},
};

START_TEST(a_bad_order_is_refused) {
  ask_question(&puzzle_question);
  assert_refused(&refusals[_i]);
}

START_TEST(every_field_is_in_the_key) {
  static const char *const bodies[] = {"{}",
                                       "{'seed':2}",
                                       "{'seed':9007199254740990}",
                                       "{'seed':9007199254740991}",
                                       "{'sizes':[8,7]}",
                                       "{'grade':'easy'}",
                                       "{'rules':5}",
                                       "{'solution_kind':'pair'}",
                                       "{'min_distance':3}",
                                       "{'max_distance':3}",
                                       "{'one_way':true}",
                                       "{'with_bomb':true}",
                                       "{'mid_trick':true}",
                                       "{'allow_obvious':true}"};
  ask_question(&puzzle_question);
  ApiRequest spelt_out = request_from("{'seed':1,'sizes':'8v8','one_way':false,'id':1}");
  for (int i = 0; i < COUNT(bodies); i++) {
    ApiRequest one = request_from(bodies[i]);
    ck_assert(requests_share_key(&one, &spelt_out) == (i == 0));
    for (int j = 0; j < i; j++) {
      ApiRequest other = request_from(bodies[j]);
      ck_assert(!requests_share_key(&one, &other));
    }
  }
}

START_TEST(a_puzzle_has_its_grade_and_a_time_out_has_no_position) {
  ask_question(&puzzle_question);
  const cJSON *reply = ask("{'grade':'medium','seed':5}");
  assert_member(reply, "complete", "true");
  assert_member(reply, "grade", "'medium'");
  ck_assert(cJSON_Compare(member(reply, "solution"), member(reply, "line.0.play"), true));

  ApiRequest request = request_from("{'seed':5}");
  ApiAnswer answer = {0};
  ck_assert(api_answer(NULL, &request, &(ShedLimits){.deadline_ns = 1}, &answer, &(ApiError){0}));
  buffer_add_char(&answer.bytes, '\0');
  ck_assert_str_eq(answer.bytes.data, json_from("'complete':false,'seed':5,'position':null"));
  buffer_free(&answer.bytes);
}

/* Under OpenSpiel's rules, some of these would have a chain that starts at its bomb. */
START_TEST(a_puzzle_under_the_name_of_a_tool_gets_a_verdict_under_it) {
  ask_question(&puzzle_question);
  ApiRequest request = request_from("{'rules':'openspiel'}");
  for (uint64_t number = 0; number < 40; number++) {
    ShedPuzzleOrder order = {.number = number, .sizes = {13, 7}, .with_bomb = true, .allow_obvious = true};
    ShedPuzzle puzzle;
    ck_assert_int_eq(shed_compose(&request.rules, &order, NULL, &puzzle, NULL), SHED_OK);
    ck_assert_uint_gt(puzzle.line_length, 0);
    ck_assert_int_eq(shed_tool_check("openspiel", &request.rules, &puzzle.position, NULL), SHED_OK);
  }
}

void puzzle_tests_add(TCase *tests) {
  tcase_add_test(tests, a_puzzle_under_the_name_of_a_tool_gets_a_verdict_under_it);
  tcase_add_loop_test(tests, a_bad_order_is_refused, 0, COUNT(refusals));
  tcase_add_test(tests, every_field_is_in_the_key);
  tcase_add_test(tests, a_puzzle_has_its_grade_and_a_time_out_has_no_position);
}
