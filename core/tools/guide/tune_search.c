/* Tunes the numbers in core/search/constants.h by SPSA, and prints the lines to put there.
 *
 *   tune_search PAIRS
 *
 * Each pair is two searches of one seeded deal, with every constant a step higher in one and a step lower in the other,
 * chosen at random. All then move towards the search that took less work. */
#include <stdint.h>

typedef struct Constant {
  const char *name;
  int *value, step;
  double best;
} Constant;

enum { MOST_CONSTANTS = 64 };

static Constant constants[MOST_CONSTANTS];
static int constant_count;

#define CONSTANT(name, value, step)                                                                                    \
  static int name;                                                                                                     \
  __attribute__((constructor)) static void name##_add(void) {                                                          \
    constants[constant_count++] = (Constant){#name, &(name), step, value};                                             \
  }

#include "tools/guide/watched_search.h"

#include <math.h>

/* Small searches tell little, and large ones take the time of many. */
enum { FEWEST_NODES = 2000, MOST_NODES = 60000, NODES_OF_TRIAL = 4 * MOST_NODES, PAIRS_FOR_DEAL = 4 };

static const double RATE = 0.05;

static uint64_t guide_work;

static Result moves_watch(Search *search, const Node *node, MoveList *moves, Proof *proof) {
  guide_work += moves->guided ? WORK_OF_GUIDE : 0;
  return node_try_moves(search, node, moves, proof);
}

/* Each constant is moved by `steps`, up or down by its bit of `signs`. */
static void constants_set(uint64_t signs, int steps) {
  for (int i = 0; i < constant_count; i++)
    *constants[i].value = (int)lround(constants[i].best) + (signs >> i & 1 ? steps : -steps) * constants[i].step;
}

static double game_work(const Game *game, uint64_t signs, int steps) {
  constants_set(signs, steps);
  guide_work = 0;
  uint64_t nodes = game_search(guide_for(&game->rules, game->at.seats), game, NODES_OF_TRIAL).nodes;
  return (double)(nodes + guide_work);
}

static Game game_of_middling_work(Random *random) {
  constants_set(0, 0);
  Variant variant = random_below(random, 4) ? THREE_HANDS : TWO_HANDS;
  ShedRules rules = rules_named("standard");
  const Guide *guide = guide_for(&rules, variant == TWO_HANDS ? 2 : 3);
  for (;;) {
    Game game = game_to_search(guide, variant, random);
    ShedVerdict verdict = game_search(guide_for(&game.rules, game.at.seats), &game, MOST_NODES);
    if (verdict.winner != SHED_UNKNOWN && verdict.nodes >= FEWEST_NODES) return game;
  }
}

int main(int argc, char **argv) {
  long pairs = count_argument(argc, argv, 10000);
  Random random = {(uint64_t)pairs};
  Game game = {0};
  for (long pair = 0; pair < pairs; pair++) {
    if (pair % PAIRS_FOR_DEAL == 0) game = game_of_middling_work(&random);
    uint64_t signs = random_next(&random);
    double gain = fmax(-1, fmin(1, log(game_work(&game, signs, -1) / game_work(&game, signs, 1))));
    double pace = RATE * (1.05 - (double)pair / (double)pairs);
    for (int i = 0; i < constant_count; i++)
      constants[i].best += pace * (signs >> i & 1 ? gain : -gain) * constants[i].step;
  }
  for (int i = 0; i < constant_count; i++)
    printf("CONSTANT(%s, %ld, %d)\n", constants[i].name, lround(constants[i].best), constants[i].step);
  return EXIT_SUCCESS;
}
