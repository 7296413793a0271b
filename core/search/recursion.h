/* The search. It asks one question, which side wins, and returns the reasons with the answer (proof/proof.h).
 * Teammates move one after the other, so this is not negamax. An unknown result means that it was stopped: nothing is
 * stored on the way back, so an interruption puts nothing false in the table. */
#ifndef SHED_RECURSION_H
#define SHED_RECURSION_H

#include "search/claims.h"
#include "search/guide/order.h"
#include "search/lookup.h"
#include "search/proof/reasons.h"

static Result node_search(Search *search, const Node *node, Proof *proof);

/* A lead is idle if it takes nothing from a marked group and no partner can overtake it. The winner passes on it, and
 * the same proof then holds for the smaller hand. So only the other leads have to be refuted; as each may mark more
 * groups, this is asked again after each. */
SEARCH_INLINE bool lead_is_idle(const Search *search, const Node *node, ShedPlay play, ShedCards marked) {
  return !(play.cards & marked) &&
         (node_alone(node) || !hand_may_beat(search->rules, &node->hands[3 - node->at.turn], play));
}

/* Brings the best move that is still needed to `moves->tried`. False if there is none. */
SEARCH_INLINE bool node_pick(const Search *search, const Node *node, MoveList *moves, const Proof *loss) {
  bool skipping = position_on_lead(&node->at) && shortcut_on(search->without, SHORTCUT_IDLE_LEADS);
  ShedCards marked = skipping ? ranks_spread(loss->marked[loser_index(node->at.turn)]) * 15 : 0;
  Ranks covered = shortcut_on(search->without, SHORTCUT_OVERTAKES) ? overtakes_covered(loss, node) : 0;
  int best = -1, least = INT32_MAX;
  for (int i = moves->tried; i < moves->count; i++) {
    if (marked && lead_is_idle(search, node, moves->plays[i], marked)) continue;
    if (covered && ranks_has(covered, moves->plays[i].rank) && moves->plays[i].kind == node->at.last.kind) continue;
    int score = moves->ratings[i].score;
    best = score < least ? i : best;
    least = at_most(score, least);
  }
  if (best >= 0) moves_swap(moves, moves->tried, best);
  return best >= 0;
}

/* Tries the moves until one wins, which is then at `moves->tried`. */
SEARCH_INLINE Result node_try_moves(Search *search, const Node *node, MoveList *moves, Proof *proof) {
  ShedSide mover = node_mover(node);
  Result lost = result_proved(side_against(mover));
  Proof loss = proof_open();
  bool pruned = false;
  while (node_pick(search, node, moves, &loss)) {
    ShedPlay play = moves->plays[moves->tried];
    Rating *rating = &moves->ratings[moves->tried];
    if (aim_prunes(node->aim, mover, rating->estimate, moves->tried)) {
      pruned = true;
      moves->tried++;
      continue;
    }
    Node child;
    node_after(&child, search->rules, node, play, rating->estimate);
    if (!move_claim(search, &child, rating)) continue;
    Result result = node_search(search, &child, proof);
    if (moves->learning && result.winner != SHED_UNKNOWN)
      history_learn(search->task->history, &moves->keys, play, node->at.last, rating->estimate.odds,
                    result.winner == mover);
    move_release(search);
    if (result.winner == mover) reason_for_win(proof, node, play);
    if (result.winner != lost.winner) return result;
    reason_for_failure(&loss, node, play, proof);
    lost.loser_width = at_most(lost.loser_width, result.loser_width);
    moves->tried++;
  }
  *proof = loss;
  for (int i = moves->tried; i < moves->count; i++) reason_for_skipping(proof, node, moves->plays[i]);
  if (pruned) {
    reason_for_presuming(proof, node);
    lost.loser_width = at_most(lost.loser_width, node->aim->widths[mover]);
  }
  if (position_on_lead(&node->at))
    reason_for_no_lead(proof, search->rules, node);
  else
    reason_for_no_answer(proof, search->rules, node, shortcut_on(search->without, SHORTCUT_LIFTING));
  return lost;
}

/* The trainer and the tuner define this first, to watch each choice (core/tools/guide/). */
#ifndef NODE_TRY_MOVES
#define NODE_TRY_MOVES node_try_moves
#endif

/* Lists the moves and searches them. `play` is set to the one that won. */
static Result node_expand(Search *search, const Node *node, Proof *proof, ShedPlay *play) {
  MoveList moves;
  if (!moves_list(&moves, search, node)) return search_run_out_of_memory(search);
  Result result = result_proved(node_mover(node));
  const ShedPlay *going_out = moves_going_out(&moves, node);
  if (going_out) {
    *play = *going_out;
    *proof = proof_open();
    reason_for_win(proof, node, *play);
  } else {
    moves_rate(&moves, search, node);
    result = NODE_TRY_MOVES(search, node, &moves, proof);
    if (result.winner == node_mover(node)) *play = moves.plays[moves.tried];
  }
  moves_drop(&moves, search);
  return result;
}

static Result node_pass(Search *search, const Node *node, Proof *proof) {
  Node child;
  node_after(&child, search->rules, node, PLAY_PASS, node->estimate);
  Result result = node_search(search, &child, proof);
  if (result.winner == side_against(node_mover(node))) reason_for_no_answer(proof, search->rules, node, false);
  return result;
}

/* A win of the side on turn may come with no play: from the table, the bound or another thread. */
typedef struct Outcome {
  Result result;
  bool has_play;
  ShedPlay play;
} Outcome;

SEARCH_INLINE Outcome node_decide(Search *search, const Node *node, Proof *proof) {
  assert(position_finished(&node->at) == SHED_UNKNOWN);
  Outcome outcome = {RESULT_UNKNOWN, false, PLAY_PASS};
  if (!search_count(search) || search_overtaken(search)) return outcome;
  statistics_add(&node->at, COUNT_NODES, 1);

  /* 1. An earlier proof may cover this position, or counting may settle it. */
  Queries queries;
  queries.started[0] = queries.started[1] = false;
  outcome.result = node_look_up(search, node, &queries, proof);
  if (outcome.result.winner != SHED_UNKNOWN) return outcome;

  /* 2. If not, the moves decide. */
  Visit visit;
  visit_begin(&visit, search, node, &queries);
  outcome.result = node_expand(search, node, proof, &outcome.play);
  if (visit_end(&visit, search, &outcome.result, proof)) return outcome;
  outcome.has_play = true;

  /* 3. Keep the proof. */
  if (outcome.result.winner != SHED_UNKNOWN) node_remember(search, node, &queries, outcome.result, proof);
  return outcome;
}

/* A forced pass is no node. */
static Result node_search(Search *search, const Node *node, Proof *proof) {
  const ShedPosition *at = &node->at;
  if (!position_on_lead(at) && !hand_may_beat(search->rules, &node->hands[at->turn], at->last))
    return node_pass(search, node, proof);
  Result result = node_decide(search, node, proof).result;
  assert(result.winner == SHED_UNKNOWN || result.loser_width >= aim_least_width(node->aim, result.winner));
  return result;
}

#endif
