#include "tools/advice/learn_preference.h"

#include "analysis/numbers.h"

#include <math.h>

enum { LAYOUTS = 12, MOST_CANDIDATES = 8, STEPS_OF_FIT = 25 };

/* A rival whose score is this much lower is played e times less often. */
static const double TEMPERATURE = 0.2;
static const double LEAST_RIVALRY = 0.04;

/* The variance of an advantage, over that of a weight before any trial. It keeps rare traits near 0. */
static const double RIDGE = 6, RIDGE_OF_MEASURE = 0.1;

static double score_of(const float *weights, const Traits *traits) {
  double score = 0;
  for (int i = 0; i < MEASURES; i++) score += weights[i] * traits->measures[i];
  for (int i = 0; i < TRAITS; i++) score += weights[traits->rows[i]];
  return score;
}

static void trial_add(PreferenceLearner *learner, const Traits *rival, const Traits *favourite, double dose) {
  if (learner->count == learner->capacity) {
    learner->capacity = 2 * learner->capacity + 1024;
    learner->trials = realloc(learner->trials, learner->capacity * sizeof(Trial));
    if (!learner->trials) program_fail("memory ran out");
  }
  Trial *trial = &learner->trials[learner->count++];
  for (int i = 0; i < MEASURES; i++) trial->measures[i] = (float)(rival->measures[i] - favourite->measures[i]);
  memcpy(trial->rival, rival->rows, sizeof trial->rival);
  memcpy(trial->favourite, favourite->rows, sizeof trial->favourite);
  trial->dose = (float)dose;
}

static size_t survey_try(PreferenceLearner *learner, const Game *game, const ShedView *view, const Survey *survey,
                         Random *random) {
  size_t count = survey->count < MOST_CANDIDATES ? survey->count : MOST_CANDIDATES, favourite = 0, rival = 0;
  Traits traits[MOST_CANDIDATES] = {0};
  double scores[MOST_CANDIDATES] = {0}, luckiest = -INFINITY;
  for (size_t i = 0; i < count; i++) {
    if (survey->tallies[i].move.play.cards == game->truth.hands[game->truth.turn]) return i;
    traits[i] = preference_traits(&game->rules, view, &survey->tallies[i]);
    scores[i] = score_of(learner->weights, &traits[i]) / TEMPERATURE;
    if (scores[i] > scores[favourite]) favourite = i;
  }
  /* Gumbel's noise picks each with a chance that grows as the exponential of its score. */
  for (size_t i = 0; i < count; i++) {
    double luck = scores[i] - log(-log(random_share(random)));
    if (i == favourite || luck < luckiest) continue;
    luckiest = luck;
    rival = i;
  }
  double rivalry = logistic(scores[rival] - scores[favourite]), chance = survey->tallies[0].flattened[0];
  if (rivalry < LEAST_RIVALRY) return favourite;
  bool rival_plays = random_share(random) < rivalry;
  trial_add(learner, &traits[rival], &traits[favourite], (rival_plays - rivalry) * chance * (1 - chance));
  return rival_plays ? rival : favourite;
}

ShedPlay preference_try(PreferenceLearner *learner, const Game *game, Random *random) {
  ShedView view = game_view(game, game->truth.turn);
  view.history_length = 0;
  Survey survey = game_survey(game, &view, LAYOUTS, random);
  ShedPlay play = survey.tallies[survey_try(learner, game, &view, &survey, random)].move.play;
  free(survey.tallies);
  return play;
}

typedef double Vector[PREFERENCE_WEIGHTS];

static double trial_times(const Trial *trial, const Vector vector) {
  double sum = 0;
  for (int i = 0; i < MEASURES; i++) sum += vector[i] * trial->measures[i];
  for (int i = 0; i < TRAITS; i++) sum += vector[trial->rival[i]] - vector[trial->favourite[i]];
  return sum * trial->dose;
}

static void trial_spread(const Trial *trial, double amount, Vector sums) {
  amount *= trial->dose;
  for (int i = 0; i < MEASURES; i++) sums[i] += amount * trial->measures[i];
  for (int i = 0; i < TRAITS; i++) {
    sums[trial->rival[i]] += amount;
    sums[trial->favourite[i]] -= amount;
  }
}

static double ridge_of(int weight) { return weight < MEASURES ? RIDGE_OF_MEASURE : RIDGE; }

static void diagonal_find(const PreferenceLearner *learner, Vector diagonal) {
  for (int i = 0; i < PREFERENCE_WEIGHTS; i++) diagonal[i] = ridge_of(i);
  for (const Trial *trial = learner->trials; trial < learner->trials + learner->count; trial++) {
    double square = trial->dose * trial->dose;
    for (int i = 0; i < MEASURES; i++) diagonal[i] += square * trial->measures[i] * trial->measures[i];
    for (int i = 0; i < TRAITS; i++) {
      if (trial->rival[i] == trial->favourite[i]) continue;
      diagonal[trial->rival[i]] += square;
      diagonal[trial->favourite[i]] += square;
    }
  }
}

/* Ridge regression by conjugate gradients, with the diagonal as preconditioner. */
void preference_fit(PreferenceLearner *learner) {
  static Vector weights, residual, diagonal, direction, image;
  const Trial *end = learner->trials + learner->count;
  diagonal_find(learner, diagonal);
  for (int i = 0; i < PREFERENCE_WEIGHTS; i++) {
    weights[i] = learner->weights[i];
    residual[i] = -ridge_of(i) * weights[i];
  }
  for (const Trial *trial = learner->trials; trial < end; trial++)
    trial_spread(trial, trial->advantage - trial_times(trial, weights), residual);

  double last_size = INFINITY;
  for (int step = 0; step < STEPS_OF_FIT; step++) {
    double size = 0, curvature = 0;
    for (int i = 0; i < PREFERENCE_WEIGHTS; i++) size += residual[i] * residual[i] / diagonal[i];
    for (int i = 0; i < PREFERENCE_WEIGHTS; i++) {
      direction[i] = residual[i] / diagonal[i] + size / last_size * direction[i];
      image[i] = ridge_of(i) * direction[i];
    }
    for (const Trial *trial = learner->trials; trial < end; trial++)
      trial_spread(trial, trial_times(trial, direction), image);
    for (int i = 0; i < PREFERENCE_WEIGHTS; i++) curvature += direction[i] * image[i];
    for (int i = 0; i < PREFERENCE_WEIGHTS; i++) {
      weights[i] += size / curvature * direction[i];
      residual[i] -= size / curvature * image[i];
    }
    last_size = size;
  }
  for (int i = 0; i < PREFERENCE_WEIGHTS; i++) learner->weights[i] = (float)weights[i];
}
