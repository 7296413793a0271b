/* The value of a Rule 3 deal of solos and pairs without ties, at more ranks than a deck has: the most leads that the
 * leader can owe and still win. docs/theory.md defines it, and the two counts that it is held against. */
#ifndef SHED_TOOLS_VALUES_H
#define SHED_TOOLS_VALUES_H

#include "tools/support/numbering.h"

#include <stdint.h>

enum { MOST_BLOCKS = 14 };

/* Lowest first. Even blocks are the leader's and odd ones the other's. A block may be empty. */
typedef struct Blocks {
  uint8_t solos[MOST_BLOCKS], pairs[MOST_BLOCKS];
} Blocks;

/* A word has x for a solo of the leader's and X for a pair, and o and O for the other's, lowest first. */
Blocks blocks_from(const char *word);

/* The positions that are solved so far. Start from all zeros. */
typedef struct Values {
  Numbering positions;
  int *known;
} Values;

/* Both hands have cards. */
int values_find(Values *values, Blocks deal);

void values_free(Values *values);

/* The leader's count of leads when one player (0 for the leader) fixes its cut, and the other then fixes its own. */
int blocks_count(Blocks deal, int cuts_first);

/* The formula for the value of a pairs of the leader's, under b of the other's, under c of the leader's. */
int sandwich_value(int a, int b, int c);

#endif
