/* What `shedsolve batch` adds to the library, how it scales, and whether its memory grows.
 * Usage: bench_batch [LINES]. Times are taken on LINES deals, and memory also on ten times as many. */
#include "game/random.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DEFAULT_LINES = 100 * 1000, ROUNDS = 3, SEED = 10 };

static const int sizes[SHED_MAX_SEATS] = {10, 10, 0};

typedef struct {
  double wall_us, processor_us; /* a line */
  double peak_mb;
} Cost;

static void fail(const char *what) {
  fprintf(stderr, "bench_batch: %s failed\n", what);
  exit(2);
}

static FILE *deals_write(long lines) {
  FILE *file = tmpfile();
  if (!file) fail("making a temporary file");
  Random random = {SEED};
  for (long line = 0; line < lines; line++) {
    char a[SHED_CARDS_TEXT], b[SHED_CARDS_TEXT];
    ShedPosition deal = random_deal(&random, sizes);
    fprintf(file, "{\"rules\": \"standard\", \"hands\": {\"A\": \"%s\", \"B\": \"%s\"}, \"detail\": \"winner\"}\n",
            shed_cards_format(deal.hands[0], a), shed_cards_format(deal.hands[1], b));
  }
  if (fflush(file) != 0) fail("writing the deals");
  return file;
}

static double microseconds(struct timeval time) { return 1e6 * (double)time.tv_sec + (double)time.tv_usec; }

static Cost child_await(pid_t child, int64_t start_ns, long lines) {
  int status = 0;
  struct rusage usage;
  if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) fail("a run");
  return (Cost){.wall_us = (double)(shed_now_ns() - start_ns) / 1e3 / (double)lines,
                .processor_us = (microseconds(usage.ru_utime) + microseconds(usage.ru_stime)) / (double)lines,
                .peak_mb = (double)usage.ru_maxrss / 1024};
}

static bool deals_solve(const ShedPosition *deals, long lines, bool with_best) {
  ShedRules rules;
  ShedSolver *solver = shed_solver_new(NULL);
  bool good = solver && shed_rules_named("standard", &rules, NULL) == SHED_OK;
  for (long line = 0; good && line < lines; line++) {
    ShedVerdict verdict;
    ShedAnalysis analysis;
    good = (with_best ? shed_analyse(solver, &rules, &deals[line], NULL, NULL, &analysis, NULL)
                      : shed_solve(solver, &rules, &deals[line], NULL, &verdict, NULL)) == SHED_OK;
    if (good && with_best) shed_analysis_free(&analysis);
  }
  shed_solver_free(solver);
  return good;
}

/* In a process of its own, so that it pays for fresh tables as batch does. */
static Cost library_run(const ShedPosition *deals, long lines, bool with_best) {
  int64_t start_ns = shed_now_ns();
  pid_t child = fork();
  if (child == 0) _exit(!deals_solve(deals, lines, with_best));
  return child_await(child, start_ns, lines);
}

static Cost batch_run(FILE *deals, long lines, char *threads) {
  char *const arguments[] = {"shedsolve", "batch", "--strict", "--threads", threads, NULL};
  FILE *replies = tmpfile();
  if (!replies) fail("making a temporary file");
  rewind(deals);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(deals), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(replies), STDOUT_FILENO);
  int64_t start_ns = shed_now_ns();
  pid_t child = -1;
  if (posix_spawn(&child, SHEDSOLVE, &actions, NULL, arguments, environ) != 0) fail("starting " SHEDSOLVE);
  Cost cost = child_await(child, start_ns, lines);
  posix_spawn_file_actions_destroy(&actions);
  fclose(replies);
  return cost;
}

static void best_keep(Cost *best, Cost cost) {
  if (best->wall_us == 0 || cost.wall_us < best->wall_us) *best = cost;
}

static void cost_print(const char *name, Cost cost) {
  printf("%-32s %8.1f %13.1f %9.1f\n", name, cost.wall_us, cost.processor_us, cost.peak_mb);
}

static bool floor_print(const char *name, double figure, const char *wanted, bool holds) {
  printf("%-52s %6.2f  %s: %s\n", name, figure, wanted, holds ? "holds" : "MISSED");
  return holds;
}

int main(int argc, char **argv) {
  long lines = argc > 1 ? strtol(argv[1], NULL, 10) : DEFAULT_LINES;
  ShedPosition *deals = lines > 0 ? calloc((size_t)lines, sizeof *deals) : NULL;
  if (!deals) fail("reading the number of lines");
  Random random = {SEED};
  for (long line = 0; line < lines; line++) deals[line] = random_deal(&random, sizes);
  FILE *few = deals_write(lines), *many = deals_write(10 * lines);

  Cost solve = {0}, analyse = {0}, one = {0}, two = {0};
  for (int round = 0; round < ROUNDS; round++) {
    best_keep(&solve, library_run(deals, lines, false));
    best_keep(&analyse, library_run(deals, lines, true));
    best_keep(&one, batch_run(few, lines, "1"));
    best_keep(&two, batch_run(few, lines, "2"));
  }
  /* At a moment of its own choosing, Linux merges the table's first pages into huge ones. That adds 3 MB once, to most
   * long runs and to a few short ones, and would pass for growth. Children inherit the setting. */
  if (prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0) != 0) fail("turning huge pages off");
  Cost shorter = batch_run(few, lines, "2"), longer = batch_run(many, 10 * lines, "2");
  free(deals);
  fclose(few);
  fclose(many);

  printf("%ld deals of 10 v 10, standard, detail \"winner\", file to file; the best of %d rounds\n\n", lines, ROUNDS);
  printf("%-32s %8s %13s %9s\n", "a line", "wall us", "processor us", "peak MB");
  cost_print("shed_solve (winner)", solve);
  cost_print("shed_analyse (winner and best)", analyse);
  cost_print("batch, one thread", one);
  cost_print("batch, two threads", two);
  cost_print("the same, without huge pages", shorter);
  cost_print("the same, ten times the lines", longer);
  putchar('\n');
  double added = one.processor_us - analyse.processor_us, gain = one.wall_us / two.wall_us;
  double growth = longer.peak_mb / shorter.peak_mb;
  bool hold = floor_print("processor us that batch adds to shed_analyse", added, "at most 15", added <= 15);
  hold &= floor_print("speed on two threads, against one", gain, "at least 1.7", gain >= 1.7);
  hold &= floor_print("peak memory for ten times the lines, against before", growth, "at most 1.05", growth <= 1.05);
  return hold ? EXIT_SUCCESS : EXIT_FAILURE;
}
