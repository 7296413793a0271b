/* The choices that tempt a player, in the order in which they do. Nothing here decides who wins. */
#ifndef SHED_TEMPTATIONS_H
#define SHED_TEMPTATIONS_H

#include "analysis/prover.h"

typedef enum Instinct {
  INSTINCT_LONGEST, /* lead the longest play, lowest first; follow as low as you can, and pass last */
  INSTINCT_GUIDE,   /* play what the guide likes best */
  INSTINCTS
} Instinct;

/* A player tries only so many plays by instinct before thinking. */
enum { MOST_TEMPTATIONS = 3 };

typedef struct Temptations {
  ShedPlay plays[INSTINCTS][MOST_TEMPTATIONS];
  size_t count;   /* for each instinct */
  size_t choices; /* legal ones in all */
  uint32_t kinds; /* bit k is set if one of those is of ShedKind k */
  int best_odds;  /* the guide's, for its first choice */
} Temptations;

/* There are none if memory runs out, which stops the prover. */
Temptations temptations_find(Prover *prover, const ShedPosition *position);

#endif
