#include "tools/guide/reinforce.h"

#include <math.h>

/* A node that is lost may have been lost by pruning, after a risky first move. A cheap loss must not look good. */
static const float PRICE_OF_LOSS = 4;

/* A node's own work leaves out what its proof saves later nodes, and a narrow proof saves less. */
static const float PRICE_OF_NARROWNESS = 0.3F;

/* The policy's part in shaping the layers that it shares with the odds. */
static const float POLICY_SHARE = 0.3F;

/* Large nodes matter in proportion to their work, but are few and noisy, so they weigh somewhat less than that. */
static float work_importance(float expected) { return fminf(powf(expected / 24, 0.7F), 20); }

/* Above 0 for more work than expected. Work has a long tail, which the square root shortens. */
static float work_excess(float work, float expected) { return 2 * (fminf(sqrtf(work / expected), 12) - 1); }

static float baseline_guess(const Baseline *baseline, const Decision *decision, const float *head) {
  return dot(baseline->circumstances, decision->circumstances, CIRCUMSTANCES) + dot(baseline->units, head, HEAD);
}

static void baseline_learn(Baseline *gradient, const Decision *decision, const float *head, float excess) {
  add_scaled(gradient->circumstances, decision->circumstances, -excess * decision->weight, CIRCUMSTANCES);
  add_scaled(gradient->units, head, -excess * decision->weight, HEAD);
}

/* How much worse than expected the draw turned out, weighted. It also teaches the baselines what to expect. */
static float decision_regret(Network *network, const Decision *decision, const float *head) {
  enum { TYPICAL_LOG_WORK = 3, MOST_LOG_WORK = 14 };
  int policy = policy_index(&decision->game.at);
  float log_work = TYPICAL_LOG_WORK + baseline_guess(&network->weights.work[policy], decision, head);
  float expected = expf(fmaxf(0, fminf(log_work, MOST_LOG_WORK))), work = decision->work;
  if (decision->end == DECISION_LOST) work *= PRICE_OF_LOSS;
  /* A node that the search's limit cut off would have taken about as long again. It tells nothing unless that is long.
   */
  if (decision->end == DECISION_CUT_OFF && work < expected) return 0;
  if (decision->end == DECISION_CUT_OFF) work *= 2;
  float regret = work_excess(work, expected);
  baseline_learn(&network->gradient.work[policy], decision, head, regret);
  if (decision->end == DECISION_WON) {
    float excess = decision->narrowness - baseline_guess(&network->weights.narrowness[policy], decision, head);
    baseline_learn(&network->gradient.narrowness[policy], decision, head, excess);
    regret += PRICE_OF_NARROWNESS * excess;
  }
  return regret * work_importance(expected) * decision->weight;
}

void decision_learn(Network *network, const Decision *decision) {
  Weights *gradient = &network->gradient;
  int policy = policy_index(&decision->game.at);
  PositionPass position;
  network_read_position(network, &decision->game, &position);
  float regret = 0;
  for (int i = 0; i < decision->count; i++) {
    const Candidate *candidate = &decision->candidates[i];
    PlayPass play;
    network_read_play(network, &position, candidate->play, &play);
    if (i == 0) regret = decision_regret(network, decision, play.head);
    float slope = -regret * candidate->surprise; /* of the loss, in this move's score */

    Cue cues[PLAY_CUES];
    cues_of_play(&position.context, candidate->play, cues);
    for (int j = 0; j < PLAY_CUES; j++) gradient->cues[policy][cues[j]] += slope;
    for (int j = 0; decision->has_history && j < HISTORY_CUES; j++)
      gradient->cues[policy][candidate->history_cues[j]] += slope;
    for (int j = 0; j < play.row_count; j++) gradient->play_scores[play.rows[j]] += slope;
    gradient->doubt[policy] += slope * candidate->doubt;
    add_scaled(gradient->score[policy], play.head, slope, HEAD);
    add_scaled(play.blame, network->weights.score[policy], POLICY_SHARE * slope, HEAD);
    network_blame_play(network, &position, &play);
  }
  network_blame_position(network, &position);
}
