/* A hand cut into groups in advance, and the game in which both players are held to their cuts. */
#ifndef TESTS_SPLITS_H
#define TESTS_SPLITS_H

#include "search/hand.h"

/* groups[k] has one card for each group of k cards. */
typedef struct Split {
  ShedCards groups[LARGEST_GROUP + 1];
} Split;

typedef bool (*SplitTest)(const Split *split, const void *context);

/* Whether some way to cut the hand passes the test. */
bool splits_any(ShedCards hand, SplitTest test, const void *context);

/* Whether X, on lead, has a split that beats every split of Y when neither may be changed. */
bool splits_fixed_leader_wins(ShedCards x, ShedCards y);

#endif
