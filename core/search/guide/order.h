/* The order in which choices are tried. It changes the time that a search takes, and never its verdict. */
#ifndef SHED_ORDER_H
#define SHED_ORDER_H

#include "search/guide/guide.h"
#include "search/moves.h"

/* Scores are in 1024ths of the guide's unit of cost. The guide knows the size of a proof as a tree, but a winner who
 * sheds cards and keeps groups whole meets more proofs that are already in the table. */
enum { SCORE_ONE = 1024, SCORE_OF_CARD = -300, SCORE_OF_SPLIT = 300 };

/* By the number of hands, less two. */
static const int WEIGHT_OF_DOUBT[] = {7, 11};
static const int SCORE_OF_PASS[] = {2000, 1100}; /* on a foe's play */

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
SEARCH_INLINE int choices_rate_plainly(Choices *choices, const Node *node) {
  enum { RANKS_FOR_SPLIT = 10 };
  for (int i = 0; i < choices->count; i++) {
    ShedPlay play = choices->plays[i];
    int score = play.rank + RANKS_FOR_SPLIT * play_splits(node, play) - cards_size(play.cards);
    choices->ratings[i] = (Rating){score, (int16_t)node->odds, (int16_t)(node->cost - GUIDE_ONE / 2)};
  }
  return node->odds;
}

/* The best choice is likely to win, and by a small proof. */
SEARCH_INLINE int choices_rate_by_guide(Choices *choices, const ShedRules *rules, const Node *node) {
  Impression impression;
  impression_form(&impression, guide_for(node->at.seats), rules, &node->at, node->hands);
  int best = INT16_MIN, game = node->at.seats == 3;
  for (int i = 0; i < choices->count; i++) {
    ShedPlay play = choices->plays[i];
    Guess guess = impression_guess(&impression, play);
    int score = guess.cost * (SCORE_ONE / GUIDE_ONE) + WEIGHT_OF_DOUBT[game] * odds_doubt(guess.odds);
    score += play.cards ? SCORE_OF_CARD * cards_size(play.cards) + SCORE_OF_SPLIT * play_splits(node, play)
                        : SCORE_OF_PASS[game] * node_faces_foe(node);
    choices->ratings[i] = (Rating){score, (int16_t)guess.odds, (int16_t)guess.cost};
    if (guess.odds > best) best = guess.odds;
  }
  return best;
}

/* Returns the best odds. A side that is clearly losing has to try everything anyway, unless it may pass plays over. */
static int choices_rate(Choices *choices, const Search *search, const Node *node) {
  bool choosy = aim_is_choosy(search->aim, node);
  if (!shortcut_on(search->without, SHORTCUT_GUIDE) || (node->odds < ODDS_OF_CLEAR_LOSS && !choosy))
    return choices_rate_plainly(choices, node);
  return choices_rate_by_guide(choices, search->rules, node);
}

#endif
