#include "splits.h"

#include "game/ranks.h"

/* Cuts the lowest rank of the hand into groups of at most `largest` cards, and then the other ranks. */
static bool splits_complete(ShedCards hand, int largest, Split split, SplitTest test, const void *context) {
  if (!hand) return test(&split, context);
  int rank = ranks_lowest(ranks_at_least(hand, 1));
  int held = shed_cards_count(hand, rank);
  for (int size = held < largest ? held : largest; size >= 1; size--) {
    Split more = split;
    more.groups[size] += shed_card(rank);
    if (splits_complete(hand - cards_run(rank, 1, size), size == held ? LARGEST_GROUP : size, more, test, context))
      return true;
  }
  return false;
}

bool splits_any(ShedCards hand, SplitTest test, const void *context) {
  return splits_complete(hand, LARGEST_GROUP, (Split){0}, test, context);
}

static bool split_leads_and_wins(const Split *x, const Split *y);

/* Whether X wins by playing some group of this size among `ranks`. */
static bool split_plays_and_wins(const Split *x, const Split *y, int size, Ranks ranks) {
  EACH_RANK(rank, ranks_at_least(x->groups[size], 1) & ranks) {
    Split rest = *x;
    rest.groups[size] -= shed_card(rank);
    if (!(rest.groups[1] | rest.groups[2] | rest.groups[3] | rest.groups[4])) return true;
    if (!split_plays_and_wins(y, &rest, size, ranks_above(rank)) && split_leads_and_wins(&rest, y)) return true;
  }
  return false;
}

static bool split_leads_and_wins(const Split *x, const Split *y) {
  for (int size = 1; size <= LARGEST_GROUP; size++)
    if (split_plays_and_wins(x, y, size, RANKS_ALL)) return true;
  return false;
}

static bool split_holds_off(const Split *y, const void *x) { return !split_leads_and_wins(x, y); }

static bool split_beats_all(const Split *x, const void *y) {
  return !splits_any(*(const ShedCards *)y, split_holds_off, x);
}

bool splits_fixed_leader_wins(ShedCards x, ShedCards y) { return splits_any(x, split_beats_all, &y); }
