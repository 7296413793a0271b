/* Lines, flags and cells: how hands and plays are told apart, and how a line meets its defaults. */
#include "api/ask.h"
#include "api/cases.h"
#include "api/reply/position.h"
#include "api/request/texts.h"

#include <stdio.h>

enum { MOST_TEXTS = 5 };

/* What was read, as the JSON of its position with ' for ", or "refused: " and why. */
static const char *outcome(bool good, const ApiRequest *request, const ApiError *error) {
  static char text[512];
  Buffer position = {0};
  if (good) json_put_position(&position, NULL, request);
  if (good)
    snprintf(text, sizeof text, "%.*s", (int)position.size, position.data);
  else
    snprintf(text, sizeof text, "refused: %s", error->fault.message);
  buffer_free(&position);
  for (char *c = strchr(text, '"'); c; c = strchr(c, '"')) *c = '\'';
  return text;
}

typedef struct {
  const char *text;
  const char *wanted; /* somewhere in the outcome */
  ApiText others[MOST_TEXTS];
} Example;

static size_t others_count(const Example *example) {
  size_t count = 0;
  while (count < MOST_TEXTS && example->others[count].name) count++;
  return count;
}

#define TWO(a, b) "{'A':'" a "','B':'" b "'}"
#define THREE(a, b, c) "{'A':'" a "','B':'" b "','C':'" c "'}"
#define HANDS "'hands':['3','4']"

/* The other texts are the flags. */
// clang-format off
static const Example lines[] = {
    {.text = "445R 3448T", .wanted = TWO("445R", "3448T")},
    {.text = "3 4\t5", .wanted = TWO("34", "5")},
    {.text = "\t33 44 9\t\t5 K\t", .wanted = TWO("33449", "5K")},
    {.text = "4 4 9 / 5 K / 6 2", .wanted = THREE("449", "5K", "62")},
    {.text = "| 449 | 5K |", .wanted = TWO("449", "5K")},
    {.text = "449；5K；", .wanted = TWO("449", "5K")},
    {.text = "34567 99 VS. 5K", .wanted = TWO("3456799", "5K")},
    {.text = "农民：5K，地主：4 4 9，农民：62", .wanted = THREE("449", "5K", "62")},
    {.text = "地主 449 地主上家 62 地主下家 5K", .wanted = THREE("449", "5K", "62")},
    {.text = "B: 5 A A: 4 B", .wanted = TWO("4r", "5A")},
    {.text = "445R 3448T # 5: {easy}", .wanted = TWO("445R", "3448T")},
    {.text = "2) 445R 3448T", .wanted = TWO("445R", "3448T")},
    {.text = "12. 445R 3448T", .wanted = TWO("445R", "3448T")},
    {.text = "(2) 445R 3448T", .wanted = TWO("445R", "3448T")},
    {.text = "2、4、5 6、7", .wanted = TWO("452", "67")},
    {.text = "[`4`, `4`], [`K`, `5`]", .wanted = TWO("44", "5K")},
    {.text = "'3 4' 5", .wanted = TWO("34", "5")},
    {"[[3, 17], [4, 30]]", TWO("32", "4R"), {{"encoding", "douzero"}}},
    {"7 13 15\t5 17", TWO("7K2", "5R"), {{"encoding", "sequential"}}},

    {.text = "2、445R 3448T", .wanted = "the number of the line or a card"},
    {.text = "445R vs 3448T 567", .wanted = "'3448T 567' could be one hand or two"},
    {.text = "地主：445R 农民：3448T 567", .wanted = "one hand or two"},
    {.text = "445R 3448T\tA", .wanted = "one hand or two"},
    {.text = "3/4 5/6", .wanted = "the marks or the spaces"},
    {.text = "3/4/5 678", .wanted = "the marks or the spaces"},
    {.text = "A 445R / B 3448T", .wanted = "could be seats or cards"},
    {.text = "(B) 3 8\t(A) 4 4 5", .wanted = "could be seats or cards"},
    {.text = "3 - 7", .wanted = "a card or a hand"},
    {.text = "3 4 // 5 6", .wanted = "refused: hand B is empty"},
    {.text = "445R 农民：3448T", .wanted = "'445R' has no label"},
    {.text = "A: 3 地主: 4", .wanted = "given twice"},
    {.text = "A: 3 C: 4", .wanted = "hand B is missing"},
    {.text = "[`4`, `5`]", .wanted = "this has 1"},

    /* Each part of the rules has its own default. */
    {"{" HANDS ",'rules':5}", "{'base':5,'ban':['trio']}", {{"ban", "trio"}}},
    {"{" HANDS ",'rules':{'ban':['pair']}}", "{'base':3,'ban':['pair']}", {{"rules", "3"}, {"ban", "trio"}}},
    {"{" HANDS ",'rules':{'ban':[]}}", "'rules':3,", {{"rules", "3"}, {"ban", "trio"}}},
    {"{" HANDS ",'rules':5}", "{'base':5,'both_jokers':false}", {{"both_jokers", "false"}}},
    {"{" HANDS ",'rules':{'repeated_kickers':true}}", "'rules':'standard'", {{"repeated_kickers", "no"}}},
    {"{" HANDS ",'rules':5}", "'rules':5,", {{"rules", "pagat"}}},
    {"{" HANDS ",'rules':2}", "refused", {{"ban", "pair"}}},
    {"3 4", "'ban':['trio_solo','trio_pair','four_solos','four_pairs']", {{"ban", "三带一，三带二、四带二 四带两对"}}},

    /* An encoding brings its tool's rules, unless some are named. */
    {"3 4", "'rules':'douzero'", {{"encoding", "douzero_text"}}},
    {"3 4", "'rules':'standard'", {{"encoding", "sequential"}}},
    {"3 4", "{'base':'openspiel','ban':['pair']}", {{"encoding", "openspiel"}, {"ban", "pair"}}},
    {"{" HANDS ",'encoding':'botzone'}", "'rules':'botzone'", {{"encoding", "douzero"}}},
    {"{" HANDS ",'encoding':'rlcard'}", "'rules':'standard'", {{"encoding", "douzero"}}},
    {"{" HANDS ",'encoding':'botzone'}", "'rules':'standard'", {{"rules", "standard"}}},

    /* A reply's position is the same deal under any flags. */
    {"{'winner':'A','distance':1,'position':{'rules':5," HANDS ",'turn':'A','last':null}}",
     "{'rules':5,'hands':" TWO("3", "4") ",'turn':'A'", {{"ban", "pair"}, {"both_jokers", "0"}, {"turn", "B"}}},
    {.text = "{'complete':true,'game_over':false,'position':{" HANDS "},'plays':['3']}", .wanted = "move plays into it"},
    {.text = "{'position':{" HANDS "},'rules':1}", .wanted = "move rules into it"},
    {.text = "{'line':3,'error':{'code':'bad_card'}}", .wanted = "an error of an earlier run"},
};

#define LINE_DEAL {"hands", "445R 3448T"}
#define CHAINS {"hands", "34567K 456789"}

/* The text is the plays. */
static const Example games[] = {
    {"4 8 pass", TWO("45R", "344T"), {LINE_DEAL}},
    {"4,8,p", TWO("45R", "344T"), {LINE_DEAL}},
    {"4, 8, 过", TWO("45R", "344T"), {LINE_DEAL}},
    {"Line: A 4, B 8, A pass", TWO("45R", "344T"), {LINE_DEAL}},
    {"A 4 B 8 A pass", TWO("45R", "344T"), {LINE_DEAL}},
    {"地主：4，农民：8，地主：不要", TWO("45R", "344T"), {LINE_DEAL}},
    {"['4', '8', 'pass']", TWO("45R", "344T"), {LINE_DEAL}},
    {"4;;5", TWO("4R", "3448T"), {LINE_DEAL}},
    {"4,4 pass", TWO("5R", "3448T"), {LINE_DEAL}},
    {"4,4", TWO("5R", "3448T"), {LINE_DEAL}},
    {"3 3, 5 5", TWO("9", "K"), {{"hands", "339 55K"}}},
    {"3 4 5 6 7", TWO("46K", "5789"), {CHAINS}},
    {"3; 4; 5; 6; 7", TWO("46K", "5789"), {CHAINS}},
    {"3,4,5,6,7 pass", TWO("K", "456789"), {CHAINS}},
    {"3 4 5 6 7 / 4 5 6 7 8", TWO("K", "9"), {CHAINS}},
    {"A B", TWO("3", "4"), {{"hands", "3A 4B"}}},
    {"[[3, 3], [], [17]]", TWO("4", "5"), {{"A", "3,3,4,17"}, {"B", "5"}, {"encoding", "douzero"}}},
    {"3,4,5,6,7", TWO("K", "456789"), {{"hands", "3,4,5,6,7,13 4,5,6,7,8,9"}, {"encoding", "douzero"}}},

    {"3,4,5,6,7", "'3; 4; 5; 6; 7' or '34567'", {CHAINS}},
    {"3, 4, 5, 6, 7, pass", "'3; 4; 5; 6; 7; pass' or '34567; pass'", {CHAINS}},
    {"A 2", "'2' or 'A; 2'", {{"hands", "3A2 42"}}},
    {"A A", "'A' or 'AA'", {{"hands", "3AA 4"}}},
    {"A 4, A 5", "plays[1] is by A, but it is B's turn", {LINE_DEAL}},
    {"B 4, A 5", "plays[0] is by B, but it is A's turn", {LINE_DEAL}},
    {"4 4", "does not beat", {LINE_DEAL}},
    {",", "may not pass", {LINE_DEAL}},
    {" ", "'turn':'B','last':{'play':'QQ','by':'C'}", {{"hands", "3 4 5"}, {"turn", "b"}, {"last", "Q Q"}, {"by", "C"}}},
    {NULL, "true or false", {LINE_DEAL, {"both_jokers", "maybe"}}},
    {NULL, "whole number", {LINE_DEAL, {"timeout_ms", "1s"}}},
    {NULL, "given twice", {LINE_DEAL, {"A", "3"}}},
};
// clang-format on

static void assert_outcome(const Example *example, const char *got) {
  ck_assert_msg(strstr(got, example->wanted), "%s gave %s", example->text ? example->text : "no text", got);
}

START_TEST(a_line_is_read_as_meant_or_refused) {
  ApiRequest defaults, request;
  ApiError error;
  ck_assert(api_parse_defaults(lines[_i].others, others_count(&lines[_i]), NULL, &defaults, &error));
  const char *line = json_from(lines[_i].text);
  bool good = api_parse_line(line, strlen(line), &(ApiParsing){.defaults = &defaults}, &request, &error);
  assert_outcome(&lines[_i], outcome(good, &request, &error));
}

START_TEST(a_text_of_plays_is_read_as_meant_or_refused) {
  ApiText texts[MOST_TEXTS + 1] = {{"plays", games[_i].text}};
  memcpy(texts + 1, games[_i].others, sizeof games[_i].others);
  ApiRequest request;
  ApiError error;
  bool good = api_parse_texts(texts, 1 + others_count(&games[_i]), &(ApiParsing){0}, &request, &error);
  assert_outcome(&games[_i], outcome(good, &request, &error));
}

START_TEST(a_heading_names_its_field) {
  static const char *const headings[][2] = {{" a ", "A"},
                                            {"\uFEFFID", "id"},
                                            {"地主", "A"},
                                            {"Landlord_Up", "C"},
                                            {"hand B", "B"},
                                            {"Hands", "hands"},
                                            {"Ｒｕｌｅｓ", "rules"},
                                            {"last.by", "by"},
                                            {"distance", NULL},
                                            {"winner", NULL},
                                            {"", NULL},
                                            {"To move", "turn"},
                                            {"treeDepth", "tree_depth"},
                                            {"农民", API_PEASANT}};
  for (int i = 0; i < COUNT(headings); i++)
    ck_assert_pstr_eq(api_text_name(&solve_question, headings[i][0]), headings[i][1]);
}

START_TEST(only_a_line_with_nothing_to_solve_is_a_comment) {
  ck_assert(api_line_is_comment("") && api_line_is_comment("\u3000 # 3 4") && api_line_is_comment("// 3 4"));
  ck_assert(!api_line_is_comment("3 4 # easy") && !api_line_is_comment("/ 3 / 4"));
}

START_TEST(an_id_goes_with_a_bad_row_and_with_a_reply) {
  static const char reply[] = "{\"id\":7,\"position\":{\"hands\":[\"3\",\"4\"]}}";
  ApiRequest request;
  ApiError error;
  ck_assert(!api_parse_texts((ApiText[]){{"hands", "3"}, {"id", "g7"}}, 2, &(ApiParsing){0}, &request, &error));
  ck_assert_str_eq(request.id, "g7");
  ck_assert(api_parse_line(reply, strlen(reply), &(ApiParsing){0}, &request, &error));
  ck_assert_str_eq(request.id, "7");
}

void text_tests_add(TCase *tests) {
  tcase_add_loop_test(tests, a_line_is_read_as_meant_or_refused, 0, COUNT(lines));
  tcase_add_loop_test(tests, a_text_of_plays_is_read_as_meant_or_refused, 0, COUNT(games));
  tcase_add_test(tests, a_heading_names_its_field);
  tcase_add_test(tests, only_a_line_with_nothing_to_solve_is_a_comment);
  tcase_add_test(tests, an_id_goes_with_a_bad_row_and_with_a_reply);
}
