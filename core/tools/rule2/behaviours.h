/* Words that have the same class, leads aside, and fare alike when led, have the same behaviour. There are few
 * behaviours, so the induction step can be checked for every way to put four of them side by side. */
#ifndef SHED_TOOLS_BEHAVIOURS_H
#define SHED_TOOLS_BEHAVIOURS_H

#include "outcome.h"

enum { KINDS_IN_A_DEAL = 4, MOST_BEHAVIOURS = 1024, EXAMPLE_TEXT = 64 };

/* More leads than any need, so that it stands for "without limit" even in a sum of four. */
enum { LEADS_UNBOUNDED = 10000 };

typedef struct Behaviour {
  Class class;  /* with no leads */
  Outcome lead; /* its needs count the leads of all four kinds, this one's too */
  bool has_ties;
  int fewest_leads, most_leads; /* among the words of this behaviour */
  char example[EXAMPLE_TEXT];
} Behaviour;

typedef struct Behaviours {
  Behaviour all[MOST_BEHAVIOURS];
  int count;
} Behaviours;

/* Records some words under their behaviour. */
void behaviours_add(Behaviours *behaviours, const Behaviour *behaviour);

typedef struct StepReport {
  long deals;
  const Behaviour *fault[KINDS_IN_A_DEAL]; /* the behaviours for which the step fails */
} StepReport;

/* The induction step, for every deal of four behaviours of which at most two have ties. The formula's word is taken at
 * the end of the trick. Under the lower bound, some lead must win if the formula says that X wins. Under the upper
 * bound, every lead must lose if it says that X loses. */
bool behaviours_keep_step(const Behaviours *behaviours, Bound bound, StepReport *report);

#endif
