/* Trains a guide inside searches of seeded deals: its policy on the work that they take (reinforce.h), and its odds on
 * what they find.
 *
 *   train_policy 2|3|solos MILLIONS START OUTPUT
 *
 * MILLIONS counts nodes. Self-play goes on beside it, for the positions that searches seldom meet. The dense layers
 * stay as they were rounded: rounding them shifts every estimate, which adds up along a game, and the rows make up for
 * it. */
#include "tools/guide/reinforce.h"
#include "tools/guide/self_play.h"
#include "tools/guide/watched_search.h"

#include <math.h>

enum {
  NODES_OF_SEARCH = 100000,
  SHUFFLED = 1 << 17, /* the samples of one deal are alike, so each waits among this many */
  BATCH = 8192,
  SAMPLES_FOR_POSITION = 2, /* of self-play */
  FARTHEST_CANDIDATE = 5 * SCORE_ONE,
  ANCESTORS = 5,
  REPORTS = 10
};

static const Rates RATES = {.position = 0.0006F, .play = 0.0015F, .score_units = 0.0012F, .score_terms = 0.004F};

/* The shares of the nodes whose findings are kept, where the odds are close and where they are clear. */
static const float STUDIED_IF_CLOSE = 0.2F, STUDIED_IF_CLEAR = 0.03F;

/* What a search yields for training. */
typedef struct Sample {
  bool is_decision;
  union {
    Decision decision;
    Finding finding;
  };
} Sample;

static struct {
  Network network;
  SelfPlay self_play;
  Random random;
  Sample waiting[SHUFFLED];
  long samples, positions;
  double error; /* summed over those positions */
  float progress;
  uint64_t guide_work;
} trainer;

static void sample_learn(const Sample *sample) {
  if (sample->is_decision)
    decision_learn(&trainer.network, &sample->decision);
  else
    self_play_study(&trainer.self_play, &sample->finding);
  if (trainer.samples % SAMPLES_FOR_POSITION == 0) {
    trainer.error += self_play_step(&trainer.self_play);
    trainer.positions++;
  }
  if (trainer.samples % BATCH == 0) network_update(&trainer.network, RATES, trainer.progress);
}

static void sample_add(const Sample *sample) {
  long before = trainer.samples++;
  Sample *place = &trainer.waiting[before < SHUFFLED ? before : random_below(&trainer.random, SHUFFLED)];
  if (before >= SHUFFLED) sample_learn(place);
  *place = *sample;
}

/* The likeliest move that is not taken yet, or any such move. */
static int move_take(const MoveList *moves, uint64_t *taken, bool any) {
  int best = -1, most = INT32_MIN;
  for (int i = 0; i < at_most(moves->count, 64); i++) {
    int merit = any ? random_below(&trainer.random, INT32_MAX) : moves->ratings[i].estimate.odds;
    if (*taken >> i & 1 || merit <= most) continue;
    most = merit;
    best = i;
  }
  assert(best >= 0);
  *taken |= 1ULL << best;
  return best;
}

/* The outcome of the move that was tried first, if it is proved. Presumptions are too often wrong, and whether any
 * other move is searched depends on outcomes, so learning from those would bias the odds. */
static ShedSide first_move_winner(const Node *node, const MoveList *moves, Result result) {
  ShedSide mover = node_mover(node), winner = result.winner == mover && moves->tried == 0 ? mover : side_against(mover);
  bool searched = !aim_prunes(node->aim, mover, moves->ratings[0].estimate, 0);
  return searched && !aim_may_prune(node->aim, side_against(winner)) ? winner : SHED_UNKNOWN;
}

/* Notes the outcome of the first move, beside the likeliest other moves and one more. */
static Result moves_study(Search *search, const Node *node, MoveList *moves, Proof *proof) {
  Result result = node_try_moves(search, node, moves, proof);
  if (result.winner == SHED_UNKNOWN) return result;
  Sample sample = {.finding = {.game = {*search->rules, node->at},
                               .plays = {moves->plays[0]},
                               .count = at_most(moves->count, MOST_STUDIED),
                               .winner = first_move_winner(node, moves, result)}};
  uint64_t taken = 1;
  for (int n = 1; n < sample.finding.count; n++)
    sample.finding.plays[n] = moves->plays[move_take(moves, &taken, n == MOST_STUDIED - 1)];
  sample_add(&sample);
  return result;
}

/* Brings the moves that are nearly as good as the best to the front, best first, and counts them. */
static int candidates_select(const Node *node, MoveList *moves) {
  int count = 0;
  for (const Rating *ratings = moves->ratings; count < MOST_CANDIDATES; count++) {
    int best = -1;
    for (int i = count; i < moves->count; i++)
      if ((best < 0 || ratings[i].score < ratings[best].score) &&
          !aim_prunes(node->aim, node_mover(node), ratings[i].estimate, 0))
        best = i;
    if (best < 0 || (count && ratings[best].score > ratings[0].score + FARTHEST_CANDIDATE)) break;
    moves_swap(moves, count, best);
  }
  return count;
}

/* A node's work depends much on what the table holds by now: on its elder siblings, and on how well known its best
 * move is. Each number is about 1 in size. */
static void decision_note_circumstances(Decision *decision, const Search *search, const Node *node,
                                        const MoveList *moves) {
  float *next = decision->circumstances;
  Estimate best = moves->ratings[0].estimate;
  *next++ = 1;
  *next++ = (float)best.cost / (2 * GUIDE_ONE);
  *next++ = (float)node->estimate.cost / (2 * GUIDE_ONE);
  *next++ = (float)within(best.odds, 0, 8 * GUIDE_ONE) / (4 * GUIDE_ONE);
  *next++ = 2 * fminf(decision->candidates[0].doubt, 1);
  *next++ = logf((float)search->nodes + 100) / 4 - 2;
  *next++ = logf((float)moves->count) / 2;
  *next++ = aim_may_prune(node->aim, node_mover(node));
  *next++ = aim_may_prune(node->aim, side_against(node_mover(node)));
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) *next++ = (float)node->hands[seat].size / 10;
  *next++ = decision->has_history;
  for (int i = 0; i < HISTORY_CUES; i++)
    *next++ = decision->has_history
                  ? logf((float)((decision->candidates[0].history_cues[i] - CUE_WINS) % WIN_COUNTS + 1))
                  : 0;
  const Visit *visit = search->visit->outer;
  for (uint64_t depth = 1; visit && depth <= ANCESTORS; depth++, visit = visit->outer) {
    *next++ = logf((float)(search->nodes - visit->began + 1)) / 4;
    *next++ = (float)(search->nodes - visit->began <= depth + 1);
  }
  assert(next <= decision->circumstances + CIRCUMSTANCES);
}

static void decision_start(Decision *decision, const Search *search, const Node *node, const MoveList *moves) {
  decision->game = (Game){*search->rules, node->at};
  decision->has_history = moves->learning;
  for (int i = 0; i < decision->count; i++) {
    Candidate *candidate = &decision->candidates[i];
    candidate->play = moves->plays[i];
    candidate->doubt = (float)odds_doubt(moves->ratings[i].estimate.odds) / DOUBT_ONE;
    if (moves->learning)
      history_read(search->task->history, &moves->keys, candidate->play, node->at.last, candidate->history_cues);
  }
  decision_note_circumstances(decision, search, node, moves);
}

/* What a proof needs: marks, standing groups, support, and the winner's ranks that are above each cap. */
static float proof_narrowness(const Proof *proof, const Node *node) {
  bool a_wins = node->at.turn == 0;
  const Hand *hands = node->hands;
  Ranks winner = a_wins ? hands[0].at_least[1] : hands[1].at_least[1] | hands[2].at_least[1];
  int groups = 0, ranks_over = 0;
  for (int seat = a_wins; seat < (a_wins ? node->at.seats : 1); seat++) {
    groups += ranks_count(proof->marked[loser_index(seat)]);
    EACH_RANK(rank, hands[seat].at_least[1]) {
      int cap = (uint8_t)proof->caps[loser_index(seat)][rank];
      if (cap != CAP_FREE) ranks_over += ranks_count(winner & ~(cap ? cap_ranks(cap) : 0));
    }
  }
  for (int standing = 0; standing < STANDINGS; standing++) groups += ranks_count(proof->stands[standing]);
  int support = node_alone(node) ? 0 : proof->finishers == BOTH_FINISH ? 8 : cards_size(proof->support);
  return 0.2F * (float)(groups + support) + 0.12F * (float)ranks_over;
}

/* Gumbel noise on the scores draws an order by softmax, one move after another. The draws count up to the move that
 * won, or just the first if none did. */
static void decision_note_draws(Decision *decision, float *likelihoods, const int *drawn_scores,
                                const ShedPlay *winning) {
  for (int draws = 1; draws < decision->count; draws++) {
    int drawn = -1;
    float total = 0;
    for (int i = 0; i < decision->count; i++) {
      total += likelihoods[i];
      if (likelihoods[i] > 0 && (drawn < 0 || drawn_scores[i] < drawn_scores[drawn])) drawn = i;
    }
    assert(drawn >= 0);
    for (int i = 0; i < decision->count; i++)
      decision->candidates[i].surprise += (float)(i == drawn) - likelihoods[i] / total;
    likelihoods[drawn] = 0;
    if (!winning || winning->cards == decision->candidates[drawn].play.cards) return;
  }
}

static Result moves_draw(Decision *decision, Search *search, const Node *node, MoveList *moves, Proof *proof) {
  decision_start(decision, search, node, moves);
  float likelihoods[MOST_CANDIDATES] = {0};
  int drawn_scores[MOST_CANDIDATES] = {0}, best = moves->ratings[0].score;
  for (int i = 0; i < decision->count; i++) {
    likelihoods[i] = expf((float)(best - moves->ratings[i].score) / SCORE_ONE);
    float noise = logf(-logf(fmaxf(random_fraction(&trainer.random), 1e-7F)));
    drawn_scores[i] = moves->ratings[i].score += (int)(SCORE_ONE * noise);
  }
  for (int i = decision->count; i < moves->count; i++) moves->ratings[i].score += 3 * FARTHEST_CANDIDATE;

  uint64_t began = search->nodes + trainer.guide_work;
  Result result = node_try_moves(search, node, moves, proof);
  decision->work = (float)(search->nodes + trainer.guide_work - began + 1 + WORK_OF_GUIDE);
  bool won = result.winner == node_mover(node);
  decision->end = won ? DECISION_WON : result.winner == SHED_UNKNOWN ? DECISION_CUT_OFF : DECISION_LOST;
  if (won) decision->narrowness = proof_narrowness(proof, node);
  decision_note_draws(decision, likelihoods, drawn_scores, won ? &moves->plays[moves->tried] : NULL);
  sample_add(&(Sample){.is_decision = true, .decision = *decision});
  return result;
}

/* Only the order of a side that is likely to win is drawn. A clear choice teaches little, so it is drawn only now and
 * then, and counts for more. */
static Result moves_watch(Search *search, const Node *node, MoveList *moves, Proof *proof) {
  if (!moves->guided) return node_try_moves(search, node, moves, proof);
  trainer.guide_work += WORK_OF_GUIDE;
  int odds = moves->ratings[move_take(moves, &(uint64_t){0}, false)].estimate.odds;
  if (random_fraction(&trainer.random) < (abs(odds) < 3 * GUIDE_ONE ? STUDIED_IF_CLOSE : STUDIED_IF_CLEAR))
    return moves_study(search, node, moves, proof);
  int count = odds > 0 ? candidates_select(node, moves) : 0;
  float share =
      count < 2 ? 0 : fminf(1, 2 * expf((float)(moves->ratings[0].score - moves->ratings[1].score) / (2 * SCORE_ONE)));
  if (random_fraction(&trainer.random) >= share) return node_try_moves(search, node, moves, proof);
  return moves_draw(&(Decision){.count = count, .weight = 1 / share}, search, node, moves, proof);
}

int main(int argc, char **argv) {
  Variant variant;
  if (argc != 5 || !variant_read(argv[1], &variant))
    program_fail("usage: train_policy 2|3|solos MILLIONS START OUTPUT");
  double nodes = 0, all_nodes = strtod(argv[2], NULL) * 1e6;
  trainer.random.state = (uint64_t)all_nodes; /* a further run of another length has other deals */
  if (!network_load(&trainer.network, argv[3])) return EXIT_FAILURE;
  self_play_start(&trainer.self_play, &trainer.network, variant, &trainer.random);
  const Guide *guide = &trainer.network.guide;
  for (int report = 1; report <= REPORTS; report++) {
    double log_nodes = 0;
    int deals = 0;
    for (trainer.error = 0, trainer.positions = 0; nodes < all_nodes * report / REPORTS; deals++) {
      trainer.progress = (float)(nodes / all_nodes);
      Game game = game_to_search(guide, variant, &trainer.random);
      double taken = (double)game_search(guide, &game, NODES_OF_SEARCH).nodes;
      nodes += taken;
      log_nodes += log(taken);
    }
    printf("%ld samples, %.0f nodes a deal by the geometric mean, squared error %.5f\n", trainer.samples,
           exp(log_nodes / fmax(deals, 1)), trainer.error / fmax((double)trainer.positions, 1));
    fflush(stdout);
    if (!network_save(&trainer.network, argv[4])) return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
