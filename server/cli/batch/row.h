/* A row of CSV or TSV, cut into cells by libcsv. */
#ifndef CLI_ROW_H
#define CLI_ROW_H

#include "api/text/buffer.h"

#include <csv.h>

typedef enum {
  ROW_OPEN, /* a quoted cell goes on in the next line */
  ROW_WHOLE,
  ROW_BROKEN /* a quote is out of place */
} RowState;

/* Start from all zeros. */
typedef struct {
  Buffer cells; /* each is ended by a NUL; `failed` if memory ran out */
  size_t count;
  size_t filled; /* how many are not blank */
  size_t width;  /* the count, less the blank cells at the end */
  RowState state;
  struct csv_parser parser;
} Row;

/* Starts the row anew with `line`. Without `quoting`, a quote is a character like any other. With a space as the
 * delimiter, any run of spaces is one. */
void row_split(Row *row, const Buffer *line, char delimiter, bool quoting);

/* Adds the next line to an open row. */
void row_continue(Row *row, const Buffer *line);

static inline const char *row_cell_after(const char *cell) { return cell + strlen(cell) + 1; }

/* Empty past the row's width. */
const char *row_cell(const Row *row, size_t index);

void row_free(Row *row);

#endif
