/* Holds the chances that are shown against proofs.
 *
 *   calibrate fit FILE [GAMES]   writes the corrections of core/analysis/odds.h; run it after any change to the guide
 *   calibrate check [GAMES]      on other games, prints the share of proved wins in ten bins of the chance
 *
 * The check fails if a bin is off by more than 0.07, unless it has too few forecasts to tell. */
#include "tools/advice/forecasts.h"
#include "tools/advice/games.h"
#include "tools/advice/tables.h"

enum { SEED_OF_FIT = 1, SEED_OF_CHECK = 2, GAMES = 60000, SWEEPS = 100, BINS = 10, FEWEST_IN_BIN = 250, ANY = -1 };

static const double TOLERANCE = 0.07;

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
static size_t forecasts_select(Forecasts *forecasts, Occasion occasion, int seats, int family) {
  size_t count = 0;
  for (Forecast *one = forecasts->items; one < forecasts->items + forecasts->count; one++) {
    if (one->occasion != occasion || one->seats != seats || odds_are_certain(one->odds)) continue;
    if (family != ANY && (int)one->family != family) continue;
    Forecast other = forecasts->items[count];
    forecasts->items[count++] = *one;
    *one = other;
  }
  return count;
}

static void corrections_write(Forecasts *forecasts, const char *path) {
  static const char *const OCCASION_NAMES[OCCASIONS] = {"a layout", "no search", "a short search", "a long search"};
  FILE *file = table_start(path, "calibrate");
  for (Occasion occasion = 0; occasion < OCCASIONS; occasion++)
    for (int seats = 2; seats <= SHED_MAX_SEATS; seats++) {
      fprintf(file, "/* %s, %d hands */\n", OCCASION_NAMES[occasion], seats);
      Correction all = correction_fit(forecasts->items, forecasts_select(forecasts, occasion, seats, ANY),
                                      (Correction){.slope = 0.5}, 1);
      for (int family = 0; family < FAMILIES; family++) {
        Correction fit =
            correction_fit(forecasts->items, forecasts_select(forecasts, occasion, seats, family), all, TIE);
        fprintf(file, "{%.3f, %.3f, {%.3f, %.3f}},\n", fit.slope, fit.bend, fit.shift[0], fit.shift[1]);
      }
    }
  table_finish(file);
}

/* The columns of the tables. */
typedef enum Shown { SHOWN_BY_ADVICE, SHOWN_UNSEARCHED, SHOWN_AT_TIME_OUT, SHOWNS } Shown;

typedef struct Bin {
  double count, chances, wins;
} Bin;

static void bins_fill(Bin bins[BINS], const Forecasts *forecasts, Shown shown, int seats, int rule_set) {
  memset(bins, 0, BINS * sizeof *bins);
  for (const Forecast *one = forecasts->items; one < forecasts->items + forecasts->count; one++) {
    Shown its = one->occasion > OCCASION_NO_SEARCH ? SHOWN_AT_TIME_OUT : (Shown)one->occasion;
    if (its != shown || (seats != ANY && one->seats != seats) || (rule_set != ANY && one->rule_set != rule_set))
      continue;
    Bin *bin = &bins[(int)fmin(BINS - 1, one->chance * BINS)];
    *bin = (Bin){bin->count + 1, bin->chances + one->chance, bin->wins + one->won};
  }
}

/* Returns the largest gap of a bin that has enough forecasts. */
static double bins_print(const Forecasts *forecasts, int seats) {
  Bin bins[SHOWNS][BINS];
  for (Shown shown = 0; shown < SHOWNS; shown++) bins_fill(bins[shown], forecasts, shown, seats, ANY);
  printf("\n| Chance, %d hands | Advice | Suggestion, no search | Suggestion, time-out |\n|---|--:|--:|--:|\n", seats);
  double worst = 0;
  for (int i = 0; i < BINS; i++) {
    printf("| %.1f to %.1f |", (double)i / BINS, (i + 1.0) / BINS);
    for (Shown shown = 0; shown < SHOWNS; shown++) {
      Bin bin = bins[shown][i];
      printf(" %.2f of %.0f |", bin.wins / fmax(1, bin.count), bin.count);
      if (bin.count >= FEWEST_IN_BIN) worst = fmax(worst, fabs(bin.wins - bin.chances) / bin.count);
    }
    printf("\n");
  }
  return worst;
}

/* One rule set has too few forecasts for each bin to tell, so its gaps are averaged. */
static void rule_sets_print(const Forecasts *forecasts) {
  printf("\n| Mean gap | Advice | Suggestion, no search | Suggestion, time-out |\n|---|--:|--:|--:|\n");
  for (int rule_set = 0; rule_set <= rule_set_count(); rule_set++) {
    printf("| %s |", shed_rules_name(rule_set) ? shed_rules_name(rule_set) : "standard with bans");
    for (Shown shown = 0; shown < SHOWNS; shown++) {
      Bin bins[BINS];
      bins_fill(bins, forecasts, shown, ANY, rule_set);
      double gaps = 0, count = 0;
      for (int i = 0; i < BINS; i++) {
        gaps += fabs(bins[i].wins - bins[i].chances);
        count += bins[i].count;
      }
      printf(" %.3f of %.0f |", gaps / fmax(1, count), count);
    }
    printf("\n");
  }
}

static bool forecasts_check(const Forecasts *forecasts) {
  double worst = bins_print(forecasts, 2);
  worst = fmax(worst, bins_print(forecasts, 3));
  rule_sets_print(forecasts);
  const size_t *unproved = forecasts->unproved;
  printf("\nLeft out as unproved: %zu, %zu and %zu.\n", unproved[OCCASION_LAYOUT], unproved[OCCASION_NO_SEARCH],
         unproved[OCCASION_SHORT_SEARCH] + unproved[OCCASION_LONG_SEARCH]);
  printf("The largest gap of a bin with %d forecasts or more is %.3f; within %.2f: %s\n", FEWEST_IN_BIN, worst,
         TOLERANCE, worst <= TOLERANCE ? "yes" : "NO");
  return worst <= TOLERANCE;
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
