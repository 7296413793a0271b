/* Large replies, and clients that do not read them or leave before them. */
#include "harness.h"
#include "service/clock.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* A hand with 3,620 leads, so that a reply with its moves is 630 KB. */
#define WIDE "\"rules\":{\"both_jokers\":true},\"detail\":\"moves\",\"hands\":[\"345666777888999TTTJJJQKA2rR\","

#define FULL_DEAL "\"hands\":[\"3456677889TTJQQKA22R\",\"3344556789TJJQKKA\",\"34567899TJQKAA22r\"]"

enum { MEGABYTE = 1 << 20, WIDE_REPLY = 600000 };

/* Each `other` gives another answer. */
static const char *wide_easy(char other, int id) {
  return text_format("{" WIDE "\"%c\"],\"id\":%d,\"timeout_ms\":%d}", other, id, LONG_MS);
}

/* Each number below 8 gives another search, and none ends. */
static const char *wide_endless(int number, int timeout_ms) {
  return text_format(
      "{" WIDE "\"3345679JKK%c\",\"344558TQQKAA22\"],\"distance\":true,\"timeout_ms\":%d,\"encoding\":%s}",
      "QA2" [number % 3], timeout_ms, (const char *[]) { "null", "\"rlcard\"", "\"chinese\"" }[number / 3]);
}

static void metric_await(const char *series, double wanted) {
  while (metric_value(series) != wanted) clock_sleep(2 * MILLISECOND);
}

/* Returns once the reply has started to arrive. The kernel then holds but a small part of it. */
static int unread_begin(const char *body) {
  int client = client_connect(served.port);
  setsockopt(client, SOL_SOCKET, SO_RCVBUF, &(int){64 * 1024}, sizeof(int));
  client_post(client, body);
  while (!client_has_input(client)) clock_sleep(MILLISECOND);
  return client;
}

static void expect_wide_reply(Response response, int id) {
  expect_win_of_a(response);
  ck_assert_uint_gt(strlen(response.body), WIDE_REPLY);
  ck_assert_int_eq(json_number_at(response.body, "id"), id);
}

static void expect_full_buffers(Response response) {
  expect_error(response, 503, "busy");
  ck_assert_str_eq(json_at(response.body, "error.reason"), "buffers_full");
}

START_TEST(clients_that_do_not_read_share_the_bytes_of_one_answer) {
  enum { CLIENTS = 40 };
  server_start("--buffers 2");
  int clients[CLIENTS];
  expect_wide_reply(server_solve(wide_easy('3', 0)), 0);
  metric_await("buffers_bytes", 0);
  for (int i = 0; i < CLIENTS; i++) clients[i] = unread_begin(wide_easy('3', i));
  ck_assert_double_gt(metric_value("buffers_bytes"), WIDE_REPLY);
  ck_assert_double_lt(metric_value("buffers_bytes"), 2 * WIDE_REPLY);
  for (int i = 0; i < CLIENTS; i += 13) expect_wide_reply(client_read(clients[i]), i);
  for (int i = 0; i < CLIENTS; i++) close(clients[i]);
  metric_await("buffers_bytes", 0);
}
END_TEST

START_TEST(past_their_total_large_replies_are_refused_and_small_ones_go_on) {
  server_start("--buffers 1");
  for (int i = 0; i < 2; i++) {
    expect_wide_reply(server_solve(wide_easy("34"[i], i)), i);
    metric_await("buffers_bytes", 0);
  }
  int holder = unread_begin(wide_easy('3', 2));
  expect_full_buffers(server_solve(wide_easy('4', 3)));
  expect_full_buffers(server_solve(wide_endless(0, LONG_MS)));
  expect_wide_reply(server_solve(wide_easy('3', 4)), 4);
  expect_win_of_a(server_solve(SEARCH_DEAL));
  expect_wide_reply(client_read(holder), 2);
  metric_await("buffers_bytes", 0);
  expect_wide_reply(server_solve(wide_easy('4', 5)), 5);
}
END_TEST

START_TEST(an_answer_outlives_its_place_in_the_cache_while_it_is_sent) {
  server_start("--cache 1");
  expect_wide_reply(server_solve(wide_easy('3', 0)), 0);
  int holder = unread_begin(wide_easy('3', 1));
  expect_wide_reply(server_solve(wide_easy('4', 2)), 2);
  ck_assert_int_eq(status_number("cache.evictions"), 1);
  expect_wide_reply(client_read(holder), 1);
}
END_TEST

START_TEST(a_partial_answer_that_finds_no_room_fails_only_the_request_that_is_due) {
  server_start("--buffers 1");
  expect_wide_reply(server_solve(wide_easy('4', 0)), 0);
  metric_await("buffers_bytes", 0);
  int searched = server_begin(wide_endless(0, LONG_MS));
  while (metric_value("buffers_bytes") == 0) clock_sleep(2 * MILLISECOND); /* until the search has its room */
  int holder = unread_begin(wide_easy('4', 1));
  expect_full_buffers(server_solve(wide_endless(0, 1)));
  ck_assert(!client_has_input(searched));
  close(searched);
  close(holder);
}
END_TEST

START_TEST(large_bodies_count_against_the_same_total) {
  enum { UPLOADS = 20 };
  server_start("--buffers 1");
  int uploads[UPLOADS], refused = 0;
  for (int i = 0; i < UPLOADS; i++) {
    uploads[i] = client_connect(served.port);
    client_send(uploads[i], text_format("POST /solve HTTP/1.1\r\nHost: test\r\nContent-Length: 65536\r\n\r\n%-65535s",
                                        FORMULA_DEAL));
  }
  while (metric_value("buffers_bytes") < MEGABYTE * 0.75) clock_sleep(2 * MILLISECOND);
  for (int i = 0; i < 10 * UPLOADS; i++) expect_win_of_a(server_solve(FORMULA_DEAL)); /* each takes the server a turn */
  for (int i = 0; i < UPLOADS; i++) {
    client_send(uploads[i], " ");
    Response response = client_read(uploads[i]);
    refused += response.status == 503;
    (response.status == 503 ? expect_full_buffers : expect_win_of_a)(response);
  }
  ck_assert(refused > 0 && refused < UPLOADS);
  metric_await("buffers_bytes", 0);
}
END_TEST

START_TEST(no_large_reply_is_written_for_a_client_that_left) {
  enum { CLIENTS = 12 };
  server_start("");
  int clients[CLIENTS];
  for (int i = 0; i < CLIENTS; i++) clients[i] = server_begin(wide_endless(i / 2, LONG_MS));
  status_await("cache.misses", CLIENTS);
  shutdown(clients[0], SHUT_WR);
  Response response = client_read(clients[0]);
  expect_error(response, 400, "bad_request");
  ck_assert_str_eq(json_at(response.body, "error.reason"), "client_left");
  for (int i = 0; i < CLIENTS; i++) close(clients[i]);
  metric_await("abandoned_answers_total", CLIENTS);
  status_await("workers.busy", 0);
  ck_assert_double_eq(metric_value("incomplete_answers_total"), 0);
  metric_await("buffers_bytes", 0);
}
END_TEST

static int question_begin(const char *target, const char *body) {
  int client = client_connect(served.port);
  client_request(client, "POST", target, "", body);
  return client;
}

/* A whole deal with a distance that no such hand has, so the search does not end. */
static const char *large_puzzle(int seed, int timeout_ms) {
  return text_format("{\"sizes\":[20,17,17],\"min_distance\":20,\"seed\":%d,\"timeout_ms\":%d}", seed, timeout_ms);
}

/* Far longer than a trial, with its table in use. */
static const char *long_endgame(int seed) {
  return text_format("{\"hands\":[\"3579JK2\",\"????\",\"????\"],\"layouts\":10000,\"seed\":%d,\"timeout_ms\":%d}",
                     seed, LONG_MS);
}

START_TEST(advice_is_charged_for_its_table) {
  server_start("--buffers 2");
  int clients[2], first = 0;
  kill(served.process, SIGSTOP);
  for (int i = 0; i < 2; i++) clients[i] = question_begin("/advise", long_endgame(i));
  kill(served.process, SIGCONT);
  for (; !client_has_input(clients[first]); first = !first) clock_sleep(MILLISECOND);
  expect_full_buffers(client_read(clients[first]));
  for (int i = 0; i < 2; i++) close(clients[i]);
  metric_await("buffers_bytes", 0);
}
END_TEST

/* Each goes on for far longer than a client that has closed its sending half is waited for. */
START_TEST(a_half_closed_client_gets_every_small_reply) {
  server_start("");
  int clients[] = {question_begin("/advise", long_endgame(0)), question_begin("/puzzle", large_puzzle(0, LONG_MS)),
                   question_begin("/review", "{" FULL_DEAL ",\"plays\":\"3 4 5 6 7 8 9 T J Q K A\"}")};
  for (int i = 0; i < 3; i++) shutdown(clients[i], SHUT_WR);
  for (int i = 0; i < 3; i++) ck_assert_int_eq(client_read(clients[i]).status, 200);
  ck_assert_double_gt(metric_value("abandoned_answers_total"), 0);
}
END_TEST

START_TEST(large_puzzles_leave_room_for_smaller_work) {
  enum { PUZZLES = 4, PUZZLE_BYTES = 8 * MEGABYTE };
  server_start("");
  int clients[PUZZLES];
  for (int i = 0; i < PUZZLES; i++) clients[i] = question_begin("/puzzle", large_puzzle(i, LONG_MS));
  metric_await("buffers_bytes", PUZZLES * PUZZLE_BYTES);
  expect_full_buffers(server_ask("POST", "/puzzle", "", large_puzzle(PUZZLES, LONG_MS)));
  /* Each of these outlasts a trial, and so gets 503 unless it finds room. */
  const char *puzzle = "{\"sizes\":[10,10],\"min_distance\":10,\"with_bomb\":true,\"timeout_ms\":300}";
  ck_assert_int_eq(server_ask("POST", "/puzzle", "", puzzle).status, 200);
  ck_assert_int_eq(server_ask("POST", "/review", "", "{" FULL_DEAL ",\"plays\":[\"3\"],\"timeout_ms\":300}").status,
                   200);
  for (int i = 0; i < PUZZLES; i++) close(clients[i]);
  metric_await("buffers_bytes", 0);
}
END_TEST

START_TEST(an_idle_server_takes_all_that_fits_and_says_what_never_will) {
  server_start("--buffers 15");
  expect_incomplete(server_ask("POST", "/puzzle", "", large_puzzle(0, 200)));
  server_terminate();
  server_start("--buffers 7");
  Response response = server_ask("POST", "/puzzle", "", large_puzzle(0, LONG_MS));
  expect_error(response, 413, "too_large");
  ck_assert_str_eq(json_at(response.body, "error.reason"), "buffers_too_small");
  ck_assert_ptr_null(response_header(response, "Retry-After"));
}
END_TEST

START_TEST(a_grade_that_small_hands_cannot_reach_is_soon_given_up) {
  server_start("");
  Response response = server_ask("POST", "/puzzle", "", "{\"sizes\":[3,3],\"grade\":\"hard\",\"timeout_ms\":60000}");
  ck_assert_str_eq(json_at(response.body, "complete"), "true");
  ck_assert_str_eq(json_at(response.body, "position"), "null");
  /* Each deal counts as a node, and a million are the default. */
  ck_assert_double_lt(metric_value("search_nodes_total"), 200000);
}
END_TEST

/* The thread for input and output is the process's first. This counts its work, and is no measure of time. */
static long first_thread_page_faults(void) {
  char line[1024];
  FILE *file = fopen(text_format("/proc/%d/task/%d/stat", served.process, served.process), "r");
  ck_assert_ptr_nonnull(fgets(line, sizeof line, file));
  fclose(file);
  const char *field = strrchr(line, ')');
  for (int i = 0; i < 8; i++) field = strchr(field + 1, ' ');
  return json_number_at(text_format("{\"faults\":%.*s}", (int)strcspn(field + 1, " "), field + 1), "faults");
}

/* Memory for a large reply is mapped anew, so a thread that wrote or copied one would touch 150 new pages. */
START_TEST(searches_that_expire_together_are_written_by_the_workers) {
  enum { CLIENTS = 8, PAGES = WIDE_REPLY / 4096 };
  server_start("");
  int clients[CLIENTS];
  expect_incomplete(server_solve(wide_endless(0, 1)));
  long faults = first_thread_page_faults();
  kill(served.process, SIGSTOP);
  for (int i = 0; i < CLIENTS; i++) clients[i] = server_begin(wide_endless(i, 1));
  kill(served.process, SIGCONT);
  for (int i = 0; i < CLIENTS; i++) {
    Response response = client_read(clients[i]);
    expect_incomplete(response);
    ck_assert_uint_gt(strlen(response.body), WIDE_REPLY);
  }
  ck_assert_int_lt(first_thread_page_faults() - faults, CLIENTS * PAGES * 3 / 4);
}
END_TEST

Suite *make_suite(void) {
  Suite *suite = suite_create("load");
  TCase *tests = server_tests(suite, "load");
  tcase_add_test(tests, clients_that_do_not_read_share_the_bytes_of_one_answer);
  tcase_add_test(tests, past_their_total_large_replies_are_refused_and_small_ones_go_on);
  tcase_add_test(tests, a_partial_answer_that_finds_no_room_fails_only_the_request_that_is_due);
  tcase_add_test(tests, an_answer_outlives_its_place_in_the_cache_while_it_is_sent);
  tcase_add_test(tests, large_bodies_count_against_the_same_total);
  tcase_add_test(tests, no_large_reply_is_written_for_a_client_that_left);
  tcase_add_test(tests, advice_is_charged_for_its_table);
  tcase_add_test(tests, a_half_closed_client_gets_every_small_reply);
  tcase_add_test(tests, large_puzzles_leave_room_for_smaller_work);
  tcase_add_test(tests, an_idle_server_takes_all_that_fits_and_says_what_never_will);
  tcase_add_test(tests, a_grade_that_small_hands_cannot_reach_is_soon_given_up);
  /* The tag keeps it from the thread sanitizer, which touches pages of its own for every byte that is sent. */
  tests = server_tests(suite, "writing");
  tcase_set_tags(tests, "one_thread");
  tcase_add_test(tests, searches_that_expire_together_are_written_by_the_workers);
  return suite;
}
