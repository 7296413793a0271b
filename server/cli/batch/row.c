#include "cli/batch/row.h"

#include "api/text/span.h"

static void on_cell(void *text, size_t size, void *context) {
  Row *row = context;
  if (size == 0 && csv_get_delim(&row->parser) == ' ') return;
  size_t start = row->cells.size;
  buffer_add(&row->cells, text, size);
  buffer_add_char(&row->cells, '\0');
  if (row->cells.failed) return;
  row->count++;
  if (span_is_empty(span_trim(span_of(row->cells.data + start)))) return;
  row->filled++;
  row->width = row->count;
}

static void on_end(int character, void *context) {
  (void)character;
  ((Row *)context)->state = ROW_WHOLE;
}

static void text_add(Row *row, const char *text, size_t size) {
  if (row->state != ROW_OPEN || csv_parse(&row->parser, text, size, on_cell, on_end, row) == size) return;
  row->state = ROW_BROKEN;
  if (csv_error(&row->parser) != CSV_EPARSE) row->cells.failed = true;
}

void row_continue(Row *row, const Buffer *line) {
  /* A NUL would cut a cell short. */
  if (strlen(line->data) < line->size) row->state = ROW_BROKEN;
  text_add(row, line->data, line->size);
  text_add(row, "\n", 1);
}

void row_split(Row *row, const Buffer *line, char delimiter, bool quoting) {
  csv_free(&row->parser);
  csv_init(&row->parser, CSV_REPALL_NL | CSV_STRICT);
  if (!quoting) csv_set_quote(&row->parser, '\0');
  csv_set_delim(&row->parser, (unsigned char)delimiter);
  buffer_clear(&row->cells);
  row->count = row->filled = row->width = 0;
  row->state = ROW_OPEN;
  row_continue(row, line);
}

const char *row_cell(const Row *row, size_t index) {
  if (index >= row->width) return "";
  const char *cell = row->cells.data;
  while (index-- > 0) cell = row_cell_after(cell);
  return cell;
}

void row_free(Row *row) {
  csv_free(&row->parser);
  buffer_free(&row->cells);
}
