/* The top of the search, which needs a winning play as well as the winner. */
#ifndef SHED_ROOT_H
#define SHED_ROOT_H

#include "search/net/layers.h"
#include "search/recursion.h"

enum { FIRST_ALLOWANCE = 16, ALLOWANCE_GROWTH = 4 };

/* The guide's odds for the side on turn. */
static int16_t root_odds(Search *search, const Node *root) {
  MoveList moves;
  if (!moves_list(&moves, search, root)) return 0;
  int odds = moves_going_out(&moves, root) ? ODDS_CERTAIN : moves_rate(&moves, search, root);
  moves_drop(&moves, search);
  return (int16_t)odds;
}

/* Searches one move, for no more than `allowance` nodes. */
static ShedSide root_try(Search *search, const Node *root, ShedPlay play, Rating rating, uint64_t allowance) {
  uint64_t limit = search->pause_at;
  if (allowance < limit - search->nodes) search->pause_at = search->nodes + allowance;
  Node child;
  Proof proof;
  node_after(&child, search->rules, root, play, rating.estimate);
  ShedSide winner = node_search(search, &child, &proof).winner;
  if (!search->stopped) search->pause_at = limit;
  return winner;
}

/* The side on turn is known to win, but a proof does not name its play. That play's own proof is in the table or is
 * as short, so all moves get a few nodes, and then more, until one is through. */
static ShedSide root_find_play(Search *search, const Node *root, MoveList *moves, ShedPlay *play) {
  ShedSide mover = shed_side_of(root->at.turn);
  const Proof no_marks = proof_open();
  moves_rate(moves, search, root);
  for (uint64_t allowance = FIRST_ALLOWANCE; moves->tried < moves->count; allowance *= ALLOWANCE_GROWTH) {
    int refuted = moves->tried;
    for (; node_pick(search, root, moves, &no_marks); moves->tried++) {
      *play = moves->plays[moves->tried];
      ShedSide winner = root_try(search, root, *play, moves->ratings[moves->tried], allowance);
      if (winner == mover) return mover;
      if (search->nodes >= search->pause_at) return SHED_UNKNOWN;
      if (winner != SHED_UNKNOWN) moves_swap(moves, refuted++, moves->tried);
    }
    moves->tried = refuted;
  }
  assert(!"a position that is proved won has a winning move");
  return SHED_UNKNOWN;
}

/* Most of a plain search goes into proving that the winner's bad plays are bad, which the verdict does not need. So
 * both sides start with their likeliest plays only, and the one that loses a round gets more in the next. The rounds
 * end when a side has lost with all its plays, while the winner is mostly still narrow. */
static Outcome root_rounds(Search *search, Node root) {
  Aim aim = {{[SHED_SIDE_A] = width_to_start(search->without), [SHED_SIDE_B] = width_to_start(search->without)}};
  root.aim = &aim;
  for (;;) {
    Proof proof;
    Outcome outcome = node_decide(search, &root, &proof);
    if (outcome.result.winner == SHED_UNKNOWN || result_is_proved(outcome.result)) return outcome;
    /* The last width short of the full one is dear, and is of use only where the winner is in doubt. */
    int width = outcome.result.loser_width + 1;
    bool in_doubt = aim.widths[outcome.result.winner] != NARROWEST;
    aim.widths[side_against(outcome.result.winner)] = width == FULL_WIDTH - 1 && !in_doubt ? FULL_WIDTH : width;
  }
}

static ShedSide root_search(Search *search, const Node *root, ShedPlay *play) {
  ShedSide mover = shed_side_of(root->at.turn);
  Outcome outcome = root_rounds(search, *root);
  ShedSide winner = outcome.result.winner;
  *play = outcome.play;
  if (winner != mover || outcome.has_play) return winner;

  MoveList moves;
  if (!moves_list(&moves, search, root)) return search_run_out_of_memory(search).winner;
  const ShedPlay *going_out = moves_going_out(&moves, root);
  if (going_out)
    *play = *going_out;
  else
    winner = root_find_play(search, root, &moves, play);
  moves_drop(&moves, search);
  return winner;
}

static inline ShedStatus root_solve_by(const Guide *guide, const SearchTask *task, ShedVerdict *verdict) {
  Search search; /* not cleared, as its stacks are large */
  search.task = task;
  search.rules = task->rules;
  search.guide = guide;
  search.table = &task->shared->table;
  search.lock = table_take_lock(search.table);
  search.without = task->shared->without;
  search.nodes = 0;
  search.pause_at = task->most_nodes ? task->most_nodes : UINT64_MAX;
  search.stopped = search.out_of_memory = false;
  search.settled = search.visit = NULL;
  search.stacked = 0;

  Aim aim = AIM_UNPRUNED;
  Node root = node_of(task->rules, task->position, &aim);
  root.estimate.odds = root_odds(&search, &root);
  ShedPlay play = PLAY_PASS;
  verdict->winner = root_search(&search, &root, &play);
  verdict->play = verdict->winner == shed_side_of(root.at.turn) ? play : PLAY_PASS;
  verdict->nodes = search.nodes;
  assert(search.stacked == 0 && !search.visit);
  reader_give_back(search.lock);
  return search.out_of_memory ? SHED_NO_MEMORY : SHED_OK;
}

static inline ShedStatus root_solve(const SearchTask *task, ShedVerdict *verdict) {
  return root_solve_by(guide_for(task->rules, task->position->seats), task, verdict);
}

static inline void root_estimate(const ShedRules *rules, const ShedPosition *position, const ShedPlay *plays,
                                 size_t count, int16_t *odds) {
  Node root = node_of(rules, position, NULL);
  PositionActivations activations;
  guide_read_position(&activations, guide_for(rules, position->seats), rules, position, root.hands);
  for (size_t i = 0; i < count; i++) {
    Estimate estimate = guide_rate_next(&activations, plays, (int)count, (int)i).estimate;
    odds[i] = plays[i].cards == position->hands[position->turn] ? ODDS_CERTAIN : estimate.odds;
  }
}

#define ENGINE                                                                                                         \
  {                                                                                                                    \
    root_solve, root_estimate, bound_winner, features_of_position, layers_of_position, layers_of_choice,               \
        layers_of_beliefs                                                                                              \
  }

#endif
