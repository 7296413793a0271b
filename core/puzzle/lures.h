/* The choices that tempt a player, in the order in which they do. Nothing here decides who wins. */
#ifndef SHED_LURES_H
#define SHED_LURES_H

#include "analysis/inquiry.h"

typedef enum Instinct {
  INSTINCT_LONGEST, /* lead the longest play, lowest first; follow as low as you can, and pass last */
  INSTINCT_GUIDE,   /* play what the guide likes best */
  INSTINCTS
} Instinct;

/* A player tries only so many plays by instinct before thinking. */
enum { MOST_LURES = 3 };

typedef struct Lures {
  ShedPlay plays[INSTINCTS][MOST_LURES];
  size_t count;   /* for each instinct */
  size_t choices; /* legal ones in all */
  uint32_t kinds; /* bit k is set if one of those is of ShedKind k */
  int best_odds;  /* the guide's, for its first choice */
} Lures;

/* There are none if memory runs out, which stops the inquiry. */
Lures lures_find(Inquiry *inquiry, const ShedPosition *position);

#endif
