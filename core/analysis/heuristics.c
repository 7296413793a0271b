#include "analysis/heuristics.h"

#include "game/position.h"

/* Each weight is above all that the lesser ones add up to in a usual hand. */
enum { COST_OF_A_TURN = 1 << 6, COST_OF_WASTE = 1 << 11, COST_OF_GOING_OUT = 1 << 16 };

/* A quick test that nearly all hands fail, and every play passes. */
static bool hand_may_be_a_play(ShedCards hand) {
  Ranks ranks = ranks_at_least(hand, 1);
  Ranks trios = ranks_at_least(hand, 3);
  if (trios) return ranks_count(ranks) <= 2 * ranks_count(trios) + 1;
  Ranks run = ranks >> ranks_lowest(ranks);
  return (run & (run + 1)) == 0;
}

bool position_goes_out(const ShedRules *rules, const ShedPosition *position, ShedPlay *play) {
  ShedCards hand = position->hands[position->turn];
  /* An answer is as long as the last play, or else a bomb or the rocket. */
  int size = cards_size(hand);
  if (!position_on_lead(position) && size > 4 && size != cards_size(position->last.cards)) return false;
  if (!hand_may_be_a_play(hand) || shed_play_read(rules, hand, play, NULL) != SHED_OK) return false;
  return position_on_lead(position) || play_beats(*play, position->last);
}

int play_waste(const ShedRules *rules, const ShedPosition *position, ShedPlay play) {
  ShedCards hand = position->hands[position->turn];
  if (play.cards == hand) return 0;
  if (play_is_bomb_or_rocket(play)) return play.kind == SHED_BOMB ? 3 : 4;

  int waste = 0;
  if (play.cards & CARDS_JOKERS) {
    waste += cards_size(play.cards & CARDS_JOKERS) * (play.kind == SHED_SOLO ? 1 : 2);
    waste += (hand & CARDS_JOKERS) == CARDS_JOKERS && rules_allow(rules, SHED_ROCKET);
  }
  if (rules_allow(rules, SHED_BOMB)) waste += 2 * ranks_count(ranks_at_least(hand, 4) & ranks_at_least(play.cards, 1));
  return waste;
}

/* About how many plays a hand takes without chains: one for each group that no trio carries. */
static int hand_groups(const ShedRules *rules, ShedCards hand) {
  int groups = ranks_count(ranks_at_least(hand, 1));
  if ((hand & CARDS_JOKERS) == CARDS_JOKERS && rules_allow(rules, SHED_ROCKET)) groups--;
  bool carrying = rules_allow(rules, SHED_TRIO_SOLO) || rules_allow(rules, SHED_TRIO_PAIR);
  int trios = carrying ? ranks_count(ranks_exactly(hand, 3)) : 0;
  if (!trios) return groups;
  int kickers = 0;
  if (rules_allow(rules, SHED_TRIO_SOLO)) kickers += ranks_count(ranks_exactly(hand, 1) & ~RANKS_JOKERS);
  if (rules_allow(rules, SHED_TRIO_PAIR)) kickers += ranks_count(ranks_exactly(hand, 2));
  return groups - (trios < kickers ? trios : kickers);
}

/* The lowest chain of solos or of pairs is played at full length if that helps. */
int hand_turns(const ShedRules *rules, ShedCards hand) {
  int turns = hand_groups(rules, hand);
  for (int kind = SHED_SOLO_CHAIN; kind <= SHED_PAIR_CHAIN; kind++) {
    KindShape shape = KIND_SHAPES[kind];
    if (!rules_allow(rules, (ShedKind)kind)) continue;
    Ranks ranks = ranks_at_least(hand, shape.width) & RANKS_CHAINABLE;
    Ranks starts = ranks_run_starts(ranks, shape.shortest);
    if (!starts) continue;
    int start = ranks_lowest(starts);
    int with_chain = 1 + hand_turns(rules, hand - cards_run(start, ranks_lowest(~(ranks >> start)), shape.width));
    if (with_chain < turns) turns = with_chain;
  }
  return turns;
}

/* Lower for a play that leaves a tidy hand, and then for one of low cards. */
static int play_untidiness(const ShedRules *rules, const ShedPosition *position, ShedPlay play) {
  int cost = COST_OF_A_TURN * hand_turns(rules, position->hands[position->turn] - play.cards);
  return play.cards ? cost + 2 * play.rank + ranks_highest(ranks_at_least(play.cards, 1)) : cost;
}

int play_cost_to_winner(const ShedRules *rules, const ShedPosition *position, ShedPlay play) {
  if (play.cards == position->hands[position->turn]) return -COST_OF_GOING_OUT;
  return COST_OF_WASTE * play_waste(rules, position, play) + play_untidiness(rules, position, play);
}

int play_cost_to_loser(const ShedRules *rules, const ShedPosition *position, ShedPlay play) {
  if (play.cards == position->hands[position->turn]) return -COST_OF_GOING_OUT;
  ShedSide side = shed_side_of(position->turn);
  int cost = play_untidiness(rules, position, play) + COST_OF_A_TURN * play_waste(rules, position, play);
  /* Beat an opponent at any price, and let a partner's play stand. */
  if (!play.cards) cost += shed_side_of(position->by) == side ? -COST_OF_WASTE : COST_OF_WASTE;

  ShedPosition next = position_after(position, play);
  ShedPlay out;
  if (shed_side_of(next.turn) != side && position_goes_out(rules, &next, &out)) cost += COST_OF_GOING_OUT;
  return cost;
}
