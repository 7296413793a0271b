/* Trains a network of core/search/net/net.h. The way forward is the library's own, with rounded weights. A batch notes
 * what fired on it, takes the errors back in floating point, and moves the exact weights, from which the others are
 * rounded.
 *
 * Threads may each have a batch for one learner. They take no locks: a lost step does no harm. */
#ifndef SHED_TOOLS_LEARNER_H
#define SHED_TOOLS_LEARNER_H

#include "advice/value.h"
#include "game/random.h"

typedef struct Learner Learner;
typedef struct Batch Batch;

/* Starts from the weights of `start`, or at random with just its shape. These functions end the program if they fail.
 */
Learner *learner_new(const Net *start, bool at_random);
void learner_free(Learner *learner);

/* The weights as they are now. */
const Net *learner_net(const Learner *learner);

void learner_save(const Learner *learner, const char *path);

enum { MOST_BATCH_POSITIONS = 4096, MOST_BATCH_CHOICES = 8 * MOST_BATCH_POSITIONS };

Batch *batch_new(Learner *learner);
void batch_free(Batch *batch);

/* Adds a position, and returns the slopes of the loss in its beliefs. They start at 0, for the caller to fill in. */
float *batch_add_position(Batch *batch, const NetPosition *position);

/* The same for a choice of the latest position, and its outputs. */
float *batch_add_choice(Batch *batch, const NetChoice *choice);

int batch_positions(const Batch *batch);

/* Takes one step down the gradient, and empties the batch. */
void batch_learn(Batch *batch, float rate);

/* The slopes that take the outputs from `guess` towards `target`. The stakes are learned only if they are in doubt. */
void value_blame(float *slopes, Value guess, Value target, bool stakes);

#endif
