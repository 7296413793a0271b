/* Which joker is which. Tools disagree: BJ is the small joker beside RJ and the big one beside SJ. So a name gets its
 * rank from the other name in the deal. */
#ifndef API_JOKERS_H
#define API_JOKERS_H

#include "api/api.h"

enum { SMALL_JOKER = 13, BIG_JOKER = 14 };

typedef enum {
  JOKER_SMALL, /* 小王, or an encoding's integer */
  JOKER_BIG,
  JOKER_LOWER_R,
  JOKER_R,
  JOKER_LOWER_W,
  JOKER_W,
  JOKER_LOWER_X, /* the same as X, but in a deal that has both */
  JOKER_B,
  JOKER_X,
  JOKER_D,
  JOKER_Y,
  JOKER_Z,
  JOKER_SJ, /* this one and those below count only between separators */
  JOKER_BJ,
  JOKER_RJ,
  JOKER_CJ,
  JOKER_BWJ,
  JOKER_NAMES
} JokerName;

/* Bit i is JokerName i. */
typedef uint32_t JokerSet;

/* The rank of each name within one request; 0 where the deal does not settle it. */
typedef struct {
  uint8_t ranks[JOKER_NAMES];
} Jokers;

const char *joker_spelling(JokerName name);

/* The name with this ASCII spelling, or JOKER_NAMES. */
JokerName joker_find(const char *spelling);

/* Settles every name that the hands and the play on the table use, and those that mean the same in every tool. */
bool jokers_settle(JokerSet used, Jokers *jokers, ApiError *error);

/* Where hidden cards may hold the other joker, a lone name such as B has to be settled too. `small` is the name that
 * the request's encoding gives the small joker, or JOKER_NAMES. */
bool jokers_settle_unseen(JokerSet used, JokerName small, bool other_may_hide, Jokers *jokers, ApiError *error);

#endif
