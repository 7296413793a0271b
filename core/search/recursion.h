/* The search. It asks one question, which side wins, and returns the reasons with the answer (proof.h).
 * Teammates move one after the other, so this is not negamax. SHED_UNKNOWN means that it was stopped: nothing is
 * stored on the way back, so an interruption puts nothing false in the table. */
#ifndef SHED_RECURSION_H
#define SHED_RECURSION_H

#include "search/claims.h"
#include "search/guide/order.h"
#include "search/lookup.h"
#include "search/proof/reasons.h"

static ShedSide node_search(Search *search, const Node *node, Proof *proof);

/* The game between A and one of the team, while the other only passes. */
SEARCH_INLINE Node node_duel(const Node *node, int seat) {
  return (Node){.at = {.hands = {node->at.hands[0], node->at.hands[seat]}, .seats = 2, .turn = node->at.turn != 0},
                .hands = {node->hands[0], node->hands[seat]}};
}

/* The guide's odds for the side on turn. */
static int node_odds(Search *search, const Node *node) {
  Choices choices;
  if (!choices_list(&choices, search, node)) return 0;
  int odds = choices_going_out(&choices, node) ? INT16_MAX : choices_rate(&choices, search, node);
  choices_drop(&choices, search);
  return odds;
}

/* A duel has a far smaller proof than the whole game, so it is tried first where the team is likely to win it. */
static bool node_won_by_duel(Search *search, const Node *node, Proof *proof) {
  if (node->at.seats == 2 || !position_on_lead(&node->at) || !shortcut_on(search->without, SHORTCUT_DUELS))
    return false;
  int sign = node->at.turn ? 1 : -1;
  if (sign * node->odds < 0) return false;
  Aim aim = search->aim;
  search->aim = aim_of(search, SHED_SIDE_B, BOLDEST_ROUND); /* A's win of a duel would prove nothing */
  bool won = false;
  for (int seat = 1; seat < SHED_MAX_SEATS && !won; seat++) {
    if (node->at.turn && node->at.turn != seat) continue;
    Node duel = node_duel(node, seat);
    duel.odds = node_odds(search, &duel);
    won = sign * duel.odds >= 0 && node_search(search, &duel, proof) == SHED_SIDE_B;
  }
  search->aim = aim;
  return won;
}

/* A lead is idle if it takes nothing from a marked group and no partner can overtake it. The winner passes on it, and
 * the same proof then holds for the smaller hand. So only the other leads have to be refuted; as each may mark more
 * groups, this is asked again after each. */
SEARCH_INLINE bool lead_is_idle(const Search *search, const Node *node, ShedPlay play, ShedCards marked) {
  return !(play.cards & marked) &&
         (node_alone(node) || !hand_may_beat(search->rules, &node->hands[3 - node->at.turn], play));
}

/* Moves the best choice that is still needed to `choices->tried`. False if there is none. */
SEARCH_INLINE bool node_pick(const Search *search, const Node *node, Choices *choices, const Proof *loss) {
  bool skipping = position_on_lead(&node->at) && shortcut_on(search->without, SHORTCUT_IDLE_LEADS);
  ShedCards marked = skipping ? ranks_spread(loss->marked[loser_index(node->at.turn)]) * 15 : 0;
  int best = -1, least = INT32_MAX;
  for (int i = choices->tried; i < choices->count; i++) {
    if (choices->ratings[i].score >= least || (marked && lead_is_idle(search, node, choices->plays[i], marked)))
      continue;
    least = choices->ratings[i].score;
    best = i;
  }
  if (best >= 0) choices_swap(choices, choices->tried, best);
  return best >= 0;
}

/* Tries the choices until one wins, which is then at `choices->tried`. */
SEARCH_INLINE ShedSide node_try_choices(Search *search, const Node *node, Choices *choices, Proof *proof) {
  ShedSide mover = shed_side_of(node->at.turn);
  Proof loss = proof_open();
  bool passed_over = false;
  while (node_pick(search, node, choices, &loss)) {
    ShedPlay play = choices->plays[choices->tried];
    Rating rating = choices->ratings[choices->tried];
    if (aim_passes_over(search->aim, mover, rating, choices->tried)) {
      passed_over = true;
      choices->tried++;
      continue;
    }
    Node child;
    node_after(&child, search, node, play, choices->ratings[choices->tried]);
    if (!choice_claim(search, &child, &choices->ratings[choices->tried])) continue;
    ShedSide winner = node_search(search, &child, proof);
    choice_release(search);
    if (winner == mover) reason_for_win(proof, node, play);
    if (winner != side_against(mover)) return winner;
    reason_for_failure(&loss, node, play, proof);
    choices->tried++;
  }
  *proof = loss;
  for (int i = choices->tried; i < choices->count; i++) reason_for_idle_lead(proof, node, choices->plays[i]);
  if (passed_over) reason_for_presuming(proof, node, search->aim.trust);
  if (position_on_lead(&node->at))
    reason_for_no_lead(proof, search->rules, node);
  else
    reason_for_no_answer(proof, search->rules, node);
  return side_against(mover);
}

/* Lists the choices and searches them. `play` is set to the one that won. */
static ShedSide node_expand(Search *search, const Node *node, Proof *proof, ShedPlay *play) {
  Choices choices;
  if (!choices_list(&choices, search, node)) return search_run_out_of_memory(search);
  ShedSide mover = shed_side_of(node->at.turn), winner = mover;
  const ShedPlay *going_out = choices_going_out(&choices, node);
  if (going_out) {
    *play = *going_out;
    *proof = proof_open();
    reason_for_win(proof, node, *play);
  } else {
    choices_rate(&choices, search, node);
    winner = node_try_choices(search, node, &choices, proof);
    if (winner == mover) *play = choices.plays[choices.tried];
  }
  choices_drop(&choices, search);
  return winner;
}

static ShedSide node_pass(Search *search, const Node *node, Proof *proof) {
  Node child;
  node_after(&child, search, node, PLAY_PASS, (Rating){0, (int16_t)node->odds, (int16_t)node->cost});
  ShedSide winner = node_search(search, &child, proof);
  if (winner == side_against(shed_side_of(node->at.turn))) reason_for_no_answer(proof, search->rules, node);
  return winner;
}

/* A win of the side on turn may come with no play: from the table, the bound, a duel or another thread. */
typedef struct Outcome {
  ShedSide winner;
  bool has_play;
  ShedPlay play;
} Outcome;

SEARCH_INLINE Outcome node_decide(Search *search, const Node *node, Proof *proof) {
  Outcome outcome = {SHED_UNKNOWN, false, PLAY_PASS};
  if (!search_count(search) || search_overtaken(search)) return outcome;

  /* 1. An earlier proof may cover this position, or counting may settle it. */
  Queries queries;
  queries.started[0] = queries.started[1] = false;
  outcome.winner = node_look_up(search, node, &queries, proof);
  if (outcome.winner != SHED_UNKNOWN) return outcome;

  /* 2. One of the team may win alone; if not, the choices decide. */
  Visit visit;
  visit_begin(&visit, search, node, &queries);
  bool by_duel = node_won_by_duel(search, node, proof);
  outcome.winner = by_duel ? SHED_SIDE_B : node_expand(search, node, proof, &outcome.play);
  if (visit_end(&visit, search, &outcome.winner, proof)) return outcome;
  outcome.has_play = !by_duel;

  /* 3. Keep the proof. */
  if (outcome.winner != SHED_UNKNOWN) node_remember(search, node, &queries, outcome.winner, proof);
  return outcome;
}

/* A forced pass is no node. */
static ShedSide node_search(Search *search, const Node *node, Proof *proof) {
  const ShedPosition *at = &node->at;
  if (!position_on_lead(at) && !hand_may_beat(search->rules, &node->hands[at->turn], at->last))
    return node_pass(search, node, proof);
  return node_decide(search, node, proof).winner;
}

#endif
