/* What each path and method gives. */
#include "harness.h"
#include "web/assets.h"

#include <string.h>

START_TEST(solves_by_formula_and_by_search_on_one_connection) {
  server_start("");
  int client = server_begin(FORMULA_DEAL);
  Response response = client_read(client);
  expect_win_of_a(response);
  ck_assert_str_eq(json_at(response.body, "best"), "4");
  ck_assert_str_eq(json_at(response.body, "method"), "linear");
  client_post(client, SEARCH_DEAL);
  response = client_read(client);
  expect_win_of_a(response);
  ck_assert_str_eq(json_at(response.body, "method"), "search");
  ck_assert_int_le(json_number_at(response.body, "timing.queue_us") + json_number_at(response.body, "timing.solve_us"),
                   json_number_at(response.body, "timing.total_us"));
}
END_TEST

START_TEST(a_respelt_request_is_answered_from_the_cache_with_its_own_id) {
  server_start("");
  Response first = server_solve(SEARCH_DEAL);
  Response again =
      server_solve("{\"id\":\"mine\", \"timeout_ms\":77, \"hands\":{\"B\":\"A Q 10 9 9\",\"A\":\"2kk76543\"}}");
  ck_assert_str_eq(json_at(first.body, "cached"), "false");
  ck_assert_str_eq(json_at(again.body, "cached"), "true");
  ck_assert_str_eq(json_at(again.body, "id"), "mine");
  ck_assert_str_eq(json_at(again.body, "tree"), json_at(first.body, "tree"));
  ck_assert_int_eq(status_number("cache.hits"), 1);
  ck_assert_int_eq(status_number("cache.misses"), 1);
  ck_assert_int_eq(status_number("cache.entries"), 1);
}
END_TEST

START_TEST(the_cache_can_be_switched_off) {
  server_start("--cache 0");
  for (int i = 0; i < 2; i++) ck_assert_str_eq(json_at(server_solve(SEARCH_DEAL).body, "cached"), "false");
}
END_TEST

START_TEST(a_drawing_is_not_mixed_up_with_json) {
  server_start("");
  for (int i = 0; i < 2; i++) {
    expect_win_of_a(server_solve(SEARCH_DEAL));
    Response drawing = server_ask("POST", "/solve?format=dot", "", SEARCH_DEAL);
    ck_assert_ptr_nonnull(strstr(response_header(drawing, "Content-Type"), "graphviz"));
    ck_assert_ptr_nonnull(strstr(drawing.body, "digraph"));
  }
  expect_error(server_ask("POST", "/solve?format=pdf", "", SEARCH_DEAL), 400, "bad_field");
}
END_TEST

START_TEST(bad_requests_get_their_error_and_the_connection_carries_on) {
  const struct {
    const char *method, *target, *body;
    int status;
    const char *code, *allow;
  } cases[] = {
      {"POST", "/solve", "", 400, "bad_json", NULL},
      {"POST", "/solve", "{\"hands\":", 400, "bad_json", NULL},
      {"POST", "/solve", text_repeat('[', 60000), 400, "bad_json", NULL},
      {"POST", "/solve", "{\"hands\":{\"A\":\"3\",\"B\":\"4\"},\"hand\":1}", 400, "bad_field", NULL},
      {"POST", "/solve", "{\"hands\":{\"A\":\"3\",\"B\":\"4?\"}}", 400, "bad_card", NULL},
      {"POST", "/solve", "{\"hands\":{\"A\":\"999\",\"B\":\"99\"}}", 400, "bad_deal", NULL},
      {"GET", "/solve", "", 405, "method_not_allowed", "POST, OPTIONS"},
      {"PUT", "/status", "x", 405, "method_not_allowed", "GET, HEAD, OPTIONS"},
      {"POST", "/", "", 405, "method_not_allowed", "GET, HEAD, OPTIONS"},
      {"GET", "/nowhere", "", 404, "not_found", NULL},
      {"GET", "/../CMakeLists.txt", "", 404, "not_found", NULL},
  };
  server_start("");
  int client = client_connect(served.port);
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    client_request(client, cases[i].method, cases[i].target, "", cases[i].body);
    Response response = client_read(client);
    expect_error(response, cases[i].status, cases[i].code);
    ck_assert_pstr_eq(response_header(response, "Allow"), cases[i].allow);
  }
  client_post(client, SEARCH_DEAL);
  expect_win_of_a(client_read(client));
  /* 404 from us, or 400 from a newer libmicrohttpd. */
  ck_assert_int_ge(server_ask("GET", "/status%00.png", "", "").status, 400);
}
END_TEST

START_TEST(status_tells_the_settings) {
  server_start("--workers 3 --queue 7");
  const char *status = server_ask("GET", "/status", "", "").body;
  ck_assert_str_eq(json_at(status, "status"), "ok");
  ck_assert_str_eq(json_at(status, "workers"), "{\"total\":3,\"busy\":0}");
  ck_assert_str_eq(json_at(status, "queue"), "{\"depth\":0,\"limit\":7}");
  ck_assert_str_eq(json_at(status, "cache"), "{\"entries\":0,\"bytes\":0,\"hits\":0,\"misses\":0,\"evictions\":0}");
  ck_assert_int_ge(json_number_at(status, "uptime_s"), 0);
  ck_assert_str_ne(json_at(status, "version"), "absent");
}
END_TEST

START_TEST(the_page_has_its_policy_and_is_revalidated) {
  server_start("");
  const WebAsset *asset = web_asset_find("/");
  Response page = server_ask("GET", "/?hands=345", "", "");
  ck_assert_uint_eq(strlen(page.body), asset->size);
  ck_assert_mem_eq(page.body, asset->bytes, asset->size);
  ck_assert_pstr_eq(response_header(page, "Content-Type"), asset->content_type);
  ck_assert_pstr_eq(response_header(page, "Content-Security-Policy"), WEB_CONTENT_SECURITY_POLICY);
  ck_assert_pstr_eq(response_header(page, "X-Content-Type-Options"), "nosniff");
  ck_assert_pstr_eq(response_header(page, "Cache-Control"), "no-cache");

  const char *condition = text_format("If-None-Match: \"old\", W/%s\r\n", response_header(page, "ETag"));
  int client = client_connect(served.port);
  client_request(client, "GET", "/", condition, "");
  ck_assert_int_eq(client_read_head(client).status, 304);
  client_request(client, "HEAD", "/", "", "");
  Response head = client_read_head(client);
  ck_assert_int_eq(head.status, 200);
  ck_assert_pstr_eq(response_header(head, "Content-Length"), response_header(page, "Content-Length"));
  /* Had either sent a body, this would read it in place of a head. */
  client_request(client, "GET", "/openapi.json", condition, "");
  ck_assert_ptr_nonnull(strstr(json_at(client_read(client).body, "openapi"), "3.1"));
}
END_TEST

static const char *allowed_origin(const char *method, const char *origin) {
  Response response = server_ask(method, "/solve", text_format("Origin: %s\r\n", origin), "");
  ck_assert_ptr_null(response_header(response, "Access-Control-Allow-Credentials"));
  return response_header(response, "Access-Control-Allow-Origin");
}

START_TEST(any_origin_may_call_by_default) {
  server_start("");
  Response preflight = server_ask("OPTIONS", "/solve", "Access-Control-Request-Method: POST\r\n", "");
  ck_assert_int_eq(preflight.status, 204);
  ck_assert_pstr_eq(response_header(preflight, "Access-Control-Allow-Methods"), "POST, OPTIONS");
  ck_assert_ptr_nonnull(strstr(response_header(preflight, "Access-Control-Allow-Headers"), "Content-Type"));
  ck_assert_pstr_eq(allowed_origin("OPTIONS", "https://a.example"), "*");
  ck_assert_pstr_eq(allowed_origin("POST", "https://a.example"), "*");
  Response metrics = server_ask("GET", "/metrics", "Origin: https://a.example\r\n", "");
  ck_assert_int_eq(metrics.status, 200);
  ck_assert_ptr_null(response_header(metrics, "Access-Control-Allow-Origin"));
}
END_TEST

START_TEST(a_flag_narrows_the_origins) {
  server_start("--cors-origins https://A.example/,http://localhost:3000");
  ck_assert_pstr_eq(allowed_origin("OPTIONS", "https://a.example"), "https://a.example");
  ck_assert_pstr_eq(allowed_origin("POST", "http://localhost:3000"), "http://localhost:3000");
  ck_assert_ptr_null(allowed_origin("POST", "https://a.example.org"));
  ck_assert_ptr_null(allowed_origin("OPTIONS", "http://localhost:300"));
  ck_assert_pstr_eq(response_header(server_solve(FORMULA_DEAL), "Vary"), "Origin");
  server_terminate();
  server_start("--cors-origins none");
  ck_assert_ptr_null(allowed_origin("POST", "none"));
}
END_TEST

START_TEST(a_server_that_cannot_start_says_why) {
  const char *const origins[] = {"example.com", "https://example.com/page", "https://*.example.com", "https://", ","};
  for (size_t i = 0; i < sizeof origins / sizeof *origins; i++) {
    ck_assert_int_eq(server_start_in_vain(text_format("--cors-origins %s", origins[i])), 2);
    ck_assert_ptr_nonnull(strstr(server_log(), "--cors-origins"));
  }
  server_start("");
  Served first = served;
  ck_assert_int_eq(server_start_in_vain(text_format("--port %d", first.port)), 1);
  ck_assert_ptr_nonnull(strstr(server_log(), "in use"));
  served = first;
}
END_TEST

START_TEST(metrics_count_what_was_asked) {
  server_start("");
  for (int i = 0; i < 3; i++) server_solve(SEARCH_DEAL);
  server_solve(FORMULA_DEAL);
  server_solve("junk");
  ck_assert_double_eq(metric_value("requests_total{route=\"solve\",status=\"200\"}"), 4);
  ck_assert_double_eq(metric_value("requests_total{route=\"solve\",status=\"400\"}"), 1);
  ck_assert_double_eq(metric_value("answers_total{source=\"search\"}"), 1);
  ck_assert_double_eq(metric_value("answers_total{source=\"cache\"}"), 2);
  ck_assert_double_eq(metric_value("answers_total{source=\"formula\"}"), 1);
  ck_assert_double_eq(metric_value("solve_duration_seconds_bucket{le=\"60\"}"), 4);
  ck_assert_double_eq(metric_value("solve_duration_seconds_count"), 4);
  ck_assert_double_eq(metric_value("cache_entries"), 2);
}
END_TEST

static const char *log_line(int index) {
  const char *line = server_log();
  while (index-- > 0 && *line) line += strcspn(line, "\n") + 1;
  return text_format("%.*s", (int)strcspn(line, "\n"), line);
}

START_TEST(each_request_is_one_line_of_the_log_whatever_it_holds) {
  server_start("");
  server_ask("POST", "/solve?x=%0A\"\x1b[2J\xff", "X-Forwarded-For: \"},\\\r\n",
             "{\"id\":\"a\\nb\\\"\",\"hands\":{\"A\":\"33\",\"B\":\"4\"}}");
  server_ask("GET", text_format("/%s", text_repeat('x', 5000)), "", "");
  server_terminate();
  ck_assert_str_eq(json_at(log_line(0), "event"), "started");
  const char *line = log_line(1);
  ck_assert_str_eq(json_at(line, "target"), "/solve?x=%0A\"\x1b[2J\xEF\xBF\xBD");
  ck_assert_str_eq(json_at(line, "forwarded_for"), "\"},\\");
  ck_assert_str_eq(json_at(line, "id"), "a\nb\"");
  ck_assert_str_eq(json_at(line, "client"), "127.0.0.1");
  ck_assert_str_eq(json_at(line, "hands"), "[\"33\",\"4\"]");
  ck_assert_int_eq(json_number_at(line, "status"), 200);
  ck_assert_ptr_null(strpbrk(server_log(), "\x1b\xff"));
  ck_assert_str_eq(json_at(log_line(2), "error"), "not_found");
  ck_assert_uint_lt(strlen(log_line(2)), 500);
  ck_assert_str_eq(json_at(log_line(3), "event"), "stopping");
  ck_assert_str_eq(log_line(4), "");
}
END_TEST

START_TEST(a_quiet_server_logs_no_request) {
  server_start("--quiet");
  expect_win_of_a(server_solve(FORMULA_DEAL));
  server_terminate();
  ck_assert_str_eq(json_at(log_line(1), "event"), "stopping");
}
END_TEST

Suite *make_suite(void) {
  Suite *suite = suite_create("routes");
  TCase *tests = server_tests(suite, "routes");
  tcase_add_test(tests, solves_by_formula_and_by_search_on_one_connection);
  tcase_add_test(tests, a_respelt_request_is_answered_from_the_cache_with_its_own_id);
  tcase_add_test(tests, the_cache_can_be_switched_off);
  tcase_add_test(tests, a_drawing_is_not_mixed_up_with_json);
  tcase_add_test(tests, bad_requests_get_their_error_and_the_connection_carries_on);
  tcase_add_test(tests, status_tells_the_settings);
  tcase_add_test(tests, the_page_has_its_policy_and_is_revalidated);
  tcase_add_test(tests, any_origin_may_call_by_default);
  tcase_add_test(tests, a_flag_narrows_the_origins);
  tcase_add_test(tests, a_server_that_cannot_start_says_why);
  tcase_add_test(tests, metrics_count_what_was_asked);
  tcase_add_test(tests, each_request_is_one_line_of_the_log_whatever_it_holds);
  tcase_add_test(tests, a_quiet_server_logs_no_request);
  return suite;
}
