/* Reading a strategy file, whose format is in docs/strategies.md. */
#ifndef VERIFY_READ_H
#define VERIFY_READ_H

#include "table.h"

#include <stdio.h>

enum { LONGEST_LINE = 500 };

#define NO_MEMORY "the positions do not fit in memory; allow more with --memory"

typedef struct {
  Rules rules;
  char rules_text[LONGEST_LINE + 2]; /* the words after "rules", each with a space before it */
  Position start;                    /* one that a game can have */
  bool a_wins;                       /* or else the other side does */
  Table table;                       /* with the lines */
} Strategy;

/* Fills a strategy that is all zeros but for its table's `memory`. Returns NULL, or else what is wrong with line
 * number `*line`. */
const char *strategy_read(FILE *file, Strategy *strategy, size_t *line);

#endif
