/* Tries seeded deals until one is a puzzle.
 *
 * A deal that takes too many nodes is passed over, and that must not depend on the machine or on where a run was
 * stopped. So a composer has a solver of its own, of a fixed size and on one thread, and cuts its work into steps of a
 * fixed number of nodes. The caller's limits are looked at only between steps. */
#include "analysis/choices.h"
#include "analysis/heuristics.h"
#include "game/fault.h"
#include "game/random.h"
#include "puzzle/candidate.h"

#include <limits.h>
#include <stdlib.h>

enum { NODES_IN_STEP = 1024, SMALL_MEMORY = 1 << 20, LARGE_MEMORY = 8 << 20 };
enum { CARDS_BEHIND_LAST_PLAY = 10, DRAWS_FOR_LARGE_DEAL = 16 };

/* A deal is passed over if it is still at a stage after this many steps in all. Few deals pass the first stage, so that
 * gets little; one that has passed the second is rare, and worth much. */
static const uint64_t MOST_STEPS[] = {
    [CANDIDATE_SOLUTION] = 1, [CANDIDATE_UNIQUENESS] = 16, [CANDIDATE_DISTANCE] = 128, [CANDIDATE_LINE] = 256};

/* Under some rules and sizes no deal is cheap, so those budgets grow by themselves after each so many nodes. */
enum { NODES_FOR_MORE_PATIENCE = 1 << 20 };

/* It points into itself, so it must not be copied. */
struct ShedComposer {
  ShedRules rules;
  ShedPuzzleOrder order;
  Random random;
  Prover prover; /* for one step at a time */
  DistanceSearch distance;
  Candidate candidate;
  uint64_t deals;
  uint64_t steps; /* on the latest deal */
};

/* ---- Deals ---- */

/* The seat before A has led one of the plays of some other cards. It stays a lead if the deck is used up. */
static void last_play_draw(ShedComposer *composer, ShedPosition *deal) {
  ShedCards deck = CARDS_DECK - deal->hands[0] - deal->hands[1] - deal->hands[2];
  ShedPosition leader = {.hands = {random_draw(&composer->random, &deck, CARDS_BEHIND_LAST_PLAY)}};
  Choices choices;
  choices_list_few(&choices, &composer->rules, &leader, 0);
  if (!choices.count) return;
  deal->last = choices.plays[random_below(&composer->random, (int)choices.count)];
  deal->by = deal->seats - 1;
}

/* Of large deals, those in which A's hand takes few turns are much the cheapest to prove. */
static ShedPosition deal_draw(ShedComposer *composer) {
  const int *sizes = composer->order.sizes;
  ShedPosition deal = {.seats = sizes[2] ? 3 : 2};
  int fewest = INT_MAX;
  for (int draws = order_is_large(&composer->order) ? DRAWS_FOR_LARGE_DEAL : 1; draws > 0; draws--) {
    ShedCards hand = random_draw(&composer->random, &(ShedCards){CARDS_DECK}, sizes[0]);
    int turns = hand_turns(&composer->rules, hand);
    if (turns >= fewest) continue;
    deal.hands[0] = hand;
    fewest = turns;
  }
  ShedCards deck = CARDS_DECK - deal.hands[0];
  for (int seat = 1; seat < deal.seats; seat++) deal.hands[seat] = random_draw(&composer->random, &deck, sizes[seat]);
  return deal;
}

static void deal_next(ShedComposer *composer) {
  ShedPosition deal = deal_draw(composer);
  if (composer->order.mid_trick) last_play_draw(composer, &deal);
  composer->deals++;
  composer->steps = 0;
  composer->prover.nodes++;
  if (!composer->order.mid_trick || deal.last.cards) candidate_start(&composer->candidate, &deal);
}

/* ---- Steps ---- */

static bool composer_is_done(const ShedComposer *composer) {
  const Candidate *candidate = &composer->candidate;
  if (candidate->stage != CANDIDATE_REJECTED) return candidate->stage == CANDIDATE_ACCEPTED;
  if (composer->order.attempts) return composer->deals >= composer->order.attempts;
  return composer->deals >= SHED_DEFAULT_ATTEMPTS || candidate_grade_is_out_of_reach(candidate, composer->deals);
}

static void composer_step(ShedComposer *composer) {
  Candidate *candidate = &composer->candidate;
  if (candidate->stage == CANDIDATE_REJECTED) {
    deal_next(composer);
    return;
  }
  prover_allow(&composer->prover, NODES_IN_STEP);
  candidate_work(candidate);
  uint64_t patience = 1 + composer->prover.nodes / NODES_FOR_MORE_PATIENCE;
  if (candidate->stage != CANDIDATE_ACCEPTED && ++composer->steps >= patience * MOST_STEPS[candidate->stage])
    candidate->stage = CANDIDATE_REJECTED;
}

/* ---- Composers ---- */

static ShedStatus order_check(const ShedRules *rules, const ShedPuzzleOrder *order, ShedFault *fault) {
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++)
    if (order->sizes[seat] > SHED_MAX_HAND)
      return FAULT(fault, SHED_PART_HANDS, REASON_hand_too_large, value_seat(seat),
                   value_number("count", order->sizes[seat]), value_number("limit", SHED_MAX_HAND));
  ShedPosition deal = random_deal(&(Random){0}, order->sizes);
  return shed_position_check(rules, &deal, fault);
}

size_t shed_composer_memory(const ShedPuzzleOrder *order) {
  return order_is_large(order) ? LARGE_MEMORY : SMALL_MEMORY;
}

ShedStatus shed_composer_new(const ShedRules *rules, const ShedPuzzleOrder *order, ShedComposer **composer,
                             ShedFault *fault) {
  *composer = NULL;
  ShedStatus status = order_check(rules, order, fault);
  if (status != SHED_OK) return status;
  ShedComposer *made = calloc(1, sizeof *made);
  ShedSolver *solver = made ? shed_solver_new(&(ShedOptions){.memory = shed_composer_memory(order)}) : NULL;
  if (!solver) {
    free(made);
    return FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
  }
  made->rules = *rules;
  made->order = *order;
  /* Each puzzle of a seed has a stream of deals of its own, so that threads can make them side by side. */
  Random of_seed = {order->seed};
  made->random.state = random_next(&(Random){random_next(&of_seed) + order->number});
  made->prover = (Prover){.solver = solver, .rules = &made->rules};
  distance_open(&made->distance, &made->prover, DISTANCE_ALL_SHORTCUTS);
  made->candidate = (Candidate){.order = &made->order, .prover = &made->prover, .distance = &made->distance};
  *composer = made;
  return SHED_OK;
}

void shed_composer_free(ShedComposer *composer) {
  if (!composer) return;
  distance_close(&composer->distance);
  shed_solver_free(composer->prover.solver);
  free(composer);
}

ShedStatus shed_composer_run(ShedComposer *composer, const ShedLimits *limits, ShedProgress *progress,
                             ShedFault *fault) {
  Prover *prover = &composer->prover;
  Prover watch = {.nodes = prover->nodes}; /* holds the caller's limits, and does no work */
  prover_resume(&watch, limits);
  prover_resume(prover, NULL);
  while (!composer_is_done(composer) && !prover->stopped && prover_poll(&watch)) {
    composer_step(composer);
    watch.nodes = prover->nodes;
  }
  if (progress) *progress = (ShedProgress){composer_is_done(composer), prover->nodes};
  return prover->status == SHED_OK ? SHED_OK : FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
}

void shed_composer_read(const ShedComposer *composer, ShedPuzzle *puzzle) {
  *puzzle = composer->candidate.stage == CANDIDATE_ACCEPTED ? composer->candidate.puzzle : (ShedPuzzle){0};
  puzzle->deals = composer->deals;
}

ShedStatus shed_compose(const ShedRules *rules, const ShedPuzzleOrder *order, const ShedLimits *limits,
                        ShedPuzzle *puzzle, ShedFault *fault) {
  *puzzle = (ShedPuzzle){0};
  ShedComposer *composer = NULL;
  ShedStatus status = shed_composer_new(rules, order, &composer, fault);
  if (status == SHED_OK) status = shed_composer_run(composer, limits, NULL, fault);
  if (status == SHED_OK) shed_composer_read(composer, puzzle);
  shed_composer_free(composer);
  return status;
}
