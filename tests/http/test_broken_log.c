/* The server serves on whatever becomes of its log, and counts the lines that it loses. */
#include "harness.h"
#include "service/clock.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { REQUESTS = 20 };

static int (*program_usual)(int argc, char **argv);

static int program_with_closed_pipe(int argc, char **argv) {
  int ends[2];
  if (pipe(ends) != 0 || dup2(ends[1], STDERR_FILENO) < 0) return 1;
  close(ends[0]);
  signal(SIGPIPE, SIG_DFL);
  return program_usual(argc, argv);
}

static int program_with_full_disk(int argc, char **argv) {
  int full = open("/dev/full", O_WRONLY);
  return full >= 0 && dup2(full, STDERR_FILENO) >= 0 ? program_usual(argc, argv) : 1;
}

static int program_with_no_log(int argc, char **argv) {
  close(STDERR_FILENO);
  return program_usual(argc, argv);
}

static void lost_lines_await(double count) {
  while (metric_value("log_dropped_lines_total") < count) clock_sleep(5 * MILLISECOND);
}

START_TEST(each_lost_line_is_counted_once) {
  int (*const programs[])(int, char **) = {program_with_closed_pipe, program_with_full_disk, program_with_no_log};
  program_usual = server_program;
  server_program = programs[_i];
  server_start("--quiet");
  lost_lines_await(1);
  expect_win_of_a(server_solve(SEARCH_DEAL));
  ck_assert_double_eq(metric_value("log_dropped_lines_total"), 1); /* the line that says "started" */
  server_terminate();

  server_start("");
  for (int i = 0; i < REQUESTS; i++) expect_win_of_a(server_solve(FORMULA_DEAL));
  lost_lines_await(1 + REQUESTS);
  server_program = program_usual;
}
END_TEST

static void log_await(const char *text) {
  while (!strstr(server_log(), text)) clock_sleep(5 * MILLISECOND);
}

START_TEST(a_log_at_its_size_limit_goes_on_with_whole_lines_when_it_may) {
  server_start("");
  log_await("\"started\"}\n");
  struct rlimit usual;
  ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &usual), 0);
  struct rlimit tight = {strlen(server_log()) + strlen("{\"time\""), usual.rlim_max};
  ck_assert_int_eq(prlimit(served.process, RLIMIT_FSIZE, &tight, NULL), 0);
  expect_win_of_a(server_solve(FORMULA_DEAL));
  lost_lines_await(1);

  ck_assert_int_eq(prlimit(served.process, RLIMIT_FSIZE, &usual, NULL), 0);
  expect_win_of_a(server_solve(SEARCH_DEAL));
  log_await("\n{\"time\"\n{\"time\":");
}
END_TEST

Suite *make_suite(void) {
  Suite *suite = suite_create("broken log");
  TCase *tests = server_tests(suite, "broken log");
  tcase_add_loop_test(tests, each_lost_line_is_counted_once, 0, 3);
  tcase_add_test(tests, a_log_at_its_size_limit_goes_on_with_whole_lines_when_it_may);
  return suite;
}
