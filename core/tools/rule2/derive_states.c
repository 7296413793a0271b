/* derive_states: writes core/linear/states.inc to standard output, from the closed form in formula.c. */
#include "states.h"

#include <stdio.h>
#include <stdlib.h>

enum { STATES_A_LINE = 4, CLASSES_A_LINE = 5 };

int main(void) {
  Derived derived = states_derive(LIBRARY_MARGIN);
  printf("/* Written by derive_states (core/tools/rule2). */\nenum { MARGIN = %d };\n", LIBRARY_MARGIN);
  printf("\nstatic const Class CLASSES[] = {");
  for (int i = 0; i < derived.class_count; i++) {
    Class class = derived.automaton.classes[i];
    printf("%s{%2d,%d,%d,%2d,%d,%d,%d,%d},", i % CLASSES_A_LINE ? " " : "\n", (int)class.leads, class.x_halves,
           class.y_halves, class.nudge, class.x_is_stopped, class.y_is_stopped, class.x_holds, class.y_holds);
  }
  printf("\n};\n\nstatic const State STATES[] = {");
  for (int i = 0; i < derived.state_count; i++) {
    State state = derived.automaton.states[i];
    printf("%s{{%d,%d,%d,%d,%d},{%d,%d}},", i % STATES_A_LINE ? "" : "\n", state.next[0], state.next[1], state.next[2],
           state.next[3], state.next[4], state.class[BOUND_LOWER], state.class[BOUND_UPPER]);
  }
  printf("\n};\n");
  fprintf(stderr, "%d states\n", derived.state_count);
  derived_free(&derived);
  return ferror(stdout) || fflush(stdout) != 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
