#include "advice/discriminator.h"

#include "analysis/heuristics.h"

void discriminator_read(Discriminator *discriminator, const Net *net, const Observation *seen) {
  Actor reading;
  actor_read(&reading, net, seen);
  *discriminator = (Discriminator){net, .position = reading.position};
  for (const ShedStep *step = seen->history; step < seen->history + seen->history_length; step++) {
    discriminator->played[step->by] += step->play.cards;
    discriminator->chained[step->by] += step->play.length > 1 ? step->play.cards : 0;
    discriminator->plays[step->by] += step->play.cards != 0;
  }
}

static void rows_add_hand(Rows *rows, int first, const Hand *hand) {
  EACH_RANK(rank, hand->at_least[1])
    rows_add(rows,
             first + HELD_GROUP + (rank * 4 + shed_cards_count(hand->cards, rank) - 1) * 3 + chain_part(hand, rank));
  rows_add_runs(rows, first + HELD_RUN, hand);
  int solos = ranks_count(hand_loose(hand, 1) & ranks_below(RANK_TWO)), pairs = ranks_count(hand_loose(hand, 2));
  rows_add(rows, first + HELD_LOOSE + at_most(solos, 6) * 6 + at_most(pairs, 5));
  for (int size = 1; size <= 3; size++)
    rows_add(rows,
             first + HELD_LOWEST + (size - 1) * 16 + ranks_lowest(hand_loose(hand, size) | ranks_only(SHED_RANKS)));
}

double discriminator_score(const Discriminator *discriminator, const ShedRules *rules, const ShedPosition *layout,
                           NetChoice *choice) {
  Rows *rows = &choice->rows;
  rows->count = 0;
  for (int other = 0; other < layout->seats - 1; other++) {
    int seat = other_seat(layout, other), first = (actor_role(layout) * OTHERS + other) * HELD_ROWS;
    ShedCards before = layout->hands[seat] + discriminator->played[seat];
    Hand hand = hand_of(rules, layout->hands[seat]), unchained = hand_of(rules, before - discriminator->chained[seat]);
    int turns = hand_turns(rules, hand.cards), plays = discriminator->plays[seat];
    rows_add_hand(rows, first, &hand);
    rows_add(rows, first + HELD_TURNS + at_most(hand.size, 20) * 12 + at_most(turns, 11));
    rows_add(rows,
             first + HELD_WASTE + at_most(plays, 5) * 8 + within(plays + turns - hand_turns(rules, before) + 1, 0, 7));
    const Ranks broken[] = {unchained.solo_runs & ~hand.solo_runs, unchained.pair_runs & ~hand.pair_runs,
                            unchained.trio_runs & ~hand.trio_runs};
    for (int i = 0; i < 3; i++) rows_add(rows, first + HELD_BROKEN + i * 10 + at_most(ranks_count(broken[i]), 9));
  }
  net_read_choice(discriminator->net, &discriminator->position, choice);
  return net_output(choice, 0);
}
