#include "tools/advice/learn_evidence.h"

#include <math.h>

static const float RATE = 0.04F, FIRST_SQUARE = 1, DECAY = 2e-4F;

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

static void weight_step(EvidenceLearner *learner, int row, int size, float gradient) {
  float *weight = &learner->weights[row][size], *square = &learner->squares[row][size];
  *square += gradient * gradient;
  *weight -= RATE * (gradient + DECAY * *weight) / sqrtf(FIRST_SQUARE + *square);
}

void evidence_learn(EvidenceLearner *learner, const Game *game, int seat) {
  ShedView view = game_view(game, game->truth.turn);
  ShedCards held = game->truth.hands[seat] - view.position.hands[seat];
  Clue clues[MOST_CLUES];
  int clue_count = evidence_list(&game->rules, &view, seat, clues);
  ByRank chances = {0};
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    int unseen = shed_cards_count(view.unseen, rank);
    for (int count = 0; count <= unseen; count++) {
      float sum = 0;
      for (int i = 0; i < clue_count && unseen; i++)
        for (int row = 0; row < ROWS_IN_CLUE; row++)
          sum += learner->weights[clues[i].rows[rank][row]][shed_cards_count(clues[i].kept, rank) + count];
      chances[rank][count] = ways_to_choose(unseen, count) * expf(sum);
      if (count == shed_cards_count(held, rank)) learner->gain += sum;
    }
  }
  learner->gain -=
      log(chances_find(chances, view.hidden[seat]) / ways_to_choose(cards_size(view.unseen), view.hidden[seat]));
  learner->lessons++;

  EACH_RANK(rank, ranks_at_least(view.unseen, 1))
    for (int count = 0; count <= shed_cards_count(view.unseen, rank); count++) {
      float gradient = (float)chances[rank][count] - (float)(count == shed_cards_count(held, rank));
      for (int i = 0; i < clue_count; i++)
        for (int row = 0; row < ROWS_IN_CLUE; row++)
          weight_step(learner, clues[i].rows[rank][row], shed_cards_count(clues[i].kept, rank) + count, gradient);
    }
}
