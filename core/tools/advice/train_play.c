/* Trains the actor and the critic by self-play, on every processor.
 *
 *   train_play new|more MINUTES FOLDER
 *
 * `more` goes on from the weights that are built in. It writes actor.bin and critic.bin in FOLDER, every minute.
 *
 * The critic learns the value of the choice that was made from its own later values and the game's end, by
 * Retrace(lambda) (Munos and others, 2016). The actor learns, for all of its better choices at once, the differences
 * between the critic's values. It cannot see what they depend on, and so learns their mean over the hidden cards. */
#include "advice/layouts.h"
#include "analysis/odds.h"
#include "tools/advice/games.h"
#include "tools/advice/learner.h"

#include <math.h>
#include <pthread.h>
#include <unistd.h>

enum { MOST_STUDIED = 6, POSITIONS_IN_BATCH = 1000, WARM_UP_STEPS = 200, MOST_THREADS = 64 };

/* These fall in a line from the first to the last. The temperature is in utility (advice/value.h). */
static const double FIRST_RATE = 0.0006, LAST_RATE = 0.000005, FIRST_TEMPERATURE = 0.012, LAST_TEMPERATURE = 0.005;

/* How far the rest of a game corrects the critic: in its own target, and in the actor's. */
static const double LAMBDA = 0.75, CORRECTION = 0.6;

/* Of the actor's loss. */
static const double SHARE_OF_BELIEFS = 0.2;

/* Of the choices that are made, so many are drawn at twice the temperature, and so many from all alike. */
static const double SHARE_WARM = 0.25, SHARE_BLIND = 0.015;

static const double LEAST_WEIGHT_STUDIED = 0.02;

typedef struct Training {
  Learner *actor, *critic;
  const char *folder;
  int64_t start_ns;
  double seconds;
} Training;

/* A choice at a decision. */
typedef struct Option {
  ShedPlay play;
  double score;
  double chance; /* that the actor takes it */
  double weight; /* the same at twice the temperature: how much it counts in the actor's loss */
  Value value;
  const NetChoice *pass;
  float *slopes;
} Option;

/* A turn with a real choice. The one that was made is the first. */
typedef struct Decision {
  Option options[MOST_STUDIED];
  int count;
  ShedSide side;
  double drawn;        /* the chance with which the first option was drawn */
  float *value_slopes; /* the critic's */
  bool stakes;         /* someone can still double the stake */
} Decision;

typedef struct Worker {
  const Training *training;
  Batch *actor_batch, *critic_batch;
  Random random;
  double temperature;
  HiddenGame game;
  ShedObjective objective;
  int told_from[SHED_MAX_SEATS]; /* the first turn that each seat knows of */
  Decision decisions[SHED_MAX_TURNS];
  int decision_count;
  Option options[MOST_QUICK_CHOICES];
  NetChoice passes[MOST_QUICK_CHOICES];
  long decisions_made; /* since the last report */
  double error;        /* of the critic in those, squared */
} Worker;

/* Mostly Dou Dizhu, and mostly with the whole history. Some seats join late, and some are told of no turns at all. */
static void worker_deal(Worker *worker) {
  Random *random = &worker->random;
  int rule_set;
  worker->game = random_below(random, 10) ? game_deal_full(random) : game_deal_any(random, &rule_set);
  if (!random_below(random, 5)) worker->game.shown[0] = 0;
  worker->objective = random_below(random, 5) < 2 ? SHED_FOR_POINTS : SHED_FOR_WIN;
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) {
    int kind = random_below(random, 20);
    worker->told_from[seat] = kind < 3 ? SHED_MAX_TURNS : kind == 3 ? random_below(random, 30) : 0;
  }
  worker->decision_count = 0;
}

/* Cross-entropy, rank by rank, for how the unseen cards are shared between the two hidden hands and the undealt ones.
 */
static void beliefs_blame(Worker *worker, const Actor *actor, float *slopes) {
  const Observation *seen = actor->seen;
  Beliefs beliefs;
  actor_believe(actor, &beliefs);
  ShedCards hidden[OTHERS];
  for (int other = 0; other < OTHERS; other++) {
    int seat = other_seat(&seen->at, other);
    hidden[other] = worker->game.truth.hands[seat] - seen->at.hands[seat];
  }
  const int sizes[] = {cards_size(hidden[0]), cards_size(hidden[1]), cards_size(seen->unseen - hidden[0] - hidden[1])};
  double powers[3][GROUP_SIZES] = {{1}, {1}, {1}};
  for (int heap = 0; heap < 3; heap++)
    for (int i = 1; i < GROUP_SIZES; i++) powers[heap][i] = powers[heap][i - 1] * sizes[heap];

  EACH_RANK(rank, ranks_at_least(seen->unseen, 1)) {
    int unseen = shed_cards_count(seen->unseen, rank);
    double shares[OTHERS][GROUP_SIZES] = {0}, total = 0;
    for (int i = 0; i <= unseen; i++)
      for (int j = sizes[2] ? 0 : unseen - i; i + j <= unseen; j++) {
        double ways =
            CHOOSE[unseen][i] * CHOOSE[unseen - i][j] * powers[0][i] * powers[1][j] * powers[2][unseen - i - j];
        double share = ways * beliefs.of[0][rank][i] * beliefs.of[1][rank][j];
        shares[0][i] += share;
        shares[1][j] += share;
        total += share;
      }
    for (int other = 0; other < OTHERS; other++)
      for (int i = 0; i <= unseen; i++)
        slopes[(other * SHED_RANKS + rank) * GROUP_SIZES + i] =
            (float)(SHARE_OF_BELIEFS * (shares[other][i] / total - (i == shed_cards_count(hidden[other], rank))));
  }
}

/* Scores the choices, draws one, and returns the chance with which it did. That one goes to the front. */
static double options_draw(Worker *worker, const Actor *actor, const ShedPlay *plays, int count) {
  Option *options = worker->options;
  double best = -INFINITY, chances = 0, weights = 0;
  for (int i = 0; i < count; i++) {
    options[i].play = plays[i];
    options[i].pass = &worker->passes[i];
    options[i].score = actor_score(actor, plays[i], &worker->passes[i]);
    best = fmax(best, options[i].score);
  }
  for (int i = 0; i < count; i++) {
    weights += options[i].weight = expf(fmaxf(-20, (float)((options[i].score - best) / (2 * worker->temperature))));
    chances += options[i].chance = options[i].weight * options[i].weight;
  }
  double point = random_share(&worker->random), drawn = 0;
  int chosen = 0;
  for (int i = 0; i < count; i++) {
    options[i].chance /= chances;
    options[i].weight /= weights;
    if (point < 0) continue;
    chosen = i;
    drawn = (1 - SHARE_WARM - SHARE_BLIND) * options[i].chance + SHARE_WARM * options[i].weight + SHARE_BLIND / count;
    point -= drawn;
  }
  Option first = options[0];
  options[0] = options[chosen];
  options[chosen] = first;
  return drawn;
}

/* The drawn choice and the best few others, of which there is at least one. */
static void options_select(Option *options, int count, Decision *decision) {
  decision->options[0] = options[0];
  for (decision->count = 1; decision->count < at_most(count, MOST_STUDIED); decision->count++) {
    int best = decision->count;
    for (int i = best + 1; i < count; i++)
      if (options[i].score > options[best].score) best = i;
    if (decision->count > 1 && options[best].weight < LEAST_WEIGHT_STUDIED) break;
    decision->options[decision->count] = options[best];
    options[best] = options[decision->count];
  }
}

static void decision_criticise(Worker *worker, Decision *decision) {
  const HiddenGame *game = &worker->game;
  ShedPlay plays[MOST_STUDIED] = {0};
  int16_t odds[MOST_STUDIED];
  for (int i = 0; i < decision->count; i++) plays[i] = decision->options[i].play;
  odds_of_choices(&game->rules, &game->truth, plays, (size_t)decision->count, odds);
  Critic critic;
  NetChoice pass;
  critic_read(&critic, learner_net(worker->training->critic), &game->rules, &game->truth, worker->objective);
  for (int i = decision->count - 1; i >= 0; i--)
    decision->options[i].value = critic_value(&critic, plays[i], odds[i], &pass);
  batch_add_position(worker->critic_batch, &critic.position);
  decision->value_slopes = batch_add_choice(worker->critic_batch, &pass);
  ShedPosition next = position_after(&game->truth, plays[0]);
  decision->stakes = false;
  for (int seat = 0; seat < next.seats; seat++) decision->stakes |= hand_doublings(&game->rules, next.hands[seat]) > 0;
}

static ShedPlay worker_decide(Worker *worker, const ShedPlay *plays, int count) {
  const HiddenGame *game = &worker->game;
  Observation seen = hidden_game_observe(game, worker->objective, worker->told_from[game->truth.turn]);
  Actor actor;
  actor_read(&actor, learner_net(worker->training->actor), &seen);
  float *belief_slopes = batch_add_position(worker->actor_batch, &actor.position);
  if (seen.history_length) beliefs_blame(worker, &actor, belief_slopes);

  Decision *decision = &worker->decisions[worker->decision_count++];
  decision->side = shed_side_of(game->truth.turn);
  decision->drawn = options_draw(worker, &actor, plays, count);
  options_select(worker->options, count, decision);
  for (int i = 0; i < decision->count; i++)
    decision->options[i].slopes = batch_add_choice(worker->actor_batch, decision->options[i].pass);
  decision_criticise(worker, decision);
  return decision->options[0].play;
}

/* `target` is the best guess at the value of the choice that was made. Returns that for the position before it. */
static Value decision_learn(Worker *worker, Decision *decision, Value target) {
  Option *options = decision->options;
  Value guess = options[0].value, mean = {0}, surprise = value_add(target, guess, -1);
  value_blame(decision->value_slopes, guess, target, decision->stakes);
  worker->error += surprise.chance * surprise.chance;

  /* What the critic missed counts for the choice that was made, by how seldom it is made. */
  double errors[MOST_STUDIED] = {-CORRECTION * value_utility(surprise, worker->objective) /
                                 fmax(decision->drawn, options[0].weight / 3)};
  double weights = 0, chances = 0, mean_error = 0;
  for (int i = 0; i < decision->count; i++) {
    errors[i] += options[i].score - value_utility(options[i].value, worker->objective);
    mean_error += options[i].weight * errors[i];
    weights += options[i].weight;
    chances += options[i].chance;
  }
  for (int i = 0; i < decision->count; i++) {
    options[i].slopes[0] = (float)(options[i].weight * (errors[i] - mean_error / weights) / SCORE_UNIT);
    /* Only differences count, so this keeps the scores from drifting away together. */
    options[i].slopes[0] += (float)(0.001 * options[i].weight * options[i].score / SCORE_UNIT);
    mean = value_add(mean, options[i].value, options[i].chance / chances);
  }
  return value_add(mean, surprise, LAMBDA * fmin(1, options[0].chance / decision->drawn));
}

static void worker_play(Worker *worker) {
  HiddenGame *game = &worker->game;
  worker_deal(worker);
  bool decided[SHED_MAX_TURNS];
  while (!game_is_over(game)) {
    ShedPlay plays[MOST_QUICK_CHOICES];
    int count = hidden_game_choices(game, true, plays);
    decided[game->turns] = count > 1;
    hidden_game_play(game, count > 1 ? worker_decide(worker, plays, count) : plays[0]);
  }
  worker->decisions_made += worker->decision_count;

  Value value = VALUE_OF_WIN;
  ShedSide side = position_finished(&game->truth);
  for (int turn = game->turns - 1; turn >= 0; turn--) {
    if (shed_side_of(game->history[turn].by) != side) value = value_of_opponent(value);
    side = shed_side_of(game->history[turn].by);
    value = value_before(value, game->history[turn].play);
    if (decided[turn]) value = decision_learn(worker, &worker->decisions[--worker->decision_count], value);
  }
}

static double training_progress(const Training *training) {
  return (double)(shed_now_ns() - training->start_ns) * 1e-9 / training->seconds;
}

static void training_save(const Training *training) {
  char path[4096];
  snprintf(path, sizeof path, "%s/actor.bin", training->folder);
  learner_save(training->actor, path);
  snprintf(path, sizeof path, "%s/critic.bin", training->folder);
  learner_save(training->critic, path);
}

static void worker_report(Worker *worker, double progress) {
  printf("%3.0f%%: %ld more decisions in one thread; the critic's squared error is %.4f\n", 100 * progress,
         worker->decisions_made, worker->error / (double)worker->decisions_made);
  fflush(stdout);
  worker->error = 0;
  worker->decisions_made = 0;
  training_save(worker->training);
}

typedef struct Thread {
  pthread_t id;
  const Training *training;
  int number;
} Thread;

static void *thread_train(void *context) {
  const Thread *thread = context;
  const Training *training = thread->training;
  Worker *worker = calloc(1, sizeof *worker);
  if (!worker) program_fail("memory ran out");
  worker->training = training;
  worker->actor_batch = batch_new(training->actor);
  worker->critic_batch = batch_new(training->critic);
  worker->random.state = (uint64_t)training->start_ns * MOST_THREADS + (uint64_t)thread->number;
  int reports = 0;
  for (long steps = 1;; steps++) {
    double progress = training_progress(training);
    if (progress >= 1) break;
    worker->temperature = FIRST_TEMPERATURE + progress * (LAST_TEMPERATURE - FIRST_TEMPERATURE);
    while (batch_positions(worker->actor_batch) < POSITIONS_IN_BATCH) worker_play(worker);
    double rate = (FIRST_RATE + progress * (LAST_RATE - FIRST_RATE)) * fmin(1, (double)steps / WARM_UP_STEPS);
    batch_learn(worker->actor_batch, (float)rate);
    batch_learn(worker->critic_batch, (float)rate);
    if (thread->number || progress * training->seconds < 60 * (reports + 1)) continue;
    reports++;
    worker_report(worker, progress);
  }
  batch_free(worker->actor_batch);
  batch_free(worker->critic_batch);
  free(worker);
  return NULL;
}

int main(int argc, char **argv) {
  bool anew = argc == 4 && strcmp(argv[1], "new") == 0;
  if (argc != 4 || (!anew && strcmp(argv[1], "more") != 0) || strtod(argv[2], NULL) <= 0)
    program_fail("usage: train_play new|more MINUTES FOLDER");
  Training training = {learner_new(&actor_net, anew), learner_new(&critic_net, anew), argv[3], shed_now_ns(),
                       60 * strtod(argv[2], NULL)};
  training_save(&training);
  Thread threads[MOST_THREADS];
  int count = within((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_THREADS);
  for (int i = 0; i < count; i++) {
    threads[i] = (Thread){.training = &training, .number = i};
    if (pthread_create(&threads[i].id, NULL, thread_train, &threads[i])) program_fail("a thread cannot be started");
  }
  for (int i = 0; i < count; i++) pthread_join(threads[i].id, NULL);
  training_save(&training);
  learner_free(training.actor);
  learner_free(training.critic);
  return EXIT_SUCCESS;
}
