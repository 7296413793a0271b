#include "cuts.h"

#include "splits.h"

#include <limits.h>

static ShedCards without_weakest(ShedCards cards) { return cards ? cards - shed_card(__builtin_ctzll(cards) / 4) : 0; }

/* The rank of the highest card, or -1. */
static int cards_top(ShedCards cards) { return cards ? (63 - __builtin_clzll(cards)) / 4 : -1; }

static ShedCards cards_under(ShedCards cards, int rank) { return rank > 0 ? cards & (shed_card(rank) - 1) : 0; }

static int cards_total(ShedCards cards) { return cards ? (int)(cards & 15) + cards_total(cards >> 4) : 0; }

int cards_matching(ShedCards hunters, ShedCards targets) {
  int pairs = 0, waiting = 0;
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    int held = shed_cards_count(hunters, rank), taken = held < waiting ? held : waiting;
    pairs += taken;
    waiting += shed_cards_count(targets, rank) - taken;
  }
  return pairs;
}

/* ---- One hand has only singles ---- */

int solos_margin(ShedCards x, ShedCards y) {
  if (!x) return INT_MAX;
  int takes = 1 + cards_matching(without_weakest(x), without_weakest(y)); /* the weakest takes the empty table */
  return takes - cards_matching(y, without_weakest(x));
}

typedef struct Margin {
  ShedCards y;
  int *best;
} Margin;

static bool margin_note(const Split *split, const void *context) {
  const Margin *margin = context;
  int found = solos_margin(split->groups[1], margin->y);
  if (found > *margin->best) *margin->best = found;
  return false;
}

int cuts_best_margin(ShedCards x, ShedCards y) {
  int best = INT_MIN;
  splits_any(x, margin_note, &(Margin){y, &best});
  return best;
}

/* ---- The cut bound ---- */

/* X's plan against every cut of Y's hand. */
typedef struct Plan {
  Split x; /* without the group that is set aside */
  ShedCards y, singles;
  int needed;
  int split_targets_from; /* the lowest rank at which a card that is split off counts as a target */
} Plan;

static bool cut_defeats_plan(const Split *cut, const void *context) {
  const Plan *plan = context;
  ShedCards y1 = cut->groups[1], x1 = plan->x.groups[1];
  ShedCards targets = y1 - cards_under(y1 - plan->singles, plan->split_targets_from);
  int gain = cards_matching(x1, without_weakest(targets)) - cards_matching(y1, x1);
  for (int size = 2; size <= LARGEST_GROUP; size++) {
    ShedCards groups = plan->x.groups[size];
    int controls =
        cards_total(groups - cards_under(groups, cards_top(ranks_spread(ranks_at_least(plan->y, size))) + 1));
    int cost = cards_matching(cut->groups[size], groups) - controls;
    if (cost > 0) gain -= cost;
  }
  return gain < plan->needed;
}

static bool split_has_plan(const Split *split, const void *context) {
  Plan plan = *(const Plan *)context;
  plan.x = *split;
  if (!splits_any(plan.y, cut_defeats_plan, &plan)) return true;
  for (int size = 1; size <= LARGEST_GROUP; size++) {
    if (!split->groups[size]) continue;
    plan.x = *split;
    plan.x.groups[size] = without_weakest(split->groups[size]);
    int highest_beaten = cards_top(cards_under(plan.x.groups[1], cards_top(plan.y)));
    plan.split_targets_from = highest_beaten < 0 ? 0 : highest_beaten;
    if (!splits_any(plan.y, cut_defeats_plan, &plan)) return true;
  }
  return false;
}

static bool cuts_prove(ShedCards x, ShedCards y, bool x_leads) {
  Plan plan = {.y = y, .singles = ranks_spread(ranks_exactly(y, 1)), .needed = !x_leads};
  return plan.singles && splits_any(x, split_has_plan, &plan);
}

ShedSide cuts_winner(const ShedPosition *deal) {
  if (cuts_prove(deal->hands[0], deal->hands[1], true)) return SHED_SIDE_A;
  return cuts_prove(deal->hands[1], deal->hands[0], false) ? SHED_SIDE_B : SHED_UNKNOWN;
}
