/* Learns the weights of core/advice/evidence.h from seeded games of the advice against itself, by making the hands that
 * the seats really held as likely as possible.
 *
 *   train_evidence THOUSANDS_OF_GAMES FILE */
#include "advice/evidence.h"
#include "tools/advice/games.h"
#include "tools/advice/tables.h"

enum { LAYOUTS = 5, TURNS_FOR_LESSON = 3, REPORTS = 5, NOBODY = -1, DECOYS = 5 };

/* The benchmark's decks have small seeds. */
static const uint64_t SEED = 0x65766964;

static const float RATE = 0.08F, FIRST_SQUARE = 1, DECAY = 2e-4F;

typedef struct Learner {
  float weights[EVIDENCE_WEIGHTS];
  float squares[EVIDENCE_WEIGHTS]; /* of the gradients so far, for AdaGrad */
  double gain; /* the logarithm of how much likelier the true hands were than by the deal alone, before learning them */
  long lessons;
  Random random;
} Learner;

/* A seat with hidden cards, or nobody, who holds the cards that were not dealt. */
typedef struct Holder {
  ShedCards held, named;
  int tidiness; /* see tidiness_start */
  Clue clues[MOST_CLUES];
  int clue_count;
} Holder;

typedef double ByRank[SHED_RANKS][GROUP_SIZES];

/* The hands of one size that a pool of cards can give, each with a weight that is a product over its ranks. */
typedef struct Hands {
  int size;
  ByRank weights; /* for holding so many cards of each rank */
  /* [rank][cards]: the sum of the weights for holding so many cards below the rank, and from it up */
  double below[SHED_RANKS + 1][SHED_MAX_HAND + 1], above[SHED_RANKS + 1][SHED_MAX_HAND + 1];
} Hands;

/* Fills in the sums, which start as zeros, and returns the whole. */
static double hands_sum(Hands *hands) {
  assert(hands->size <= SHED_MAX_HAND);
  hands->below[0][0] = hands->above[SHED_RANKS][0] = 1;
  for (int low = 0, high = SHED_RANKS - 1; low < SHED_RANKS; low++, high--)
    for (int count = 0; count < GROUP_SIZES; count++)
      for (int cards = count; cards <= hands->size; cards++) {
        hands->below[low + 1][cards] += hands->below[low][cards - count] * hands->weights[low][count];
        hands->above[high][cards] += hands->above[high + 1][cards - count] * hands->weights[high][count];
      }
  return hands->above[0][hands->size];
}

static double hands_chance(const Hands *hands, int rank, int count) {
  double others = 0;
  for (int cards = 0; cards + count <= hands->size; cards++)
    others += hands->below[rank][cards] * hands->above[rank + 1][hands->size - count - cards];
  return hands->weights[rank][count] * others / hands->above[0][hands->size];
}

static ShedCards hands_draw(const Hands *hands, Random *random) {
  ShedCards hand = 0;
  for (int rank = SHED_RANKS - 1, left = hands->size; rank >= 0; rank--) {
    double point = random_share(random) * hands->below[rank + 1][left];
    int taken = 0;
    for (int count = 0; count < GROUP_SIZES && count <= left && point >= 0; count++) {
      double share = hands->weights[rank][count] * hands->below[rank][left - count];
      if (share > 0) taken = count;
      point -= share;
    }
    hand += shed_card(rank) * (ShedCards)taken;
    left -= taken;
  }
  return hand;
}

static double ways_to_choose(int all, int count) {
  return count ? ways_to_choose(all - 1, count - 1) * all / count : 1;
}

static void holder_find(Holder *holder, const Game *game, const ShedView *view, int seat) {
  ShedCards undealt = view->unseen;
  for (int i = 0; i < SHED_MAX_SEATS; i++) undealt -= game->truth.hands[i] - view->position.hands[i];
  holder->held = seat == NOBODY ? undealt : game->truth.hands[seat] - view->position.hands[seat];
  holder->named = seat == NOBODY ? 0 : view->position.hands[seat];
  holder->tidiness = seat == NOBODY ? NO_PLAYS_MADE : tidiness_start(&game->rules, view, seat);
  holder->clue_count = seat == NOBODY ? 0 : evidence_list(&game->rules, view, seat, holder->clues);
}

static float holder_evidence(const Learner *learner, const Holder *holder, int rank, int count) {
  float sum = 0;
  for (const Clue *clue = holder->clues; clue < holder->clues + holder->clue_count; clue++)
    for (int i = 0; i < ROWS_IN_CLUE; i++)
      sum += learner->weights[clue->rows[rank][i] * GROUP_SIZES + shed_cards_count(clue->kept, rank) + count];
  return sum;
}

static void weight_step(Learner *learner, int index, float gradient) {
  learner->squares[index] += gradient * gradient;
  learner->weights[index] -=
      RATE * (gradient + DECAY * learner->weights[index]) / sqrtf(FIRST_SQUARE + learner->squares[index]);
}

static void holder_learn(Learner *learner, const Holder *holder, int rank, int count, float gradient) {
  for (const Clue *clue = holder->clues; clue < holder->clues + holder->clue_count; clue++)
    for (int i = 0; i < ROWS_IN_CLUE; i++)
      weight_step(learner, clue->rows[rank][i] * GROUP_SIZES + shed_cards_count(clue->kept, rank) + count, gradient);
}

/* Tidiness has to explain what the ranks do not, so it learns to tell the true hands from some that the ranks suggest.
 */
static void tidiness_learn(Learner *learner, const ShedRules *rules, const Holder *first, const Holder *second,
                           const Hands *hands) {
  int weights[1 + DECOYS][2 * TIDINESS_TRAITS], count = 0;
  float likelihoods[1 + DECOYS], total = 0;
  for (int i = 0; i <= DECOYS; i++) {
    ShedCards held = i ? hands_draw(hands, &learner->random) : first->held;
    count = 0;
    for (int side = 0; side < 2; side++, held = first->held + second->held - held) {
      const Holder *holder = side ? second : first;
      if (holder->tidiness == NO_PLAYS_MADE) continue;
      tidiness_list(rules, holder->tidiness, holder->named + held, weights[i] + count);
      count += TIDINESS_TRAITS;
    }
    float sum = 0;
    for (int j = 0; j < count; j++) sum += learner->weights[weights[i][j]];
    total += likelihoods[i] = expf(sum);
  }
  for (int i = 0; i <= DECOYS; i++)
    for (int j = 0; j < count; j++) weight_step(learner, weights[i][j], likelihoods[i] / total - (float)(i == 0));
}

/* Pools the cards of two holders, and learns to share them out as they truly are. */
static void pair_learn(Learner *learner, const ShedRules *rules, const Holder *first, const Holder *second) {
  ShedCards pool = first->held + second->held;
  Hands hands = {.size = cards_size(first->held)};
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    int all = shed_cards_count(pool, rank);
    for (int count = 0; count <= all; count++) {
      float sum =
          all ? holder_evidence(learner, first, rank, count) + holder_evidence(learner, second, rank, all - count) : 0;
      hands.weights[rank][count] = ways_to_choose(all, count) * expf(sum);
      if (count == shed_cards_count(first->held, rank)) learner->gain += sum;
    }
  }
  learner->gain -= log(hands_sum(&hands) / ways_to_choose(cards_size(pool), hands.size));
  learner->lessons++;

  tidiness_learn(learner, rules, first, second, &hands);
  EACH_RANK(rank, ranks_at_least(pool, 1))
    for (int count = 0, all = shed_cards_count(pool, rank); count <= all; count++) {
      float gradient = (float)hands_chance(&hands, rank, count) - (float)(count == shed_cards_count(first->held, rank));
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
    pair_learn(learner, &game->rules, smaller ? first : second, smaller ? second : first);
  }
}

static void game_run(Learner *learner) {
  Random *random = &learner->random;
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
  learner.random.state = SEED;
  for (int report = 1; report <= REPORTS; report++) {
    for (long i = 0; i < games; i++) game_run(&learner);
    printf("%ld games: the history makes the true hands %.1f times as likely\n", report * games,
           exp(learner.gain / (double)learner.lessons));
    fflush(stdout);
    learner.gain = 0;
    learner.lessons = 0;
  }
  table_write(argv[2], "train_evidence", learner.weights, EVIDENCE_WEIGHTS, EVIDENCE_ONE, INT8_MAX);
  return EXIT_SUCCESS;
}
