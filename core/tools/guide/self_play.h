/* Teaches the guide's odds and costs on games that it plays against itself. What it estimates about a play is taught to
 * agree with what it estimates one play later, and with the rules and the bound where those decide. No deal is solved,
 * so large positions cost no more than small ones. */
#ifndef SHED_TOOLS_SELF_PLAY_H
#define SHED_TOOLS_SELF_PLAY_H

#include "tools/guide/network.h"

enum { GAMES = 1024, MOST_CHOICES = 4096 };

typedef struct Turn {
  Hand hands[SHED_MAX_SEATS];
  ShedPlay plays[MOST_CHOICES + 1];
  float odds[MOST_CHOICES + 1], cost[MOST_CHOICES + 1];
  int count;
} Turn;

/* Many games go on at once, so that the positions of a batch differ. */
typedef struct SelfPlay {
  Network *network;
  Random *random;
  Variant variant;
  Game games[GAMES];
  int next_game;
  Turn turn, next_turn;
} SelfPlay;

void self_play_start(SelfPlay *self_play, Network *network, Variant variant, Random *random);

/* Adds one position to the network's gradient, and returns the mean squared error of its chances. */
float self_play_step(SelfPlay *self_play);

enum { MOST_STUDIED = 4 };

/* Some plays of a position that a search met, and what it found about the first of them. */
typedef struct Finding {
  Game game;
  ShedPlay plays[MOST_STUDIED];
  int count;
  ShedSide winner; /* or SHED_UNKNOWN */
} Finding;

/* Adds that position to the gradient. A winner takes the place of the estimate one play later. */
void self_play_study(SelfPlay *self_play, const Finding *finding);

#endif
