/* The guide's network in floating point, for training: see core/search/guide/guide.h for its shape. */
#ifndef SHED_TOOLS_NETWORK_H
#define SHED_TOOLS_NETWORK_H

#include "game/random.h"
#include "search/guide/guide.h"

typedef struct Weights {
  alignas(64) float position[POSITION_ROWS][TRUNK];
  float play[PLAY_ROWS][HEAD];
  float mix[TRUNK][HEAD];
  float odds[HEAD];
  float cost[HEAD];
} Weights;

typedef struct Network {
  Weights weights, gradient;
  Weights mean, square; /* of the gradient, for Adam */
  Guide guide;          /* the weights as the search uses them */
  long updates;
} Network;

/* What the network should have guessed about a play. */
typedef struct Lesson {
  ShedPlay play;
  float chance;
  float cost;
} Lesson;

static inline float random_fraction(Random *random) { return (float)(random_next(random) >> 40) / (1 << 24); }

void network_start_at_random(Network *network, Random *random);
void network_start_from_guide(Network *network);

/* Adds to the gradient, and returns the sum of the squared errors of the chances. */
float network_learn(Network *network, const ShedRules *rules, const ShedPosition *at, const Hand *hands,
                    const Lesson *lessons, int count);

/* Takes one step down the gradient, and brings the guide up to date. With `rows_only`, the dense layers stay. */
void network_update(Network *network, float rate, bool rows_only);

#endif
