/* The discriminator tells the true layout from others that were drawn by the actor's beliefs. So it learns what those
 * miss, since they take each rank by itself: above all, that a hand which has made some plays is tidier than a dealt
 * one. It reads a position as the actor does, and its choices are layouts. */
#ifndef SHED_DISCRIMINATOR_H
#define SHED_DISCRIMINATOR_H

#include "advice/actor.h"

/* Each seat on turn has a block of rows for each of the other seats. */
enum {
  HELD_GROUP = 0,                             /* rank, size, part in a chain */
  HELD_RUN = HELD_GROUP + SHED_RANKS * 4 * 3, /* width, start, length */
  HELD_TURNS = HELD_RUN + 3 * 12 * 8,         /* size, the turns that the hand takes */
  HELD_LOOSE = HELD_TURNS + 21 * 12,          /* loose solos below the 2, and loose pairs */
  HELD_LOWEST = HELD_LOOSE + 7 * 6,           /* solo, pair or trio; the lowest loose one */
  HELD_WASTE = HELD_LOWEST + 3 * 16,          /* its plays so far, and the turns that they failed to save */
  HELD_BROKEN = HELD_WASTE + 6 * 8, /* width, ranks that were in a run when the history began, and are not now */
  HELD_ROWS = HELD_BROKEN + 3 * 10,

  DISCRIMINATOR_POSITION_ROWS = ACTOR_POSITION_ROWS,
  DISCRIMINATOR_CHOICE_ROWS = SHED_MAX_SEATS * OTHERS * HELD_ROWS
};

/* Raise it when a row changes its meaning. */
#define DISCRIMINATOR_VERSION ACTOR_VERSION

#define DISCRIMINATOR_LAYOUT LAYOUT_MIX4(ACTOR_LAYOUT, HELD_RUN, HELD_LOOSE, HELD_WASTE, HELD_ROWS)

extern const Net discriminator_net;

/* The discriminator at work on one observation. */
typedef struct Discriminator {
  const Net *net;
  ShedCards played[SHED_MAX_SEATS], chained[SHED_MAX_SEATS]; /* in the history, and there in chains */
  int plays[SHED_MAX_SEATS];
  NetPosition position;
} Discriminator;

void discriminator_read(Discriminator *discriminator, const Net *net, const Observation *seen);

/* The logarithm of how much likelier a layout is than the beliefs say, up to a constant. `choice` is for the trainer.
 */
double discriminator_score(const Discriminator *discriminator, const ShedRules *rules, const ShedPosition *layout,
                           NetChoice *choice);

#endif
