/* Solves the first trick in every word, of any length, in every context at once.
 *
 * A word is cut into a lower and an upper part. The lower part matters only through its Station: its level and its
 * state, which allow a bounded set of courses. The upper part matters only through its Table: the outlook of each of
 * those courses. A table follows from the one a letter higher, so the search for all tables comes to an end. */
#ifndef SHED_TOOLS_TRICKS_H
#define SHED_TOOLS_TRICKS_H

#include "habits.h"

typedef struct TrickCounts {
  long tables;
  int most_courses; /* at one station */
} TrickCounts;

/* Adds the habit of every word, in each view. */
TrickCounts tricks_find_habits(const Automaton *automaton, Habits habits[VIEWS]);

#endif
