/* The order in which moves are tried. It changes the time that a search takes, and never its verdict. */
#ifndef SHED_ORDER_H
#define SHED_ORDER_H

#include "search/guide/guide.h"
#include "search/moves.h"

/* Scores are in 1024ths of the guide's unit of cost. The guide knows the size of a proof as a tree, but a winner who
 * sheds cards and keeps groups whole meets more proofs that are already in the table. */
enum { SCORE_ONE = 1024, SCORE_OF_SPLIT = 300 };

/* By the number of hands, less two. */
static const int WEIGHT_OF_DOUBT[] = {7, 9};
static const int SCORE_OF_CARD[] = {-300, -500};

/* On an opponent's play, by A and by another seat. Where A passes, its proof has to keep the team's order. */
static const int SCORE_OF_PASS[][2] = {{2000, 2000}, {2100, 1100}};

enum { ODDS_OF_CLEAR_LOSS = -3 * GUIDE_ONE / 2 };

/* Minus the logarithm of the chance to win: log(1 + exp(-odds)), from its values in steps of a half. */
SEARCH_INLINE int odds_doubt(int odds) {
  static const int16_t DOUBTS[] = {710, 485, 321, 206, 130, 81, 50, 30, 19, 11, 7, 4, 3, 2, 1, 0, 0};
  enum { STEP = GUIDE_ONE / 2 };
  int size = at_most(abs(odds), 15 * STEP), step = size / STEP, part = size % STEP;
  int doubt = (DOUBTS[step] * (STEP - part) + DOUBTS[step + 1] * part) / STEP;
  return odds < 0 ? doubt - odds * (SCORE_ONE / GUIDE_ONE) : doubt;
}

SEARCH_INLINE bool play_splits(const Node *node, ShedPlay play) {
  int held = shed_cards_count(node->at.hands[node->at.turn], play.rank);
  return play.length == 1 && held != KIND_SHAPES[play.kind].width;
}

/* Low plays of whole groups first: they leave the strongest hands, whose refutations cover the others. */
SEARCH_INLINE int moves_rate_plainly(MoveList *moves, const Node *node) {
  enum { RANKS_FOR_SPLIT = 10 };
  for (int i = 0; i < moves->count; i++) {
    ShedPlay play = moves->plays[i];
    int score = play.rank + RANKS_FOR_SPLIT * play_splits(node, play) - cards_size(play.cards);
    moves->ratings[i] = (Rating){score, {node->estimate.odds, (int16_t)(node->estimate.cost - GUIDE_ONE / 2)}};
  }
  return node->estimate.odds;
}

/* The best move is likely to win, and by a small proof. */
SEARCH_INLINE int moves_rate_by_guide(MoveList *moves, const Search *search, const Node *node) {
  moves->learning = search->task->history;
  int best = INT16_MIN, game = node->at.seats == 3;
  if (moves->learning) {
    moves->keys = history_keys(&node->at);
    history_fetch(search->task->history, &moves->keys, moves->plays, moves->count, node->at.last);
  }
  PositionActivations activations;
  guide_read_position(&activations, guide_for(search->rules, node->at.seats), search->rules, &node->at, node->hands);
  for (int i = 0; i < moves->count; i++) {
    ShedPlay play = moves->plays[i];
    Estimate estimate = guide_estimate_next(&activations, moves->plays, moves->count, i);
    if (moves->learning) estimate.odds += history_correction(search->task->history, &moves->keys, play, node->at.last);
    int score = estimate.cost * (SCORE_ONE / GUIDE_ONE) + WEIGHT_OF_DOUBT[game] * odds_doubt(estimate.odds);
    score += play.cards ? SCORE_OF_CARD[game] * cards_size(play.cards) + SCORE_OF_SPLIT * play_splits(node, play)
                        : SCORE_OF_PASS[game][node->at.turn != 0] * node_faces_opponent(node);
    moves->ratings[i] = (Rating){score, estimate};
    if (estimate.odds > best) best = estimate.odds;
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
