#include "advice/critic.h"

#include "analysis/heuristics.h"
#include "analysis/odds.h"

static void critic_describe(Critic *critic, const ShedRules *rules, const ShedPosition *at) {
  Rows *rows = &critic->position.rows;
  rows->count = engine_for(0)->features(&critic->context, rules, at, critic->hands, rows->items);
  rows_add(rows, CRITIC_GAME + game_class(rules, at->seats, critic->objective) * 3 + at->turn);
  int bombs = at->turn * 2 + (int)critic->objective;
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) {
    ShedCards hand = at->hands[seat];
    bombs = bombs * 3 + at_most(hand_doublings(rules, hand), 2);
    if (seat == at->seats) continue;
    int role = seat_role(at, seat), jokers = (int)(critic->hands[seat].at_least[1] >> RANK_SMALL_JOKER);
    rows_add(rows, CRITIC_TOPS +
                       ((role * 5 + shed_cards_count(hand, RANK_ACE)) * 5 + shed_cards_count(hand, RANK_TWO)) * 4 +
                       jokers);
    rows_add(rows, CRITIC_TURNS + (seat_role(at, at->turn) * 3 + role) * 12 + at_most(hand_turns(rules, hand), 11));
  }
  rows_add(rows, CRITIC_BOMBS + bombs);
  if (!position_on_lead(at)) rows_add(rows, CRITIC_LAST + seat_role(at, at->turn) * SHED_RANKS + at->last.rank);
}

void critic_read(Critic *critic, const Net *net, const ShedRules *rules, const ShedPosition *at,
                 ShedObjective objective) {
  critic->net = net;
  critic->objective = objective;
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) critic->hands[seat] = hand_of(rules, at->hands[seat]);
  critic_describe(critic, rules, at);
  net_read_position(net, &critic->position);
}

/* Steps of a third, and a class at either end for a proof. */
static int odds_class(int odds) {
  if (odds_are_certain(odds)) return odds > 0 ? ODDS_CLASSES - 1 : 0;
  return within((odds * 3 + ODDS_ONE * ODDS_CLASSES / 2) / ODDS_ONE, 1, ODDS_CLASSES - 2);
}

Value critic_value(const Critic *critic, ShedPlay play, int odds, NetChoice *choice) {
  const ShedRules *rules = critic->context.rules;
  const ShedPosition *at = critic->context.at;
  ShedCards rest = at->hands[at->turn] - play.cards;
  Rows *rows = &choice->rows;
  rows->count = 0;
  if (!rest) return value_before(VALUE_OF_WIN, play);

  int role = seat_role(at, at->turn), kept = hand_doublings(rules, rest);
  rows->count = features_of_play(&critic->context, play, rows->items);
  rows_add(rows, CRITIC_ODDS + (role * 2 + at->seats - 2) * ODDS_CLASSES + odds_class(odds));
  if (play.cards) rows_add(rows, CRITIC_RANK + (role * 4 + width_class(play)) * SHED_RANKS + play.rank);
  rows_add(rows, CRITIC_TURNS_LEFT + role * 12 + at_most(hand_turns(rules, rest), 11));
  rows_add(rows, CRITIC_BOMBS_LEFT + ((role * 2 + (int)critic->objective) * 2 + play_is_bomb_or_rocket(play)) * 4 +
                     at_most(kept, 3));
  net_read_choice(critic->net, &critic->position, choice);

  Value value = value_of_outputs(choice);
  for (int seat = 0; seat < at->seats; seat++) kept += seat == at->turn ? 0 : hand_doublings(rules, at->hands[seat]);
  return value_before(kept ? value : (Value){value.chance, value.chance, 1 - value.chance}, play);
}
