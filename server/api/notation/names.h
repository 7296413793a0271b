/* The words that requests and replies share. Each list ends with NULL. */
#ifndef API_NAMES_H
#define API_NAMES_H

#include "shedsolve.h"

/* Indexes for shed_rules_name. The sets before RULES_STANDARD are named by their numbers. */
enum { RULES_1, RULES_2, RULES_STANDARD = 6, MOST_RULE_SETS = 15 };

extern const char *const seat_names[];

/* "A", "B" or "BC"; NULL if it is not known. */
const char *side_name(ShedSide side, int seats);

/* The cards in rising order, or "pass" for none. */
const char *play_name(ShedCards cards, char text[SHED_CARDS_TEXT]);

/* The named cards of a hand, and a ? for each hidden one. */
const char *hand_name(ShedCards cards, int hidden, char text[SHED_CARDS_TEXT]);

#endif
