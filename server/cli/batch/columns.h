/* What the columns of a table mean. */
#ifndef CLI_COLUMNS_H
#define CLI_COLUMNS_H

#include "cli/batch/record.h"
#include "cli/batch/row.h"

typedef struct {
  size_t width; /* of the header or --columns; 0 for neither */
  size_t count; /* of the columns that have a meaning */
  struct {
    size_t index;
    const char *name;
  } named[RECORD_MAX_FIELDS];
  const char *repeated; /* a name that two columns have, or NULL */
} Columns;

/* Those of a table with no header: the hands. */
Columns columns_of_hands(const ApiQuestion *question);

/* Reads the row's cells as headings. True if they name hands A and B, or the question's one hand. */
bool columns_read(const ApiQuestion *question, const Row *row, Columns *columns);

/* The name of a column, or NULL if it has no meaning. */
const char *columns_name(const Columns *columns, size_t index);

/* True if the same columns have the same names. */
bool columns_agree(const Columns *one, const Columns *other);

/* Lists on standard error the headings that are not used. If `strict`, fails at one that could matter. */
bool columns_report_unused(const Columns *columns, const Row *header, bool strict);

/* Makes `record` the row's request, or says there why the row has none. */
void columns_apply(const Columns *columns, const Row *row, Record *record);

#endif
