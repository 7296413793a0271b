#include "advice/bidder.h"

#include "analysis/heuristics.h"
#include "game/cards.h"
#include "game/fault.h"

void bidder_read(const Net *net, const ShedRules *rules, ShedCards cards, NetPosition *position) {
  Hand hand = hand_of(rules, cards);
  Rows *rows = &position->rows;
  rows->count = 0;
  rows_add_runs(rows, BIDDER_RUN, &hand);
  for (int rank = 0; rank < SHED_RANKS; rank++) rows_add(rows, BIDDER_RANK + rank * 5 + shed_cards_count(cards, rank));
  rows_add(rows, BIDDER_TURNS + at_most(hand_turns(rules, cards), 13));
  net_read_position(net, position);
}

void bidder_ask(const Net *net, const NetPosition *position, int highest, int query, NetChoice *choice) {
  choice->rows.count = 0;
  rows_add(&choice->rows, query);
  rows_add(&choice->rows, BIDDER_QUERIES * (1 + highest) + query);
  net_read_choice(net, position, choice);
}

static ShedProspect prospect_as(const Net *net, const NetPosition *position, int highest, int role) {
  NetChoice choice;
  bidder_ask(net, position, highest, role, &choice);
  Value value = value_of_outputs(&choice);
  return (ShedProspect){value.chance, value_points(value)};
}

bool bidder_would_be_landlord(const Net *net, const NetPosition *position, int highest) {
  return 2 * prospect_as(net, position, highest, AS_LANDLORD).points >
         prospect_as(net, position, highest, AS_PEASANT).points;
}

ShedStatus shed_bid(const ShedRules *rules, ShedCards hand, int highest, ShedBid *bid, ShedFault *fault) {
  ShedStatus status = shed_prospects_check(rules, fault);
  if (status == SHED_OK) status = cards_check(hand, "A", SHED_PART_HAND_A, fault);
  if (status != SHED_OK) return status;
  if (cards_size(hand) != SHED_BID_CARDS)
    return FAULT(fault, SHED_PART_HAND_A, REASON_bid_hand_size, value_number("count", cards_size(hand)),
                 value_number("limit", SHED_BID_CARDS));
  if (highest < 0 || highest > SHED_MAX_BID)
    return FAULT(fault, SHED_PART_NONE, REASON_no_such_bid, value_number("number", highest),
                 value_number("limit", SHED_MAX_BID));

  NetPosition position;
  NetChoice pass, choice;
  bidder_read(&bidder_net, rules, hand, &position);
  *bid = (ShedBid){0, prospect_as(&bidder_net, &position, highest, AS_LANDLORD),
                   prospect_as(&bidder_net, &position, highest, AS_PEASANT)};
  if (!bidder_would_be_landlord(&bidder_net, &position, highest)) return SHED_OK;
  bidder_ask(&bidder_net, &position, highest, 0, &pass);
  double best = net_output(&pass, 0);
  for (int higher = highest + 1; higher < BIDS; higher++) {
    bidder_ask(&bidder_net, &position, highest, higher, &choice);
    if (net_output(&choice, 0) <= best) continue;
    best = net_output(&choice, 0);
    bid->bid = higher;
  }
  return SHED_OK;
}
