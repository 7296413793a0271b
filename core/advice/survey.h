/* Appraises every choice of a view. The actor scores each, and sure wins are looked for. Then come three passes through
 * the layouts:
 *
 *   1. estimates: how well each explains the history, the guide's odds for open hands, and the critic's values for
 * hidden ones;
 *   2. playouts, for the few best choices if they are close;
 *   3. proofs, which replace the odds.
 *
 * A limit stops it only between two layouts, so the outcome is the same however often it was stopped. */
#ifndef SHED_SURVEY_H
#define SHED_SURVEY_H

#include "advice/discriminator.h"
#include "advice/layouts.h"
#include "advice/likelihood.h"
#include "analysis/prover.h"

/* With so few cards in all hands together, every layout is proved; with a few more, if there is no sampling. */
enum { CARDS_OF_SMALL_ENDGAME = 15, CARDS_OF_EXHAUSTIVE_ENDGAME = 18 };

/* What is known of one choice. The sums are over layouts, by their weights. */
typedef struct Appraisal {
  ShedAdvisedMove move; /* its chance is the sum for the proved layouts alone */
  double guessed;       /* the sum for the others */
  Value value;          /* the sum of the critic's */
  double surprise;      /* the sum of what the playouts' utilities exceed the critic's by */
  double score;         /* the actor's */
  double nudge;         /* what the actor and the playouts add to the critic's mean utility, after their passes */
  int doublings;        /* if it is a sure win while a partner passes: see sure.h */
  bool unopposed;       /* it is sure whatever a partner does */
} Appraisal;

typedef enum SurveyPass { PASS_OF_ESTIMATES, PASS_OF_PLAYOUTS, PASS_OF_PROOFS, SURVEY_COMPLETE } SurveyPass;

/* It points into itself, so it must not be copied. */
typedef struct Survey {
  ShedRules rules;
  ShedView view;
  ShedSampling sampling;
  ShedObjective objective;
  Prover prover; /* a layout counts as a node; the solver is made for the first proof */
  Layouts layouts;
  Beliefs beliefs;
  Discriminator discriminator;
  Likelihoods likelihoods;
  double *weights; /* of the layouts that the first pass has been through */
  HiddenGame game; /* in the present layout */
  size_t count;    /* of choices, and of the items of these arrays */
  Appraisal *appraisals;
  ShedPlay *plays;
  int16_t *odds; /* in the present layout */
  SurveyPass pass;
  uint32_t estimated, done; /* the layouts that the first pass has been through, and the present one */
  double weight;            /* of those of the first */
  size_t contenders;        /* the present pass is for the first so many choices */
  double unplayed;          /* the weight of light layouts that no playout has stood for yet */
  uint64_t nodes_of_proofs; /* spent */
} Survey;

/* The view is valid, and the seat on turn hides nothing. False if memory ran out; close it in either case. */
bool survey_open(Survey *survey, const ShedRules *rules, const ShedView *view, ShedSampling sampling);
void survey_close(Survey *survey);

/* Forgets what was found, and sets the objective, which is SHED_FOR_WIN at first. */
void survey_restart(Survey *survey, ShedObjective objective);

/* The most bytes that an open survey holds, however many layouts it takes. */
size_t survey_memory(const ShedRules *rules, const ShedView *view);

/* It gets through one layout whatever the limits, and fails only for want of memory. */
ShedStatus survey_run(Survey *survey, const ShedLimits *limits);

/* The mean chance with open hands. It is 0 or 1 just if that is proved in every layout. */
double survey_chance(const Survey *survey, const Appraisal *appraisal);

/* The best estimate for the table. */
ShedProspect survey_prospect(const Survey *survey, const Appraisal *appraisal);

#endif
