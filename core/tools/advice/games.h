/* Games in which each seat sees its own hand only: what the advice is trained, calibrated and compared on. */
#ifndef SHED_TOOLS_GAMES_H
#define SHED_TOOLS_GAMES_H

#include "advice/playout.h"
#include "game/random.h"
#include "tools/solvers.h"

static inline ShedCards cards_undealt(const ShedPosition *deal) {
  return CARDS_DECK - deal->hands[0] - deal->hands[1] - deal->hands[2];
}

static inline ShedPosition deal_for_bids(Random *random) {
  return random_deal(random, (const int[]){SHED_BID_CARDS, SHED_BID_CARDS, SHED_BID_CARDS});
}

/* Dou Dizhu, in which the landlord of such a deal is A. It takes the last three cards, and shows them. */
static inline HiddenGame game_after_bids(const ShedPosition *deal, int landlord) {
  HiddenGame game = {rules_named("standard"), {.seats = SHED_MAX_SEATS}, .shown = {cards_undealt(deal)}};
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++)
    game.truth.hands[seat] = game.shown[seat] + deal->hands[(landlord + seat) % SHED_MAX_SEATS];
  return game;
}

/* What the critic expects for the landlord of such a game, if the advice plays it for points. */
static inline Value game_start_value(const HiddenGame *game) {
  Value value = hidden_game_value(game, SHED_FOR_POINTS, hidden_game_choose(game, SHED_FOR_POINTS));
  return value_among_advisers(value, SHED_FOR_POINTS, SHED_MAX_SEATS, 0);
}

/* Dou Dizhu without bidding. */
static inline HiddenGame game_deal_full(Random *random) {
  ShedPosition deal = deal_for_bids(random);
  return game_after_bids(&deal, 0);
}

static inline int rule_set_count(void) {
  int count = 0;
  while (shed_rules_name(count)) count++;
  return count;
}

/* A game of two or three hands, dealt in full or as an endgame, of which the seats may not know what was left undealt,
 * and may have shown some cards. `rule_set` gets the index of its rules' name, or one past the last for `standard` with
 * bans. */
static inline HiddenGame game_deal_any(Random *random, int *rule_set) {
  int named = rule_set_count(), drawn = random_below(random, named + 2);
  *rule_set = drawn < named ? drawn : named;
  ShedRules rules = rules_named(drawn < named ? shed_rules_name(drawn) : "standard");
  for (int bans = drawn < named ? 0 : 1 + random_below(random, 3); bans > 0; bans--)
    shed_rules_ban(&rules, (ShedKind)(SHED_TRIO + random_below(random, SHED_KINDS - SHED_TRIO)), NULL);

  bool three = rules.three_hands || random_below(random, 2);
  int sizes[SHED_MAX_SEATS] = {20, three ? 17 : 20, three ? 17 : 0};
  if (random_below(random, 2))
    for (int seat = 0; seat < 2 + three; seat++)
      sizes[seat] = three ? 5 + random_below(random, 9) : 8 + random_below(random, 11);
  ShedPosition deal = random_deal(random, sizes);
  HiddenGame game = {rules, deal, .undealt = random_below(random, 4) ? cards_undealt(&deal) : 0};
  for (int seat = 0; seat < deal.seats; seat++)
    if (!random_below(random, 6))
      game.shown[seat] = random_draw(random, &deal.hands[seat], 1 + random_below(random, sizes[seat]));
  return game;
}

static inline bool game_is_over(const HiddenGame *game) { return position_finished(&game->truth) != SHED_UNKNOWN; }

/* What the seat on turn knows. */
static inline ShedView game_view(const HiddenGame *game) {
  Observation seen = hidden_game_observe(game, SHED_FOR_WIN, 0);
  ShedView view = {seen.at, seen.unseen, .history_length = (uint8_t)game->turns};
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++)
    view.hidden[seat] = (uint8_t)(seen.sizes[seat] - cards_size(seen.at.hands[seat]));
  for (int turn = 0; turn < game->turns; turn++) view.history[turn] = game->history[turn].play.cards;
  return view;
}

/* Whether the seat on turn has just one choice, which is then `play`. */
static inline bool game_is_forced(const HiddenGame *game, ShedPlay *play) {
  return shed_legal_plays(&game->rules, &game->truth, play, 1) == 1;
}

/* To be given to shed_advice_free. */
static inline ShedAdvice view_advise(const ShedRules *rules, const ShedView *view, ShedObjective objective,
                                     ShedSampling sampling) {
  ShedAdviser *adviser;
  ShedAdvice advice;
  ShedFault fault;
  if (shed_adviser_new(rules, view, &sampling, &adviser, &fault) || shed_adviser_aim(adviser, objective, &fault) ||
      shed_adviser_run(adviser, NULL, NULL, &fault) || shed_adviser_read(adviser, &advice, &fault))
    program_fail(fault.message);
  shed_adviser_free(adviser);
  return advice;
}

#endif
