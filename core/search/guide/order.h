/* The order in which moves are tried. It changes the time that a search takes, and never its verdict. */
#ifndef SHED_ORDER_H
#define SHED_ORDER_H

#include "search/guide/guide.h"
#include "search/moves.h"

enum { DOUBT_ONE = 1024 };

/* Minus the logarithm of the chance to win: log(1 + exp(-odds)), from its values in steps of a half. */
SEARCH_INLINE int odds_doubt(int odds) {
  static const int16_t DOUBTS[] = {710, 485, 321, 206, 130, 81, 50, 30, 19, 11, 7, 4, 3, 2, 1, 0, 0};
  enum { STEP = GUIDE_ONE / 2 };
  unsigned size = (unsigned)at_most(abs(odds), 15 * STEP), step = size / STEP, part = size % STEP;
  int doubt = (int)((DOUBTS[step] * (STEP - part) + DOUBTS[step + 1] * part) / STEP);
  return doubt - at_most(odds, 0) * (DOUBT_ONE / GUIDE_ONE);
}

/* Low plays of whole groups first: they leave the strongest hands, whose refutations cover the others. */
SEARCH_INLINE int moves_rate_plainly(MoveList *moves, const Node *node) {
  const Hand *hand = &node->hands[node->at.turn];
  int for_solo = !position_on_lead(&node->at) ? 0 : node_alone(node) ? PLAIN_FOR_LONE_SOLO : PLAIN_FOR_TEAM_SOLO;
  Estimate estimate = {node->estimate.odds, (int16_t)(node->estimate.cost - GUIDE_ONE / 2)};
  for (int i = 0; i < moves->count; i++) {
    ShedPlay play = moves->plays[i];
    int score = RANK_STEP * play.rank + PLAIN_FOR_CARD * cards_size(play.cards) + for_solo * (play.kind == SHED_SOLO);
    if (play.length == 1)
      score += PLAIN_FOR_SPLIT * (shed_cards_count(hand->cards, play.rank) != KIND_SHAPES[play.kind].width) +
               PLAIN_FOR_PINNED * ranks_has(hand->pinned, play.rank);
    moves->ratings[i] = (Rating){score, estimate};
  }
  return node->estimate.odds;
}

/* The guide's policy, with what the history knows. */
SEARCH_INLINE int moves_rate_by_guide(MoveList *moves, const Search *search, const Node *node) {
  History *history = search->task->history;
  moves->guided = true;
  moves->learning = history;
  if (history) {
    moves->keys = history_keys(&node->at);
    history_fetch(history, &moves->keys, moves->plays, moves->count, node->at.last);
  }
  PositionActivations activations;
  guide_read_position(&activations, search->guide, search->rules, &node->at, node->hands);
  const Policy *policy = activations.policy;
  int best = INT16_MIN;
  for (int i = 0; i < moves->count; i++) {
    Rating rating = guide_rate_next(&activations, moves->plays, moves->count, i);
    if (history) {
      Cue cues[CONTEXTS];
      rating.estimate.odds += history_read(history, &moves->keys, moves->plays[i], node->at.last, cues);
      rating.score += policy_score_cues(policy, cues, CONTEXTS);
    }
    rating.score += policy->doubt * odds_doubt(rating.estimate.odds) / DOUBT_ONE;
    moves->ratings[i] = rating;
    if (rating.estimate.odds > best) best = rating.estimate.odds;
  }
  return best;
}

/* Returns the best odds. A side that is clearly losing has to try everything anyway, unless it may prune. */
static int moves_rate(MoveList *moves, const Search *search, const Node *node) {
  bool may_prune = aim_may_prune(node->aim, node_mover(node));
  if (!shortcut_on(search->without, SHORTCUT_GUIDE) || (node->estimate.odds < ODDS_OF_CLEAR_LOSS && !may_prune))
    return moves_rate_plainly(moves, node);
  statistics_add(&node->at, COUNT_GUIDE_CALLS, 1);
  return moves_rate_by_guide(moves, search, node);
}

#endif
