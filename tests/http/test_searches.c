/* Searches that compete, are shared, run out of time, lose their clients, or meet a stop. */
#include "harness.h"
#include "service/clock.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

/* Returns once the server has taken the request in. */
static int endless_begin(int seed, int timeout_ms) {
  long misses = status_number("cache.misses");
  int client = server_begin(endless_deal(seed, timeout_ms));
  status_await("cache.misses", misses + 1);
  return client;
}

static void clients_close(const int *clients, int count) {
  for (int i = 0; i < count; i++) close(clients[i]);
}

START_TEST(a_time_out_is_an_incomplete_answer_that_is_not_cached) {
  server_start("");
  for (int i = 0; i < 2; i++) {
    Response response = server_solve(endless_deal(1, 30));
    expect_incomplete(response);
    ck_assert_str_eq(json_at(response.body, "cached"), "false");
    ck_assert_ptr_nonnull(strstr(json_at(response.body, "moves"), "\"play\""));
  }
  ck_assert_int_eq(status_number("cache.entries"), 0);
  ck_assert_int_eq(status_number("workers.busy"), 0);
}
END_TEST

START_TEST(the_server_lowers_a_time_out_to_its_limit) {
  server_start("--max-timeout-ms 30");
  expect_incomplete(server_solve(endless_deal(1, LONG_MS)));
}
END_TEST

START_TEST(easy_deals_and_deadlines_do_not_wait_behind_hard_deals) {
  enum { HARD = 5 };
  server_start("");
  int hard[HARD];
  for (int i = 0; i < HARD; i++) hard[i] = endless_begin(i, LONG_MS);
  expect_win_of_a(server_solve(SEARCH_DEAL));
  expect_incomplete(server_solve(endless_deal(HARD, 1)));
  expect_incomplete(server_solve(endless_deal(HARD, 60)));
  for (int i = 0; i < HARD; i++) ck_assert(!client_has_input(hard[i]));
  clients_close(hard, HARD);
}
END_TEST

START_TEST(a_full_queue_refuses_only_new_searches_that_are_hard) {
  server_start("--queue 1");
  int hard[] = {endless_begin(1, LONG_MS), endless_begin(2, LONG_MS)};
  ck_assert_int_eq(status_number("workers.busy"), 1);
  ck_assert_int_eq(status_number("queue.depth"), 1);
  Response refusal = server_solve(endless_deal(3, LONG_MS));
  expect_error(refusal, 503, "busy");
  ck_assert_str_eq(json_at(refusal.body, "error.reason"), "queue_full");
  ck_assert_pstr_eq(response_header(refusal, "Access-Control-Expose-Headers"), "Retry-After");
  expect_win_of_a(server_solve(SEARCH_DEAL));
  expect_win_of_a(server_solve(FORMULA_DEAL));
  expect_incomplete(server_solve(endless_deal(2, 10)));
  close(hard[1]);
  status_await("queue.depth", 0);
  expect_incomplete(server_solve(endless_deal(3, 50)));
  close(hard[0]);
}
END_TEST

static int occurrences(const char *text, const char *part) {
  int count = 0;
  while ((text = strstr(text + 1, part))) count++;
  return count;
}

/* Each deadline interrupts the search, the next soon after. Loop 1 has a table so small that it forgets the proofs. */
START_TEST(more_time_never_knows_less) {
  static const int times_ms[] = {100, 108, 116, 200, 215, 230, 400, 415, 440};
  enum { CLIENTS = sizeof times_ms / sizeof *times_ms };
  server_start(_i ? "--memory 1" : "");
  int clients[CLIENTS], open_before = INT32_MAX;
  long searched_before = 0;
  for (int i = CLIENTS; i-- > 0;) clients[i] = client_connect(served.port);
  status_number("workers.busy");
  kill(served.process, SIGSTOP);
  for (int i = CLIENTS; i-- > 0;)
    client_post(clients[i], text_format("{\"hands\":[\"3455667789TTJQQKA22R\",\"3344567889TJJQKKAA2r\"],"
                                        "\"detail\":\"moves\",\"distance\":true,\"timeout_ms\":%d}",
                                        times_ms[i]));
  kill(served.process, SIGCONT);
  for (int i = 0; i < CLIENTS; i++) {
    Response response = client_read(clients[i]);
    ck_assert_int_eq(response.status, 200);
    int open = occurrences(response.body, "\"winner\":null") + occurrences(response.body, "\"distance\":null");
    ck_assert_int_le(open, open_before);
    ck_assert_int_ge(json_number_at(response.body, "tree.searched"), searched_before);
    open_before = open;
    searched_before = json_number_at(response.body, "tree.searched");
  }
  ck_assert_int_gt(searched_before, 0);
}
END_TEST

START_TEST(equal_requests_share_a_search_and_keep_their_own_deadlines) {
  server_start("--workers 2");
  int hasty = endless_begin(1, 150), patient = endless_begin(1, LONG_MS), leaving = endless_begin(1, LONG_MS);
  ck_assert_int_eq(status_number("workers.busy"), 1);
  expect_incomplete(client_read(hasty));
  expect_incomplete(server_solve(endless_deal(1, 20)));
  close(leaving);
  while (metric_value("abandoned_answers_total") < 1) clock_sleep(2 * MILLISECOND);
  ck_assert_int_eq(status_number("workers.busy"), 1);
  ck_assert(!client_has_input(patient));
  close(patient);
  status_await("workers.busy", 0);
}
END_TEST

START_TEST(all_who_share_a_search_get_its_answer) {
  enum { CLIENTS = 20 };
  server_start("--cache 0 --queue 0");
  int clients[CLIENTS];
  for (int i = 0; i < CLIENTS; i++) expect_win_of_a(client_read(clients[i] = server_begin(FORMULA_DEAL)));
  kill(served.process, SIGSTOP);
  for (int i = 0; i < CLIENTS; i++) client_post(clients[i], text_format("{\"id\":%d,%s", i, &SEARCH_DEAL[1]));
  kill(served.process, SIGCONT);
  for (int i = 0; i < CLIENTS; i++) {
    Response response = client_read(clients[i]);
    expect_win_of_a(response);
    ck_assert_int_eq(json_number_at(response.body, "id"), i);
  }
  ck_assert_double_gt(metric_value("answers_total{source=\"shared\"}"), 0);
}
END_TEST

START_TEST(clients_that_leave_free_their_workers_and_places) {
  enum { HARD = 6 };
  server_start("--workers 2");
  int hard[HARD];
  for (int i = 0; i < HARD; i++) hard[i] = endless_begin(i, LONG_MS);
  ck_assert_int_eq(status_number("queue.depth"), HARD - 2);
  clients_close(hard, HARD);
  status_await("workers.busy", 0);
  ck_assert_double_eq(metric_value("abandoned_answers_total"), HARD);
}
END_TEST

START_TEST(a_stop_replies_to_every_accepted_request) {
  enum { HARD = 30 };
  server_start("--grace-ms 100");
  int hard[HARD], half_sent = client_connect(served.port), idle = client_connect(served.port);
  client_send(half_sent, "POST /solve HTTP/1.1\r\nHost: test\r\nContent-Length: 100\r\n\r\n{");
  for (int i = 0; i < HARD; i++) hard[i] = server_begin(endless_deal(i / 2, LONG_MS));
  status_await("cache.misses", HARD);
  server_terminate();
  for (int i = 0; i < HARD; i++) {
    Response response = client_read(hard[i]);
    expect_incomplete(response);
    ck_assert_pstr_eq(response_header(response, "Connection"), "close");
  }
  expect_error(client_read(half_sent), 408, "request_timeout");
  ck_assert(client_sees_close(idle));
}
END_TEST

START_TEST(a_stop_replies_to_clients_still_in_the_backlog) {
  enum { CLIENTS = 40 };
  server_start("");
  int clients[CLIENTS];
  kill(served.process, SIGSTOP);
  for (int i = 0; i < CLIENTS; i++) clients[i] = server_begin(FORMULA_DEAL);
  kill(served.process, SIGTERM);
  kill(served.process, SIGCONT);
  for (int i = 0; i < CLIENTS; i++) ck_assert_int_ne(client_read(clients[i]).status, 0);
  server_await_exit();
}
END_TEST

START_TEST(a_stopping_server_turns_work_away_until_a_second_signal_ends_the_grace) {
  server_start("--grace-ms 600000");
  int solving = client_connect(served.port), checking = client_connect(served.port);
  int hard = endless_begin(1, LONG_MS);
  kill(served.process, SIGTERM);
  for (int probe = 0; (probe = client_try_connect(served.port)) >= 0; clock_sleep(MILLISECOND)) close(probe);

  client_post(solving, SEARCH_DEAL);
  expect_error(client_read(solving), 503, "busy");
  ck_assert(client_sees_close(solving));
  client_request(checking, "GET", "/status", "", "");
  Response status = client_read(checking);
  ck_assert_int_eq(status.status, 503);
  ck_assert_str_eq(json_at(status.body, "status"), "stopping");

  ck_assert(!client_has_input(hard));
  kill(served.process, SIGINT);
  expect_incomplete(client_read(hard));
  server_await_exit();
}
END_TEST

Suite *make_suite(void) {
  Suite *suite = suite_create("searches");
  TCase *tests = server_tests(suite, "searches");
  tcase_add_test(tests, a_time_out_is_an_incomplete_answer_that_is_not_cached);
  tcase_add_test(tests, the_server_lowers_a_time_out_to_its_limit);
  tcase_add_test(tests, easy_deals_and_deadlines_do_not_wait_behind_hard_deals);
  tcase_add_test(tests, a_full_queue_refuses_only_new_searches_that_are_hard);
  tcase_add_loop_test(tests, more_time_never_knows_less, 0, 2);
  tcase_add_test(tests, equal_requests_share_a_search_and_keep_their_own_deadlines);
  tcase_add_test(tests, all_who_share_a_search_get_its_answer);
  tcase_add_test(tests, clients_that_leave_free_their_workers_and_places);
  tests = server_tests(suite, "stopping");
  tcase_add_test(tests, a_stop_replies_to_every_accepted_request);
  tcase_add_test(tests, a_stop_replies_to_clients_still_in_the_backlog);
  tcase_add_test(tests, a_stopping_server_turns_work_away_until_a_second_signal_ends_the_grace);
  return suite;
}
