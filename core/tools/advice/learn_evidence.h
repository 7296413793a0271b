/* Learns the weights of core/advice/evidence.h, by making the hands that seats really held as likely as possible. */
#ifndef SHED_TOOLS_LEARN_EVIDENCE_H
#define SHED_TOOLS_LEARN_EVIDENCE_H

#include "advice/evidence.h"
#include "tools/advice/games.h"

typedef struct EvidenceLearner {
  float weights[EVIDENCE_ROWS][GROUP_SIZES];
  float squares[EVIDENCE_ROWS][GROUP_SIZES]; /* of the gradients so far, for AdaGrad */
  double gain; /* the logarithm of how much likelier the true hands were than by the deal alone, before learning them */
  long lessons;
} EvidenceLearner;

/* Learns from what the seat on turn would have guessed about another seat. */
void evidence_learn(EvidenceLearner *learner, const Game *game, int seat);

#endif
