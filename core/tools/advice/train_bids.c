/* Trains the bidder by auctions against itself. The built-in critic says what each deal is worth with each landlord.
 *
 *   train_bids THOUSANDS_OF_DEALS OUTPUT */
#include "advice/bidder.h"
#include "tools/advice/counting.h"
#include "tools/advice/games.h"
#include "tools/advice/learner.h"

#include <math.h>

enum { DEALS_IN_BATCH = 64, WARM_UP_STEPS = 100, NOBODY = SHED_MAX_SEATS };

static const double RATE = 0.002;

/* People's bids vary. So the bidder's are drawn at a temperature, in stakes, and some seats bid by a count instead. */
static const double TEMPERATURE = 0.1, SHARE_COUNTING = 0.15;

/* The seats are numbered in the order of bidding, which is also that of play. */
typedef struct Auction {
  Value values[SHED_MAX_SEATS]; /* for each seat, if it is the landlord */
  NetPosition hands[SHED_MAX_SEATS];
  NetChoice bids[SHED_MAX_SEATS][BIDS][BIDS]; /* seat, highest, bid */
  double chances[SHED_MAX_SEATS][BIDS][BIDS];
} Auction;

typedef struct Highest {
  int bid, seat;
} Highest;

static bool bid_is_legal(int bid, int highest) { return bid == 0 || bid > highest; }

static Highest highest_after(Highest highest, int seat, int bid) { return bid ? (Highest){bid, seat} : highest; }

static void bids_rate(Auction *auction, const Net *net, int seat, int highest, int counted) {
  double *chances = auction->chances[seat][highest], sum = 0;
  bool bidding = bidder_would_be_landlord(net, &auction->hands[seat], highest);
  for (int bid = 0; bid < BIDS; bid++) {
    NetChoice *choice = &auction->bids[seat][highest][bid];
    chances[bid] = 0;
    if (!bid_is_legal(bid, highest)) continue;
    bidder_ask(net, &auction->hands[seat], highest, bid, choice);
    if (bid == 0 || bidding)
      sum += chances[bid] = exp(clamped(net_output(choice, 0) * STAKES_IN_OUTPUT / TEMPERATURE, -600, 600));
  }
  for (int bid = 0; bid < BIDS; bid++) chances[bid] *= (1 - SHARE_COUNTING) / sum;
  chances[counted] += SHARE_COUNTING;
}

static void auction_deal(Auction *auction, const Net *net, Random *random) {
  ShedPosition deal = deal_for_bids(random);
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) {
    HiddenGame game = game_after_bids(&deal, seat);
    auction->values[seat] = game_start_value(&game);
    bidder_read(net, &game.rules, deal.hands[seat], &auction->hands[seat]);
    Thresholds thresholds = {{0, 6 + random_below(random, 3)}};
    for (int bid = 2; bid < BIDS; bid++) thresholds.least[bid] = thresholds.least[bid - 1] + random_below(random, 3);
    for (int highest = 0; highest < BIDS; highest++)
      bids_rate(auction, net, seat, highest, bid_by_count(&thresholds, high_card_count(deal.hands[seat]), highest));
  }
}

/* Sums over the ways that an auction may end, for one seat. */
typedef struct Ends {
  double stakes;     /* its result */
  double as_peasant; /* the chance that it is one */
  Value value;       /* of the games in which it is */
} Ends;

static void ends_add(Ends *ends, const Auction *auction, int me, int seat, Highest highest, double chance) {
  if (seat < SHED_MAX_SEATS) {
    for (int bid = 0; bid < BIDS; bid++)
      if (bid_is_legal(bid, highest.bid))
        ends_add(ends, auction, me, seat + 1, highest_after(highest, seat, bid),
                 chance * auction->chances[seat][highest.bid][bid]);
  } else if (highest.seat != NOBODY) {
    Value value = auction->values[highest.seat];
    ends->stakes += chance * highest.bid * value_points(value) * (highest.seat == me ? 2 : -1);
    if (highest.seat == me) return;
    ends->as_peasant += chance;
    ends->value = value_add(ends->value, value_of_opponent(value), chance);
  }
}

static void role_learn(Batch *batch, const Net *net, const NetPosition *hand, int highest, int role, Value target,
                       double weight) {
  NetChoice choice;
  bidder_ask(net, hand, highest, role, &choice);
  float *slopes = batch_add_choice(batch, &choice);
  value_blame(slopes, value_of_outputs(&choice), target, true);
  for (int i = 0; i < NET_OUTPUTS; i++) slopes[i] *= (float)weight;
}

/* Teaches a seat what each of its bids would have brought. */
static void seat_learn(Batch *batch, const Net *net, const Auction *auction, int seat, Highest highest) {
  const NetPosition *hand = &auction->hands[seat];
  batch_add_position(batch, hand);
  /* A hand is not told how many seats have passed, so with no bid it takes the others' hands to be any. */
  if (highest.bid || seat == 0) role_learn(batch, net, hand, highest.bid, AS_LANDLORD, auction->values[seat], 1);
  for (int bid = 0; bid < BIDS; bid++) {
    if (!bid_is_legal(bid, highest.bid)) continue;
    Ends ends = {0};
    ends_add(&ends, auction, seat, seat + 1, highest_after(highest, seat, bid), 1);
    const NetChoice *choice = &auction->bids[seat][highest.bid][bid];
    *batch_add_choice(batch, choice) = (float)(0.25 * (net_output(choice, 0) - ends.stakes / STAKES_IN_OUTPUT));
    if (bid || ends.as_peasant <= 0) continue;
    role_learn(batch, net, hand, highest.bid, AS_PEASANT, value_add((Value){0}, ends.value, 1 / ends.as_peasant),
               ends.as_peasant);
  }
}

static void auction_learn(Batch *batch, const Net *net, const Auction *auction, Random *random) {
  Highest highest = {0, NOBODY};
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) {
    seat_learn(batch, net, auction, seat, highest);
    const double *chances = auction->chances[seat][highest.bid];
    int bid = SHED_MAX_BID;
    for (double point = random_share(random); bid > 0 && point >= chances[bid];) point -= chances[bid--];
    highest = highest_after(highest, seat, bid);
  }
}

int main(int argc, char **argv) {
  if (argc != 3) program_fail("usage: train_bids THOUSANDS_OF_DEALS OUTPUT");
  long steps = count_argument(2, argv, 0) * 1000 / DEALS_IN_BATCH;
  static Auction auction;
  Random random = {1};
  Learner *learner = learner_new(&bidder_net, true);
  Batch *batch = batch_new(learner);
  for (long step = 1; step <= steps; step++) {
    for (int i = 0; i < DEALS_IN_BATCH; i++) {
      auction_deal(&auction, learner_net(learner), &random);
      auction_learn(batch, learner_net(learner), &auction, &random);
    }
    batch_learn(batch, (float)(RATE * fmin((double)step / WARM_UP_STEPS, 1 - (double)step / (double)steps)));
  }
  learner_save(learner, argv[2]);
  batch_free(batch);
  learner_free(learner);
  return EXIT_SUCCESS;
}
