/* Trains the discriminator on games of the built-in actor, whose reading of a position it starts from. Its loss is the
 * cross-entropy of picking the true layout among a few drawn ones: noise-contrastive estimation.
 *
 *   train_discriminator THOUSANDS_OF_GAMES OUTPUT */
#include "advice/discriminator.h"
#include "advice/layouts.h"
#include "tools/advice/games.h"
#include "tools/advice/learner.h"

#include <math.h>

enum { DRAWN = 7, GAMES_IN_BATCH = 48, WARM_UP_STEPS = 50 };

/* People play otherwise than the actor, so each game has noise in its scores, up to this much. */
static const double RATE = 0.002, MOST_NOISE = 0.012;

static ShedPlay noisy_choice(const Actor *actor, const ShedPlay *choices, int count, double noise, Random *random) {
  NetChoice pass;
  ShedPlay best = choices[0];
  double best_score = -1e9;
  for (int i = 0; i < count; i++) {
    double score = actor_score(actor, choices[i], &pass) - noise * log(-log(random_share(random)));
    if (score <= best_score) continue;
    best = choices[i];
    best_score = score;
  }
  return best;
}

/* Returns the loss. */
static double turn_learn(Batch *batch, const Net *net, const HiddenGame *game, const Actor *actor, Random *random) {
  Beliefs beliefs;
  Layouts layouts;
  ShedView view = game_view(game);
  actor_believe(actor, &beliefs);
  if (!layouts_open(&layouts, &game->rules, &view, &beliefs, DRAWN, random_next(random)))
    program_fail("memory ran out");
  Discriminator discriminator;
  discriminator_read(&discriminator, net, actor->seen);
  batch_add_position(batch, &discriminator.position);

  /* If all layouts are listed, the true one is among them. */
  uint32_t count = layouts.count + !layouts.exhaustive, truth = 0;
  double weights[DRAWN + 1] = {0}, sum = 0;
  float *slopes[DRAWN + 1];
  for (uint32_t i = 0; i < count; i++) {
    Layout layout = i < layouts.count ? layouts_get(&layouts, i) : (Layout){game->truth, 1};
    if (memcmp(layout.position.hands, game->truth.hands, sizeof game->truth.hands) == 0) truth = i;
    NetChoice choice;
    double score = discriminator_score(&discriminator, &game->rules, &layout.position, &choice);
    sum += weights[i] = layout.weight * exp(score);
    slopes[i] = batch_add_choice(batch, &choice);
    /* Only differences count, so this keeps the scores from drifting away together. */
    *slopes[i] = (float)(0.0003 * score);
  }
  for (uint32_t i = 0; i < count; i++) *slopes[i] += (float)(weights[i] / sum - (i == truth));
  layouts_close(&layouts);
  return log(sum / weights[truth]);
}

static Learner *learner_from_actor(void) {
  Net start = discriminator_net;
  size_t bytes = NET_BYTES(start.position_rows, start.choice_rows);
  Dense *weights = aligned_alloc(alignof(Dense), bytes);
  if (!weights) program_fail("memory ran out");
  memcpy(memset(weights, 0, bytes), actor_net.dense, NET_BYTES(actor_net.position_rows, 0));
  start.dense = weights;
  Learner *learner = learner_new(&start, false);
  free(weights);
  return learner;
}

int main(int argc, char **argv) {
  enum { REPORTS = 10 };
  if (argc != 3) program_fail("usage: train_discriminator THOUSANDS_OF_GAMES OUTPUT");
  long steps = count_argument(2, argv, 0) * 1000 / GAMES_IN_BATCH;
  Random random = {1};
  Learner *learner = learner_from_actor();
  Batch *batch = batch_new(learner);
  double loss = 0, turns = 0;
  for (long step = 1; step <= steps; step++) {
    for (int i = 0; i < GAMES_IN_BATCH; i++) {
      int rule_set, from = random_below(&random, 10) ? 0 : random_below(&random, 30);
      HiddenGame game = random_below(&random, 4) ? game_deal_full(&random) : game_deal_any(&random, &rule_set);
      ShedObjective objective = random_below(&random, 3) ? SHED_FOR_WIN : SHED_FOR_POINTS;
      for (double noise = MOST_NOISE * random_share(&random); !game_is_over(&game);) {
        ShedPlay choices[MOST_QUICK_CHOICES];
        int count = hidden_game_choices(&game, false, choices);
        if (count > 1) {
          Observation seen = hidden_game_observe(&game, objective, from);
          Actor actor;
          actor_read(&actor, &actor_net, &seen);
          if (seen.history_length && random_below(&random, 2)) {
            loss += turn_learn(batch, learner_net(learner), &game, &actor, &random);
            turns++;
          }
          choices[0] = noisy_choice(&actor, choices, count, noise, &random);
        }
        hidden_game_play(&game, choices[0]);
      }
    }
    batch_learn(batch, (float)(RATE * fmin((double)step / WARM_UP_STEPS, 1 - (double)step / (double)steps)));
    if (step * REPORTS % steps >= REPORTS) continue;
    printf("%ld games, loss %.4f\n", step * GAMES_IN_BATCH, loss / turns);
    fflush(stdout);
    loss = turns = 0;
  }
  learner_save(learner, argv[2]);
  batch_free(batch);
  learner_free(learner);
  return EXIT_SUCCESS;
}
