/* Teaches the policy which winning play gives the smallest proof, by REINFORCE: a search draws the order of its best
 * moves at random, and the draws that took less work than expected become likelier. */
#ifndef SHED_TOOLS_REINFORCE_H
#define SHED_TOOLS_REINFORCE_H

#include "tools/guide/network.h"

enum { MOST_CANDIDATES = 6 };

typedef struct Candidate {
  ShedPlay play;
  Cue history_cues[HISTORY_CUES];
  float doubt;
  float surprise; /* how often it was drawn, less how often it was expected to be */
} Candidate;

/* One node whose order was drawn, and what came of it. */
typedef struct Decision {
  Game game;
  Candidate candidates[MOST_CANDIDATES]; /* the first is the policy's own choice */
  int count;
  bool has_history;
  float circumstances[CIRCUMSTANCES]; /* what the search knew before the draw, and the network does not */
  float weight;                       /* how many such nodes it stands for */
  float work;
  float narrowness; /* of the proof */
  enum { DECISION_WON, DECISION_LOST, DECISION_CUT_OFF } end;
} Decision;

/* Adds to the network's gradient. */
void decision_learn(Network *network, const Decision *decision);

#endif
