/* Learns the weights of core/advice/evidence.h from seeded games of the advice against itself, by making the hands that
 * the seats really held as likely as possible.
 *
 *   train_evidence THOUSANDS_OF_GAMES FILE */
#include "advice/evidence.h"
#include "tools/advice/games.h"
#include "tools/advice/tables.h"

enum { LAYOUTS = 5, TURNS_FOR_LESSON = 3, REPORTS = 5, NOBODY = -1 };

/* The benchmark's decks have small seeds. */
static const uint64_t SEED = 0x65766964;

static const float RATE = 0.06F, FIRST_SQUARE = 1, DECAY = 2e-4F;

typedef struct Learner {
  float weights[EVIDENCE_ROWS][GROUP_SIZES];
  float squares[EVIDENCE_ROWS][GROUP_SIZES]; /* of the gradients so far, for AdaGrad */
  double gain; /* the logarithm of how much likelier the true hands were than by the deal alone, before learning them */
  long lessons;
} Learner;

/* A seat with hidden cards, or nobody, who holds the cards that were not dealt. */
typedef struct Holder {
  ShedCards held;
  Clue clues[MOST_CLUES];
  int clue_count;
} Holder;

typedef double ByRank[SHED_RANKS][GROUP_SIZES];

/* Turns the weights for holding so many cards of each rank into the chances of it, for a hand of `size` cards. Returns
 * the sum of the weights of all such hands. */
static double chances_find(ByRank weights, int size) {
  double below[SHED_RANKS + 1][SHED_MAX_HAND + 1] = {{1}},
                                               above[SHED_RANKS + 1][SHED_MAX_HAND + 1] = {[SHED_RANKS] = {1}};
  for (int low = 0, high = SHED_RANKS - 1; low < SHED_RANKS; low++, high--)
    for (int count = 0; count < GROUP_SIZES; count++)
      for (int cards = count; cards <= size; cards++) {
        below[low + 1][cards] += below[low][cards - count] * weights[low][count];
        above[high][cards] += above[high + 1][cards - count] * weights[high][count];
      }
  for (int rank = 0; rank < SHED_RANKS; rank++)
    for (int count = 0; count < GROUP_SIZES; count++) {
      double others = 0;
      for (int cards = 0; cards + count <= size; cards++)
        others += below[rank][cards] * above[rank + 1][size - count - cards];
      weights[rank][count] *= others / above[0][size];
    }
  return above[0][size];
}

static double ways_to_choose(int all, int count) {
  return count ? ways_to_choose(all - 1, count - 1) * all / count : 1;
}

static void holder_find(Holder *holder, const Game *game, const ShedView *view, int seat) {
  ShedCards undealt = view->unseen;
  for (int i = 0; i < SHED_MAX_SEATS; i++) undealt -= game->truth.hands[i] - view->position.hands[i];
  holder->held = seat == NOBODY ? undealt : game->truth.hands[seat] - view->position.hands[seat];
  holder->clue_count = seat == NOBODY ? 0 : evidence_list(&game->rules, view, seat, holder->clues);
}

static float holder_evidence(const Learner *learner, const Holder *holder, int rank, int count) {
  float sum = 0;
  for (const Clue *clue = holder->clues; clue < holder->clues + holder->clue_count; clue++)
    for (int i = 0; i < ROWS_IN_CLUE; i++)
      sum += learner->weights[clue->rows[rank][i]][shed_cards_count(clue->kept, rank) + count];
  return sum;
}

static void holder_learn(Learner *learner, const Holder *holder, int rank, int count, float gradient) {
  for (const Clue *clue = holder->clues; clue < holder->clues + holder->clue_count; clue++)
    for (int i = 0; i < ROWS_IN_CLUE; i++) {
      int row = clue->rows[rank][i], size = shed_cards_count(clue->kept, rank) + count;
      float *weight = &learner->weights[row][size], *square = &learner->squares[row][size];
      *square += gradient * gradient;
      *weight -= RATE * (gradient + DECAY * *weight) / sqrtf(FIRST_SQUARE + *square);
    }
}

/* Pools the cards of two holders, and learns to share them out as they truly are. */
static void pair_learn(Learner *learner, const Holder *first, const Holder *second) {
  ShedCards pool = first->held + second->held;
  ByRank chances = {0};
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    int all = shed_cards_count(pool, rank);
    for (int count = 0; count <= all; count++) {
      float sum =
          all ? holder_evidence(learner, first, rank, count) + holder_evidence(learner, second, rank, all - count) : 0;
      chances[rank][count] = ways_to_choose(all, count) * expf(sum);
      if (count == shed_cards_count(first->held, rank)) learner->gain += sum;
    }
  }
  int size = cards_size(first->held);
  assert(size <= SHED_MAX_HAND);
  learner->gain -= log(chances_find(chances, size) / ways_to_choose(cards_size(pool), size));
  learner->lessons++;

  EACH_RANK(rank, ranks_at_least(pool, 1))
    for (int count = 0, all = shed_cards_count(pool, rank); count <= all; count++) {
      float gradient = (float)chances[rank][count] - (float)(count == shed_cards_count(first->held, rank));
      holder_learn(learner, first, rank, count, gradient);
      holder_learn(learner, second, rank, all - count, gradient);
    }
}

/* Learns what the seat on turn might have guessed about any two of the other holders. */
static void turn_learn(Learner *learner, const Game *game) {
  enum { HOLDERS = 3 };
  static Holder holders[HOLDERS];
  int turn = game->truth.turn;
  ShedView view = game_view(game, turn);
  for (int i = 0; i < HOLDERS; i++) holder_find(&holders[i], game, &view, i == turn ? NOBODY : i);
  for (int i = 0; i < HOLDERS; i++) {
    const Holder *first = &holders[i], *second = &holders[(i + 1) % HOLDERS];
    if (!first->held || !second->held) continue;
    bool smaller = cards_size(first->held) <= cards_size(second->held);
    pair_learn(learner, smaller ? first : second, smaller ? second : first);
  }
}

static void game_run(Learner *learner, Random *random) {
  int rule_set;
  Game game = random_below(random, 3) ? game_deal_any(random, &rule_set) : game_deal_full(random);
  while (!game_is_over(&game)) {
    if (random_below(random, TURNS_FOR_LESSON) == 0) turn_learn(learner, &game);
    game_play(&game, game_choose_quickly(&game, LAYOUTS, random));
  }
}

int main(int argc, char **argv) {
  static Learner learner;
  long games = argc == 3 ? 1000 * strtol(argv[1], NULL, 10) / REPORTS : 0;
  if (games < 1) program_fail("usage: train_evidence THOUSANDS_OF_GAMES FILE");
  Random random = {SEED};
  for (int report = 1; report <= REPORTS; report++) {
    for (long i = 0; i < games; i++) game_run(&learner, &random);
    printf("%ld games: the history makes the true hands %.1f times as likely\n", report * games,
           exp(learner.gain / (double)learner.lessons));
    fflush(stdout);
    learner.gain = 0;
    learner.lessons = 0;
  }
  table_write(argv[2], "train_evidence", (const float *)learner.weights, EVIDENCE_ROWS * GROUP_SIZES, EVIDENCE_ONE,
              INT8_MAX);
  return EXIT_SUCCESS;
}
