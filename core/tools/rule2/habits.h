/* Words that have the same class, leads aside, and fare alike when led, have the same habit. There are few habits,
 * so the induction step can be checked for every way to put four of them side by side. */
#ifndef TESTS_HABITS_H
#define TESTS_HABITS_H

#include "words.h"

enum { KINDS_IN_A_DEAL = 4, MOST_HABITS = 1024 };

typedef struct Habit {
  Summary summary; /* with no leads */
  Outlook lead;    /* its needs count the leads of all four kinds, this one's too */
  bool has_ties;
  int8_t fewest_leads, most_leads; /* among the words of this habit */
  Word example;
} Habit;

typedef struct Habits {
  Habit all[MOST_HABITS];
  int count;
} Habits;

/* Records the word under its habit. */
void habits_add(Habits *habits, Opening opening, Class class);

typedef struct StepReport {
  long deals;
  Word fault[KINDS_IN_A_DEAL]; /* examples of the habits for which the step fails */
} StepReport;

/* The induction step: the formula says that X wins just when some lead wins, taking the formula's word at the end
 * of the trick. Checks it for every deal of `kinds` habits of which at most two have ties. */
bool habits_keep_step(const Habits *habits, int kinds, StepReport *report);

#endif
