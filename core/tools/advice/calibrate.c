/* Holds the chances that are shown against proofs.
 *
 *   calibrate fit FILE [GAMES]   writes the corrections of core/analysis/odds.h; run it after any change to the guide
 *   calibrate check [GAMES]      on other games, prints the share of proved wins in bins of the chance
 *
 * The check fails if a bin is off by more than 0.07, or 0.1 for large positions, unless it has too few forecasts to
 * tell. */
#include "tools/advice/bins.h"
#include "tools/advice/forecasts.h"
#include "tools/advice/games.h"

enum {
  SEED_OF_FIT = 1,
  SEED_OF_CHECK = 2,
  GAMES = 60000,
  SWEEPS = 100,
  FEWEST_IN_BIN = 250,
  FEWEST_IN_LARGE_BIN = 50,
  ANY = -1
};

static const double TOLERANCE = 0.07, LARGE_TOLERANCE = 0.1;

/* How firmly the fit for one family is tied to that for all, as the curvature of its prior. */
static const double TIE = 15;

/* Maximises the likelihood by Newton's method, one parameter at a time. */
static Correction correction_fit(const Forecast *items, size_t count, Correction prior, double tie) {
  enum { PARAMETERS = 4 };
  Correction fit = prior;
  double *parameters[PARAMETERS] = {&fit.shift[0], &fit.shift[1], &fit.slope, &fit.bend};
  const double priors[PARAMETERS] = {prior.shift[0], prior.shift[1], prior.slope, prior.bend};
  for (int step = 0; step < PARAMETERS * SWEEPS; step++) {
    int which = step % PARAMETERS;
    double gradient = tie * (priors[which] - *parameters[which]), curvature = tie;
    for (const Forecast *one = items; one < items + count; one++) {
      double odds = (double)one->odds / ODDS_ONE, chance = chance_of_odds(&fit, one->turn, one->odds);
      const double inputs[PARAMETERS] = {one->turn == 0, one->turn != 0, odds, odds_bent(odds)};
      gradient += (one->won - chance) * inputs[which];
      curvature += chance * (1 - chance) * inputs[which] * inputs[which];
    }
    *parameters[which] += clamped(gradient / curvature, -0.2, 0.2);
    /* Better odds never mean a worse chance. */
    fit.slope = fmax(fit.slope, 0.05);
    fit.bend = fmax(fit.bend, -fit.slope);
  }
  return fit;
}

/* Brings the estimates of one kind to the front, and returns how many there are. */
static size_t forecasts_select(Forecasts *forecasts, EstimateKind kind, int seats, int family) {
  size_t count = 0;
  for (Forecast *one = forecasts->items; one < forecasts->items + forecasts->count; one++) {
    if (one->kind != kind || one->seats != seats || odds_are_certain(one->odds)) continue;
    if (family != ANY && (int)one->family != family) continue;
    Forecast other = forecasts->items[count];
    forecasts->items[count++] = *one;
    *one = other;
  }
  return count;
}

static void corrections_write(Forecasts *forecasts, const char *path) {
  static const char *const KIND_NAMES[ESTIMATE_KINDS] = {"a layout",
                                                         "no search",
                                                         "a short search",
                                                         "a long search",
                                                         "large, no search",
                                                         "large, a short search",
                                                         "large, a long search",
                                                         "large, the longest search"};
  FILE *file = fopen(path, "w");
  if (!file) program_fail("the table cannot be written");
  fputs("/* Written by core/tools/advice/calibrate.c. */\n", file);
  for (EstimateKind kind = 0; kind < ESTIMATE_KINDS; kind++)
    for (int seats = 2; seats <= SHED_MAX_SEATS; seats++) {
      fprintf(file, "/* %s, %d hands */\n", KIND_NAMES[kind], seats);
      /* Where there are few forecasts, as when two hands outlast a long search, the chance stays near one half. */
      Correction all = correction_fit(forecasts->items, forecasts_select(forecasts, kind, seats, ANY),
                                      (Correction){.slope = 0.5}, 1);
      for (int family = 0; family < FAMILIES; family++) {
        Correction fit = correction_fit(forecasts->items, forecasts_select(forecasts, kind, seats, family), all, TIE);
        fprintf(file, "{%.3f, %.3f, {%.3f, %.3f}},\n", fit.slope, fit.bend, fit.shift[0], fit.shift[1]);
      }
    }
  if (ferror(file) || fclose(file)) program_fail("the table cannot be written");
}

/* Each table has these columns. */
enum { COLUMNS = 3 };

static int small_column(const Forecast *one) {
  if (one->kind >= ESTIMATE_LARGE_AT_SIGHT) return ANY;
  return at_most((int)one->kind, ESTIMATE_AFTER_SHORT_SEARCH);
}

static bool gap_print(double worst, int fewest, double tolerance) {
  printf("\nThe largest gap of a bin with %d forecasts or more is %.3f; within %.2f: %s\n\n", fewest, worst, tolerance,
         worst <= tolerance ? "yes" : "NO");
  return worst <= tolerance;
}

static bool small_check(const Forecasts *forecasts, int seats) {
  Bins bins[COLUMNS] = {{.count = MOST_BINS}, {.count = MOST_BINS}, {.count = MOST_BINS}};
  for (const Forecast *one = forecasts->items; one < forecasts->items + forecasts->count; one++)
    if (one->seats == seats && small_column(one) != ANY) bins_add(&bins[small_column(one)], one->chance, one->won);
  printf("| Chance, %d hands | Advice | Suggestion, no search | Suggestion, time-out |\n|---|--:|--:|--:|\n", seats);
  return gap_print(bins_print(bins, COLUMNS, FEWEST_IN_BIN), FEWEST_IN_BIN, TOLERANCE);
}

static bool large_check(const Forecasts *forecasts) {
  Bins bins[COLUMNS] = {{.count = MOST_BINS / 2}, {.count = MOST_BINS / 2}, {.count = MOST_BINS / 2}};
  for (const Forecast *one = forecasts->items; one < forecasts->items + forecasts->count; one++) {
    if (one->kind <= ESTIMATE_LARGE_AT_SIGHT) continue;
    bins_add(&bins[one->full_deal ? one->kind == ESTIMATE_LARGE_AFTER_LONGEST_SEARCH : 2], one->chance, one->won);
  }
  printf(
      "| Chance at a time-out | Full deals, early | Full deals, late | Other large positions |\n|---|--:|--:|--:|\n");
  return gap_print(bins_print(bins, COLUMNS, FEWEST_IN_LARGE_BIN), FEWEST_IN_LARGE_BIN, LARGE_TOLERANCE);
}

/* One rule set has too few forecasts for each bin to tell, so its gaps are averaged. */
static void rule_sets_print(const Forecasts *forecasts) {
  printf("| Mean gap | Advice | Suggestion, no search | Suggestion, time-out |\n|---|--:|--:|--:|\n");
  for (int rule_set = 0; rule_set <= rule_set_count(); rule_set++) {
    printf("| %s |", shed_rules_name(rule_set) ? shed_rules_name(rule_set) : "standard with bans");
    for (int column = 0; column < COLUMNS; column++) {
      Bins bins = {.count = MOST_BINS};
      for (const Forecast *one = forecasts->items; one < forecasts->items + forecasts->count; one++)
        if (one->rule_set == rule_set && small_column(one) == column) bins_add(&bins, one->chance, one->won);
      double gaps = 0, count = 0;
      for (const Bin *bin = bins.items; bin < bins.items + bins.count; bin++) {
        gaps += fabs(bin->wins - bin->chances);
        count += bin->count;
      }
      printf(" %.3f of %.0f |", gaps / fmax(1, count), count);
    }
    printf("\n");
  }
}

static bool forecasts_check(const Forecasts *forecasts) {
  bool good = small_check(forecasts, 2);
  good &= small_check(forecasts, 3);
  good &= large_check(forecasts);
  rule_sets_print(forecasts);
  printf("\nLeft out as unproved: %zu small positions, and %zu large ones.\n", forecasts->unproved[ESTIMATE_AT_SIGHT],
         forecasts->unproved[ESTIMATE_LARGE_AT_SIGHT]);
  return good;
}

int main(int argc, char **argv) {
  bool fitting = argc > 2 && strcmp(argv[1], "fit") == 0;
  if (!fitting && (argc < 2 || strcmp(argv[1], "check") != 0))
    program_fail("usage: calibrate fit FILE [GAMES], or calibrate check [GAMES]");
  long games = count_argument(argc - 1 - fitting, argv + 1 + fitting, GAMES);
  Forecasts forecasts = forecasts_gather(games, fitting ? SEED_OF_FIT : SEED_OF_CHECK, !fitting);
  if (fitting) corrections_write(&forecasts, argv[2]);
  bool good = fitting || forecasts_check(&forecasts);
  free(forecasts.items);
  return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
