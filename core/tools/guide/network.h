/* The guide's network in floating point, for training: see core/search/guide/network.h for its shape. */
#ifndef SHED_TOOLS_NETWORK_H
#define SHED_TOOLS_NETWORK_H

#include "search/guide/guide.h"
#include "tools/floats.h"
#include "tools/guide/games.h"

enum { CIRCUMSTANCES = 32 };

/* A linear guess at what a search will find at a node, whichever play it takes (reinforce.h). It is not shipped. */
typedef struct Baseline {
  float circumstances[CIRCUMSTANCES];
  float units[HEAD];
} Baseline;

/* Scores are in SCORE_ONEs here. The members are grouped by their rate of learning. */
typedef struct Weights {
  alignas(64) float position[POSITION_ROWS][TRUNK];

  float play[PLAY_ROWS][HEAD];

  float mix[TRUNK][HEAD];
  float odds[HEAD];
  float cost[HEAD];

  float score[POLICIES][HEAD];
  Baseline work[POLICIES], narrowness[POLICIES];

  float cues[POLICIES][CUES];
  float doubt[POLICIES];
  float play_scores[PLAY_ROWS];
} Weights;

typedef struct Network {
  Weights weights, gradient;
  Weights mean, square; /* of the gradient, for Adam */
  Guide guide;          /* the weights as the search uses them */
  long updates;
} Network;

void network_start_at_random(Network *network, Random *random);

/* Both say on standard error why they fail. */
bool network_load(Network *network, const char *path);
bool network_save(const Network *network, const char *path);

/* The way of one position through the network, and back. */
typedef struct PositionPass {
  Hand hands[SHED_MAX_SEATS];
  FeatureContext context;
  Row rows[MOST_POSITION_FEATURES];
  int firing[TRUNK];
  int row_count, firing_count;
  float trunk[TRUNK], mixed[HEAD], blame[HEAD];
} PositionPass;

typedef struct PlayPass {
  Row rows[MOST_PLAY_FEATURES];
  int row_count;
  float head[HEAD];
  float blame[HEAD]; /* the caller adds the loss's slope in each unit */
} PlayPass;

/* Read the position; read and blame each play; then blame the position. That adds to the gradient. */
void network_read_position(const Network *network, const Game *game, PositionPass *position);
void network_read_play(const Network *network, const PositionPass *position, ShedPlay play, PlayPass *pass);
void network_blame_play(Network *network, PositionPass *position, PlayPass *pass);
void network_blame_position(Network *network, const PositionPass *position);

/* Weights whose rate is 0 stay as they are. */
typedef struct Rates {
  float position, play, dense, score_units, score_terms;
} Rates;

/* Takes one step down the gradient, and brings the guide up to date. The rates fall as `progress` goes from 0 to 1. */
void network_update(Network *network, Rates rates, float progress);

#endif
