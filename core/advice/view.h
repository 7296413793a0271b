/* What the advice asks of a view beyond the public header. */
#ifndef SHED_VIEW_H
#define SHED_VIEW_H

#include "game/ranks.h"

/* What is left of `stock` once as many as it has of `cards` are taken. */
static inline ShedCards cards_less(ShedCards stock, ShedCards cards) {
  for (int shift = 0; shift < 4 * SHED_RANKS && stock >> shift && cards >> shift; shift += 4) {
    ShedCards held = stock >> shift & 15, taken = cards >> shift & 15;
    stock -= (taken < held ? taken : held) << shift;
  }
  return stock & (shed_card(SHED_RANKS) - 1);
}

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

/* The history of a valid view, as plays. */
void view_read_history(const ShedRules *rules, const ShedView *view, ShedStep steps[SHED_MAX_TURNS]);

/* Makes a play that is known to be legal. */
void view_advance(ShedView *view, ShedPlay play);

#endif
