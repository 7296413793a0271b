#include "api/notation/jokers.h"

#include <strings.h>

static const struct {
  const char *spelling;
  uint8_t usual; /* its rank when no other joker says otherwise */
  bool certain;  /* no tool gives it the other rank */
} names[JOKER_NAMES] = {
    [JOKER_SMALL] = {"小王", SMALL_JOKER, true}, [JOKER_BIG] = {"大王", BIG_JOKER, true},
    [JOKER_LOWER_R] = {"r", SMALL_JOKER, false}, [JOKER_R] = {"R", BIG_JOKER, true},
    [JOKER_LOWER_W] = {"w", SMALL_JOKER, true},  [JOKER_W] = {"W", BIG_JOKER, true},
    [JOKER_B] = {"B", SMALL_JOKER, false},       [JOKER_X] = {"X", SMALL_JOKER, false},
    [JOKER_D] = {"D", BIG_JOKER, true},          [JOKER_Y] = {"Y", SMALL_JOKER, false},
    [JOKER_Z] = {"Z", BIG_JOKER, true},          [JOKER_SJ] = {"SJ", SMALL_JOKER, true},
    [JOKER_BJ] = {"BJ", SMALL_JOKER, false},     [JOKER_RJ] = {"RJ", BIG_JOKER, true},
    [JOKER_CJ] = {"CJ", BIG_JOKER, true},        [JOKER_BWJ] = {"BWJ", SMALL_JOKER, true},
    [JOKER_LOWER_X] = {"x", SMALL_JOKER, false},
};

const char *joker_spelling(JokerName name) { return names[name].spelling; }

JokerName joker_find(const char *spelling) {
  for (JokerName name = JOKER_LOWER_R; name < JOKER_NAMES; name++) {
    bool case_matters = name <= JOKER_LOWER_X;
    if ((case_matters ? strcmp : strcasecmp)(names[name].spelling, spelling) == 0) return name;
  }
  return JOKER_NAMES;
}

static void order_set(Jokers *jokers, JokerName small, JokerName big) {
  jokers->ranks[small] = SMALL_JOKER;
  jokers->ranks[big] = BIG_JOKER;
}

/* A deck has one joker of each rank, so a certain name leaves the other rank to its partner. Our own r is exempt:
 * beside another small joker it is more likely a slip than the big one. */
static bool partner_settle(Jokers *jokers, JokerName known, JokerName partner) {
  if (!names[known].certain) return false;
  if (!names[partner].certain && partner != JOKER_LOWER_R)
    jokers->ranks[partner] = SMALL_JOKER + BIG_JOKER - names[known].usual;
  return true;
}

/* `first` comes before `second` in JokerName. */
static bool pair_settle(JokerName first, JokerName second, Jokers *jokers, ApiError *error) {
  if (first == JOKER_LOWER_R && second == JOKER_B)
    order_set(jokers, JOKER_B, JOKER_LOWER_R);
  else if ((first == JOKER_X && second == JOKER_Y) || (first == JOKER_LOWER_X && second == JOKER_X))
    order_set(jokers, first, second);
  else if (!partner_settle(jokers, first, second) && !partner_settle(jokers, second, first))
    return api_fail(error, API_mixed_jokers, "hands", api_text("first", names[first].spelling),
                    api_text("second", names[second].spelling));
  return true;
}

static bool names_settle(JokerSet used, Jokers *jokers, ApiError *error) {
  for (JokerName name = 0; name < JOKER_NAMES; name++)
    jokers->ranks[name] = names[name].certain || used >> name & 1 ? names[name].usual : 0;
  /* In a play, r is our own small joker, unless the deal has a B and it may be the R of BR. */
  if (!(used >> JOKER_B & 1)) jokers->ranks[JOKER_LOWER_R] = SMALL_JOKER;
  /* A lone joker beats every other card whatever its rank, and three are refused as more than a deck has. */
  if (__builtin_popcount(used) != 2) return true;
  return pair_settle((JokerName)__builtin_ctz(used), (JokerName)__builtin_ctz(used & (used - 1)), jokers, error);
}

bool jokers_settle(JokerSet used, Jokers *jokers, ApiError *error) {
  const JokerSet either_x = 1U << JOKER_LOWER_X | 1U << JOKER_X;
  if ((used & either_x) == either_x) return names_settle(used, jokers, error);
  if (!names_settle(used & either_x ? (used & ~either_x) | 1U << JOKER_X : used, jokers, error)) return false;
  jokers->ranks[JOKER_LOWER_X] = jokers->ranks[JOKER_X];
  return true;
}

bool jokers_settle_unseen(JokerSet used, JokerName small, bool other_may_hide, Jokers *jokers, ApiError *error) {
  if (small != JOKER_NAMES && !jokers->ranks[small]) jokers->ranks[small] = SMALL_JOKER;
  if (!other_may_hide || __builtin_popcount(used) != 1) return true;
  JokerName name = (JokerName)__builtin_ctz(used);
  if (names[name].certain || name == JOKER_LOWER_R || name == small) return true;
  return api_fail(error, API_lone_joker, "hands", api_text("text", names[name].spelling));
}
