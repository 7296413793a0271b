/* Times the solver on seeded deals, and prints a row of a Markdown table for each rule set and size. */
#include "bench/peer.h"
#include "game/random.h"
#include "search/engine.h"
#include "search/statistics.h"

#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char USAGE[] =
    "usage: bench_solve [options]\n"
    "  --rules 3,standard     rule sets (3,4,5,standard)\n"
    "  --sizes 20/20,14/12/12 cards in the hands (20/20)\n"
    "  --deals N              for each row (100)\n"
    "  --seed N               (1)\n"
    "  --close ODDS           only deals whose best lead has log odds within this of even, by the guide\n"
    "  --seconds S            for each deal; an unsolved one counts with all of it (10)\n"
    "  --threads N            (1)\n"
    "  --memory MB            (the library's default)\n"
    "  --without a,b          shortcuts to switch off\n"
    "  --warm                 keep the table from deal to deal, as a server does\n"
    "  --peer COMMAND         also time a command that reads a line of hands and prints A or B\n"
    "  --gain S               solve each deal that takes over S seconds again with --threads, and compare\n";

typedef struct Settings {
  char *rules, *sizes;
  int deals;
  uint64_t seed;
  double seconds, gain, close;
  ShedOptions options;
  bool warm;
  const char *peer;
} Settings;

typedef struct Run {
  ShedSide winner;
  double seconds;
  uint64_t nodes;
} Run;

static Run run_timed(ShedSolver *solver, const ShedRules *rules, const ShedPosition *deal, double seconds) {
  int64_t start = shed_now_ns();
  ShedVerdict verdict;
  ShedFault fault = {.message = "out of memory"};
  if (!solver || shed_solve(solver, rules, deal, &(ShedLimits){.deadline_ns = start + (int64_t)(seconds * 1e9)},
                            &verdict, &fault)) {
    fprintf(stderr, "bench_solve: %s\n", fault.message);
    exit(EXIT_FAILURE);
  }
  return (Run){verdict.winner, (double)(shed_now_ns() - start) / 1e9, verdict.nodes};
}

static Run run_cold(ShedOptions options, const ShedRules *rules, const ShedPosition *deal, double seconds) {
  ShedSolver *solver = shed_solver_new(&options);
  Run run = run_timed(solver, rules, deal, seconds);
  shed_solver_free(solver);
  return run;
}

static Run run_peer(const Settings *settings, const ShedPosition *deal, long *peak_kb) {
  int64_t start = shed_now_ns();
  ShedSide winner = peer_solve(settings->peer, deal, settings->seconds, peak_kb);
  return (Run){winner, winner == SHED_UNKNOWN ? settings->seconds : (double)(shed_now_ns() - start) / 1e9, 0};
}

static int run_compare(const void *a, const void *b) {
  double difference = ((const Run *)a)->seconds - ((const Run *)b)->seconds;
  return (difference > 0) - (difference < 0);
}

static void runs_print(const char *rules, const char *sizes, const char *solver, Run *runs, int count, long peak_kb) {
  qsort(runs, (size_t)count, sizeof *runs, run_compare);
  printf("| %s | %s | %s |", rules, sizes, solver);
  const int percentiles[] = {50, 90, 99, 100};
  for (size_t i = 0; i < sizeof percentiles / sizeof *percentiles; i++) {
    double ms = runs[(count * percentiles[i] - 1) / 100].seconds * 1e3;
    printf(" %.*f |", ms < 1 ? 3 : ms < 100, ms);
  }
  Run total = {0};
  int unsolved = 0;
  for (int i = 0; i < count; i++) {
    total.seconds += runs[i].seconds;
    total.nodes += runs[i].nodes;
    unsolved += runs[i].winner == SHED_UNKNOWN;
  }
  printf(" %.2f | %d of %d | %llu | %ld |\n", total.seconds, unsolved, count, (unsigned long long)total.nodes,
         peak_kb / 1024);
}

/* Only the calling thread is counted. */
static void statistics_print(void) {
#ifdef SHED_STATISTICS
  fputs("\n| Hands | Turn | Last by | Nodes | Table hits | Summaries read | Records read | Bounds tried | Bounds won | "
        "Guide calls |\n|---|---|---|--:|--:|--:|--:|--:|--:|--:|\n",
        stderr);
  for (int kind = 0; kind < 2 * SHED_MAX_SEATS * SHED_MAX_SEATS; kind++) {
    int game = kind / SHED_MAX_SEATS / SHED_MAX_SEATS, turn = kind / SHED_MAX_SEATS % SHED_MAX_SEATS,
        by = kind % SHED_MAX_SEATS;
    const uint64_t *counts = thread_statistics.counts[game][turn][by];
    if (!counts[COUNT_NODES]) continue;
    fprintf(stderr, "| %d | %c | %c |", game + 2, 'A' + turn, by == turn ? '-' : 'A' + by);
    for (int counter = 0; counter < COUNTERS; counter++)
      fprintf(stderr, " %llu |", (unsigned long long)counts[counter]);
    fputc('\n', stderr);
  }
#endif
}

static bool runs_differ(Run a, Run b, const ShedPosition *deal) {
  if (a.winner == SHED_UNKNOWN || b.winner == SHED_UNKNOWN || a.winner == b.winner) return false;
  char text[SHED_MAX_SEATS][SHED_CARDS_TEXT];
  fprintf(stderr, "the winners differ: %s %s %s\n", shed_cards_format(deal->hands[0], text[0]),
          shed_cards_format(deal->hands[1], text[1]), shed_cards_format(deal->hands[2], text[2]));
  return true;
}

static double deal_odds(const ShedRules *rules, const ShedPosition *deal) {
  enum { MOST_PLAYS = 8192 };
  static ShedPlay plays[MOST_PLAYS];
  static int16_t odds[MOST_PLAYS];
  size_t count = shed_legal_plays(rules, deal, plays, MOST_PLAYS);
  if (count > MOST_PLAYS) count = MOST_PLAYS;
  engine_for(0)->estimate(rules, deal, plays, count, odds);
  int best = INT16_MIN;
  for (size_t i = 0; i < count; i++) best = odds[i] > best ? odds[i] : best;
  return (double)best / ODDS_ONE;
}

static ShedPosition deal_next(Random *random, const Settings *settings, const ShedRules *rules, const char *sizes) {
  int cards[SHED_MAX_SEATS] = {0};
  char *rest = (char *)sizes;
  for (int seat = 0; seat < SHED_MAX_SEATS && *rest; seat++) cards[seat] = (int)strtol(rest + (seat > 0), &rest, 10);
  for (int tries = 0; tries < 100000; tries++) {
    ShedPosition deal = random_deal(random, cards);
    if (settings->close == 0 || fabs(deal_odds(rules, &deal)) <= settings->close) return deal;
  }
  fputs("bench_solve: hardly any such deal is that close\n", stderr);
  exit(EXIT_FAILURE);
}

/* One thread against several, on the deals that one thread finishes but needs long for. */
static bool row_of_gain(const Settings *settings, const ShedRules *rules, const char *name, const char *sizes) {
  Random random = {settings->seed};
  ShedOptions alone = settings->options;
  alone.threads = 1;
  double one = 0, several = 0;
  int count = 0;
  for (int i = 0; i < settings->deals; i++) {
    ShedPosition deal = deal_next(&random, settings, rules, sizes);
    Run first = run_cold(alone, rules, &deal, settings->seconds);
    if (first.seconds < settings->gain || first.winner == SHED_UNKNOWN) continue;
    Run second = run_cold(settings->options, rules, &deal, 2 * settings->seconds);
    if (runs_differ(first, second, &deal)) return false;
    one += first.seconds;
    several += second.seconds;
    count++;
  }
  printf("| %s | %s | %d | %.1f | %.1f | %.2f |\n", name, sizes, count, one, several, count ? one / several : 0);
  return true;
}

/* A peer may have other rules or be wrong, so a different winner is reported and is no failure. */
static bool row_of_times(const Settings *settings, const ShedRules *rules, const char *name, const char *sizes) {
  Run *ours = calloc(2 * (size_t)settings->deals, sizeof *ours);
  if (!ours) return false;
  Run *theirs = ours + settings->deals;
  ShedSolver *warm = settings->warm ? shed_solver_new(&settings->options) : NULL;
  Random random = {settings->seed};
  long peer_kb = 0;
  for (int i = 0; i < settings->deals; i++) {
    ShedPosition deal = deal_next(&random, settings, rules, sizes);
    ours[i] = warm ? run_timed(warm, rules, &deal, settings->seconds)
                   : run_cold(settings->options, rules, &deal, settings->seconds);
    if (settings->peer) theirs[i] = run_peer(settings, &deal, &peer_kb);
    runs_differ(ours[i], theirs[i], &deal);
  }
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  runs_print(name, sizes, "shedsolve", ours, settings->deals, usage.ru_maxrss);
  if (settings->peer) runs_print(name, sizes, "peer", theirs, settings->deals, peer_kb);
  statistics_print();
  shed_solver_free(warm);
  free(ours);
  return true;
}

/* Each row is a process, so that it has its own peak memory. */
static bool row_print(const Settings *settings, const char *name, const char *sizes) {
  ShedRules rules;
  ShedFault fault;
  if (shed_rules_named(name, &rules, &fault) != SHED_OK) {
    fprintf(stderr, "bench_solve: %s\n", fault.message);
    return false;
  }
  fflush(stdout);
  pid_t row = fork();
  if (row == 0)
    exit((settings->gain > 0 ? row_of_gain : row_of_times)(settings, &rules, name, sizes) ? EXIT_SUCCESS
                                                                                          : EXIT_FAILURE);
  int status = 0;
  return row > 0 && waitpid(row, &status, 0) == row && status == 0;
}

static bool shortcuts_read(char *names, uint32_t *without) {
  for (char *name = strsep(&names, ","); name; name = strsep(&names, ",")) {
    int i = 0;
    while (shed_shortcut_name(i) && strcmp(shed_shortcut_name(i), name) != 0) i++;
    if (!shed_shortcut_name(i)) return false;
    *without |= 1U << i;
  }
  return true;
}

static bool settings_read(Settings *settings, int argc, char **argv) {
  static const struct option FLAGS[] = {{"rules", 1, NULL, 'r'},
                                        {"sizes", 1, NULL, 'z'},
                                        {"deals", 1, NULL, 'd'},
                                        {"seed", 1, NULL, 'e'},
                                        {"seconds", 1, NULL, 's'},
                                        {"threads", 1, NULL, 't'},
                                        {"memory", 1, NULL, 'm'},
                                        {"without", 1, NULL, 'o'},
                                        {"warm", 0, NULL, 'w'},
                                        {"peer", 1, NULL, 'p'},
                                        {"gain", 1, NULL, 'g'},
                                        {"close", 1, NULL, 'c'},
                                        {0}};
  for (int flag; (flag = getopt_long(argc, argv, "", FLAGS, NULL)) != -1;) {
    double number = optarg ? strtod(optarg, NULL) : 0;
    if (flag == 'r') settings->rules = optarg;
    if (flag == 'z') settings->sizes = optarg;
    if (flag == 'd') settings->deals = (int)number;
    if (flag == 'e') settings->seed = (uint64_t)number;
    if (flag == 's') settings->seconds = number;
    if (flag == 't') settings->options.threads = (unsigned)number;
    if (flag == 'm') settings->options.memory = (size_t)number << 20;
    if (flag == 'w') settings->warm = true;
    if (flag == 'p') settings->peer = optarg;
    if (flag == 'c') settings->close = number;
    if (flag == 'g') settings->gain = number;
    if (flag == '?' || (flag == 'o' && !shortcuts_read(optarg, &settings->options.without))) return false;
  }
  return optind == argc && settings->deals > 0 && settings->seconds > 0;
}

int main(int argc, char **argv) {
  char rules[] = "3,4,5,standard", sizes[] = "20/20";
  Settings settings = {.rules = rules, .sizes = sizes, .deals = 100, .seed = 1, .seconds = 10};
  if (!settings_read(&settings, argc, argv)) {
    fputs(USAGE, stderr);
    fputs("shortcuts:", stderr);
    for (int i = 0; shed_shortcut_name(i); i++) fprintf(stderr, " %s", shed_shortcut_name(i));
    fputs("\n", stderr);
    return EXIT_FAILURE;
  }
  puts(settings.gain > 0 ? "| Rules | Cards | Deals | One thread, s | Several, s | Gain |\n|---|---|--:|--:|--:|--:|"
                         : "| Rules | Cards | Solver | Median ms | p90 ms | p99 ms | Worst ms | Total s | Unsolved | "
                           "Nodes | Peak MB |\n"
                           "|---|---|---|--:|--:|--:|--:|--:|--:|--:|--:|");
  for (char *size = strsep(&settings.sizes, ","); size; size = strsep(&settings.sizes, ",")) {
    char names[256];
    snprintf(names, sizeof names, "%s", settings.rules);
    for (char *rest = names, *name = strsep(&rest, ","); name; name = strsep(&rest, ","))
      if (!row_print(&settings, name, size)) return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
