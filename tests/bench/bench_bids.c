/* Plays shed_bid against a count of high cards, with the same play after the bidding.
 *
 *   bench_bids [DEALS [GAMES]]
 *
 * Each seat bids once, and the highest bid multiplies the stake. The landlord wins or loses it from each peasant, and
 * the advice plays for points with 30 layouts. The count's thresholds are tuned on other deals, by the critic's values:
 * to do best beside two seats that use shed_bid, and beside two that count in the same way.
 *
 * Then the advice plays GAMES after the bids of shed_bid, with its default settings, and the table_chance of the seats
 * that passed is held against those. bench_advice does the same for the landlord.
 *
 * It fails unless shed_bid gains by three standard errors at both tables, each bin is within 0.05, and a bid takes less
 * than 20 ms at the median. */
#include "bench/measures.h"
#include "tools/advice/bins.h"
#include "tools/advice/counting.h"
#include "tools/advice/games.h"

enum {
  SEATS = SHED_MAX_SEATS,
  BIDS = SHED_MAX_BID + 1,
  MOST_COUNT = 13,
  ROUNDS_OF_TUNING = 3,
  FLOOR_MS = 20,
  FEWEST_IN_BIN = 300,
  DEALS_FOR_TUNING = 30000,
  LAYOUTS = 30,
  NOBODY = -1
};

static const double TOLERANCE = 0.05;

/* The seats are numbered in the order of bidding. */
typedef struct Deal {
  ShedPosition cards;
  int counts[SEATS];
  ShedBid advised[SEATS][BIDS]; /* after each highest bid */
  double results[SEATS];        /* of each seat as the landlord, in stakes; NAN until it is played */
} Deal;

/* For the landlord. */
static double game_result(HiddenGame game, ShedObjective objective, uint32_t layouts) {
  double stake = 1;
  while (!game_is_over(&game)) {
    ShedPlay play = PLAY_PASS;
    if (!game_is_forced(&game, &play)) {
      ShedView view = game_view(&game);
      ShedAdvice advice = view_advise(&game.rules, &view, objective, (ShedSampling){.layouts = layouts});
      play = advice.moves[0].play;
      shed_advice_free(&advice);
    }
    if (play_is_bomb_or_rocket(play)) stake *= 2;
    hidden_game_play(&game, play);
  }
  return position_finished(&game.truth) == SHED_SIDE_A ? stake : -stake;
}

static Deal deal_new(Random *random, bool for_tuning, Sample *ms) {
  ShedPosition cards = deal_for_bids(random);
  Deal deal = {.cards = cards};
  for (int seat = 0; seat < SEATS; seat++) {
    HiddenGame game = game_after_bids(&cards, seat);
    deal.counts[seat] = high_card_count(cards.hands[seat]);
    deal.results[seat] = for_tuning ? value_points(game_start_value(&game)) : NAN;
    for (int highest = 0; highest < BIDS; highest++) {
      double start = processor_ms();
      if (shed_bid(&game.rules, cards.hands[seat], highest, &deal.advised[seat][highest], NULL) != SHED_OK)
        program_fail("a bid was refused");
      sample_add(ms, processor_ms() - start);
    }
  }
  return deal;
}

typedef struct Contract {
  int landlord, bid;
  int faced[SEATS]; /* the highest bid before each seat's */
} Contract;

/* Thresholds that are NULL stand for shed_bid. */
static Contract auction_run(const Deal *deal, int me, const Thresholds *mine, const Thresholds *others) {
  Contract contract = {.landlord = NOBODY};
  for (int seat = 0; seat < SEATS; seat++) {
    const Thresholds *thresholds = seat == me ? mine : others;
    int bid =
        thresholds ? bid_by_count(thresholds, deal->counts[seat], contract.bid) : deal->advised[seat][contract.bid].bid;
    contract.faced[seat] = contract.bid;
    if (!bid) continue;
    contract.landlord = seat;
    contract.bid = bid;
  }
  return contract;
}

static double deal_result(Deal *deal, int landlord) {
  if (isnan(deal->results[landlord]))
    deal->results[landlord] = game_result(game_after_bids(&deal->cards, landlord), SHED_FOR_POINTS, LAYOUTS);
  return deal->results[landlord];
}

/* What a player gains by shed_bid over its thresholds, as a mean over the three seats. Only the games that make a
 * difference are played. */
static double deal_gain(Deal *deal, const Thresholds *mine, const Thresholds *others) {
  int stakes[SEATS] = {0}; /* on each seat's game as the landlord */
  for (int me = 0; me < SEATS; me++)
    for (int sign = -1; sign <= 1; sign += 2) {
      Contract contract = auction_run(deal, me, sign > 0 ? NULL : mine, others);
      if (contract.bid) stakes[contract.landlord] += sign * contract.bid * (contract.landlord == me ? 2 : -1);
    }
  double gain = 0;
  for (int seat = 0; seat < SEATS; seat++) gain += stakes[seat] ? stakes[seat] * deal_result(deal, seat) : 0;
  return gain / SEATS;
}

static Thresholds thresholds_tune(Deal *deals, long count, const Thresholds *others) {
  Thresholds best = {{0}}, tried = {{0}};
  double most = -INFINITY;
  for (tried.least[3] = 0; tried.least[3] < MOST_COUNT; tried.least[3]++)
    for (tried.least[2] = 0; tried.least[2] <= tried.least[3]; tried.least[2]++)
      for (tried.least[1] = 0; tried.least[1] <= tried.least[2]; tried.least[1]++) {
        double points = 0;
        for (long i = 0; i < count; i++) points -= deal_gain(&deals[i], &tried, others);
        if (points <= most) continue;
        most = points;
        best = tried;
      }
  return best;
}

static bool gain_print(Deal *deals, long count, const Thresholds *mine, const Thresholds *others) {
  Sample gains = {0};
  for (long i = 0; i < count; i++) sample_add(&gains, deal_gain(&deals[i], mine, others));
  bool good = sample_mean(&gains) > 3 * sample_error(&gains);
  printf("beside two seats that %s, shed_bid gains %.3f ± %.3f a game over bidding at counts of %d, %d and %d; by "
         "three standard errors: %s\n",
         others ? "count" : "use it", sample_mean(&gains), sample_error(&gains), mine->least[1], mine->least[2],
         mine->least[3], good ? "yes" : "NO");
  free(gains.values);
  return good;
}

static bool chances_print(Random *random, long games, Sample *ms) {
  Bins bins = {.count = MOST_BINS};
  while (games > 0) {
    Deal deal = deal_new(random, false, ms);
    Contract contract = auction_run(&deal, NOBODY, NULL, NULL);
    if (!contract.bid) continue;
    double result = game_result(game_after_bids(&deal.cards, contract.landlord), SHED_FOR_WIN, SHED_DEFAULT_LAYOUTS);
    for (int seat = 0; seat < SEATS; seat++) {
      const ShedBid *advised = &deal.advised[seat][contract.faced[seat]];
      if (!advised->bid) bins_add(&bins, advised->peasant.table_chance, result < 0);
    }
    games--;
  }
  printf("| `table_chance` | A pass in the bidding |\n|---|--:|\n");
  double worst = bins_print(&bins, 1, FEWEST_IN_BIN);
  printf("The largest gap of a bin with %d hands or more is %.3f; within %.2f: %s\n", FEWEST_IN_BIN, worst, TOLERANCE,
         worst <= TOLERANCE ? "yes" : "NO");
  return worst <= TOLERANCE;
}

int main(int argc, char **argv) {
  long count = argc > 1 ? strtol(argv[1], NULL, 10) : 10000;
  long games = argc > 2 ? strtol(argv[2], NULL, 10) : 3000;
  if (count < 2 || argc > 3) program_fail("usage: bench_bids [DEALS [GAMES]]");
  Deal *tuning = calloc(DEALS_FOR_TUNING + (size_t)count, sizeof *tuning), *deals = tuning + DEALS_FOR_TUNING;
  if (!tuning) program_fail("memory ran out");
  Random random = {2};
  Sample ms = {0};
  for (long i = 0; i < DEALS_FOR_TUNING + count; i++) tuning[i] = deal_new(&random, i < DEALS_FOR_TUNING, &ms);

  Thresholds beside_advice = thresholds_tune(tuning, DEALS_FOR_TUNING, NULL), beside_counts = beside_advice;
  for (int round = 0; round < ROUNDS_OF_TUNING; round++)
    beside_counts = thresholds_tune(tuning, DEALS_FOR_TUNING, &beside_counts);
  bool good = gain_print(deals, count, &beside_advice, NULL);
  good &= gain_print(deals, count, &beside_counts, &beside_counts);
  good &= chances_print(&(Random){3}, games, &ms);
  double median = sample_quantile(&ms, 0.5);
  printf("a bid: median %.4f ms; under %d ms: %s\n", median, FLOOR_MS, median < FLOOR_MS ? "yes" : "NO");
  free(ms.values);
  free(tuning);
  return good && median < FLOOR_MS ? EXIT_SUCCESS : EXIT_FAILURE;
}
