/* The bidder: a network that rates 17 cards, and each bid with them. Each seat bids once, 1 to 3 and over the highest
 * bid so far, or passes. The highest bidder is the landlord, and wins or loses the stake times its bid from each of the
 * others. If all pass, nobody gains. */
#ifndef SHED_BIDDER_H
#define SHED_BIDDER_H

#include "advice/value.h"

/* What it is asked about a hand: first each bid, with 0 for a pass, and then these. */
enum { BIDS = SHED_MAX_BID + 1, AS_LANDLORD = BIDS, AS_PEASANT, BIDDER_QUERIES };

enum {
  BIDDER_RANK = 0,                           /* rank, count */
  BIDDER_RUN = BIDDER_RANK + SHED_RANKS * 5, /* width, start, length */
  BIDDER_TURNS = BIDDER_RUN + 3 * 12 * 8,    /* that the hand takes */
  BIDDER_POSITION_ROWS = BIDDER_TURNS + 14,

  BIDDER_CHOICE_ROWS = BIDDER_QUERIES * (1 + BIDS) /* the query, alone and with the highest bid */
};

/* Raise it when a row changes its meaning. */
#define BIDDER_VERSION 1U

#define BIDDER_LAYOUT LAYOUT_MIX4(NET_LAYOUT, BIDDER_RUN, BIDDER_TURNS, BIDDER_POSITION_ROWS, BIDDER_CHOICE_ROWS)

extern const Net bidder_net;

/* For a bid, the first output is the bidder's expected result in this many stakes. For a role, the outputs are a value.
 */
static const double STAKES_IN_OUTPUT = 3;

void bidder_read(const Net *net, const ShedRules *rules, ShedCards cards, NetPosition *position);
void bidder_ask(const Net *net, const NetPosition *position, int highest, int query, NetChoice *choice);

/* Whether the hand does better as the landlord, who has twice the stake, than as a peasant. Any other passes. A low bid
 * with a weak hand would often pay, but only against seats that take it at its word, and not where a call is binding.
 */
bool bidder_would_be_landlord(const Net *net, const NetPosition *position, int highest);

#endif
