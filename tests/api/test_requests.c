/* JSON, fields and cache keys. */
#include "api/ask.h"
#include "api/cases.h"
#include "api/text/utf8.h"

#include <stdio.h>

#define DEAL "'hands':{'A':'445R','B':'3448T'}"

static const Refusal refusals[] = {
    {"", "bad_json", NULL, "empty"},
    {"[]", "bad_json", NULL, "one JSON object"},
    {"445R 3448T", "bad_json", NULL, "double quotes"},
    {"{" DEAL, "bad_json", NULL, "ends too early"},
    {"{" DEAL "} x", "bad_json", NULL, "column 36: more text"},
    {"{" DEAL ",\n }", "bad_json", NULL, "line 2, column 2: JSON allows no comma"},
    {"{`hands`:1}", "bad_json", NULL, "not single ones"},
    {"// mine\n{" DEAL "}", "bad_json", NULL, "no comments"},
    {"{“hands”:1}", "bad_json", NULL, "not curly ones"},
    {"{'hands'：1}", "bad_json", NULL, "not full-width"},
    {"{'hands':{'A':445R}}", "bad_json", NULL, "cards go in double quotes"},
    {"{" DEAL ",'id':01}", "bad_json", NULL, "no number"},
    {"{" DEAL ",'id':1.}", "bad_json", NULL, "no number"},
    {"{" DEAL ",'id':-.5}", "bad_json", NULL, "no number"},
    {"{" DEAL ",'id':'\\uZZZZ'}", "bad_json", NULL, "escape"},
    {"{" DEAL ",'id':'\\ud800'}", "bad_json", NULL, "escape"},
    {"{'hands\\u0000x':1}", "bad_json", NULL, "escape"},
    {"{" DEAL ",'id':'a\nb'}", "bad_json", NULL, "raw line break"},
    {"{" DEAL ",'id':'\xD0\xA1\xCD\xF5'}", "bad_json", NULL, "not UTF-8"},
    {"{" DEAL ",'id':'\xC0\x80'}", "bad_json", NULL, "not UTF-8"},
    {"{\x01" DEAL "}", "bad_json", NULL, "column 2"},
    {"{'id':[[[[[[[[]]]]]]]]}", "bad_json", NULL, "nested more than 8"},
    {"{}", "bad_field", "hands", "missing"},
    {"{'hands':'3 4'}", "bad_field", "hands", "must be an object"},
    {"{'hands':['3','4','5','6']}", "bad_field", "hands", "two or three hands"},
    {"{'hands':['3']}", "bad_field", "hands.B", "missing"},
    {"{'hands':{'A':'3','B':'4','landlord':'5'}}", "bad_field", "hands.landlord", "twice"},
    {"{'hands':{'A':'农民：3','B':'4'}}", "bad_field", "hands.A", "label of another seat"},
    {"{" DEAL ",'turn':'peasant'}", "bad_field", "turn", "A, B or C"},
    {"{" DEAL ",'rules':{'ban':['四带二']}}", "bad_field", "rules.ban", "四带两单 alone, or 四带两对 too"},
    {"{" DEAL ",'rules':{'ban':['飞机','飞机带单']}}", "bad_field", "rules.ban", "飞机不带 alone"},
    {"{" DEAL ",'plays':[{'by':'B','play':'4'}]}", "illegal_play", "plays[0]", "it is A's turn"},
    {"{" DEAL ",'plays':['4','地主：8']}", "illegal_play", "plays[1]", "it is B's turn"},
    {"{" DEAL ",'plays':[{'by':'A'}]}", "bad_field", "plays[0]", "must be a string"},
    {"{" DEAL ",'plays':[{'seat':'B','play':'4'}]}", "bad_field", "plays[0].seat", "use by, play"},
    {"{'hands':{'A':'3'}}", "bad_field", "hands.B", "missing"},
    {"{'hands':{'A':3,'B':'4'}}", "bad_field", "hands.A", "must be a string"},
    {"{'hands':{'A':[['3']],'B':'4'}}", "bad_field", "hands.A", "an item"},
    {"{'hands':{'A':'3','B':'4','D':'5'}}", "bad_field", "hands.D", "A, B or C"},
    {"{'hands':{'A':'3','B':'4','A':'5'}}", "bad_field", "hands.A", "twice"},
    {"{" DEAL ",'Rules':1}", "bad_field", "Rules", "use hands, rules,"},
    {"{" DEAL ",'a\\nb':1}", "bad_field", "a?b", "no field"},
    {"{" DEAL ",'turn':null,'turn':'A'}", "bad_field", "turn", "twice"},
    {"{" DEAL ",'rules':7}", "bad_field", "rules", "1, 2, 3, 4, 5, 6, standard"},
    {"{" DEAL ",'rules':1.9}", "bad_field", "rules", "1, 2, 3, 4, 5, 6, standard"},
    {"{" DEAL ",'rules':'bridge'}", "bad_field", "rules", "botzone or openspiel"},
    {"{" DEAL ",'rules':{'base':0}}", "bad_field", "rules.base", "1, 2, 3, 4, 5, 6, standard"},
    {"{" DEAL ",'rules':{'bans':[]}}", "bad_field", "rules.bans", "use base, ban"},
    {"{" DEAL ",'rules':{'ban':'bomb'}}", "bad_field", "rules.ban", "array"},
    {"{" DEAL ",'rules':{'ban':['bomb','boom']}}", "bad_field", "rules.ban[1]", "bomb or rocket"},
    {"{" DEAL ",'rules':{'ban':['solo']}}", "bad_field", "rules.ban[0]", "solo"},
    {"{" DEAL ",'rules':{'both_jokers':1}}", "bad_field", "rules.both_jokers", "true or false"},
    {"{" DEAL ",'turn':'D'}", "bad_field", "turn", "A, B or C"},
    {"{" DEAL ",'detail':'all'}", "bad_field", "detail", "winner, summary or moves"},
    {"{" DEAL ",'distance':'true'}", "bad_field", "distance", "without quotes"},
    {"{" DEAL ",'tree_depth':-1}", "bad_field", "tree_depth", "from 0 up"},
    {"{" DEAL ",'timeout_ms':0}", "bad_field", "timeout_ms", "from 1 up"},
    {"{" DEAL ",'timeout_ms':1e999}", "bad_field", "timeout_ms", "whole number"},
    {"{" DEAL ",'id':9007199254740993}", "bad_field", "id", "in quotes"},
    {"{" DEAL ",'encoding':'ascii'}", "bad_field", "encoding", "douzero, botzone"},
    {"{" DEAL ",'last':'QQ'}", "bad_field", "last", "must be an object"},
    {"{" DEAL ",'last':{'by':'B'}}", "bad_field", "last.play", "missing"},
    {"{'rules':'botzone','hands':['33334444','5555']}", "bad_deal", "hands.A", "other rules for 33334444"},
    {"{'encoding':'openspiel','hands':['8','33334567']}", "bad_deal", "hands.B", "other rules for 34567"},
    {"{" DEAL ",'plays':4}", "bad_field", "plays", "array"},
    {"{" DEAL ",'plays':[null]}", "bad_field", "plays[0]", "must be a string"},
    {"{'hands':{'A':'3','B':' '}}", "bad_deal", "hands.B", "empty"},
    {"{'hands':{'A':'999','B':'99'}}", "bad_deal", "hands", "five 9s"},
    {"{" DEAL ",'rules':6}", "bad_deal", "hands.C", "three hands"},
    {"{" DEAL ",'turn':'C'}", "bad_deal", "turn", "no hand"},
    {"{" DEAL ",'last':{'play':'3','by':'A'}}", "bad_deal", "last.by", "own play"},
    {"{" DEAL ",'last':{'play':'4'}}", "bad_deal", "last.play", "five 4s"},
    {"{" DEAL ",'last':{'play':'QK'}}", "illegal_play", "last.play", "QK"},
    {"{" DEAL ",'last':{'play':'pass'}}", "illegal_play", "last.play", "leave out last"},
    {"{" DEAL ",'plays':['pass']}", "illegal_play", "plays[0]", "lead"},
    {"{" DEAL ",'plays':['5','8','4']}", "illegal_play", "plays[2]", "beat"},
    {"{'hands':{'A':'3','B':'4'},'plays':['3','4']}", "illegal_play", "plays[1]", "A has no cards left"},
};

START_TEST(a_bad_request_gets_its_code_field_and_cause) { assert_refused(&refusals[_i]); }

START_TEST(a_raw_zero_byte_cuts_nothing_short) {
  static const char inside[] = "{\"hands\":{\"A\":\"3\0004\",\"B\":\"5\"}}",
                    after[] = "{\"hands\":{\"A\":\"3\",\"B\":\"5\"}}\0x";
  ck_assert_ptr_nonnull(strstr(ask_bytes(inside, sizeof inside - 1, API_JSON), "bad_json"));
  ck_assert_ptr_nonnull(strstr(ask_bytes(after, sizeof after - 1, API_JSON), "bad_json"));
}

START_TEST(the_body_limit_is_exact) {
  static char body[API_MAX_BODY + 1];
  memset(body, ' ', sizeof body);
  memcpy(body, json_from("{" DEAL "}"), sizeof DEAL + 1);
  ck_assert_ptr_nonnull(strstr(ask_bytes(body, API_MAX_BODY, API_JSON), "\"winner\""));
  ck_assert_ptr_nonnull(strstr(ask_bytes(body, API_MAX_BODY + 1, API_JSON), "too_large"));
}

/* Bit 0 of the case: big-endian. Bit 1: no byte-order mark. */
START_TEST(a_body_may_be_utf16) {
  static const uint16_t text[] = u"\uFEFF{\"id\":\"🂡\",\"hands\":{\"A\":\"3小王\",\"B\":\"4\"}}";
  Buffer body = {0};
  for (const uint16_t *unit = text + _i / 2; *unit; unit++) {
    buffer_add_char(&body, (char)(_i % 2 ? *unit >> 8 : *unit));
    buffer_add_char(&body, (char)(_i % 2 ? *unit : *unit >> 8));
  }
  const char *reply = ask_bytes(body.data, body.size, API_JSON);
  ck_assert_msg(strstr(reply, "\"id\":\"🂡\"") && strstr(reply, "\"A\":\"3r\""), "%s", reply);
  buffer_free(&body);
}

START_TEST(an_id_comes_back_exactly_even_with_an_error) {
  static const char *const ids[] = {
      "0", "-7", "9007199254740991", "5000000000000001", "\"\"", "\"a\\\"\\\\\\u000a\\u2028牌\""};
  for (int i = 0; i < COUNT(ids); i++) {
    char body[256], start[64];
    snprintf(start, sizeof start, "{\"id\":%s,", ids[i]);
    snprintf(body, sizeof body, "%s\"hands\":{\"A\":\"3\",\"B\":\"4\"}}", start);
    ck_assert_int_eq(strncmp(ask_bytes(body, strlen(body), API_JSON), start, strlen(start)), 0);
    snprintf(body, sizeof body, "{\"oops\":1,\"id\":%s}", ids[i]);
    ck_assert_int_eq(strncmp(ask_bytes(body, strlen(body), API_JSON), start, strlen(start)), 0);
  }
}

START_TEST(an_id_has_a_limit) {
  char body[256];
  snprintf(body, sizeof body, "{" DEAL ",'id':'%0*d'}", API_MAX_ID, 0);
  ck_assert_uint_eq(strlen(member(ask(body), "id")->valuestring), API_MAX_ID);
  snprintf(body, sizeof body, "{" DEAL ",'id':'%0*d'}", API_MAX_ID + 1, 0);
  assert_member(ask(body), "error.field", "'id'");
}

START_TEST(a_time_limit_is_the_default_or_lowered) {
  ApiRequest plain = request_from("{" DEAL "}"), patient = request_from("{" DEAL ",'timeout_ms':9e15}");
  ck_assert_int_eq(api_timeout_ms(&plain, 60000), 5000);
  ck_assert_int_eq(api_timeout_ms(&plain, 100), 100);
  ck_assert_int_eq(api_timeout_ms(&patient, 60000), 60000);
  ApiRequest endless = request_from("{" DEAL ",'timeout_ms':18446744073709551615}");
  ck_assert_int_eq(endless.timeout_ms, patient.timeout_ms);
  ck_assert_int_lt(api_timeout_ms(&patient, INT64_MAX), INT64_MAX / 2000000);
}

static bool keys_are_equal(const char *first, const char *second) {
  ApiRequest requests[] = {request_from(first), request_from(second)};
  return requests_share_key(&requests[0], &requests[1]);
}

START_TEST(spelling_does_not_change_the_key) {
  static const char *const same[] = {
      "\uFEFF{ 'hands' : {'B':['10','8','4','4','3'], 'A':'大王,5,4,4', 'C':null} }\r\n",
      "{" DEAL ",'id':7,'timeout_ms':9}",
      "{" DEAL ",'rules':'Standard','turn':'a','detail':'summary','tree_depth':0,'distance':false,'plays':[]}",
      "{" DEAL ",'rules':{'ban':[],'repeated_kickers':true},'last':null,'encoding':null}",
      "{'hands':{'A':'445R2','B':'3448T'},'plays':['2','pass']}",
      "{'hands':{'A':'445R2','B':'3448T'},'plays':'2 p'}",
      "{" DEAL ",'rules':' ｓｔａｎｄａｒｄ '}",
      "{'hands':{'A':'445R2','B':'3448T'},'plays':[{'by':'A','play':'2'},{'by':'landlord_down','play':[]}]}",
      "{'hands':['445R',['3','4','4','8','T'],null],'last':{'play':[],'by':'B'}}",
      "{'hands':{'landlord_down':'3448T','landlord':'445R'},'turn':'landlord'}",
      "{'hands':{'农民':'农民：3448T','地主':'A: 445R'}}",
  };
  for (int i = 0; i < COUNT(same); i++) ck_assert_msg(keys_are_equal("{" DEAL "}", same[i]), "%s", same[i]);
}

START_TEST(whatever_changes_the_answer_changes_the_key) {
  static const char *const different[] = {
      "{" DEAL "}",
      "{'hands':{'A':'445r','B':'3448T'}}",
      "{'hands':{'A':'445R','B':'3448'}}",
      "{'hands':{'A':'445R','B':'3448T','C':'5'}}",
      "{'hands':{'A':'445R','B':'3448T','C':'6'}}",
      "{'hands':{'A':'445R','B':'3448T','C':'6'},'last':{'play':'3'}}",
      "{'hands':{'A':'445R','B':'3448T','C':'6'},'last':{'play':'3','by':'B'}}",
      "{" DEAL ",'turn':'B'}",
      "{" DEAL ",'last':{'play':'3'}}",
      "{" DEAL ",'last':{'play':'5'}}",
      "{" DEAL ",'rules':'pagat'}",
      "{" DEAL ",'rules':{'repeated_kickers':false}}",
      "{" DEAL ",'rules':{'both_jokers':true}}",
      "{" DEAL ",'rules':{'ban':['pair']}}",
      "{" DEAL ",'detail':'moves'}",
      "{" DEAL ",'distance':true}",
      "{" DEAL ",'tree_depth':1}",
      "{" DEAL ",'encoding':'douzero'}",
      "{'encoding':'botzone','hands':{'A':[0],'B':[4]}}",
      "{'encoding':'botzone','hands':{'A':[1],'B':[4]}}",
  };
  for (int i = 0; i < COUNT(different); i++)
    for (int j = 0; j < i; j++)
      ck_assert_msg(!keys_are_equal(different[i], different[j]), "%s and %s", different[i], different[j]);
  ApiRequest json = request_from("{" DEAL "}"), dot = json;
  dot.format = API_DOT;
  ck_assert(!requests_share_key(&json, &dot));
}

START_TEST(only_requests_that_need_no_search_are_trivial) {
  static const struct {
    const char *body;
    bool trivial;
  } cases[] = {{"{" DEAL ",'rules':1}", true},
               {"{'hands':{'A':'3','B':'4'},'plays':['3'],'distance':true}", true},
               {"{" DEAL ",'rules':2}", true},
               {"{" DEAL ",'rules':2,'detail':'moves'}", false},
               {"{" DEAL "}", false},
               {"{" DEAL ",'rules':1,'distance':true}", false},
               {"{" DEAL ",'rules':1,'tree_depth':9}", false},
               {"{'hands':{'A':'3','B':'4','C':'5'},'rules':1}", false}};
  for (int i = 0; i < COUNT(cases); i++) {
    ApiRequest request = request_from(cases[i].body);
    ck_assert_msg(api_is_trivial(&request) == cases[i].trivial, "%s", cases[i].body);
  }
}

/* It encodes what is no character too. */
static size_t utf8_encode(uint32_t character, char *bytes) {
  static const unsigned char lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
  size_t length = 1 + (size_t)(character >= 0x80) + (size_t)(character >= 0x800) + (size_t)(character >= 0x10000);
  for (size_t i = length - 1; i > 0; i--, character >>= 6) bytes[i] = (char)(0x80 | (character & 0x3F));
  bytes[0] = (char)(lead[length] | character);
  return length;
}

START_TEST(every_character_survives_utf8_and_no_surrogate_does) {
  for (uint32_t character = 1; character <= 0x110000; character++) {
    char bytes[5] = {0};
    uint32_t decoded = 0;
    size_t size = utf8_encode(character, bytes), length = utf8_decode(bytes, &decoded);
    bool exists = character < 0xD800 || (character > 0xDFFF && character <= 0x10FFFF);
    if (exists ? length != size || decoded != character : length != 0) ck_abort_msg("U+%04X", character);
  }
}

void request_tests_add(TCase *tests) {
  tcase_add_loop_test(tests, a_bad_request_gets_its_code_field_and_cause, 0, COUNT(refusals));
  tcase_add_test(tests, a_raw_zero_byte_cuts_nothing_short);
  tcase_add_test(tests, the_body_limit_is_exact);
  tcase_add_loop_test(tests, a_body_may_be_utf16, 0, 4);
  tcase_add_test(tests, an_id_comes_back_exactly_even_with_an_error);
  tcase_add_test(tests, an_id_has_a_limit);
  tcase_add_test(tests, a_time_limit_is_the_default_or_lowered);
  tcase_add_test(tests, spelling_does_not_change_the_key);
  tcase_add_test(tests, whatever_changes_the_answer_changes_the_key);
  tcase_add_test(tests, only_requests_that_need_no_search_are_trivial);
  tcase_add_test(tests, every_character_survives_utf8_and_no_surrogate_does);
}
