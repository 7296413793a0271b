/* An outlook says in which contexts the player on turn wins, from some point of a trick in one kind.
 * Millions of words share some thousands of outlooks, so each is stored once and known by its number. */
#ifndef TESTS_OUTLOOK_H
#define TESTS_OUTLOOK_H

#include "linear/class.h"

/* Some kinds taken together, as far as the formula and the end of the game can tell them apart. */
typedef struct Summary {
  Class class;
  bool x_holds, y_holds; /* has any group in them */
} Summary;

#define SUMMARY_ZERO ((Summary){.class = CLASS_ZERO})

static inline Summary summary_mirror(Summary summary) {
  return (Summary){class_mirror(summary.class), summary.y_holds, summary.x_holds};
}

static inline Summary summary_add(Summary a, Summary b) {
  return (Summary){class_add(a.class, b.class), a.x_holds || b.x_holds, a.y_holds || b.y_holds};
}

/* A context is a summary of the other kinds, leads aside: two counts of halves, a nudge and four flags. */
enum { CONTEXTS = 3 * 3 * 5 * 16 };

int summary_context(Summary summary);

/* A need is the fewest leads with which X wins. */
enum { NEED_NONE = -100, NEED_UNMET = 100 };

/* The leads that must be added to `total` for the formula to say that X wins on lead. */
int class_need(Class total);

typedef uint16_t Outlook;

enum { OUTLOOK_LOST = 0 };

/* Call once, before the functions below. */
void outlooks_start(void);

int outlook_need(Outlook outlook, int context);

/* X is on lead, and the formula is taken at its word. */
Outlook outlook_by_formula(Class class);

/* X has played the last group of this kind: a win if the context holds no other. */
Outlook outlook_going_out(void);

/* X chooses between two ways to go on. */
Outlook outlook_either(Outlook a, Outlook b);

/* The outlook of the player who is not on turn. */
Outlook outlook_reverse(Outlook outlook);

/* Every need is raised by `leads`. */
Outlook outlook_raise(Outlook outlook, int leads);

/* Ends the program: a limit or an assumption of the induction does not hold. */
_Noreturn void induction_abandon(const char *reason);

#endif
