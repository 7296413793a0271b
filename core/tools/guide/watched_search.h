/* The search, compiled into a tool that sees each of its choices. The tool defines moves_watch, which calls
 * node_try_moves. */
#ifndef SHED_TOOLS_WATCHED_SEARCH_H
#define SHED_TOOLS_WATCHED_SEARCH_H

#include "search/moves.h"
#include "tools/guide/games.h"
#include "tools/solvers.h"

static Result moves_watch(Search *search, const Node *node, MoveList *moves, Proof *proof);

#define NODE_TRY_MOVES moves_watch
#include "search/root.h"

/* Work stands for time, and is the same on every run: the nodes, and this much more for each call of the guide. */
enum { WORK_OF_GUIDE = 2 };

enum { TABLE_BYTES = 64 << 20 };

typedef struct WatchedSearch {
  SharedState shared;
  SearchTask task;
  History history;
} WatchedSearch;

static bool history_start(void *context, uint64_t nodes) {
  WatchedSearch *watched = context;
  if (nodes == NODES_WITHOUT_HISTORY) watched->task.history = &watched->history;
  return false;
}

/* Searches as a new solver would. */
static ShedVerdict game_search(const Guide *guide, const Game *game, uint64_t most_nodes) {
  static WatchedSearch watched;
  memset(&watched.history, 0, sizeof watched.history);
  watched.task =
      (SearchTask){&watched.shared, &game->rules, &game->at, most_nodes, false, history_start, &watched, NULL};
  ShedVerdict verdict;
  if (!table_open(&watched.shared.table, TABLE_BYTES) || root_solve_by(guide, &watched.task, &verdict) != SHED_OK)
    program_fail("memory ran out");
  table_close(&watched.shared.table);
  return verdict;
}

/* A seldom beats a team. So one deal in six is the best for A of some more, by the guide's odds. */
static Game game_to_search(const Guide *guide, Variant variant, Random *random) {
  enum { DEALS_FOR_A = 8, MOST_LEADS = 1024 };
  Game best = game_deal(variant, random);
  if (variant == TWO_HANDS || random_below(random, 6)) return best;
  int sizes[SHED_MAX_SEATS], best_odds = INT16_MIN;
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) sizes[seat] = cards_size(best.at.hands[seat]);
  for (int deal = 0; deal < DEALS_FOR_A; deal++) {
    ShedPosition at = random_deal(random, sizes);
    Node root = node_of(&best.rules, &at, NULL);
    ShedPlay plays[MOST_LEADS];
    int count =
        at_most((int)generate_plays(&best.rules, at.hands[0], at.last, RANKS_ALL, plays, MOST_LEADS), MOST_LEADS);
    PositionActivations activations;
    guide_read_position(&activations, guide, &best.rules, &at, root.hands);
    for (int i = 0; i < count; i++) {
      int odds = guide_rate_next(&activations, plays, count, i).estimate.odds;
      if (odds <= best_odds) continue;
      best_odds = odds;
      best.at = at;
    }
  }
  return best;
}

#endif
