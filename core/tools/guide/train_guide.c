/* Trains the guide on games that it plays against itself, from seeded deals.
 *
 *   train_guide 2|3|solos MILLIONS RATE OUTPUT [START]
 *
 * What it estimates about a play is taught to agree with what it estimates one play later, and with the rules and the
 * bound where those decide. No deal is solved, so large positions cost no more than small ones.
 *
 * A run from START trains the rows alone. Rounding the dense layers shifts every estimate, which adds up along a game,
 * so they stay as they were rounded, and the rows make up for it. */
#include "game/generate.h"
#include "search/proof/bound.h"
#include "tools/guide/network.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 1024, MOST_CHOICES = 4096, LESSONS = 8, LIKELIEST_LESSONS = 5, WARM_UP_UPDATES = 100, REPORTS = 10 };

/* A cost is a third of the logarithm of a proof's size as a tree: many branches meet again in the table. */
static const float COST_SCALE = 3, COST_OF_PLAY = 0.1F, COST_OF_PASS = 0.2F;

typedef struct Game {
  ShedRules rules;
  ShedPosition at;
} Game;

typedef struct Turn {
  Hand hands[SHED_MAX_SEATS];
  ShedPlay plays[MOST_CHOICES + 1];
  float odds[MOST_CHOICES + 1], cost[MOST_CHOICES + 1];
  int count;
} Turn;

typedef struct Trainer {
  Network network;
  Random random;
  int seats;
  bool solos;
  Game games[GAMES];
  Turn turn, next_turn;
} Trainer;

/* Mostly the rules that are hardest to search, but every rule set, and a ban or two in one game of eight. */
static ShedRules rules_draw(Random *random, int seats, bool solos) {
  static const char *const TWO[] = {"3", "3", "4", "5", "standard", "standard"};
  static const char *const THREE[] = {"6", "standard"};
  int rule_sets = 0;
  while (shed_rules_name(rule_sets)) rule_sets++;
  assert(rule_sets > 1);
  const char *name = seats == 2 ? TWO[random_below(random, 6)] : THREE[random_below(random, 2)];
  /* Rule 1, the first, has a formula for two hands and weights of its own for three. */
  if (random_below(random, 8) == 0) name = shed_rules_name(1 + random_below(random, rule_sets - 1));
  ShedRules rules;
  shed_rules_named(solos ? "1" : name, &rules, NULL);
  for (int bans = random_below(random, 8) ? 0 : 1 + random_below(random, 2); bans > 0; bans--)
    shed_rules_ban(&rules, (ShedKind)(SHED_PAIR + random_below(random, SHED_KINDS - SHED_PAIR)), NULL);
  return rules;
}

/* Mostly full deals. */
static void game_deal(Trainer *trainer, Game *game) {
  Random *random = &trainer->random;
  game->rules = rules_draw(random, trainer->seats, trainer->solos);
  int sizes[SHED_MAX_SEATS] = {20, trainer->seats == 2 ? 20 : 17, trainer->seats == 2 ? 0 : 17};
  if (random_below(random, 3) == 0) {
    int least = 5 + random_below(random, trainer->seats == 2 ? 18 : 11);
    for (int seat = 0; seat < trainer->seats; seat++) sizes[seat] = least + random_below(random, 3);
  }
  game->at = random_deal(random, sizes);
}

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
    Estimate estimate = guide_estimate_next(&activations, turn->plays, turn->count, i);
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

static Lesson lesson_for(Trainer *trainer, const Game *game, ShedPlay play) {
  Game next = {game->rules, position_after(&game->at, play)};
  Value value = game_value(&trainer->next_turn, &trainer->network.guide, &next);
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

/* Learns from one turn of a game, and returns the mean squared error of the chances. */
static float game_step(Trainer *trainer, Game *game) {
  Turn *turn = &trainer->turn;
  while (turn_start(turn, game) != SHED_UNKNOWN) game_deal(trainer, game);
  if (turn->count > LESSONS) {
    turn_estimate(turn, &trainer->network.guide, game);
    turn_select(turn, &trainer->random);
  }
  Lesson lessons[LESSONS] = {0};
  int count = at_most(turn->count, LESSONS);
  for (int i = 0; i < count; i++) lessons[i] = lesson_for(trainer, game, turn->plays[i]);
  float error = network_learn(&trainer->network, &game->rules, &game->at, turn->hands, lessons, count);
  game->at = position_after(&game->at, lessons_choose(lessons, count, &trainer->random));
  return error / (float)count;
}

static bool guide_copy(Guide *guide, const char *path, bool writing) {
  const GuideHeader ours = {GUIDE_MAGIC, GUIDE_VERSION, GUIDE_LAYOUT};
  GuideHeader found;
  FILE *file = fopen(path, writing ? "wb" : "rb");
  bool done = file && (writing ? fwrite(&ours, sizeof ours, 1, file) && fwrite(guide, sizeof *guide, 1, file)
                               : fread(&found, sizeof found, 1, file) && memcmp(&found, &ours, sizeof ours) == 0 &&
                                     fread(guide, sizeof *guide, 1, file));
  if (file && fclose(file)) done = false;
  if (!done) fprintf(stderr, "train_guide: cannot %s %s as weights of this layout\n", writing ? "write" : "read", path);
  return done;
}

int main(int argc, char **argv) {
  static Trainer trainer;
  if (argc < 5 || argc > 6 ||
      (strcmp(argv[1], "2") != 0 && strcmp(argv[1], "3") != 0 && strcmp(argv[1], "solos") != 0)) {
    fputs("usage: train_guide 2|3|solos MILLIONS RATE OUTPUT [START]\n", stderr);
    return EXIT_FAILURE;
  }
  trainer.seats = strcmp(argv[1], "2") == 0 ? 2 : 3;
  trainer.solos = strcmp(argv[1], "solos") == 0;
  long between_reports = 1 + (long)(strtod(argv[2], NULL) * 1e6 / GAMES / REPORTS), updates = between_reports * REPORTS;
  float rate = strtof(argv[3], NULL);
  trainer.random.state = (uint64_t)updates; /* a further run has other deals */
  Network *network = &trainer.network;
  if (argc == 5) network_start_at_random(network, &trainer.random);
  if (argc == 6 && !guide_copy(&network->guide, argv[5], false)) return EXIT_FAILURE;
  if (argc == 6) network_start_from_guide(network);

  for (int i = 0; i < GAMES; i++) game_deal(&trainer, &trainer.games[i]);
  double error = 0;
  for (long update = 1; update <= updates; update++) {
    for (int i = 0; i < GAMES; i++) error += game_step(&trainer, &trainer.games[i]);
    network_update(network,
                   rate * fminf(1, (float)update / WARM_UP_UPDATES) * (1.005F - (float)update / (float)updates),
                   argc == 6);
    if (update % between_reports) continue;
    printf("%ld positions, squared error %.5f\n", update * GAMES, error / (double)(between_reports * GAMES));
    fflush(stdout);
    error = 0;
    if (!guide_copy(&network->guide, argv[4], true)) return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
