/* Looks at every choice of a view in each of its layouts, and sums up what is proved and what is estimated. */
#ifndef SHED_SURVEY_H
#define SHED_SURVEY_H

#include "shedsolve.h"

/* The guide's odds tell more than who wins with open hands: a play that wins by a wide margin also survives a wrong
 * guess. Chances that are flattened by these factors keep that margin. */
enum { FLATTENINGS = 2 };

/* All but the counts are means over the layouts, by weight. */
typedef struct Tally {
  ShedAdvisedMove move;
  double doubt; /* the share of the layouts that are only estimated */
  double flattened[FLATTENINGS];
} Tally;

typedef struct Survey {
  Tally *tallies; /* by falling chance */
  size_t count;
  uint32_t layouts;
  bool exhaustive, complete;
  uint64_t nodes;
} Survey;

/* With so few cards in all hands together, every layout is proved. */
enum { CARDS_OF_SMALL_ENDGAME = 15 };

/* The view is valid, and the seat on turn hides nothing. Fails only for want of memory; otherwise `tallies` must be
 * freed. Without `proving` nothing is searched, which the trainers use to play many games. */
ShedStatus survey_take(Survey *survey, const ShedRules *rules, const ShedView *view, ShedSampling sampling,
                       bool proving, const ShedLimits *limits);

#endif
