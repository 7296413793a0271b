#include "advice/likelihood.h"

#include "game/random.h"

/* Others play otherwise than the actor. They are taken to draw their choices by a softmax of its scores, and now and
 * then blindly, so that no one turn rules a hand out. */
static const double TEMPERATURE = 0.02, SHARE_BLIND = 0.02;

/* A lead from a larger hand has dozens of choices to score, and tells too little for that. */
enum { MOST_CARDS_OF_LEAD = 13 };

static double chance_of_choice(const HiddenGame *game, ShedObjective objective, ShedPlay made) {
  ShedPlay choices[MOST_QUICK_CHOICES];
  int count = hidden_game_choices(game, false, choices);
  if (count == 1) return choices[0].cards == made.cards ? 1 : SHARE_BLIND / 2;
  Observation seen = hidden_game_observe(game, objective, 0);
  Actor actor;
  NetChoice pass;
  actor_read(&actor, &actor_net, &seen);
  double score = actor_score(&actor, made, &pass), sum = 1;
  for (int i = 0; i < count; i++)
    if (choices[i].cards != made.cards)
      sum += exponential((actor_score(&actor, choices[i], &pass) - score) / TEMPERATURE);
  return SHARE_BLIND / count + (1 - SHARE_BLIND) / sum;
}

/* Takes the game back to where its history starts, and through it again. The first turn is left out, since it may have
 * followed a play that is not told. */
static double history_explain(HiddenGame *game, ShedObjective objective, int seat) {
  const ShedStep *history = game->history;
  const int turns = game->turns;
  ShedPosition at = {.seats = game->truth.seats, .turn = history[0].by};
  for (int i = 0; i < SHED_MAX_SEATS; i++) at.hands[i] = game->truth.hands[i];
  for (int turn = 0; turn < turns; turn++) at.hands[history[turn].by] += history[turn].play.cards;

  double sum = 0;
  for (game->truth = at, game->turns = 0; game->turns < turns; game->turns++) {
    ShedPlay made = history[game->turns].play;
    bool dear = position_on_lead(&game->truth) && cards_size(game->truth.hands[seat]) > MOST_CARDS_OF_LEAD;
    if (game->truth.turn == seat && game->turns > 0 && !dear) sum += logarithm(chance_of_choice(game, objective, made));
    game->truth = position_after(&game->truth, made);
  }
  return sum;
}

double likelihood_find(Likelihoods *known, HiddenGame *game, ShedObjective objective, int seat) {
  assert(game->turns > 0);
  ShedCards hand = game->truth.hands[seat];
  size_t slot = random_next(&(Random){hand}) % REMEMBERED_HANDS;
  if (known->of[seat][slot].hand != hand) {
    known->of[seat][slot].hand = hand;
    known->of[seat][slot].logarithm = history_explain(game, objective, seat);
  }
  return known->of[seat][slot].logarithm;
}
