/* What the advice asks of a view beyond the public header. */
#ifndef SHED_VIEW_H
#define SHED_VIEW_H

#include "game/ranks.h"

static inline int view_size(const ShedView *view, int seat) {
  return cards_size(view->position.hands[seat]) + view->hidden[seat];
}

/* The seat that made turn `index` of the history. */
static inline int view_seat_at(const ShedView *view, int index) {
  int seats = view->position.seats;
  return (view->position.turn + (view->history_length - index) * (seats - 1)) % seats;
}

/* The ranks that a seat cannot hold, because it has played them under rules that allow no splitting. */
Ranks view_ranks_gone(const ShedRules *rules, const ShedView *view, int seat);

/* Makes a play that is known to be legal. */
void view_advance(ShedView *view, ShedPlay play);

#endif
