/* What holding a hand to one cut proves about Rule 3: Theorems 4 and 5 of docs/theory.md. Every cut is tried, so this
 * is for checking the theorems and for measuring them. */
#ifndef SHED_TOOLS_CUTS_H
#define SHED_TOOLS_CUTS_H

#include "shedsolve.h"

/* mu: the most pairs of a hunter and a lower target. */
int cards_matching(ShedCards hunters, ShedCards targets);

/* The a - b of Rule 1, for X on lead with these solos. */
int solos_margin(ShedCards x, ShedCards y);

/* The best such margin once X has led any groups that it likes. Y has only singles. */
int cuts_best_margin(ShedCards x, ShedCards y);

/* The winner of a deal of two hands with A on lead, if the cut bound proves one. */
ShedSide cuts_winner(const ShedPosition *deal);

#endif
