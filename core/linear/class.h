/* The formula for Rule 2. Each of the four kinds has a class, and the sum of the classes says who wins on lead.
 * X is the player whose chances are asked about, and Y the other. docs/theory.md explains the terms. */
#ifndef SHED_CLASS_H
#define SHED_CLASS_H

#include <stdbool.h>
#include <stdint.h>

/* What some kinds are worth to X. */
typedef struct Class {
  int64_t leads;     /* how often X gains the lead, less how often X gives it away */
  int8_t x_halves;   /* halves of a lead that X gains by keeping a group here for the last play */
  int8_t y_halves;   /* the same for Y; neither is counted beyond WHOLE_LEAD */
  int8_t nudge;      /* 1 or -1 from a tied top; two of one sign make a lead */
  bool x_is_stopped; /* Y can go out by beating groups of X alone, even if X keeps back the weakest of each kind */
  bool y_is_stopped;
  bool x_holds, y_holds; /* has any group in these kinds */
} Class;

enum { WHOLE_LEAD = 2 };

/* The class of no cards. */
#define CLASS_ZERO ((Class){.x_is_stopped = true, .y_is_stopped = true})

/* One half of a lead is not proved for a few words, all longer than a deck allows. So each word has two classes, the
 * worst and the best that it could be for X. A verdict is proved if it is the same under both bounds. */
typedef enum Bound { BOUND_LOWER, BOUND_UPPER, BOUNDS } Bound;

/* The same from Y's side. */
static inline Class class_mirror(Class class) {
  return (Class){.leads = -class.leads,
                 .x_halves = class.y_halves,
                 .y_halves = class.x_halves,
                 .nudge = -class.nudge,
                 .x_is_stopped = class.y_is_stopped,
                 .y_is_stopped = class.x_is_stopped,
                 .x_holds = class.y_holds,
                 .y_holds = class.x_holds};
}

static inline int8_t halves_add(int a, int b) { return a + b < WHOLE_LEAD ? a + b : WHOLE_LEAD; }

static inline Class class_add(Class a, Class b) {
  return (Class){.leads = a.leads + b.leads,
                 .x_halves = halves_add(a.x_halves, b.x_halves),
                 .y_halves = halves_add(a.y_halves, b.y_halves),
                 .nudge = a.nudge + b.nudge,
                 .x_is_stopped = a.x_is_stopped && b.x_is_stopped,
                 .y_is_stopped = a.y_is_stopped && b.y_is_stopped,
                 .x_holds = a.x_holds || b.x_holds,
                 .y_holds = a.y_holds || b.y_holds};
}

/* The lead that the fractions give to X, or take away. */
static inline int class_bonus(Class total) {
  if (total.nudge >= WHOLE_LEAD) return 1;
  if (total.nudge <= -WHOLE_LEAD) return -1;
  if (total.x_halves == WHOLE_LEAD && total.y_halves == 0) return 1;
  if (total.y_halves == WHOLE_LEAD && total.x_halves == 0) return -1;
  return 0;
}

/* Whether X wins on lead, given the sum over all kinds. */
static inline bool class_leader_wins(Class total) {
  return !total.x_is_stopped && total.leads + class_bonus(total) >= 0;
}

#endif
