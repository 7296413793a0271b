/* Connections, framing and their limits. */
#include "harness.h"
#include "service/clock.h"

#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define POST_HEAD "POST /solve HTTP/1.1\r\nHost: test\r\n"

enum { MAX_BODY = 64 * 1024 };

static const char *deal_padded_to(size_t size) {
  return text_format("%s%s", FORMULA_DEAL, text_repeat(' ', size - strlen(FORMULA_DEAL)));
}

static void client_post_chunked(int client, const char *body) {
  client_send(client, text_format(POST_HEAD "Transfer-Encoding: chunked\r\n\r\n1\r\n%c\r\n%zx\r\n%s\r\n0\r\n\r\n",
                                  *body, strlen(body + 1), body + 1));
}

START_TEST(a_body_may_be_64_kib_and_no_more_however_it_is_framed) {
  void (*post)(int, const char *) = _i ? client_post_chunked : client_post;
  server_start("");
  int client = client_connect(served.port);
  post(client, deal_padded_to(MAX_BODY + 1));
  expect_error(client_read(client), 413, "too_large");
  post(client, deal_padded_to(10 << 20));
  expect_error(client_read(client), 413, "too_large");
  post(client, deal_padded_to(MAX_BODY));
  expect_win_of_a(client_read(client));
}
END_TEST

START_TEST(an_endless_body_is_cut_off) {
  server_start("");
  int client = client_connect(served.port);
  client_post_chunked(client, deal_padded_to(17 << 20));
  ck_assert_int_ne(client_read(client).status, 413);
  expect_win_of_a(server_solve(FORMULA_DEAL));
}
END_TEST

START_TEST(some_requests_are_refused_by_their_head_alone) {
  const struct {
    const char *headers;
    int status;
    const char *code;
  } cases[] = {
      {"Content-Length: 1000000000\r\n", 413, "too_large"},
      {"Content-Length: 70000\r\nExpect: 100-continue\r\n", 413, "too_large"},
      {text_format("Cookie: %s\r\n", text_repeat('x', 17000)), 431, NULL},
  };
  server_start("");
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    int client = client_connect(served.port);
    client_send(client, text_format(POST_HEAD "%s\r\n", cases[i].headers));
    /* Without a code: some releases of libmicrohttpd refuse these themselves, in HTML. */
    Response response = client_read(client);
    ck_assert_int_eq(response.status, cases[i].status);
    if (cases[i].code) expect_error(response, cases[i].status, cases[i].code);
    ck_assert(client_sees_close(client));
  }
  expect_win_of_a(server_ask("POST", "/solve", text_format("Cookie: a=%s\r\n", text_repeat('x', 6000)), FORMULA_DEAL));
}
END_TEST

START_TEST(a_client_that_asks_is_told_to_continue) {
  server_start("");
  int client = client_connect(served.port);
  client_send(client,
              text_format(POST_HEAD "Expect: 100-continue\r\nContent-Length: %zu\r\n\r\n", strlen(SEARCH_DEAL)));
  ck_assert_int_eq(client_read_head(client).status, 100);
  client_send(client, SEARCH_DEAL);
  expect_win_of_a(client_read(client));
}
END_TEST

START_TEST(pipelined_requests_are_answered_in_order) {
  server_start("");
  int client = server_begin(endless_deal(1, 100));
  client_post(client, "junk");
  client_post(client, SEARCH_DEAL);
  expect_incomplete(client_read(client));
  expect_error(client_read(client), 400, "bad_json");
  expect_win_of_a(client_read(client));
  ck_assert_double_eq(metric_value("abandoned_answers_total"), 0);
}
END_TEST

START_TEST(a_client_that_closes_its_sending_half_still_gets_a_reply) {
  server_start("");
  int other = client_connect(served.port); /* the library treats its oldest connection differently */
  int client = server_begin(endless_deal(1, LONG_MS));
  shutdown(client, SHUT_WR);
  expect_incomplete(client_read(client));
  close(other);
}
END_TEST

START_TEST(a_request_sent_drop_by_drop_runs_out_of_time) {
  const char *const openings[] = {POST_HEAD "X-Slow: ", POST_HEAD "Content-Length: 60000\r\n\r\n", "GET /"};
  server_start("--read-timeout-ms 400");
  int client = client_connect(served.port);
  client_send(client, openings[_i]);
  for (; !client_has_input(client); clock_sleep(20 * MILLISECOND)) client_send(client, "x");
  /* Before the end of its first line it is no request yet, and gets no reply. */
  if (strchr(openings[_i], '\n')) expect_error(client_read(client), 408, "request_timeout");
  ck_assert(client_sees_close(client));
  while (metric_value("connections") > 1) clock_sleep(MILLISECOND);
}
END_TEST

START_TEST(a_search_may_outlast_the_time_to_send_a_request) {
  server_start("--read-timeout-ms 400");
  Response response = server_solve(endless_deal(1, 600));
  expect_incomplete(response);
}
END_TEST

START_TEST(requests_past_the_limit_are_told_so_but_health_checks_pass) {
  server_start("--connections 2");
  int held[2];
  for (int i = 0; i < 2; i++) held[i] = server_begin(endless_deal(1, LONG_MS));
  status_await("cache.misses", 2);
  int extra = server_begin(FORMULA_DEAL);
  expect_error(client_read(extra), 503, "busy");
  ck_assert(client_sees_close(extra));
  ck_assert(!client_has_input(held[0]) && !client_has_input(held[1]));
  close(held[0]);
  while (server_solve(FORMULA_DEAL).status != 200) clock_sleep(MILLISECOND);
  close(held[1]);
}
END_TEST

/* The server's own limits on these clients are longer than the test's, so they cannot be what makes room. */
START_TEST(clients_that_keep_a_full_server_waiting_give_way) {
  enum { LIMIT = 20, CLIENTS = 300 };
  const char *const openings[] = {"", "GET /sta", "GET /status HTTP/1.1\r\nHost: test\r\n\r\n",
                                  POST_HEAD "X-Slow: ", POST_HEAD "Content-Length: 9\r\n\r\n{"};
  server_start(text_format("--quiet --connections %d --read-timeout-ms 60000", LIMIT));
  int searching = server_begin(endless_deal(1, LONG_MS)), clients[CLIENTS];
  status_await("workers.busy", 1);
  bool answered = strstr(openings[_i], "/status");
  for (int i = 0; i < CLIENTS; i++) {
    clients[i] = client_connect(served.port);
    /* Those that are answered stay idle and fill the server, and silent ones follow. */
    if (!answered || i < LIMIT / 2) client_send(clients[i], openings[_i]);
    if (answered && i < LIMIT / 2) ck_assert_int_eq(client_read(clients[i]).status, 200);
  }
  ck_assert_int_eq(server_ask("GET", "/status", "", "").status, 200);
  while (server_solve(FORMULA_DEAL).status != 200) clock_sleep(10 * MILLISECOND);

  if (strstr(openings[_i], "POST")) expect_error(client_read(clients[0]), 408, "request_timeout");
  ck_assert(client_sees_close(clients[0]));
  ck_assert(!client_has_input(searching));
  close(searching);
  for (int i = 0; i < CLIENTS; i++) close(clients[i]);
  while (metric_value("connections") != 1) clock_sleep(MILLISECOND);
}
END_TEST

START_TEST(an_idle_connection_gives_its_place_to_a_new_client) {
  server_start("--connections 2");
  int idle[2];
  for (int i = 0; i < 2; i++) expect_win_of_a(client_read(idle[i] = server_begin(FORMULA_DEAL)));
  int newcomer = client_connect(served.port);
  ck_assert(client_sees_close(idle[0]));
  client_post(newcomer, FORMULA_DEAL);
  expect_win_of_a(client_read(newcomer));
  client_post(idle[1], FORMULA_DEAL);
  expect_win_of_a(client_read(idle[1]));
}
END_TEST

START_TEST(a_page_may_read_that_its_request_timed_out) {
  server_start("--read-timeout-ms 200 --cors-origins https://a.example");
  int client = client_connect(served.port);
  client_send(client, POST_HEAD "Origin: https://a.example\r\nContent-Length: 9\r\n\r\n");
  Response response = client_read(client);
  expect_error(response, 408, "request_timeout");
  ck_assert_pstr_eq(response_header(response, "Access-Control-Allow-Origin"), "https://a.example");
}
END_TEST

START_TEST(counters_are_there_before_they_count) {
  server_start("");
  const char *metrics = server_ask("GET", "/metrics", "", "").body;
  const int statuses[] = {0, 200, 400, 408, 413, 431, 500, 503};
  for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++)
    ck_assert_ptr_nonnull(
        strstr(metrics, text_format("requests_total{route=\"solve\",status=\"%d\"} 0\n", statuses[i])));
}
END_TEST

/* libmicrohttpd's own epoll loop stalls when a wake-up brings an exact multiple of 128 events. */
START_TEST(any_number_of_requests_that_arrive_together_are_answered) {
  static const int counts[] = {127, 128, 129, 256};
  int clients[256], count = counts[_i];
  server_start("--quiet");
  for (int i = 0; i < count; i++) ck_assert_int_eq(client_read(clients[i] = server_begin(FORMULA_DEAL)).status, 200);
  kill(served.process, SIGSTOP);
  waitpid(served.process, NULL, WUNTRACED);
  for (int i = 0; i < count; i++) client_post(clients[i], FORMULA_DEAL);
  kill(served.process, SIGCONT);
  for (int i = 0; i < count; i++) ck_assert_int_eq(client_read(clients[i]).status, 200);
}
END_TEST

Suite *make_suite(void) {
  Suite *suite = suite_create("protocol");
  TCase *tests = server_tests(suite, "protocol");
  tcase_add_loop_test(tests, a_body_may_be_64_kib_and_no_more_however_it_is_framed, 0, 2);
  tcase_add_test(tests, an_endless_body_is_cut_off);
  tcase_add_test(tests, some_requests_are_refused_by_their_head_alone);
  tcase_add_test(tests, a_client_that_asks_is_told_to_continue);
  tcase_add_test(tests, pipelined_requests_are_answered_in_order);
  tcase_add_test(tests, a_client_that_closes_its_sending_half_still_gets_a_reply);
  tcase_add_loop_test(tests, a_request_sent_drop_by_drop_runs_out_of_time, 0, 3);
  tcase_add_test(tests, a_search_may_outlast_the_time_to_send_a_request);
  tcase_add_test(tests, requests_past_the_limit_are_told_so_but_health_checks_pass);
  tcase_add_loop_test(tests, clients_that_keep_a_full_server_waiting_give_way, 0, 5);
  tcase_add_test(tests, an_idle_connection_gives_its_place_to_a_new_client);
  tcase_add_test(tests, a_page_may_read_that_its_request_timed_out);
  tcase_add_test(tests, counters_are_there_before_they_count);
  tcase_add_loop_test(tests, any_number_of_requests_that_arrive_together_are_answered, 0, 4);
  return suite;
}
