/* Which to play, of choices whose chances are too close to tell apart. A chance supposes that all hands are open from
 * then on, but at the table neither the partner nor an opponent sees them. So a score ranks such choices by how well
 * they do when nobody does. core/tools/advice/train_preference.c learns it from the outcomes of such games. */
#ifndef SHED_PREFERENCE_H
#define SHED_PREFERENCE_H

#include "advice/situation.h"
#include "advice/survey.h"

enum { TURN_CLASSES = 8, ANSWER_CLASSES = 5, CHOICE_ACTS = 2 * SHAPES /* a play or a pass, by the trick's shape */ };

/* The score is a weighted sum of some measures from the survey, and of one weight from each block. */
enum {
  MEASURES = 1 + FLATTENINGS,
  PREFER_BY_RANK = MEASURES,
  PREFER_BY_SIZES = PREFER_BY_RANK + ROLES * CHOICE_ACTS * SHED_RANKS,
  PREFER_BY_KIND = PREFER_BY_SIZES + ROLES * CHOICE_ACTS * SIZE_CLASSES * SIZE_CLASSES,
  PREFER_BY_TURNS = PREFER_BY_KIND + STANCES * SHED_KINDS * SIZE_CLASSES,
  PREFER_BY_ANSWERS = PREFER_BY_TURNS + STANCES * CHOICE_ACTS * TURN_CLASSES * SIZE_CLASSES,
  PREFER_BY_SPLIT = PREFER_BY_ANSWERS + STANCES * CHOICE_ACTS * ANSWER_CLASSES * TURN_CLASSES,
  PREFER_BY_NEIGHBOURS = PREFER_BY_SPLIT + STANCES * CHOICE_ACTS * 4 * HEIGHTS,
  PREFER_BY_REST = PREFER_BY_NEIGHBOURS + STANCES * CHOICE_ACTS * 3 * 3 * SIZE_CLASSES,
  PREFER_BY_KICKER = PREFER_BY_REST + SHED_MAX_SEATS * 6 * 4 * 5,
  PREFERENCE_WEIGHTS = PREFER_BY_KICKER + 2 * 3 * 3 + 1,
  TRAITS = 9,
  PREFERENCE_ONE = 256 /* weights are in 256ths */
};

typedef struct Traits {
  double measures[MEASURES];
  uint16_t rows[TRAITS];
} Traits;

Traits preference_traits(const ShedRules *rules, const ShedView *view, const Tally *tally);

/* How many of the first choices of a survey may be preferred. Where every layout is proved, they are exact ties. */
size_t preference_candidates(const Survey *survey);

/* The index of the choice to play. */
size_t preference_choose(const ShedRules *rules, const ShedView *view, const Survey *survey);

#endif
