/* The parts of batch whose corners a whole run seldom reaches. */
#include "api/reply/stored.h"
#include "cli/batch/lines.h"
#include "cli/batch/progress.h"
#include "cli/pool.h"
#include "support/suite.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

enum { JOBS = 20000, WINDOW = 64 };

typedef struct {
  atomic_int taken;
  int delivered, wanted;
  int farthest; /* how many jobs had been taken when the first was delivered */
} Count;

static bool number_take(void *context, void *job) {
  Count *count = context;
  *(int *)job = count->taken++;
  return *(int *)job < JOBS;
}

/* The first job lasts until the other thread has filled the window. */
static void number_work(void *context, void *job, Buffer *result) {
  while (*(int *)job == 0 && ((Count *)context)->taken <= WINDOW) sched_yield();
  buffer_add(result, job, sizeof(int));
}

static bool number_deliver(void *context, const Buffer *result) {
  Count *count = context;
  if (count->delivered == 0) count->farthest = count->taken;
  if (memcmp(result->data, &count->delivered, sizeof(int)) != 0) ck_abort_msg("job %d is late", count->delivered);
  return ++count->delivered < count->wanted;
}

START_TEST(results_far_ahead_of_a_slow_one_wait_their_turn) {
  Count count = {.wanted = _i ? 10 : JOBS + 1};
  ck_assert(ordered_pool_run(
      &(PoolTask){&count, 2, sizeof(int), WINDOW, number_take, number_work, .deliver = number_deliver}));
  ck_assert_int_eq(count.delivered, _i ? 10 : JOBS);
  ck_assert_int_eq(count.farthest, WINDOW + 1);
}

/* Each read gets one packet of `_i` bytes, so every mark, character and line end is split somewhere. */
START_TEST(lines_do_not_depend_on_where_reads_end) {
  static const uint16_t text[] = u"\uFEFF小🂡\r\n\r\nb\rc\n\ntoo long for a line\r\nd";
  static const char *const wanted[] = {"\uFEFF小🂡", "", "b", "c", "", "too long fo", "d"};
  int ends[2];
  ck_assert_int_eq(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends), 0);
  for (size_t at = 0, size = sizeof text - sizeof *text, step = (size_t)_i; at < size; at += step)
    ck_assert_int_gt(write(ends[1], (const char *)text + at, step < size - at ? step : size - at), 0);
  close(ends[1]);
  Lines lines = {.file = ends[0], .longest = 10};
  Buffer line = {0};
  for (int i = 0; i < COUNT(wanted); i++) {
    ck_assert(lines_next(&lines, &line));
    ck_assert_str_eq(line.data, wanted[i]);
  }
  ck_assert(!lines_next(&lines, &line));
  lines_free(&lines);
  buffer_free(&line);
  close(ends[0]);
}

START_TEST(the_bar_shows_rate_and_time_left) {
  char text[PROGRESS_TEXT];
  ck_assert_str_eq(progress_format(&(Progress){.lines = 1200, .seconds = 3, .offset = 25, .size = 100}, text),
                   "[#####...............]  25%  1200 lines  400/s  0:09 left");
  ck_assert_str_eq(
      progress_format(&(Progress){.lines = 50, .seconds = 100, .start = 49, .offset = 50, .size = 100}, text),
      "[##########..........]  50%  50 lines  0.5/s  1:23:20 left");
  ck_assert_str_eq(progress_format(&(Progress){.size = 100}, text),
                   "[....................]   0%  0 lines  0.0/s  ? left");
  ck_assert_str_eq(progress_format(&(Progress){.lines = 90, .seconds = 2, .offset = 900}, text), "90 lines  45/s");
}

#define MOVES(winner, first, second, line)                                                                             \
  "'winner':" winner ",'best':null,'tree':{'line':[" line "]},'moves':[" first "," second "]"
#define MOVE(play, winner) "{'play':'" play "','winner':" winner "}"
#define REVIEW(winner, first, second) "'winner':" winner ",'plays':[{'play':'3'," first "},{'play':'3'," second "}]"
#define ADVICE(layouts, wins) "'best':'3','layouts':" layouts ",'moves':[{'play':'3','wins':" wins ",'losses':1}]"

/* Unfinished replies to one request, each with the others that it is fuller than. */
static const struct {
  const char *members, *fuller_than;
} replies[][5] = {
    {{MOVES("null", MOVE("3", "null"), MOVE("4", "null"), ""), ""},
     {MOVES("'A'", MOVE("3", "'A'"), MOVE("4", "null"), ""), "0"},
     {MOVES("'A'", MOVE("4", "'A'"), MOVE("3", "null"), ""), "0"},
     {MOVES("'A'", MOVE("4", "'A'"), MOVE("3", "null"), "{}"), "02"}},
    {{REVIEW("null", "'winner':null", "'winner':'A'"), ""},
     {REVIEW("'A'", "'winner':'A'", "'winner':null"), ""},
     {REVIEW("'A'", "'winner':'A'", "'winner':'A','winning':['4']"), "01"},
     {REVIEW("'A'", "'winner':'A'", "'winner':'A','winning':['3','4']"), "012"},
     {REVIEW("'A'", "'winner':'A'", "'winner':'A','winning':['3','5']"), "01"}},
    {{ADVICE("4", "1"), ""}, {ADVICE("4", "2"), "0"}, {ADVICE("8", "2"), "01"}},
};

static StoredReply reply_make(const char *members, const char *complete) {
  char text[512];
  snprintf(text, sizeof text, "{'line':1,'complete':%s,'position':{'hands':{}},%s}", complete, members);
  for (char *c = strchr(text, '\''); c; c = strchr(c, '\'')) *c = '"';
  StoredReply reply;
  ck_assert(stored_read(text, strlen(text), &reply));
  return reply;
}

START_TEST(a_reply_gives_way_only_to_one_that_has_all_its_proofs) {
  StoredReply whole = reply_make("'best':null", "true");
  for (int i = 0; i < COUNT(*replies) && replies[_i][i].members; i++) {
    StoredReply one = reply_make(replies[_i][i].members, "false");
    ck_assert(stored_is_fuller(&whole, &one) && !stored_is_fuller(&one, &whole));
    ck_assert(!stored_is_fuller(&(StoredReply){.failed = true}, &one));
    for (int j = 0; j < COUNT(*replies) && replies[_i][j].members; j++) {
      StoredReply other = reply_make(replies[_i][j].members, "false");
      ck_assert_msg(stored_is_fuller(&one, &other) == (strchr(replies[_i][i].fuller_than, '0' + j) != NULL),
                    "%d and %d", i, j);
      stored_free(&other);
    }
    stored_free(&one);
  }
  stored_free(&whole);
}

Suite *make_suite(void) {
  Suite *suite = suite_create("cli_parts");
  TCase *tests = tcase_create("parts");
  tcase_set_timeout(tests, 60);
  tcase_add_loop_test(tests, results_far_ahead_of_a_slow_one_wait_their_turn, 0, 2);
  tcase_add_loop_test(tests, lines_do_not_depend_on_where_reads_end, 1, 8);
  tcase_add_test(tests, the_bar_shows_rate_and_time_left);
  tcase_add_loop_test(tests, a_reply_gives_way_only_to_one_that_has_all_its_proofs, 0, COUNT(replies));
  suite_add_tcase(suite, tests);
  return suite;
}
