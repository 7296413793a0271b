/* Learns the weights of core/advice/preference.h from trials. In a trial a coin picks between the favourite and a
 * rival, and the game goes on. Since only the coin tells the two cases apart, the difference in how the games end is
 * caused by the play, and a regression of it on the difference in the plays' traits finds what each trait is worth. */
#ifndef SHED_TOOLS_LEARN_PREFERENCE_H
#define SHED_TOOLS_LEARN_PREFERENCE_H

#include "tools/advice/games.h"

typedef struct Trial {
  float measures[MEASURES]; /* the rival's, less the favourite's */
  uint16_t rival[TRAITS], favourite[TRAITS];
  float dose;      /* how far the coin fell towards the rival, times what a unit of score is worth in wins here */
  float advantage; /* how much better than expected the game then went for the side that chose */
} Trial;

typedef struct PreferenceLearner {
  float weights[PREFERENCE_WEIGHTS]; /* a score is in logarithms of the odds to win */
  Trial *trials;
  size_t count, capacity;
} PreferenceLearner;

/* Chooses for the seat on turn. If that was a trial, it is added, and its advantage is still to be set. */
ShedPlay preference_try(PreferenceLearner *learner, const Game *game, Random *random);

/* Fits the weights to all trials so far. */
void preference_fit(PreferenceLearner *learner);

#endif
