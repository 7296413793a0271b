/* The choices at one node of the search. */
#ifndef SHED_SEARCH_MOVES_H
#define SHED_SEARCH_MOVES_H

#include "game/generate.h"
#include "search/search.h"

#include <stdlib.h>

typedef struct Choices {
  ShedPlay *plays;
  Rating *ratings;
  int count;
  int tried;     /* those before this one are done with */
  bool borrowed; /* from the heap, as the search's own stack had no room */
} Choices;

/* Lists the plays, and the pass if there is one. False if memory ran out. */
SEARCH_INLINE bool choices_list(Choices *choices, Search *search, const Node *node) {
  const ShedPosition *at = &node->at;
  const Hand *hand = &node->hands[at->turn];
  /* Moving a whole loose group up never hurts a lone hand, so of those of one size the lowest is the kicker to give.
   * In a team a lower card may be what lets the partner in. */
  Ranks loose = node_alone(node) && shortcut_on(search->without, SHORTCUT_KICKERS) ? ~hand->pinned : 0;
  size_t room = STACKED_PLAYS - search->stacked;
  *choices = (Choices){search->plays + search->stacked, search->ratings + search->stacked, 0, 0, false};
  size_t count = generate_plays(search->rules, hand->cards, at->last, loose, choices->plays, room);
  if (count >= room) {
    choices->plays = malloc((count + 1) * (sizeof(ShedPlay) + sizeof(Rating)));
    if (!choices->plays) return false;
    choices->ratings = (Rating *)(choices->plays + count + 1);
    choices->borrowed = true;
    generate_plays(search->rules, hand->cards, at->last, loose, choices->plays, count);
  }
  if (!position_on_lead(at)) choices->plays[count++] = PLAY_PASS;
  choices->count = (int)count;
  if (!choices->borrowed) search->stacked += count;
  return true;
}

SEARCH_INLINE void choices_drop(Choices *choices, Search *search) {
  if (choices->borrowed)
    free(choices->plays);
  else
    search->stacked -= (size_t)choices->count;
}

/* The choice that empties the hand, or NULL. */
SEARCH_INLINE const ShedPlay *choices_going_out(const Choices *choices, const Node *node) {
  for (int i = 0; i < choices->count; i++)
    if (choices->plays[i].cards == node->at.hands[node->at.turn]) return &choices->plays[i];
  return NULL;
}

SEARCH_INLINE void choices_swap(Choices *choices, int i, int j) {
  ShedPlay play = choices->plays[i];
  Rating rating = choices->ratings[i];
  choices->plays[i] = choices->plays[j];
  choices->ratings[i] = choices->ratings[j];
  choices->plays[j] = play;
  choices->ratings[j] = rating;
}

#endif
