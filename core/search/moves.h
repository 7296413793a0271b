/* The moves at one node of the search: its plays, and the pass if there is one. */
#ifndef SHED_SEARCH_MOVES_H
#define SHED_SEARCH_MOVES_H

#include "game/generate.h"
#include "search/search.h"

#include <stdlib.h>

typedef struct MoveList {
  ShedPlay *plays;
  Rating *ratings;
  int count;
  int tried;     /* those before this one are done with */
  bool borrowed; /* from the heap, as the search's own stack had no room */
  bool guided;   /* the ratings came from the guide */
  bool learning; /* and from the history, under these keys */
  HistoryKeys keys;
} MoveList;

/* Lists the plays, and the pass if there is one. False if memory ran out. */
SEARCH_INLINE bool moves_list(MoveList *moves, Search *search, const Node *node) {
  const ShedPosition *at = &node->at;
  const Hand *hand = &node->hands[at->turn];
  /* Moving a whole loose group up never hurts a lone hand, so of those of one size the lowest is the kicker to give.
   * In a team a lower card may be what lets the partner in. */
  Ranks loose = node_alone(node) && shortcut_on(search->without, SHORTCUT_KICKERS) ? ~hand->pinned : 0;
  size_t room = STACKED_PLAYS - search->stacked;
  moves->plays = search->plays + search->stacked;
  moves->ratings = search->ratings + search->stacked;
  moves->tried = 0;
  moves->borrowed = moves->guided = moves->learning = false;
  size_t count = generate_plays(search->rules, hand->cards, at->last, loose, moves->plays, room);
  if (count >= room) {
    moves->plays = malloc((count + 1) * (sizeof(ShedPlay) + sizeof(Rating)));
    if (!moves->plays) return false;
    moves->ratings = (Rating *)(moves->plays + count + 1);
    moves->borrowed = true;
    generate_plays(search->rules, hand->cards, at->last, loose, moves->plays, count);
  }
  if (!position_on_lead(at)) moves->plays[count++] = PLAY_PASS;
  moves->count = (int)count;
  if (!moves->borrowed) search->stacked += count;
  return true;
}

/* Lists are dropped in the reverse order of their making. */
SEARCH_INLINE void moves_drop(MoveList *moves, Search *search) {
  assert(moves->borrowed || moves->plays + moves->count == search->plays + search->stacked);
  if (moves->borrowed)
    free(moves->plays);
  else
    search->stacked -= (size_t)moves->count;
}

/* The move that empties the hand, or NULL. */
SEARCH_INLINE const ShedPlay *moves_going_out(const MoveList *moves, const Node *node) {
  for (int i = 0; i < moves->count; i++)
    if (moves->plays[i].cards == node->at.hands[node->at.turn]) return &moves->plays[i];
  return NULL;
}

SEARCH_INLINE void moves_swap(MoveList *moves, int i, int j) {
  ShedPlay play = moves->plays[i];
  Rating rating = moves->ratings[i];
  moves->plays[i] = moves->plays[j];
  moves->ratings[i] = moves->ratings[j];
  moves->plays[j] = play;
  moves->ratings[j] = rating;
}

#endif
