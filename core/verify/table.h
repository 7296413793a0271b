/* The positions of a strategy's lines, and those that checking it has met. Whole positions are compared. */
#ifndef VERIFY_TABLE_H
#define VERIFY_TABLE_H

#include "rules.h"

#include <stddef.h>

typedef struct {
  Cards hands[MOST_SEATS], last;
  uint8_t turn, by;
  bool has_line, met;
  uint32_t next; /* the entry before it in its bucket, counted from 1; 0 for none */
  Cards play;    /* of its line; 0 is a pass */
} Entry;

/* Set `memory`, and leave the rest zero. */
typedef struct {
  size_t memory; /* the most bytes to take */
  Entry *entries;
  uint32_t *buckets; /* the latest entry of each */
  uint32_t count, capacity;
} Table;

/* The entry of this position, new if there was none, and valid until the next call. NULL if there is no memory. */
Entry *table_entry(Table *table, const Position *position);

void table_release(Table *table);

#endif
