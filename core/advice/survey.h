/* Looks at every choice of a view in each of its layouts, and sums up what is proved and what is estimated. The guide
 * goes through the layouts first, and then proofs replace its estimates. A limit stops it only between two layouts, so
 * the outcome is the same however often it was stopped. */
#ifndef SHED_SURVEY_H
#define SHED_SURVEY_H

#include "advice/layouts.h"
#include "analysis/prover.h"

/* The guide's odds tell more than who wins with open hands: a play that wins by a wide margin also survives a wrong
 * guess. Chances whose odds were first divided by some factor keep that margin. */
enum { FLATTENINGS = 2 };

/* With so few cards in all hands together, every layout is proved; with a few more, if there is no sampling. */
enum { CARDS_OF_SMALL_ENDGAME = 15, CARDS_OF_EXHAUSTIVE_ENDGAME = 18 };

/* All but the counts are by weight: sums while the surveyor works, and means in a survey. */
typedef struct Tally {
  ShedAdvisedMove move; /* until the survey is read, its chance is that of the proved layouts alone */
  double guessed;       /* the chance in the other layouts */
  double doubt;         /* their weight */
  double flattened[FLATTENINGS];
} Tally;

/* It points into itself, so it must not be copied. */
typedef struct Surveyor {
  ShedRules rules;
  ShedView view;
  Prover prover; /* a layout counts as a node; the solver is made for the first proof */
  Layouts layouts;
  size_t count; /* of choices, and of the items of these arrays */
  Tally *tallies;
  ShedPlay *plays;
  int16_t *odds;            /* in the present layout */
  uint32_t guided, proved;  /* the layouts that each pass has been through */
  double weight;            /* of those of the first */
  size_t contenders;        /* the first so many choices get proofs */
  uint64_t nodes_of_proofs; /* spent */
  bool complete;
} Surveyor;

/* The view is valid, and the seat on turn hides nothing. False if memory ran out; close it in either case. */
bool surveyor_open(Surveyor *surveyor, const ShedRules *rules, const ShedView *view, ShedSampling sampling);
void surveyor_close(Surveyor *surveyor);

/* The most bytes that an open surveyor holds. */
size_t surveyor_memory(const ShedRules *rules, const ShedView *view);

/* The first pass alone, which the trainers use to play many games. It gets through one layout whatever the limits. */
void surveyor_guess(Surveyor *surveyor, const ShedLimits *limits);

/* Both passes. Fails only for want of memory. */
ShedStatus surveyor_run(Surveyor *surveyor, const ShedLimits *limits);

typedef struct Survey {
  Tally *tallies; /* by falling chance; NULL if memory ran out, and otherwise to be freed */
  size_t count;
} Survey;

/* What the runs so far have found. There must have been one. */
Survey surveyor_read(const Surveyor *surveyor);

#endif
