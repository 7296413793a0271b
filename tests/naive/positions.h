/* Seeded rules and positions that reach the corners of the game far more often than fair deals do. */
#ifndef TESTS_POSITIONS_H
#define TESTS_POSITIONS_H

#include "game/random.h"

/* Any named rule set, often with bans and with the kicker switches turned. */
ShedRules random_rules(Random *random);

/* A valid position with 1 to `most_cards` cards in each hand, any seat on turn, and half of the time a play to beat.
 * Most come from a narrow band of ranks, so that chains, planes, bombs, ties and jokers are common.
 * Rules that need three hands get them, whatever `seats` says. */
ShedPosition random_position(Random *random, const ShedRules *rules, int seats, int most_cards);

#endif
