#include "tools/guide/self_play.h"

#include "game/generate.h"
#include "search/proof/bound.h"

#include <math.h>

enum { LESSONS = 8, LIKELIEST_LESSONS = 5 };

/* Of the loss, beside the odds. */
static const float COST_SHARE = 0.25F;

/* A cost is a third of the logarithm of a proof's size as a tree: many branches meet again in the table. */
static const float COST_SCALE = 3, COST_OF_PLAY = 0.1F, COST_OF_PASS = 0.2F;

/* What the network should have guessed about a play. */
typedef struct Lesson {
  ShedPlay play;
  float chance;
  float cost;
} Lesson;

/* Makes the forced passes and lists the choices. Returns the winner if the search would stop here. */
static ShedSide turn_start(Turn *turn, Game *game) {
  ShedPosition *at = &game->at;
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) turn->hands[seat] = hand_of(&game->rules, at->hands[seat]);
  while (!position_on_lead(at) && !hand_may_beat(&game->rules, &turn->hands[at->turn], at->last))
    *at = position_after(at, PLAY_PASS);
  ShedSide winner = position_on_lead(at) ? bound_winner(&game->rules, at) : SHED_UNKNOWN;
  if (winner != SHED_UNKNOWN) return winner;

  Ranks loose = at->turn == 0 || at->seats == 2 ? ~turn->hands[at->turn].pinned : 0;
  size_t count = generate_plays(&game->rules, at->hands[at->turn], at->last, loose, turn->plays, MOST_CHOICES);
  turn->count = at_most((int)count, MOST_CHOICES);
  for (int i = 0; i < turn->count; i++)
    if (turn->plays[i].cards == at->hands[at->turn]) return shed_side_of(at->turn);
  if (!position_on_lead(at)) turn->plays[turn->count++] = PLAY_PASS;
  return SHED_UNKNOWN;
}

static void turn_estimate(Turn *turn, const Guide *guide, const Game *game) {
  PositionActivations activations;
  guide_read_position(&activations, guide, &game->rules, &game->at, turn->hands);
  for (int i = 0; i < turn->count; i++) {
    Estimate estimate = guide_rate_next(&activations, turn->plays, turn->count, i).estimate;
    turn->odds[i] = (float)estimate.odds / GUIDE_ONE;
    turn->cost[i] = fmaxf(0, (float)estimate.cost / GUIDE_ONE);
  }
}

/* Low for a play that is likely to win by a small proof. */
static float play_score(float chance, float cost) { return cost + 8 * (1 - chance) / (0.1F + chance); }

static float chance_of(float odds) { return 1 / (1 + expf(-odds)); }

typedef struct Value {
  float chance; /* that the team, or B, wins */
  float cost;
} Value;

/* What a guide makes of a game one play later. A win needs the proof of one choice, and a loss those of all. */
static Value game_value(Turn *turn, const Guide *guide, Game *game) {
  ShedSide winner = turn_start(turn, game);
  if (winner != SHED_UNKNOWN) return (Value){(float)(winner == SHED_SIDE_B), 0};
  turn_estimate(turn, guide, game);
  float chance = 0, least_score = 1e9F, cost_of_win = 0, size_of_loss = 0;
  for (int i = 0; i < turn->count; i++) {
    float cost = turn->cost[i] + (turn->plays[i].cards ? COST_OF_PLAY : COST_OF_PASS), own = chance_of(turn->odds[i]);
    chance = fmaxf(chance, own);
    size_of_loss += expf(COST_SCALE * fminf(turn->cost[i], 25));
    if (play_score(own, cost) >= least_score) continue;
    least_score = play_score(own, cost);
    cost_of_win = cost;
  }
  float cost = chance * cost_of_win + (1 - chance) * (logf(size_of_loss) / COST_SCALE + COST_OF_PLAY);
  return (Value){game->at.turn ? chance : 1 - chance, cost};
}

static Lesson lesson_for(SelfPlay *self_play, const Game *game, ShedPlay play) {
  Game next = {game->rules, position_after(&game->at, play)};
  Value value = game_value(&self_play->next_turn, &self_play->network->guide, &next);
  return (Lesson){play, game->at.turn ? value.chance : 1 - value.chance, value.cost};
}

/* Moves the likeliest choices to the front, and some others after them. */
static void turn_select(Turn *turn, Random *random) {
  assert(turn->count > LESSONS);
  for (int i = 0; i < LESSONS; i++) {
    int chosen = i + random_below(random, turn->count - i);
    for (int j = i; j < turn->count && i < LIKELIEST_LESSONS; j++)
      if (turn->odds[j] > turn->odds[chosen]) chosen = j;
    ShedPlay play = turn->plays[chosen];
    turn->plays[chosen] = turn->plays[i];
    turn->odds[chosen] = turn->odds[i];
    turn->plays[i] = play;
  }
}

/* Games go where the search spends its time: the winner plays well or keeps the game close, and the loser takes the
 * choices that are hardest to refute. */
static ShedPlay lessons_choose(const Lesson *lessons, int count, Random *random) {
  float best_chance = 0, mood = random_fraction(random), least = 1e9F;
  for (int i = 0; i < count; i++) best_chance = fmaxf(best_chance, lessons[i].chance);
  ShedPlay chosen = lessons[0].play;
  for (int i = 0; i < count; i++) {
    float chance = lessons[i].chance, odds = logf((chance + 1e-4F) / (1.0001F - chance));
    float score = random_fraction(random);
    if (best_chance > 0.5F && mood > 0.05F)
      score = mood < 0.35F ? score + fabsf(odds) : play_score(chance, lessons[i].cost);
    if (best_chance <= 0.5F && mood > 0.2F) score -= mood < 0.6F ? odds : lessons[i].cost;
    if (score >= least) continue;
    least = score;
    chosen = lessons[i].play;
  }
  return chosen;
}

/* Cross-entropy for the odds, and Huber's loss for the cost. Returns the sum of the squared errors of the chances. */
static float lessons_learn(Network *network, const Game *game, const Lesson *lessons, int count) {
  const Weights *weights = &network->weights;
  PositionPass position;
  network_read_position(network, game, &position);
  float error = 0;
  for (int i = 0; i < count; i++) {
    PlayPass play;
    network_read_play(network, &position, lessons[i].play, &play);
    /* No chance is taught as certain, or the odds would grow for ever. */
    float odds_error = chance_of(dot(play.head, weights->odds, HEAD)) - (0.0002F + 0.9996F * lessons[i].chance);
    float cost_error = COST_SHARE * fmaxf(-1, fminf(1, dot(play.head, weights->cost, HEAD) - lessons[i].cost));
    add_scaled(network->gradient.odds, play.head, odds_error, HEAD);
    add_scaled(network->gradient.cost, play.head, cost_error, HEAD);
    add_scaled(play.blame, weights->odds, odds_error, HEAD);
    add_scaled(play.blame, weights->cost, cost_error, HEAD);
    network_blame_play(network, &position, &play);
    error += odds_error * odds_error;
  }
  network_blame_position(network, &position);
  return error;
}

void self_play_start(SelfPlay *self_play, Network *network, Variant variant, Random *random) {
  self_play->network = network;
  self_play->variant = variant;
  self_play->random = random;
  for (int i = 0; i < GAMES; i++) self_play->games[i] = game_deal(variant, random);
}

float self_play_step(SelfPlay *self_play) {
  Game *game = &self_play->games[self_play->next_game];
  self_play->next_game = (self_play->next_game + 1) % GAMES;
  Turn *turn = &self_play->turn;
  while (turn_start(turn, game) != SHED_UNKNOWN) *game = game_deal(self_play->variant, self_play->random);
  if (turn->count > LESSONS) {
    turn_estimate(turn, &self_play->network->guide, game);
    turn_select(turn, self_play->random);
  }
  Lesson lessons[LESSONS] = {0};
  int count = at_most(turn->count, LESSONS);
  for (int i = 0; i < count; i++) lessons[i] = lesson_for(self_play, game, turn->plays[i]);
  float error = lessons_learn(self_play->network, game, lessons, count);
  game->at = position_after(&game->at, lessons_choose(lessons, count, self_play->random));
  return error / (float)count;
}

void self_play_study(SelfPlay *self_play, const Finding *finding) {
  Lesson lessons[MOST_STUDIED] = {0};
  for (int i = 0; i < finding->count; i++) lessons[i] = lesson_for(self_play, &finding->game, finding->plays[i]);
  if (finding->winner != SHED_UNKNOWN)
    lessons[0].chance = (float)(finding->winner == shed_side_of(finding->game.at.turn));
  lessons_learn(self_play->network, &finding->game, lessons, finding->count);
}
