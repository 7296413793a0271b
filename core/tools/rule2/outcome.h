/* An outcome says in which contexts X wins from some point of a trick in one kind. A context is the sum of the other
 * kinds. All words share some thousands of outcomes, so each is stored once and known by its number. */
#ifndef SHED_TOOLS_OUTCOME_H
#define SHED_TOOLS_OUTCOME_H

#include "linear/trick.h"

/* A class, leads aside: two counts of halves, a nudge and four flags. */
enum { CONTEXTS = 3 * 3 * 5 * 16 };

int class_context(Class class);

/* A need is the fewest leads with which X wins. */
enum { NEED_NONE = -100, NEED_UNMET = 100 };

/* The leads that must be added to `total` for X to win at the end of a trick. With TURN_Y, X is then on lead. */
int class_need(Class total, Turn turn);

typedef uint16_t Outcome;

int outcome_need(Outcome outcome, int context);

/* The trick is over, and the formula is taken at its word. */
Outcome outcome_at_end(Class class, Turn turn);

/* The player on turn chooses between two ways to go on. */
Outcome outcome_choose(Outcome a, Outcome b, Turn turn);

/* Every need is raised by `leads`. */
Outcome outcome_raise(Outcome outcome, int leads);

#endif
