/* What the columns of a table mean. */
#ifndef CLI_COLUMNS_H
#define CLI_COLUMNS_H

#include "cli/entry.h"
#include "cli/row.h"

/* All zeros is a table with no header, whose columns are the hands. */
typedef struct {
  size_t width; /* of the header; 0 for none */
  size_t count; /* of the columns that have a meaning */
  struct {
    size_t index;
    const char *name;
  } named[ENTRY_MAX_FIELDS];
  const char *repeated; /* a name that heads two columns, or NULL */
} Columns;

/* Reads the row as headings. True if it is a header: it names hands A and B. */
bool columns_read(const ApiQuestion *question, const Row *row, Columns *columns);

/* The name of a column, or NULL if it has no meaning. */
const char *columns_name(const Columns *columns, size_t index);

/* True if the same columns have the same names. */
bool columns_agree(const Columns *one, const Columns *other);

/* Makes `entry` the row's request, or says there why the row has none. */
void columns_apply(const Columns *columns, const Row *row, Entry *entry);

#endif
