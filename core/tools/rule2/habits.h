/* Words that have the same class, leads aside, and fare alike when led, have the same habit. There are few habits,
 * so the induction step can be checked for every way to put four of them side by side. */
#ifndef SHED_TOOLS_HABITS_H
#define SHED_TOOLS_HABITS_H

#include "outlook.h"

enum { KINDS_IN_A_DEAL = 4, MOST_HABITS = 1024, EXAMPLE_TEXT = 64 };

/* More leads than any need, so that it stands for "without limit" even in a sum of four. */
enum { LEADS_UNBOUNDED = 10000 };

typedef struct Habit {
  Class class;  /* with no leads */
  Outlook lead; /* its needs count the leads of all four kinds, this one's too */
  bool has_ties;
  int fewest_leads, most_leads; /* among the words of this habit */
  char example[EXAMPLE_TEXT];
} Habit;

typedef struct Habits {
  Habit all[MOST_HABITS];
  int count;
} Habits;

/* Records some words under their habit. */
void habits_add(Habits *habits, const Habit *habit);

typedef struct StepReport {
  long deals;
  const Habit *fault[KINDS_IN_A_DEAL]; /* the habits for which the step fails */
} StepReport;

/* The induction step, for every deal of four habits of which at most two have ties. The formula's word is taken at the
 * end of the trick. In the worst view, some lead must win if the formula says that X wins. In the best view, every
 * lead must lose if it says that X loses. */
bool habits_keep_step(const Habits *habits, View view, StepReport *report);

#endif
