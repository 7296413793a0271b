/* Heads that are malformed, too large or in an unusual form. */
#include "harness.h"

#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define POST_HEAD "POST /solve HTTP/1.1\r\nHost: test\r\n"
/* 36 bytes. Sent as a body, it gets a reply of its own only if the server loses track of where requests end. */
#define INNER "GET /status HTTP/1.1\r\nHost: test\r\n\r\n"

static void expect_last_reply(int client, int status, const char *request) {
  Response response = client_read(client);
  /* From 1.0 on, libmicrohttpd says that it does not know the encoding. */
  if (response.status == 501 && strstr(request, "gzip")) status = 501;
  ck_assert_msg(response.status == status, "got %s for %.200s", response.head, request);
  /* It is JSON unless libmicrohttpd has refused the request itself. */
  if (status >= 400 && strncmp(response.body, "<html>", strlen("<html>")) != 0)
    expect_error(response, status, status == 400 ? "bad_request" : "too_large");
  ck_assert_msg(client_sees_close(client), "more came after %s for %.200s", response.head, request);
  close(client);
}

static void expect_one_reply(const char *request, int status) {
  int client = client_connect(served.port);
  client_send(client, request);
  expect_last_reply(client, status, request);
}

START_TEST(a_head_that_could_be_read_in_two_ways_gets_one_400) {
  static const char *const heads[] = {
      POST_HEAD "Content-Length : 36",
      POST_HEAD "Content-Length\t: 36",
      POST_HEAD "Content-Length\v: 36",
      POST_HEAD " Content-Length: 36",
      POST_HEAD "Content-Length:\r\n 36",
      POST_HEAD "Content-Length: 3\r\n\t6",
      POST_HEAD "Content-: 0\r\n Length",
      POST_HEAD "X-Note: a\r\n b",
      POST_HEAD "X-Note: a\rContent-Length: 36",
      POST_HEAD ":nameless\r\nContent-Length: 36",
      POST_HEAD ":\r\nContent-Length: 36",
      POST_HEAD "no colon",
      POST_HEAD "Content-Length: +36",
      POST_HEAD "Content-Length: 36, 36",
      POST_HEAD "Content-Length: many",
      POST_HEAD "Content-Length:",
      POST_HEAD "Content-Length: 0\r\nContent-Length: 36",
      POST_HEAD "Transfer-Encoding : chunked",
      POST_HEAD "Transfer-Encoding:\r\n chunked",
      POST_HEAD "Transfer-Encoding: gzip",
      POST_HEAD "Transfer-Encoding: chunked\r\nContent-Length: 36",
      "POST /solve HTTP/1.1\r\n Content-Length: 36\r\nHost: test",
      "POST /solve HTTP/1.0\r\nConnection: keep-alive\r\nTransfer-Encoding: chunked",
  };
  server_start("");
  for (size_t i = 0; i < sizeof heads / sizeof *heads; i++)
    expect_one_reply(text_format("%s\r\n\r\n" INNER, heads[i]), 400);

  static const char with_nul[] = POST_HEAD "Content-Length: 0\0 36\r\n\r\n" INNER;
  int client = client_connect(served.port);
  send(client, with_nul, sizeof with_nul - 1, 0);
  expect_last_reply(client, 400, with_nul);
  expect_win_of_a(server_solve(FORMULA_DEAL));
}
END_TEST

/* HTTP allows the space, and libmicrohttpd does from 1.0 on. */
START_TEST(a_length_with_a_space_after_it_gets_one_whole_reply) {
  server_start("");
  int client = client_connect(served.port);
  client_send(client, text_format(POST_HEAD "Connection: close\r\nContent-Length: %zu \r\n\r\n" FORMULA_DEAL,
                                  strlen(FORMULA_DEAL)));
  Response response = client_read(client);
  if (response.status != 200) expect_error(response, 400, "bad_request");
  ck_assert(client_sees_close(client));
}
END_TEST

START_TEST(a_refusal_goes_to_no_other_client) {
  server_start("");
  int slow = client_connect(served.port), faulty = client_connect(served.port);
  client_send(faulty, POST_HEAD);
  status_number("uptime_s");
  client_send(slow, POST_HEAD);
  status_number("uptime_s");
  client_send(faulty, "Content-Length: many\r\n\r\n");
  expect_last_reply(faulty, 400, "a bad length");
  client_send(slow, text_format("Content-Length: %zu\r\n\r\n" FORMULA_DEAL, strlen(FORMULA_DEAL)));
  expect_win_of_a(client_read(slow));
}
END_TEST

START_TEST(nothing_after_trailers_is_taken_for_a_request) {
  server_start("");
  expect_one_reply(text_format(POST_HEAD "Transfer-Encoding: chunked\r\n\r\n%zx\r\n" FORMULA_DEAL
                                         "\r\n0\r\nX-Note: a\r\n\r\n" INNER,
                               strlen(FORMULA_DEAL)),
                   200);
}
END_TEST

START_TEST(unusual_but_sound_headers_are_served) {
  server_start("");
  expect_win_of_a(server_ask("POST", "/solve", "X-Empty:\r\nX_b.c~:\t two  words \r\nX-Name: 地主\r\n", FORMULA_DEAL));
  expect_one_reply("GET /status HTTP/1.0\r\n\r\n", 200);
}
END_TEST

static const char *text_times(const char *piece, size_t count) {
  size_t size = strlen(piece);
  char *text = (char *)text_repeat(' ', size * count);
  for (size_t i = 0; i < size * count; i++) text[i] = piece[i % size];
  return text;
}

/* The page has the longest head of any reply. */
START_TEST(a_head_of_any_size_is_served_or_refused_and_never_just_closed) {
  static const struct {
    const char *before, *piece, *after;
    size_t step;
  } shapes[] = {
      {"GET / HTTP/1.1\r\nCookie: a=", "x", "\r\n", 40},
      {"GET / HTTP/1.1\r\nCookie: ", "a=b; ", "c=d\r\n", 1},
      {"GET / HTTP/1.1\r\nX-Note: ", "x", "\r\n", 70},
      {"GET / HTTP/1.1\r\n", "X: y\r\n", "", 1},
      {"GET /?", "a&", " HTTP/1.1\r\n", 1},
  };
  enum { STEPS = 400 };
  server_start("--quiet");
  int status = 200;
  for (size_t step = 0; step < STEPS; step++) {
    int client = client_connect(served.port);
    client_send(client, text_format("%s%s%sHost: test\r\n\r\n", shapes[_i].before,
                                    text_times(shapes[_i].piece, step * shapes[_i].step), shapes[_i].after));
    Response response = client_read(client);
    if (step > STEPS / 4 && response.status == 431) status = 431;
    ck_assert_msg(response.status == status, "at step %zu got: %s", step, response.head);
    if (status == 431) ck_assert(!strstr(response.body, "HTTP/1.1") && client_sees_close(client));
    close(client);
  }
  ck_assert_int_eq(status, 431);
}
END_TEST

START_TEST(a_target_may_be_absolute) {
  server_start("");
  expect_win_of_a(server_ask("POST", "http://test/solve", "", FORMULA_DEAL));
  ck_assert_ptr_nonnull(
      strstr(server_ask("POST", "HTTPS://test:80/solve?format=dot", "", SEARCH_DEAL).body, "digraph"));
  ck_assert_str_eq(server_ask("GET", "http://test?a=/status", "", "").body, server_ask("GET", "/", "", "").body);
  expect_error(server_ask("GET", "http://test/absent", "", ""), 404, "not_found");
  expect_error(server_ask("GET", "//test/status", "", ""), 404, "not_found");
}
END_TEST

START_TEST(a_star_matches_any_file_that_exists) {
  server_start("");
  int client = client_connect(served.port);
  client_request(client, "GET", "/openapi.json", "If-None-Match: *\r\n", "");
  ck_assert_int_eq(client_read_head(client).status, 304);
  expect_error(server_ask("GET", "/absent", "If-None-Match: *\r\n", ""), 404, "not_found");
}
END_TEST

Suite *make_suite(void) {
  Suite *suite = suite_create("heads");
  TCase *tests = server_tests(suite, "heads");
  tcase_add_test(tests, a_head_that_could_be_read_in_two_ways_gets_one_400);
  tcase_add_test(tests, a_length_with_a_space_after_it_gets_one_whole_reply);
  tcase_add_test(tests, a_refusal_goes_to_no_other_client);
  tcase_add_test(tests, nothing_after_trailers_is_taken_for_a_request);
  tcase_add_test(tests, unusual_but_sound_headers_are_served);
  tcase_add_loop_test(tests, a_head_of_any_size_is_served_or_refused_and_never_just_closed, 0, 5);
  tcase_add_test(tests, a_target_may_be_absolute);
  tcase_add_test(tests, a_star_matches_any_file_that_exists);
  return suite;
}
