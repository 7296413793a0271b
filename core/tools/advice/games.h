/* Games in which each seat sees its own hand only: what the advice is trained, calibrated and compared on. */
#ifndef SHED_TOOLS_GAMES_H
#define SHED_TOOLS_GAMES_H

#include "advice/preference.h"
#include "advice/view.h"
#include "game/position.h"
#include "game/random.h"
#include "tools/solvers.h"

/* Strictly between 0 and 1. */
static inline double random_share(Random *random) { return ((double)(random_next(random) >> 12) + 0.5) * 0x1p-52; }

typedef struct Game {
  ShedRules rules;
  ShedPosition truth;
  ShedView table; /* what everybody sees */
} Game;

static inline Game game_of(const ShedRules *rules, const ShedPosition *deal, ShedCards unseen) {
  Game game = {*rules, *deal, {.position = {.seats = deal->seats}, .unseen = unseen}};
  for (int seat = 0; seat < deal->seats; seat++) game.table.hidden[seat] = (uint8_t)cards_size(deal->hands[seat]);
  return game;
}

/* Dou Dizhu without bidding: 20 cards against 17 and 17, of which A has shown three. */
static inline Game game_deal_full(Random *random) {
  enum { SHOWN = 3 };
  ShedRules rules = rules_named("standard");
  ShedPosition deal = random_deal(random, (const int[]){20, 17, 17});
  ShedCards hand = deal.hands[0], shown = random_draw(random, &hand, SHOWN);
  Game game = game_of(&rules, &deal, CARDS_DECK - shown);
  game.table.position.hands[0] = shown;
  game.table.hidden[0] -= SHOWN;
  return game;
}

static inline int rule_set_count(void) {
  int count = 0;
  while (shed_rules_name(count)) count++;
  return count;
}

/* A game of two or three hands, dealt in full or as an endgame, of which the seats may not know what was left undealt.
 * `rule_set` gets the index of its rules' name, or one past the last for `standard` with bans. */
static inline Game game_deal_any(Random *random, int *rule_set) {
  int named = rule_set_count(), drawn = random_below(random, named + 2);
  *rule_set = drawn < named ? drawn : named;
  ShedRules rules = rules_named(drawn < named ? shed_rules_name(drawn) : "standard");
  for (int bans = drawn < named ? 0 : 1 + random_below(random, 3); bans > 0; bans--)
    shed_rules_ban(&rules, (ShedKind)(SHED_TRIO + random_below(random, SHED_KINDS - SHED_TRIO)), NULL);

  bool three = rules.three_hands || random_below(random, 2);
  int sizes[SHED_MAX_SEATS] = {20, three ? 17 : 20, three ? 17 : 0};
  if (random_below(random, 2))
    for (int seat = 0; seat < 2 + three; seat++) sizes[seat] = (three ? 8 : 15) + random_below(random, 2);
  ShedPosition deal = random_deal(random, sizes);
  return game_of(&rules, &deal, random_below(random, 4) ? CARDS_DECK : deal.hands[0] + deal.hands[1] + deal.hands[2]);
}

static inline bool game_is_over(const Game *game) { return position_finished(&game->truth) != SHED_UNKNOWN; }

/* What a seat knows. */
static inline ShedView game_view(const Game *game, int seat) {
  ShedView view = game->table;
  view.unseen -= game->truth.hands[seat] - view.position.hands[seat];
  view.position.hands[seat] = game->truth.hands[seat];
  view.hidden[seat] = 0;
  return view;
}

static inline void game_play(Game *game, ShedPlay play) {
  view_advance(&game->table, play);
  game->truth = position_after(&game->truth, play);
}

/* Whether the seat on turn has just one choice, which is then `play`. */
static inline bool game_is_forced(const Game *game, ShedPlay *play) {
  return shed_legal_plays(&game->rules, &game->truth, play, 1) == 1;
}

static inline Survey game_survey(const Game *game, const ShedView *view, uint32_t layouts, Random *random) {
  Surveyor surveyor;
  if (!surveyor_open(&surveyor, &game->rules, view, (ShedSampling){layouts, random_next(random)}))
    program_fail("memory ran out");
  surveyor_guess(&surveyor, NULL);
  Survey survey = surveyor_read(&surveyor);
  if (!survey.tallies) program_fail("memory ran out");
  surveyor_close(&surveyor);
  return survey;
}

/* A quick advice from few layouts, without proofs and without the history. */
static inline ShedPlay game_choose_quickly(const Game *game, uint32_t layouts, Random *random) {
  ShedPlay play;
  if (game_is_forced(game, &play)) return play;
  ShedView view = game_view(game, game->truth.turn);
  view.history_length = 0;
  Survey survey = game_survey(game, &view, layouts, random);
  play = survey.tallies[preference_choose(&game->rules, &view, &survey)].move.play;
  free(survey.tallies);
  return play;
}

#endif
