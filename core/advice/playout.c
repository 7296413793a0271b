#include "advice/playout.h"

#include "advice/view.h"
#include "analysis/heuristics.h"
#include "analysis/odds.h"
#include "game/generate.h"

#include <string.h>

void hidden_game_play(HiddenGame *game, ShedPlay play) {
  assert(game->turns < SHED_MAX_TURNS);
  int seat = game->truth.turn;
  game->history[game->turns++] = (ShedStep){play, (uint8_t)seat};
  game->shown[seat] = cards_less(game->shown[seat], play.cards);
  game->truth = position_after(&game->truth, play);
}

Observation hidden_game_observe(const HiddenGame *game, ShedObjective objective, int from) {
  for (from = at_most(from, game->turns); from < game->turns && !game->history[from].play.cards;) from++;
  Observation seen = {&game->rules,
                      objective,
                      game->truth,
                      game->undealt,
                      .history = game->history + from,
                      .history_length = game->turns - from};
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) {
    seen.sizes[seat] = cards_size(game->truth.hands[seat]);
    if (seat == seen.at.turn) continue;
    seen.at.hands[seat] = game->shown[seat];
    seen.unseen += game->truth.hands[seat] - game->shown[seat];
  }
  return seen;
}

int hidden_game_choices(const HiddenGame *game, bool all_kickers, ShedPlay choices[MOST_QUICK_CHOICES]) {
  enum { MOST_PLAYS = MOST_QUICK_CHOICES - 1 };
  const ShedPosition *at = &game->truth;
  ShedCards hand = at->hands[at->turn];
  if (position_goes_out(&game->rules, at, choices)) return 1;
  Ranks loose = all_kickers || !ranks_at_least(hand, 3) ? 0 : ~hand_of(&game->rules, hand).pinned;
  size_t plays = generate_plays(&game->rules, hand, at->last, loose, choices, MOST_PLAYS);
  if (plays > MOST_PLAYS) plays = generate_plays(&game->rules, hand, at->last, RANKS_ALL, choices, MOST_PLAYS);
  int count = at_most((int)plays, MOST_PLAYS);
  if (!position_on_lead(at)) choices[count++] = PLAY_PASS;
  return count;
}

static ShedPlay choices_best(const HiddenGame *game, ShedObjective objective, const ShedPlay *choices, int count) {
  if (count == 1) return choices[0];
  Observation seen = hidden_game_observe(game, objective, 0);
  Actor actor;
  NetChoice pass;
  actor_read(&actor, &actor_net, &seen);
  int best = 0;
  double best_score = actor_score(&actor, choices[0], &pass);
  for (int i = 1; i < count; i++) {
    double score = actor_score(&actor, choices[i], &pass);
    if (score <= best_score) continue;
    best = i;
    best_score = score;
  }
  return choices[best];
}

ShedPlay hidden_game_choose(const HiddenGame *game, ShedObjective objective) {
  ShedPlay choices[MOST_QUICK_CHOICES];
  return choices_best(game, objective, choices, hidden_game_choices(game, false, choices));
}

Value hidden_game_value(const HiddenGame *game, ShedObjective objective, ShedPlay choice) {
  /* The odds are those that it would have among other choices. */
  int16_t odds[2];
  odds_of_choices(&game->rules, &game->truth, (const ShedPlay[]){choice, choice}, 2, odds);
  Critic critic;
  NetChoice pass;
  critic_read(&critic, &critic_net, &game->rules, &game->truth, objective);
  return critic_value(&critic, choice, odds[0], &pass);
}

/* Returns the value for A. */
static Value playout_go(HiddenGame *game, ShedObjective objective, ShedPlay play, int depth) {
  int seat = game->truth.turn;
  if (!depth || play.cards == game->truth.hands[seat]) {
    Value value = depth ? value_before(VALUE_OF_WIN, play) : hidden_game_value(game, objective, play);
    return seat ? value_of_opponent(value) : value;
  }
  hidden_game_play(game, play);
  ShedPlay choices[MOST_QUICK_CHOICES];
  int count = hidden_game_choices(game, false, choices);
  return value_before(playout_go(game, objective, choices_best(game, objective, choices, count), depth - (count > 1)),
                      play);
}

Value playout_value(HiddenGame *game, ShedObjective objective, ShedPlay choice, int depth) {
  /* The history is long, and only grows. */
  unsigned char before[offsetof(HiddenGame, history)];
  memcpy(before, game, sizeof before);
  Value value = playout_go(game, objective, choice, depth);
  memcpy(game, before, sizeof before);
  return game->truth.turn ? value_of_opponent(value) : value;
}
