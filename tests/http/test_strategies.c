/* POST /solve?format=strategy. */
#include "harness.h"
#include "verify/verify.h"

#include <string.h>
#include <unistd.h>

#define TARGET "/solve?format=strategy"
#define VAST_DEAL "{\"rules\":1,\"hands\":[\"33456778899TJQKKA22R\",\"3445566789TTJJQQAA2r\"],\"timeout_ms\":%d}"
/* Its strategy takes many turns of a worker, and fits a reply. */
#define LONG_DEAL "{\"rules\":1,\"hands\":[\"3456789TJQK2\",\"3456789TJQKA\"],\"timeout_ms\":%d}"

static Response strategy_ask(const char *body) { return server_ask("POST", TARGET, "", body); }

static void expect_strategy(Response response) {
  ck_assert_msg(response.status == 200, "%s", response.body);
  ck_assert_pstr_eq(response_header(response, "Content-Type"), "text/plain; charset=utf-8");
  FILE *file = fmemopen((char *)response.body, strlen(response.body), "r"), *report = tmpfile();
  ck_assert_int_eq(verify(file, (size_t)64 << 20, report, stderr), STRATEGY_WINS);
  fclose(file);
  fclose(report);
}

static void expect_reason(Response response, int status, const char *reason) {
  ck_assert_int_eq(response.status, status);
  ck_assert_str_eq(json_at(response.body, "error.reason"), reason);
}

START_TEST(a_strategy_is_cached_apart_from_the_reply_and_whatever_the_detail) {
  server_start("");
  expect_win_of_a(server_solve(FORMULA_DEAL));
  expect_strategy(strategy_ask(FORMULA_DEAL));
  expect_strategy(strategy_ask("{\"rules\":1,\"hands\":[\"445R\",\"3448T\"],\"tree_depth\":2,\"id\":1}"));
  expect_win_of_a(server_solve(FORMULA_DEAL));
  ck_assert_int_eq(status_number("cache.entries"), 2);
  ck_assert_int_eq(status_number("cache.hits"), 2);
}

START_TEST(what_is_not_whole_is_an_error_that_names_the_limit) {
  server_start("");
  expect_reason(strategy_ask(text_format(VAST_DEAL, LONG_MS)), 413, "strategy_too_large");
  /* On a busy machine a deadline may be seen too late. */
  Response hasty;
  do hasty = strategy_ask(text_format(VAST_DEAL, 1));
  while (strcmp(json_at(hasty.body, "error.reason"), "strategy_too_large") == 0);
  expect_reason(hasty, 413, "strategy_unfinished");
  expect_reason(strategy_ask("{\"hands\":[\"3\",\"4\"],\"plays\":\"3\"}"), 400, "game_over");
  expect_reason(server_ask("POST", "/plays?format=strategy", "", SEARCH_DEAL), 400, "unknown_choice");
  ck_assert_int_eq(status_number("cache.entries"), 0);
  while (metric_value("buffers_bytes") != 0) usleep(1000);
}

START_TEST(a_strategy_goes_on_between_other_work_and_past_the_deadlines_of_others) {
  server_start("");
  int hard[] = {server_begin(endless_deal(1, LONG_MS)), server_begin(endless_deal(2, LONG_MS))};
  status_await("cache.misses", 2);
  int patient = client_connect(served.port);
  client_request(patient, "POST", TARGET, "", text_format(LONG_DEAL, LONG_MS));
  while (!client_has_input(patient)) {
    Response hasty = strategy_ask(text_format(LONG_DEAL, 1));
    if (hasty.status != 200) expect_reason(hasty, 413, "strategy_unfinished");
  }
  expect_strategy(client_read(patient));
  close(patient);
  close(hard[0]);
  close(hard[1]);
}

START_TEST(small_buffers_refuse_only_long_work) {
  server_start("--buffers 4");
  expect_reason(strategy_ask(text_format(VAST_DEAL, LONG_MS)), 413, "buffers_too_small");
  expect_strategy(strategy_ask(FORMULA_DEAL));
}

Suite *make_suite(void) {
  Suite *suite = suite_create("strategies");
  TCase *tests = server_tests(suite, "strategies");
  tcase_add_test(tests, a_strategy_is_cached_apart_from_the_reply_and_whatever_the_detail);
  tcase_add_test(tests, what_is_not_whole_is_an_error_that_names_the_limit);
  tcase_add_test(tests, a_strategy_goes_on_between_other_work_and_past_the_deadlines_of_others);
  tcase_add_test(tests, small_buffers_refuse_only_long_work);
  return suite;
}
