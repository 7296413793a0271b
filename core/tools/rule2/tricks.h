/* Solves the first trick in every word, of any length, in every context at once.
 *
 * A word is cut into a lower and an upper part. The lower part matters only through its Station: its level and its
 * state, which allow a bounded set of courses. The upper part matters only through its Table: the outcome of each of
 * those courses. A table follows from the one a letter higher, so the search for all tables comes to an end. */
#ifndef SHED_TOOLS_TRICKS_H
#define SHED_TOOLS_TRICKS_H

#include "behaviours.h"

typedef struct TrickCounts {
  long tables;
  int most_courses; /* at one station */
} TrickCounts;

/* Adds the behaviour of every word, under each bound. */
TrickCounts tricks_find_behaviours(const Automaton *automaton, Behaviours behaviours[BOUNDS]);

#endif
