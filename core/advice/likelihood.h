/* How well a seat's hand explains its turns: the chance that the actor, holding it, would have made them. */
#ifndef SHED_LIKELIHOOD_H
#define SHED_LIKELIHOOD_H

#include "advice/playout.h"

enum { REMEMBERED_HANDS = 256 };

/* Start from zeros, for the layouts of one view. What a seat has seen there depends on its own hand alone, and late in
 * a game, when there are many turns to explain, the same few hands come up again and again. */
typedef struct Likelihoods {
  struct {
    ShedCards hand;
    double logarithm;
  } of[SHED_MAX_SEATS][REMEMBERED_HANDS];
} Likelihoods;

/* The logarithm of that chance. The game is left as it was. */
double likelihood_find(Likelihoods *known, HiddenGame *game, ShedObjective objective, int seat);

#endif
