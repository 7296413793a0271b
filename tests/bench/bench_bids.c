/* Plays shed_bid against a count of high cards, with the same play after the bidding.
 *
 *   bench_bids [DEALS [LAYOUTS]]
 *
 * Each seat bids once, and the highest bid multiplies the stake. The landlord wins or loses it from each peasant. Every
 * deal is played out for points with each seat as the landlord: by the advice with so many layouts, or by default by
 * its actor. The count's thresholds are tuned on as many other deals: to do best beside two seats that use shed_bid,
 * and beside two that count in the same way.
 *
 * It fails unless shed_bid gains by three standard errors at both tables, each bin of
 * its table_chance is within 0.05, and a bid takes less than 20 ms at the median. */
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
  NOBODY = -1
};

static const double TOLERANCE = 0.05;

/* The seats are numbered in the order of bidding. */
typedef struct Deal {
  int counts[SEATS];
  ShedBid advised[SEATS][BIDS]; /* after each highest bid */
  double results[SEATS];        /* of each seat as the landlord, in stakes */
} Deal;

static double game_result(HiddenGame game, uint32_t layouts) {
  double stake = 1;
  while (!game_is_over(&game)) {
    ShedPlay play = hidden_game_choose(&game, SHED_FOR_POINTS), only;
    if (layouts && !game_is_forced(&game, &only)) {
      ShedView view = game_view(&game);
      ShedAdvice advice = view_advise(&game.rules, &view, SHED_FOR_POINTS, (ShedSampling){.layouts = layouts});
      play = advice.moves[0].play;
      shed_advice_free(&advice);
    }
    if (play_is_bomb_or_rocket(play)) stake *= 2;
    hidden_game_play(&game, play);
  }
  return position_finished(&game.truth) == SHED_SIDE_A ? stake : -stake;
}

static Deal deal_play(Random *random, uint32_t layouts, Sample *ms) {
  ShedPosition cards = deal_for_bids(random);
  Deal deal;
  for (int seat = 0; seat < SEATS; seat++) {
    HiddenGame game = game_after_bids(&cards, seat);
    deal.counts[seat] = high_card_count(cards.hands[seat]);
    deal.results[seat] = game_result(game, layouts);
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

/* A player's mean result over the three seats. */
static double deal_points(const Deal *deal, const Thresholds *mine, const Thresholds *others) {
  double points = 0;
  for (int me = 0; me < SEATS; me++) {
    Contract contract = auction_run(deal, me, mine, others);
    if (contract.bid) points += contract.bid * deal->results[contract.landlord] * (contract.landlord == me ? 2 : -1);
  }
  return points / SEATS;
}

static Thresholds thresholds_tune(const Deal *deals, long count, const Thresholds *others) {
  Thresholds best = {{0}}, tried = {{0}};
  double most = -INFINITY;
  for (tried.least[3] = 0; tried.least[3] < MOST_COUNT; tried.least[3]++)
    for (tried.least[2] = 0; tried.least[2] <= tried.least[3]; tried.least[2]++)
      for (tried.least[1] = 0; tried.least[1] <= tried.least[2]; tried.least[1]++) {
        double points = 0;
        for (long i = 0; i < count; i++) points += deal_points(&deals[i], &tried, others);
        if (points <= most) continue;
        most = points;
        best = tried;
      }
  return best;
}

static bool gain_print(const Deal *deals, long count, const Thresholds *mine, const Thresholds *others) {
  Sample gains = {0};
  for (long i = 0; i < count; i++)
    sample_add(&gains, deal_points(&deals[i], NULL, others) - deal_points(&deals[i], mine, others));
  bool good = sample_mean(&gains) > 3 * sample_error(&gains);
  printf("beside two seats that %s, shed_bid gains %.3f ± %.3f a game over bidding at counts of %d, %d and %d; by "
         "three standard errors: %s\n",
         others ? "count" : "use it", sample_mean(&gains), sample_error(&gains), mine->least[1], mine->least[2],
         mine->least[3], good ? "yes" : "NO");
  free(gains.values);
  return good;
}

static bool chances_print(const Deal *deals, long count) {
  Bins bins[] = {{.count = MOST_BINS}, {.count = MOST_BINS}, {.count = MOST_BINS}};
  for (const Deal *deal = deals; deal < deals + count; deal++) {
    Contract contract = auction_run(deal, NOBODY, NULL, NULL);
    for (int seat = 0; seat < SEATS; seat++) {
      const ShedBid *advised = &deal->advised[seat][contract.faced[seat]];
      bins_add(&bins[0], deal->advised[seat][0].landlord.table_chance, deal->results[seat] > 0);
      if (contract.faced[seat]) bins_add(&bins[1], advised->landlord.table_chance, deal->results[seat] > 0);
      if (contract.bid && !advised->bid)
        bins_add(&bins[2], advised->peasant.table_chance, deal->results[contract.landlord] < 0);
    }
  }
  printf(
      "| `table_chance` | As landlord, before any bid | As landlord, over a bid | As peasant |\n|---|--:|--:|--:|\n");
  double worst = bins_print(bins, 3, FEWEST_IN_BIN);
  printf("The largest gap of a bin with %d hands or more is %.3f; within %.2f: %s\n", FEWEST_IN_BIN, worst, TOLERANCE,
         worst <= TOLERANCE ? "yes" : "NO");
  return worst <= TOLERANCE;
}

int main(int argc, char **argv) {
  long count = argc > 1 ? strtol(argv[1], NULL, 10) : 60000;
  if (count < 2 || argc > 3) program_fail("usage: bench_bids [DEALS [LAYOUTS]]");
  uint32_t layouts = argc > 2 ? (uint32_t)strtoul(argv[2], NULL, 10) : 0;
  Deal *tuning = malloc(2 * (size_t)count * sizeof *tuning), *deals = tuning + count;
  if (!tuning) program_fail("memory ran out");
  Random random = {2};
  Sample ms = {0};
  for (long i = 0; i < 2 * count; i++) tuning[i] = deal_play(&random, i < count ? 0 : layouts, &ms);

  Thresholds beside_advice = thresholds_tune(tuning, count, NULL), beside_counts = beside_advice;
  for (int round = 0; round < ROUNDS_OF_TUNING; round++) beside_counts = thresholds_tune(tuning, count, &beside_counts);
  bool good = gain_print(deals, count, &beside_advice, NULL);
  good &= gain_print(deals, count, &beside_counts, &beside_counts);
  good &= chances_print(deals, count);
  double median = sample_quantile(&ms, 0.5);
  printf("a bid: median %.4f ms; under %d ms: %s\n", median, FLOOR_MS, median < FLOOR_MS ? "yes" : "NO");
  free(ms.values);
  free(tuning);
  return good && median < FLOOR_MS ? EXIT_SUCCESS : EXIT_FAILURE;
}
