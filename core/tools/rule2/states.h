/* Turns the closed form into the smallest automaton that gives the same classes. */
#ifndef SHED_TOOLS_STATES_H
#define SHED_TOOLS_STATES_H

#include "linear/word.h"

/* The margin of the library's automaton. With less, some words of one deck would be in doubt. */
enum { LIBRARY_MARGIN = 3 };

typedef struct Derived {
  Automaton automaton;
  int state_count, class_count;
} Derived;

Derived states_derive(int margin);
void derived_free(Derived *derived);

#endif
