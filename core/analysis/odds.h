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

/* What an estimate is of. A position that outlasts a search is closer than its odds say, the more so the longer the
 * search was. In a large position the guide is less sure, and it takes more nodes to tell as much. */
typedef enum EstimateKind {
  ESTIMATE_IN_LAYOUT, /* any play in a layout */
  ESTIMATE_AT_SIGHT,  /* the likeliest play of an open position */
  ESTIMATE_AFTER_SHORT_SEARCH,
  ESTIMATE_AFTER_LONG_SEARCH,
  ESTIMATE_LARGE_AT_SIGHT,
  ESTIMATE_LARGE_AFTER_SHORT_SEARCH,
  ESTIMATE_LARGE_AFTER_LONG_SEARCH,
  ESTIMATE_LARGE_AFTER_LONGEST_SEARCH,
  ESTIMATE_KINDS
} EstimateKind;

enum { MOST_SEARCH_LENGTHS = 4 };

/* The fewest nodes of each kind of estimate after a search, in a small position and in a large one. */
static const uint64_t SEARCH_LENGTHS[2][MOST_SEARCH_LENGTHS] = {{0, 32, 1000, UINT64_MAX}, {0, 200, 4000, 50000}};

static inline bool position_is_large(const ShedPosition *position) {
  return shed_cards_size(position->hands[0] + position->hands[1] + position->hands[2]) > 32;
}

static inline EstimateKind estimate_kind_after(uint64_t nodes, const ShedPosition *position) {
  bool large = position_is_large(position);
  int length = MOST_SEARCH_LENGTHS - 1;
  while (nodes < SEARCH_LENGTHS[large][length]) length--;
  return (EstimateKind)((large ? ESTIMATE_LARGE_AT_SIGHT : ESTIMATE_AT_SIGHT) + length);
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

const Correction *correction_for(EstimateKind kind, const ShedRules *rules, int seats);

static inline double chance_of_odds(const Correction *correction, int turn, int odds) {
  double guess = odds * (1. / ODDS_ONE);
  return logistic(correction->slope * guess + correction->bend * odds_bent(guess) + correction->shift[turn != 0]);
}

#endif
