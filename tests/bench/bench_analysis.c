/* Times shed_analyse with a cold solver for each deal.
 *
 *   bench_analysis FILE.tsv             the two-hand deals of a file with the columns id, rules, A, B, C, turn, last,
 * by bench_analysis RULES CARDS DEALS    seeded deals of two hands with CARDS cards each
 *
 * It fails if a median misses its floor. */
#include "game/random.h"
#include "naive/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DEALS = 4096, SECONDS_FOR_A_DEAL = 10 };

typedef struct {
  char id[64];
  ShedRules rules;
  ShedPosition position;
} Deal;

typedef struct {
  const char *name;
  ShedQuestion question;
  double floor_ms; /* for the median; 0 for none */
} Task;

static const Task TASKS[] = {
    {"winner", {0}, 0},
    {"line", {.line = true}, 0},
    {"moves", {.line = true, .moves = true}, 100},
    {"moves+distance", {.line = true, .moves = true, .distance = true}, 1000},
};

static Deal deals[MOST_DEALS];
static size_t deal_count;

static void deal_add_row(char *row) {
  enum { ID, RULES, A, B, C, TURN, LAST, BY, COLUMNS };
  const char *fields[COLUMNS];
  for (int i = 0; i < COLUMNS; i++) fields[i] = row ? strsep(&row, "\t\r\n") : "";
  if (!*fields[B] || *fields[C] || strcmp(fields[ID], "id") == 0) return;
  Deal *deal = &deals[deal_count++];
  snprintf(deal->id, sizeof deal->id, "%s", fields[ID]);
  deal->rules = rules_from(fields[RULES]);
  ShedPosition hands = {.hands = {cards_from(fields[A]), cards_from(fields[B])}, .seats = 2};
  deal->position = deal_following(&deal->rules, hands, *fields[TURN] == 'B', fields[LAST], *fields[BY] == 'B');
}

static void deals_read(const char *path) {
  FILE *file = fopen(path, "r");
  if (!file) {
    perror(path);
    return;
  }
  char row[4096];
  while (deal_count < MOST_DEALS && fgets(row, sizeof row, file)) deal_add_row(row);
  fclose(file);
}

static void deals_draw(const char *rules, int cards, size_t count) {
  Random random = {(uint64_t)cards};
  while (deal_count < count && deal_count < MOST_DEALS) {
    Deal *deal = &deals[deal_count++];
    snprintf(deal->id, sizeof deal->id, "deal %zu", deal_count);
    deal->rules = rules_from(rules);
    deal->position = random_deal(&random, (const int[]){cards, cards, 0});
  }
}

typedef struct {
  double ms;
  uint64_t nodes;
  bool complete;
  const char *id;
} Run;

static Run deal_run(const Deal *deal, const ShedQuestion *question) {
  ShedSolver *solver = shed_solver_new(NULL);
  ShedAnalysis analysis;
  ShedFault fault = {.message = "out of memory"};
  int64_t start = shed_now_ns();
  ShedLimits limits = {.deadline_ns = start + SECONDS_FOR_A_DEAL * 1000000000LL};
  if (!solver || shed_analyse(solver, &deal->rules, &deal->position, question, &limits, &analysis, &fault) != SHED_OK) {
    fprintf(stderr, "%s: %s\n", deal->id, fault.message);
    exit(EXIT_FAILURE);
  }
  Run run = {(double)(shed_now_ns() - start) / 1e6, analysis.nodes, analysis.complete, deal->id};
  shed_analysis_free(&analysis);
  shed_solver_free(solver);
  return run;
}

static int run_compare(const void *left, const void *right) {
  double a = ((const Run *)left)->ms, b = ((const Run *)right)->ms;
  return (a > b) - (a < b);
}

/* Prints one row, and returns whether its floor holds. */
static bool task_run(const Task *task) {
  static Run runs[MOST_DEALS];
  size_t unfinished = 0;
  unsigned long long nodes = 0;
  for (size_t i = 0; i < deal_count; i++) {
    runs[i] = deal_run(&deals[i], &task->question);
    unfinished += !runs[i].complete;
    nodes += runs[i].nodes;
  }
  qsort(runs, deal_count, sizeof *runs, run_compare);
  double median = runs[deal_count / 2].ms;
  const Run *worst = &runs[deal_count - 1];
  printf("%-15s %10.3f %10.3f %10.3f %10zu %12llu  %-16s", task->name, median, runs[deal_count * 9 / 10].ms, worst->ms,
         unfinished, nodes, worst->id);
  bool holds = task->floor_ms == 0 || median < task->floor_ms;
  if (task->floor_ms > 0) printf(" median under %.0f ms: %s", task->floor_ms, holds ? "yes" : "NO");
  printf("\n");
  return holds;
}

int main(int argc, char **argv) {
  if (argc == 2) deals_read(argv[1]);
  if (argc == 4) deals_draw(argv[1], (int)strtol(argv[2], NULL, 10), strtoul(argv[3], NULL, 10));
  if (deal_count == 0) {
    fprintf(stderr, "no deals; usage: bench_analysis FILE.tsv, or bench_analysis RULES CARDS DEALS\n");
    return EXIT_FAILURE;
  }
  printf("%zu deals, at most %d s each\n", deal_count, SECONDS_FOR_A_DEAL);
  printf("%-15s %10s %10s %10s %10s %12s  %s\n", "question", "median ms", "p90 ms", "worst ms", "unfinished", "nodes",
         "worst deal");
  bool all_hold = true;
  for (size_t i = 0; i < sizeof TASKS / sizeof *TASKS; i++) all_hold &= task_run(&TASKS[i]);
  return all_hold ? EXIT_SUCCESS : EXIT_FAILURE;
}
