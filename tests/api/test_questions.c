/* The path that all questions share, tried with one that is made up: it counts the cards played, one play a node. */
#include "api/ask.h"
#include "api/cases.h"
#include "api/json/reader.h"
#include "api/json/writer.h"
#include "api/request/texts.h"

#include <stdlib.h>

static bool count_parse(const cJSON *const *values, ApiRequest *request, ApiError *error) {
  int64_t base = request->settings[0];
  bool good = json_read_count(values[0], "plus", 0, 100, &base, error);
  request->settings[0] = (unsigned char)base;
  return good;
}

static bool count_check(const ApiRequest *request, ApiError *error) {
  return request->play_count > 0 || api_fail(error, API_bad_plays, "plays");
}

static bool count_run(ApiWork *work, const ShedLimits *limits, ApiError *error) {
  int *cards = work->state = work->state ? work->state : calloc(1, sizeof *cards);
  if (!cards) return api_fail_memory(error);
  ShedProgress *progress = &work->progress;
  for (uint64_t left = limits->nodes ? limits->nodes : UINT64_MAX; left && !progress->complete; left--) {
    *cards += shed_cards_size(work->request->plays[progress->nodes++].cards);
    progress->complete = progress->nodes == work->request->play_count;
  }
  return true;
}

static bool count_write(const ApiWork *work, Buffer *out, ApiError *error) {
  (void)error;
  json_put_integer(out, "cards", work->request->settings[0] + *(int *)work->state);
  return true;
}

static const ApiQuestion count_question = {.name = "count",
                                           .has_deal = true,
                                           .fields = {{"plus", API_NUMBER_FIELD, "N", "Cards to add", .size = 1}},
                                           .parse = count_parse,
                                           .check = count_check,
                                           .uses_plays = true,
                                           .run = count_run,
                                           .write = count_write,
                                           .free_state = free};

static ApiRequest request;
static ApiError error;

static bool parses(const ApiQuestion *question, const char *text) {
  return api_parse(json_from(text), strlen(text), &(ApiParsing){.question = question}, &request, &error);
}

START_TEST(a_question_has_its_own_fields_and_no_others) {
  ck_assert(!parses(&count_question, "{'hands':['34','5'],'detail':'moves'}"));
  ck_assert_ptr_nonnull(strstr(error.fault.message, "plays, plus, timeout_ms"));
  ck_assert(!parses(&solve_question, "{'hands':['34','5'],'plus':1}"));
  ck_assert(!parses(&count_question, "{'hands':['34','5'],'plays':[]}"));
  ck_assert_str_eq(error.fault.reason, "bad_plays");
  ck_assert(!api_parse_format("dot", &(ApiParsing){.question = &count_question}, &error));
  ck_assert_str_eq(api_text_name(&count_question, " Plus"), "plus");
  ck_assert_ptr_null(api_text_name(&solve_question, "plus"));

  const ApiQuestion no_deal = {.name = "none"};
  ck_assert(parses(&no_deal, "{'rules':5,'id':1}") && !parses(&no_deal, "{'hands':['3','4']}"));
}

START_TEST(a_key_has_the_question_its_settings_and_if_it_uses_them_the_plays) {
  static const char *const bodies[] = {"{'hands':['34K','5'],'plays':['3',[],'4',[]]}",
                                       "{'hands':['34K','5'],'plays':['4',[],'3',[]]}",
                                       "{'hands':['34K','5'],'plays':['4',[],'3',[]],'plus':1}"};
  ApiRequest counted[COUNT(bodies)], solved[] = {request_from(bodies[0]), request_from(bodies[1])};
  ck_assert(requests_share_key(&solved[0], &solved[1]));
  for (int i = 0; i < COUNT(bodies); i++) {
    ck_assert(parses(&count_question, bodies[i]));
    counted[i] = request;
    ck_assert(!requests_share_key(&request, &solved[0]));
    for (int j = 0; j <= i; j++) ck_assert(requests_share_key(&request, &counted[j]) == (i == j));
  }
}

static void assert_writes(ApiWork *work, const char *wanted) {
  Buffer answer = {0};
  ck_assert(api_work_write(work, &answer, &error));
  buffer_add_char(&answer, '\0');
  ck_assert_str_eq(answer.data, wanted);
  buffer_free(&answer);
}

START_TEST(work_goes_on_where_it_stopped) {
  static const char line[] = "{\"hands\":[\"3345\",\"667\"],\"plays\":\"33 66 pass 7\"}";
  ApiRequest defaults;
  ck_assert(api_parse_defaults(&(ApiText){"plus", "10"}, 1, &count_question, &defaults, &error));
  ck_assert(api_parse_line(line, strlen(line), &(ApiParsing){.defaults = &defaults}, &request, &error));
  ApiWork work = {.request = &request};
  assert_writes(&work, "\"cards\":12");
  ck_assert(api_work_run(&work, &(ShedLimits){.nodes = 1}, &error) && !work.progress.complete);
  assert_writes(&work, "\"cards\":14");
  ck_assert(api_work_run(&work, NULL, &error) && work.progress.complete);
  assert_writes(&work, "\"cards\":15");
  api_work_end(&work);
}

START_TEST(a_request_remembers_its_plays_and_their_cards) {
  request = request_from("{'encoding':'botzone','hands':[[1,2,3],[0,9]],'plays':[[2],[],[3]]}");
  static const uint64_t held_by_a[] = {0xE, 0xA, 0xA, 0x2};
  ck_assert_uint_eq(request.play_count, 3);
  request.question = &review_question;
  request = api_request_rewound(&request);
  for (int turn = 0; turn < COUNT(held_by_a); turn++) {
    if (turn > 0) api_request_replay(&request);
    ck_assert_uint_eq(request.card_ids[0], held_by_a[turn]);
    ck_assert_int_eq(shed_cards_size(request.position.hands[0]), __builtin_popcountll(held_by_a[turn]));
    ck_assert_int_eq(request.position.turn, turn % 2);
  }
}

void question_tests_add(TCase *tests) {
  tcase_add_test(tests, a_question_has_its_own_fields_and_no_others);
  tcase_add_test(tests, a_key_has_the_question_its_settings_and_if_it_uses_them_the_plays);
  tcase_add_test(tests, work_goes_on_where_it_stopped);
  tcase_add_test(tests, a_request_remembers_its_plays_and_their_cards);
}
