/* The numbers that steer the search. No verdict rests on them. Each has its value, and the step by which
 * core/tools/guide/tune_search tries it higher and lower. Odds and costs are the guide's, in 64ths. */
#ifndef SHED_CONSTANTS_H
#define SHED_CONSTANTS_H

/* The tuner makes variables of them. */
#ifndef CONSTANT
#define CONSTANT(name, value, step) enum { name = (value) };
#endif

/* What a rank counts for in the plain order and in the choice of a mark: the scale of their constants. */
enum { RANK_STEP = 16 };

/* Pruning (aim.h). The tuner's deals are not close, so it would prune more than suits those that are. */
CONSTANT(ODDS_AT_WIDTH_1, -64, 32)
CONSTANT(RISE_AT_WIDTH_1, 144, 32)
CONSTANT(ODDS_AT_WIDTH_2, -160, 32)
CONSTANT(RISE_AT_WIDTH_2, 96, 24)
CONSTANT(ODDS_AT_WIDTH_3, -224, 32)
CONSTANT(RISE_AT_WIDTH_3, 32, 12)
CONSTANT(COST_OF_SMALL_PROOF, 48, 24)

/* The plain order, and where it is used (guide/order.h) */
CONSTANT(ODDS_OF_CLEAR_LOSS, -67, 40)
CONSTANT(PLAIN_FOR_CARD, -35, 12)
CONSTANT(PLAIN_FOR_SPLIT, 134, 60)
CONSTANT(PLAIN_FOR_PINNED, 45, 40)
CONSTANT(PLAIN_FOR_LONE_SOLO, -17, 50)
CONSTANT(PLAIN_FOR_TEAM_SOLO, 8, 50)

/* How fast each context learns (guide/history.h) */
CONSTANT(RATE_OF_MOVE, 62, 20)
CONSTANT(RATE_OF_LAST_PLAY, 120, 30)
CONSTANT(RATE_OF_HAND, 365, 90)
CONSTANT(RATE_OF_HAND_LEFT, 379, 60)
CONSTANT(RATE_OF_OPPONENTS, 488, 120)
CONSTANT(RATE_OF_OWN_SIDE, 210, 70)

/* Which group to mark (proof/reasons.h) */
CONSTANT(EASE_OF_PAIR, 45, 24)
CONSTANT(EASE_OF_TRIO, 91, 48)
CONSTANT(EASE_OF_FOUR, 359, 80)
CONSTANT(EASE_IF_PINNED, 93, 48)

#endif
