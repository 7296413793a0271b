/* Fails each of the server's allocations in turn: its own, the solver's, cJSON's and libmicrohttpd's. This program
 * replaces malloc, and the server runs in a fork of it. */
#include "cli/commands.h"
#include "harness.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The allocator underneath: a sanitizer's if there is one, else glibc's. */
#define UNDERLYING(name, parameters)                                                                                   \
  void *checked_##name parameters __asm__("__interceptor_" #name) __attribute__((weak));                               \
  void *plain_##name parameters __asm__("__libc_" #name)
UNDERLYING(malloc, (size_t));
UNDERLYING(calloc, (size_t, size_t));
UNDERLYING(realloc, (void *, size_t));

/* These run before a sanitizer is ready. */
#define UNCHECKED __attribute__((no_sanitize("address", "thread", "undefined")))

/* Shared between the test and the server. The allocation that takes it from 1 to 0 fails. */
static atomic_long *countdown;
static bool in_server;
static _Thread_local bool starting_thread;

UNCHECKED static bool allocation_fails(void) {
  if (!in_server || starting_thread || atomic_fetch_sub(countdown, 1) != 1) return false;
  errno = ENOMEM;
  return true;
}

UNCHECKED void *malloc(size_t size) {
  return allocation_fails() ? NULL : (checked_malloc ? checked_malloc : plain_malloc)(size);
}

UNCHECKED void *calloc(size_t nmemb, size_t size) {
  return allocation_fails() ? NULL : (checked_calloc ? checked_calloc : plain_calloc)(nmemb, size);
}

UNCHECKED void *realloc(void *ptr, size_t size) {
  return allocation_fails() ? NULL : (checked_realloc ? checked_realloc : plain_realloc)(ptr, size);
}

/* A sanitizer asks this as each thread starts, which may be at any time, and aborts if it fails. */
UNCHECKED int pthread_getattr_np(pthread_t th, pthread_attr_t *attr) {
  starting_thread = true;
  int (*underlying)(pthread_t, pthread_attr_t *) = (int (*)(pthread_t, pthread_attr_t *))dlsym(RTLD_NEXT, __func__);
  int result = underlying(th, attr);
  starting_thread = false;
  return result;
}

static int program_serve(int argc, char **argv) {
  in_server = true;
  return serve_main(argc - 1, argv + 1);
}

static const struct {
  const char *flags, *method, *target, *body;
  const char *path; /* what must stay the same in a reply; NULL for its status alone */
} requests[] = {
    {"--cache 0", "POST", "/solve", FORMULA_DEAL, "best"},
    {"--cache 0", "POST", "/solve",
     "{\"detail\":\"moves\",\"distance\":true,\"tree_depth\":4,"
     "\"hands\":{\"A\":[\"3\",\"3\",\"K\",\"2\"],\"B\":\"44A\"}}",
     "moves"},
    {"--cache 0", "POST", "/solve?format=dot", SEARCH_DEAL, NULL},
    {"", "POST", "/solve", SEARCH_DEAL, "tree"},
    {"", "POST", "/solve", "{\"hands\":{\"A\":\"3\",\"B\":\"?\"}}", "error"},
    {"", "GET", "/status", "", "workers"},
    {"", "GET", "/metrics", "", NULL},
    {"", "GET", "/", "", NULL},
};

static void server_start_failing(const char *flags) {
  countdown = mmap(NULL, sizeof *countdown, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  server_program = program_serve;
  server_start(flags);
}

/* Each turn pads the body differently, so that it is parsed afresh. */
static Response request_ask(int which, long turn) {
  const char *body = text_format("%s%*s", requests[which].body, (int)turn, "");
  return server_ask(requests[which].method, requests[which].target, "", body);
}

static void expect_same(int which, Response response, Response right) {
  const char *path = requests[which].path;
  ck_assert_msg(response.status == right.status, "%s%.300s", response.head, response.body);
  if (path) ck_assert_str_eq(json_at(response.body, path), json_at(right.body, path));
}

START_TEST(a_failed_allocation_fails_at_most_its_own_request) {
  server_start_failing(requests[_i].flags);
  int bystander = client_connect(served.port), failed = 0;
  Response right = request_ask(_i, 0);
  ck_assert_int_lt(right.status, 500);
  for (long turn = 1, left = 0; left <= 0; turn++) {
    *countdown = turn;
    Response response = request_ask(_i, turn);
    left = atomic_exchange(countdown, 0);
    /* With no memory for a connection, libmicrohttpd can only hang up. */
    if (response.status == 500)
      expect_error(response, 500, "internal");
    else if (response.status != 0)
      expect_same(_i, response, right);
    failed += response.status == 500;

    client_request(bystander, requests[_i].method, requests[_i].target, "", requests[_i].body);
    expect_same(_i, client_read(bystander), right);
  }
  ck_assert_int_gt(failed, 0);
}
END_TEST

/* Each turn brings a new deal, so that it is searched and stored. */
START_TEST(a_failure_leaves_nothing_wrong_in_the_cache) {
  server_start_failing("");
  for (long turn = 1, left = 0; left <= 0; turn++) {
    const char *deal = text_format("{\"hands\":{\"A\":\"rR%c\",\"B\":\"%c%c\"}}", "3456789TJQKA2"[turn % 13],
                                   "3456789"[turn / 13 % 7], "TJQKA2"[turn / 91 % 6]);
    *countdown = turn;
    server_solve(deal);
    left = atomic_exchange(countdown, 0);
    expect_win_of_a(server_solve(deal));
  }
}
END_TEST

Suite *make_suite(void) {
  Suite *suite = suite_create("allocation");
  TCase *tests = server_tests(suite, "allocation");
  tcase_add_loop_test(tests, a_failed_allocation_fails_at_most_its_own_request, 0, sizeof requests / sizeof *requests);
  tcase_add_test(tests, a_failure_leaves_nothing_wrong_in_the_cache);
  return suite;
}
