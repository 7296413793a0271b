/* What replies say. */
#include "api/ask.h"
#include "api/cases.h"
#include "api/notation/names.h"
#include "api/reply/position.h"
#include "naive/naive.h"
#include "naive/positions.h"

#include <stdio.h>

#define FOUNDING "'rules':1,'hands':{'A':'4,4,5,R','B':'3,4,4,8,T'}"

START_TEST(the_founding_example_has_its_documented_reply) {
  const cJSON *reply = ask("{" FOUNDING "}");
  assert_member(reply, "winner", "'A'");
  assert_member(reply, "complete", "true");
  assert_member(reply, "game_over", "false");
  assert_member(reply, "best", "'4'");
  assert_member(reply, "method", "'linear'");
  assert_member(reply, "position", "{'rules':1,'hands':{'A':'445R','B':'3448T'},'turn':'A','last':null}");
  assert_member(reply, "tree.legal_plays", "3");
  assert_member(reply, "tree.line.0", "{'by':'A','play':'4'}");
  assert_member(reply, "matchings",
                "{'A':{'takes':[['4',null],['5','4'],['R','4']],'missed':'8T'},"
                "'B':{'takes':[['8','4'],['T','5']],'missed':'R'}}");
  assert_member(reply, "blocks",
                "{'A':[{'cards':'44','bp':1},{'cards':'5','bp':3},{'cards':'R','bp':5}],"
                "'B':[{'cards':'344','bp':0},{'cards':'8T','bp':3}]}");
}

START_TEST(a_reply_has_just_the_parts_asked_for) {
  static const char *const parts[] = {"tree", "blocks", "moves", "tree.root", "distance", "moves.0.distance"};
  static const char *const cases[][2] = {
      {"'detail':'winner'", "------"},
      {"'detail':'summary'", "++----"},
      {"'detail':'moves'", "+++---"},
      {"'detail':'winner','tree_depth':1", "+--+--"},
      {"'detail':'winner','distance':true", "----+-"},
      {"'detail':'moves','distance':true,'tree_depth':1000", "++++++"},
  };
  for (int i = 0; i < COUNT(cases); i++) {
    char body[256];
    snprintf(body, sizeof body, "{" FOUNDING ",%s}", cases[i][0]);
    const cJSON *reply = ask(body);
    for (int part = 0; part < COUNT(parts); part++)
      ck_assert_msg((member(reply, parts[part]) != NULL) == (cases[i][1][part] == '+'), "%s: %s", body, parts[part]);
  }
}

START_TEST(a_tree_shows_each_state) {
  assert_member(ask("{'rules':1,'hands':{'A':'3R','B':'4'},'tree_depth':9}"), "tree.root.children.0.children.0",
                "{'play':'pass','turn':'A','state':'lead','hands':{'A':'3','B':'4'},'children':"
                "[{'play':'3','turn':'B','state':'over','hands':{'A':'','B':'4'},'children':[]}]}");
}

START_TEST(a_finished_game_has_a_winner_and_empty_lists) {
  const cJSON *reply = ask("{'hands':{'A':'34','B':'5','C':'6'},'plays':['3','pass','6'],'detail':'moves',"
                           "'distance':true,'tree_depth':2}");
  static const char *const wanted[][2] = {{"winner", "'BC'"},
                                          {"game_over", "true"},
                                          {"complete", "true"},
                                          {"best", "null"},
                                          {"distance", "0"},
                                          {"moves", "[]"},
                                          {"tree.line", "[]"},
                                          {"tree.legal_plays", "0"},
                                          {"tree.root.state", "'over'"},
                                          {"blocks", "{'A':[],'B':[],'C':[]}"},
                                          {"position.hands.C", "''"}};
  for (int i = 0; i < COUNT(wanted); i++) assert_member(reply, wanted[i][0], wanted[i][1]);
}

/* Case 0 never gets a run of its own; case 1 is stopped by a limit. */
START_TEST(an_unknown_answer_guesses_nothing_and_lists_every_move) {
  ApiRequest request =
      request_from("{'hands':{'A':'33456778899TJQKKA22R','B':'3445667TTJJQQKAA2','C':'3455678899TJQKA2r'},"
                   "'detail':'moves','distance':true,'tree_depth':2}");
  ApiAnswer answer = {0};
  ApiError error;
  Buffer out = {0};
  ApiWork work = {.solver = ask_solver(), .request = &request};
  ck_assert(_i == 0 || api_work_run(&work, &(ShedLimits){.nodes = 1}, &error));
  ck_assert(api_work_write(&work, &answer.bytes, &error) && !work.progress.complete);
  api_work_end(&work);
  api_write_reply(&out, &request, answer.bytes.data, answer.bytes.size, &(ApiReceipt){1, 2, 3, true, 4});
  cJSON *reply = cJSON_ParseWithLength(out.data, out.size);
  static const char *const wanted[][2] = {{"winner", "null"},
                                          {"complete", "false"},
                                          {"best", "null"},
                                          {"distance", "null"},
                                          {"moves.0.winner", "null"},
                                          {"moves.0.distance", "null"},
                                          {"tree.line", "[]"},
                                          {"tree.root.children", "[]"},
                                          {"timing", "{'queue_us':1,'solve_us':2,'total_us':3}"},
                                          {"cached", "true"},
                                          {"line", "4"}};
  for (int i = 0; i < COUNT(wanted); i++) assert_member(reply, wanted[i][0], wanted[i][1]);
  size_t choices = naive_legal_plays(&request.rules, &request.position, NULL, 0);
  ck_assert_int_eq(cJSON_GetArraySize(member(reply, "moves")), (int)choices);
  ck_assert_int_eq(member(reply, "tree.legal_plays")->valueint, (int)choices);
  cJSON_Delete(reply);
  buffer_free(&out);
  buffer_free(&answer.bytes);
}

/* A named rule set, sometimes with a ban and with a switch turned. */
static ApiRequest request_draw(Random *random) {
  ApiRequest request = request_from("{'hands':['3','4'],'detail':'moves','distance':true}");
  request.base = (uint8_t)random_below(random, RULES_STANDARD + 5);
  shed_rules_named(shed_rules_name(request.base), &request.rules, NULL);
  for (int bans = random_below(random, 3); bans > 0; bans--)
    shed_rules_ban(&request.rules, (ShedKind)(SHED_PAIR + random_below(random, SHED_KINDS - SHED_PAIR)), NULL);
  if (random_below(random, 4) == 0) request.rules.both_jokers = !request.rules.both_jokers;
  if (random_below(random, 4) == 0) request.rules.repeated_kickers = !request.rules.repeated_kickers;
  request.position = random_position(random, &request.rules, 2 + random_below(random, 2), 5);
  return request;
}

static void winner_check(const cJSON *value, Naive *naive, const ShedPosition *position) {
  ck_assert_str_eq(member(value, "winner")->valuestring, side_name(naive_winner(naive, position), position->seats));
}

START_TEST(positions_in_replies_are_requests_with_the_naive_solvers_winner) {
  Random random = {6};
  for (int round = 0; round < 300; round++) {
    ApiRequest drawn = request_draw(&random);
    Buffer body = {0};
    json_put_position(&body, NULL, &drawn);
    body.size--;
    buffer_add(&body, ",'detail':'moves','distance':true}", sizeof ",'detail':'moves','distance':true}");
    ApiRequest read = request_from(body.data);
    ck_assert(requests_share_key(&read, &drawn));
    const cJSON *reply = ask(body.data), *move = NULL;
    Naive *naive = naive_new(&drawn.rules);
    winner_check(reply, naive, &drawn.position);
    ck_assert_int_eq(member(reply, "distance")->valueint, naive_distance(naive, &drawn.position));
    cJSON_ArrayForEach(move, member(reply, "moves")) {
      if (cJSON_IsNull(member(move, "next"))) continue;
      ApiRequest next = request_from(member_text(move, "next"));
      winner_check(move, naive, &next.position);
    }
    naive_free(naive);
    buffer_free(&body);
  }
}

START_TEST(a_game_played_through_next_uses_the_ids_that_were_dealt) {
  const char *encoding = _i ? "openspiel" : "botzone";
  char body[512];
  snprintf(body, sizeof body, "{'encoding':'%s','detail':'moves','hands':[[3,2,15,28,41,43],[1,14,27,31,53]]}",
           encoding);
  ApiRequest dealt = request_from(body);
  uint64_t *held = dealt.card_ids;
  for (;;) {
    const cJSON *reply = ask(body), *id = NULL;
    int seat = member(reply, "position.turn")->valuestring[0] - 'A';
    cJSON_ArrayForEach(id, member(reply, "moves.0.encoded")) {
      ck_assert_msg(held[seat] >> id->valueint & 1, "%s plays %d", body, id->valueint);
      held[seat] ^= 1ULL << id->valueint;
    }
    if (cJSON_IsNull(member(reply, "moves.0.next"))) break;
    snprintf(body, sizeof body, "{'encoding':'%s','detail':'moves',%s", encoding,
             member_text(reply, "moves.0.next") + 1);
  }
  ck_assert(!held[0] || !held[1]);
  assert_refused(
      &(Refusal){"{'encoding':'botzone','hands':['3','4'],'card_ids':{'A':[54]}}", "bad_field", "card_ids", "0 to 53"});
}

START_TEST(an_encoding_brings_its_tools_rules) {
  const cJSON *reply = ask("{'encoding':'botzone','hands':['555566','rR']}");
  assert_member(reply, "position.rules", "'botzone'");
  assert_member(reply, "winner", "'B'");
  assert_member(ask("{'encoding':'openspiel','hands':['333345','rR']}"), "winner", "'B'");
  assert_member(ask("{'encoding':'openspiel','rules':'standard','hands':['333345','rR']}"), "best", "'333345'");
  assert_member(ask("{'encoding':'sequential','hands':[[15,16],[17]],'turn':'B'}"), "best_encoded", "[17]");
}

START_TEST(the_openapi_file_lists_the_librarys_rule_sets) {
  size_t size = 0;
  const char *text = api_openapi(&size);
  cJSON *document = cJSON_ParseWithLength(text, size);
  const cJSON *name = NULL;
  int count = 0;
  cJSON_ArrayForEach(name, member(document, "components.schemas.RuleSet.enum")) {
    if (cJSON_IsString(name)) ck_assert_pstr_eq(name->valuestring, shed_rules_name(count++));
  }
  ck_assert_ptr_null(shed_rules_name(count));
  cJSON_Delete(document);
}

START_TEST(dot_gives_each_state_its_colour_and_shape) {
  const char *body = json_from("{'rules':1,'hands':{'A':'3R','B':'4'}}");
  const char *graph = ask_bytes(body, strlen(body), API_DOT);
  static const char *const wanted[] = {
      "n0 [label=\"A leads\\nA: 3R\\nB: 4\", color=red, shape=polygon", "n0 -> n1 [label=\" R\"]",
      "n1 [label=\"B to beat R\\nA: 3\\nB: 4\", color=blue, shape=box", "n1 -> n2 [label=\" pass\"]", "A won"};
  for (int i = 0; i < COUNT(wanted); i++) ck_assert_msg(strstr(graph, wanted[i]), "%s lacks %s", graph, wanted[i]);
}

START_TEST(a_tree_that_is_too_big_is_cut_and_says_so) {
  const cJSON *reply = ask("{'rules':1,'hands':{'A':'56789TJQKA222rR','B':'3344556789TJQKA'},'tree_depth':200}");
  assert_member(reply, "tree.truncated", "true");
  assert_member(ask("{" FOUNDING ",'tree_depth':200}"), "tree.truncated", "false");
}

void reply_tests_add(TCase *tests) {
  tcase_add_test(tests, the_founding_example_has_its_documented_reply);
  tcase_add_test(tests, a_reply_has_just_the_parts_asked_for);
  tcase_add_test(tests, a_tree_shows_each_state);
  tcase_add_test(tests, a_finished_game_has_a_winner_and_empty_lists);
  tcase_add_loop_test(tests, an_unknown_answer_guesses_nothing_and_lists_every_move, 0, 2);
  tcase_add_test(tests, positions_in_replies_are_requests_with_the_naive_solvers_winner);
  tcase_add_loop_test(tests, a_game_played_through_next_uses_the_ids_that_were_dealt, 0, 2);
  tcase_add_test(tests, an_encoding_brings_its_tools_rules);
  tcase_add_test(tests, the_openapi_file_lists_the_librarys_rule_sets);
  tcase_add_test(tests, dot_gives_each_state_its_colour_and_shape);
  tcase_add_test(tests, a_tree_that_is_too_big_is_cut_and_says_so);
}
