/* Learns which plays do well with hidden hands, from seeded games of the advice against itself. It starts from the
 * guide alone, whatever the present table says.
 *
 *   train_preference THOUSANDS_OF_GAMES FILE */
#include "analysis/heuristics.h"
#include "analysis/odds.h"
#include "tools/advice/learn_preference.h"
#include "tools/advice/tables.h"

enum { ROUNDS = 8 };

/* The benchmark's decks have small seeds. */
static const uint64_t SEED = 0x7261696E;

/* A critic, who sees all hands, guesses A's chance after every choice. A play is credited with the later changes of
 * that guess, each counting this much less than the one before. That is far steadier than the outcome alone. */
static const double CREDIT_KEPT = 0.9;
static const float CRITIC_RATE = 0.001F;

enum {
  STAGES = 7, /* by the cards left */
  CRITIC_BY_ODDS = 0,
  CRITIC_BY_SIGN = CRITIC_BY_ODDS + STAGES,
  CRITIC_BY_ROLE = CRITIC_BY_SIGN + STAGES,
  CRITIC_BY_HAND = CRITIC_BY_ROLE + ROLES,
  CRITIC_WEIGHTS = CRITIC_BY_HAND + SHED_MAX_SEATS * TURN_CLASSES * SIZE_CLASSES,
  CRITIC_INPUTS = 3 + SHED_MAX_SEATS
};

typedef struct Guess {
  int rows[CRITIC_INPUTS];
  double values[CRITIC_INPUTS], chance;
  size_t first_trial; /* the trials from this one on came after the guess */
  int turn;
} Guess;

typedef struct Trainer {
  PreferenceLearner preference;
  float critic[CRITIC_WEIGHTS];
  Random random;
} Trainer;

static Guess critic_guess(const Trainer *trainer, const Game *game) {
  const ShedPosition *at = &game->truth;
  double odds = clamped((double)odds_of_position(&game->rules, at, SHED_SIDE_A) / ODDS_ONE, -9, 9), sum = 0;
  int stage = cards_size(at->hands[0] + at->hands[1] + at->hands[2]) / 8;
  int role = at->turn * SHED_MAX_SEATS + (position_on_lead(at) ? at->turn : at->by);
  Guess guess = {{CRITIC_BY_ODDS + stage, CRITIC_BY_SIGN + stage, CRITIC_BY_ROLE + role},
                 {odds / 3, 2 * logistic(odds) - 1, 1, 1, 1, 1},
                 .first_trial = trainer->preference.count,
                 .turn = at->turn};
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) {
    int turns = (int)clamped(hand_turns(&game->rules, at->hands[seat]) - 1, 0, TURN_CLASSES - 1);
    guess.rows[3 + seat] =
        CRITIC_BY_HAND + (seat * TURN_CLASSES + turns) * SIZE_CLASSES + size_class(cards_size(at->hands[seat]));
  }
  for (int i = 0; i < CRITIC_INPUTS; i++) sum += trainer->critic[guess.rows[i]] * guess.values[i];
  guess.chance = logistic(sum);
  return guess;
}

/* Goes back through a finished game, to credit its trials and to teach the critic. */
static void game_judge(Trainer *trainer, const Guess *guesses, int count, bool a_won) {
  double credit = 0, later = a_won;
  size_t trials = trainer->preference.count;
  for (const Guess *guess = guesses + count; guess-- > guesses;) {
    credit = later - guess->chance + CREDIT_KEPT * credit;
    later = guess->chance;
    if (trials > guess->first_trial)
      trainer->preference.trials[--trials].advantage = (float)(guess->turn ? -credit : credit);
    for (int i = 0; i < CRITIC_INPUTS; i++)
      trainer->critic[guess->rows[i]] += CRITIC_RATE * (float)((a_won - guess->chance) * guess->values[i]);
  }
}

static void game_run(Trainer *trainer) {
  Random *random = &trainer->random;
  Game game = game_deal_full(random);
  Guess guesses[SHED_MAX_TURNS];
  int count = 0;
  while (!game_is_over(&game)) {
    ShedPlay play;
    if (!game_is_forced(&game, &play)) {
      guesses[count++] = critic_guess(trainer, &game);
      play = preference_try(&trainer->preference, &game, random);
    }
    game_play(&game, play);
  }
  game_judge(trainer, guesses, count, position_finished(&game.truth) == SHED_SIDE_A);
}

int main(int argc, char **argv) {
  static Trainer trainer;
  long games = argc == 3 ? 1000 * strtol(argv[1], NULL, 10) / ROUNDS : 0;
  if (games < 1) program_fail("usage: train_preference THOUSANDS_OF_GAMES FILE");
  trainer.random.state = SEED;
  float *weights = trainer.preference.weights;
  weights[1] = 1; /* at first, the guide alone chooses */
  for (int stage = 0; stage < STAGES; stage++) trainer.critic[CRITIC_BY_ODDS + stage] = 1;

  for (int round = 1; round <= ROUNDS; round++) {
    for (long i = 0; i < games; i++) game_run(&trainer);
    preference_fit(&trainer.preference);
    printf("%ld games, %zu trials\n", round * games, trainer.preference.count);
    fflush(stdout);
  }
  table_write(argv[2], "train_preference", weights, PREFERENCE_WEIGHTS, PREFERENCE_ONE, INT16_MAX);
  free(trainer.preference.trials);
  return EXIT_SUCCESS;
}
