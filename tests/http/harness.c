#include "harness.h"

#include "game/random.h"
#include "service/clock.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 32 };

static int program_execute(int argc, char **argv) {
  (void)argc;
  execv(SHEDSOLVE_PROGRAM, argv);
  return 127;
}

Served served;
int (*server_program)(int argc, char **argv) = program_execute;
static FILE *log_file;

static void child_run(const char *flags, int output) {
  char line[512], *argv[MAX_ARGUMENTS] = {0}, *rest = NULL;
  int argc = 0;
  snprintf(line, sizeof line, "shedsolve serve %s", flags);
  for (char *word = strtok_r(line, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) argv[argc++] = word;
  /* Variables, so that a test's flags override them. */
  setenv("SHEDSOLVE_PORT", "0", true);
  setenv("SHEDSOLVE_WORKERS", "1", true);
  setenv("SHEDSOLVE_MEMORY", "16", true);
  setenv("SHEDSOLVE_MAX_TIMEOUT_MS", text_format("%d", LONG_MS), true);
  dup2(output, STDOUT_FILENO);
  dup2(fileno(log_file), STDERR_FILENO);
  exit(server_program(argc, argv));
}

/* Returns the first line of standard output, or "" if there is none. */
static const char *server_spawn(const char *flags) {
  int output[2];
  ck_assert_int_eq(pipe(output), 0);
  if (log_file) fclose(log_file);
  log_file = tmpfile();
  fflush(NULL);
  served.process = fork();
  if (served.process == 0) child_run(flags, output[1]);
  close(output[1]);
  char line[128] = "";
  ck_assert_int_ge(read(output[0], line, sizeof line - 1), 0);
  close(output[0]);
  return text_format("%s", line);
}

static int server_exit_code(void) {
  int status = 0;
  ck_assert_int_eq(waitpid(served.process, &status, 0), served.process);
  served.process = 0;
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

void server_start(const char *flags) {
  static const char opening[] = "listening on http://127.0.0.1:";
  const char *line = server_spawn(flags);
  ck_assert_msg(strncmp(line, opening, strlen(opening)) == 0, "first line: %s; log: %s", line, server_log());
  char *end = NULL;
  served.port = (int)strtol(line + strlen(opening), &end, 10);
  ck_assert_str_eq(end, "\n");
}

int server_start_in_vain(const char *flags) {
  ck_assert_str_eq(server_spawn(flags), "");
  return server_exit_code();
}

void server_await_exit(void) {
  int code = server_exit_code();
  if (code != 0) fputs(server_log(), stderr);
  ck_assert_int_eq(code, 0);
}

void server_terminate(void) {
  if (!served.process) return;
  kill(served.process, SIGTERM);
  server_await_exit();
}

const char *server_log(void) {
  struct stat file;
  fstat(fileno(log_file), &file);
  char *text = (char *)text_repeat('\0', (size_t)file.st_size);
  ck_assert_int_ge(pread(fileno(log_file), text, (size_t)file.st_size, 0), 0);
  return text;
}

Response server_ask(const char *method, const char *target, const char *headers, const char *body) {
  int client = client_connect(served.port);
  client_request(client, method, target, headers, body);
  Response response = client_read(client);
  close(client);
  return response;
}

Response server_solve(const char *body) { return server_ask("POST", "/solve", "", body); }

int server_begin(const char *body) {
  int client = client_connect(served.port);
  client_post(client, body);
  return client;
}

long status_number(const char *path) { return json_number_at(server_ask("GET", "/status", "", "").body, path); }

void status_await(const char *path, long wanted) {
  while (status_number(path) != wanted) clock_sleep(2 * MILLISECOND);
}

double metric_value(const char *series) {
  const char *label = text_format("\nshedsolve_%s ", series);
  const char *line = strstr(server_ask("GET", "/metrics", "", "").body, label);
  return line ? strtod(line + strlen(label), NULL) : 0;
}

const char *endless_deal(int seed, int timeout_ms) {
  Random random = {(uint64_t)seed};
  ShedPosition deal = random_deal(&random, (int[]){20, 17, 17});
  char hands[SHED_MAX_SEATS][SHED_CARDS_TEXT];
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) shed_cards_format(deal.hands[seat], hands[seat]);
  return text_format("{\"hands\":{\"A\":\"%s\",\"B\":\"%s\",\"C\":\"%s\"},\"detail\":\"moves\",\"distance\":true,"
                     "\"timeout_ms\":%d}",
                     hands[0], hands[1], hands[2], timeout_ms);
}

void expect_error(Response response, int status, const char *code) {
  ck_assert_msg(response.status == status, "wanted %d, got %s%.300s", status, response.head, response.body);
  ck_assert_str_eq(json_at(response.body, "error.code"), code);
  ck_assert_ptr_nonnull(strstr(response_header(response, "Content-Type"), "application/json"));
  if (status == 503) ck_assert_pstr_eq(response_header(response, "Retry-After"), "1");
}

static void expect_answer(Response response, const char *complete) {
  ck_assert_msg(response.status == 200, "wanted 200, got %s%.300s", response.head, response.body);
  ck_assert_str_eq(json_at(response.body, "complete"), complete);
}

void expect_win_of_a(Response response) {
  expect_answer(response, "true");
  ck_assert_str_eq(json_at(response.body, "winner"), "A");
}

void expect_incomplete(Response response) { expect_answer(response, "false"); }

static void test_end(void) {
  server_terminate();
  if (log_file) fclose(log_file);
  log_file = NULL;
  texts_free();
}

TCase *server_tests(Suite *suite, const char *name) {
  TCase *tests = tcase_create(name);
  tcase_set_timeout(tests, 40);
  tcase_add_checked_fixture(tests, NULL, test_end);
  suite_add_tcase(suite, tests);
  return tests;
}
