/* The commands as a process that was started in an unusual way. */
#include "cli/cases.h"
#include "cli/shell.h"

#include <signal.h>
#include <stdio.h>

#define BATCH "shedsolve batch --memory 16 "

static const Session sessions[] = {
    {"printf '3 4\\n3E 4\\n' | " BATCH "--output out --progress 2>&-; grep -vc '^{.*}$' out; wc -l <out", 0, "0\n2\n",
     ""},
    {"echo 3 4 | " BATCH "--output out --progress >&- 2>&-; echo $?; wc -l <out", 0, "0\n1\n", ""},
    {"echo 3 4 >in; " BATCH "in --output out --progress <&- >&- 2>&-; echo $?; wc -l <out", 0, "0\n1\n", ""},
    {"echo 3 4 >in; " BATCH "in >&-", 1, "", "cannot write standard output"},
    {BATCH "<&-", 1, "", "cannot read standard input"},
    {"shedsolve solve 3 4 >&-", 1, "", "standard output"},
    {"shedsolve generate --count 100000 --sizes 12,12 >/dev/full", 1, "", "cannot write standard output: No space"},
    {"shedsolve generate --count 100000 --sizes 12,12 --json >&-", 1, "", "cannot write standard output"},
};

START_TEST(a_closed_or_full_stream_spoils_nothing_else) { assert_session(&sessions[_i]); }

/* Each goes on until it is stopped. */
static const char *const commands[] = {"batch deals --memory 16", "generate --count 100000 --sizes 12,12"};

START_TEST(process_1_obeys_signals) {
  char script[512], wanted[16];
  int number = _i % 2 ? SIGINT : SIGTERM;
  if (shell("unshare --map-root-user --pid --fork true").exit_code != 0) {
    puts("NOT RUN: this system allows no PID namespace");
    return;
  }
  /* A shell starts its background jobs with SIGINT ignored. */
  snprintf(script, sizeof script,
           "mkfifo deals; exec 3<>deals; echo 3 4 >&3;"
           "env --default-signal unshare --map-root-user --pid --fork --kill-child shedsolve %s >out &"
           "until [ -s out ]; do sleep 0.02; done; kill -%d $(cat /proc/$!/task/$!/children); wait $!; echo $?",
           commands[_i / 2], number);
  snprintf(wanted, sizeof wanted, "%d\n", 128 + number);
  assert_session(&(Session){script, 0, wanted, ""});
}

void process_tests_add(TCase *tests) {
  tcase_add_loop_test(tests, a_closed_or_full_stream_spoils_nothing_else, 0, COUNT(sessions));
  tcase_add_loop_test(tests, process_1_obeys_signals, 0, 2 * COUNT(commands));
}
