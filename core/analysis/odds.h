/* The guide's odds for whole positions, and the chances that odds stand for. */
#ifndef SHED_ODDS_H
#define SHED_ODDS_H

#include "analysis/numbers.h"
#include "search/engine.h"

/* The winner, if the game is over or a formula or the singles bound decides it; otherwise SHED_UNKNOWN. */
ShedSide winner_at_a_glance(const ShedRules *rules, const ShedPosition *position);

/* The odds that `side` wins a position: ODDS_CERTAIN or its negative only if that is proved. The guide is asked at the
 * next real choice, since it is not trained on forced passes nor on what is decided at a glance. */
int odds_of_position(const ShedRules *rules, const ShedPosition *position, ShedSide side);

/* The odds for the side on turn after some of its choices: at least two, unless it has only one. As above, odds are
 * certain only if that is proved. Returns the winner, if that is known at a glance. */
ShedSide odds_of_choices(const ShedRules *rules, const ShedPosition *position, const ShedPlay *plays, size_t count,
                         int16_t *odds);

static inline bool odds_are_certain(int odds) { return odds == ODDS_CERTAIN || odds == -ODDS_CERTAIN; }

/* Where a chance is shown. A position that outlasts a search is closer than its odds say, the more so the longer the
 * search was. */
typedef enum Occasion {
  OCCASION_LAYOUT,       /* any play in a layout */
  OCCASION_NO_SEARCH,    /* the likeliest play of an open position */
  OCCASION_SHORT_SEARCH, /* the same, after a search that gave up */
  OCCASION_LONG_SEARCH,
  OCCASIONS
} Occasion;

/* These hold up to the size that the corrections are fitted on. Beyond it, a search is long only if it is so for the
 * size, and proofs double with about every two cards. */
enum { NODES_OF_SHORT_SEARCH = 32, NODES_OF_LONG_SEARCH = 1000, MOST_CARDS_FITTED = 32 };

static inline Occasion occasion_after(uint64_t nodes, const ShedPosition *position) {
  int cards = shed_cards_size(position->hands[0] + position->hands[1] + position->hands[2]);
  if (cards > MOST_CARDS_FITTED) nodes >>= (cards - MOST_CARDS_FITTED) / 2;
  if (nodes < NODES_OF_SHORT_SEARCH) return OCCASION_NO_SEARCH;
  return nodes < NODES_OF_LONG_SEARCH ? OCCASION_SHORT_SEARCH : OCCASION_LONG_SEARCH;
}

/* The guide errs in different ways under these kinds of rules. */
typedef enum Family { FAMILY_SOLOS, FAMILY_WHOLE_GROUPS, FAMILY_GROUPS, FAMILY_KICKERS, FAMILIES } Family;

Family family_of(const ShedRules *rules);

/* The true odds are a line in the guide's, which is steeper near even odds: the guide is seldom wrong, but then often
 * by far. core/tools/advice/calibrate.c fits it to proofs. */
typedef struct Correction {
  double slope, bend;
  double shift[2]; /* with A on turn, and with B or C */
} Correction;

/* Like the odds near 0, and never beyond 1 either way. */
static inline double odds_bent(double odds) { return odds / (1 + (odds < 0 ? -odds : odds)); }

const Correction *correction_for(Occasion occasion, const ShedRules *rules, int seats);

static inline double chance_of_odds(const Correction *correction, int turn, int odds) {
  double guess = odds * (1. / ODDS_ONE);
  return logistic(correction->slope * guess + correction->bend * odds_bent(guess) + correction->shift[turn != 0]);
}

#endif
