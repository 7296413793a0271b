#include "cli/columns.h"

#include "api/notation/names.h"
#include "api/request/texts.h"

#include <fnmatch.h>

static bool columns_have(const Columns *columns, const char *name) {
  for (size_t i = 0; i < columns->count; i++)
    if (strcmp(columns->named[i].name, name) == 0) return true;
  return false;
}

bool columns_read(const ApiQuestion *question, const Row *row, Columns *columns) {
  *columns = (Columns){.width = row->width};
  const char *cell = row->cells.data;
  for (size_t index = 0; index < row->width; index++, cell = row_cell_after(cell)) {
    const char *name = api_text_name(question, cell);
    if (name && columns_have(columns, name)) {
      columns->repeated = name;
    } else if (name && columns->count < ENTRY_MAX_FIELDS) {
      columns->named[columns->count].index = index;
      columns->named[columns->count++].name = name;
    }
  }
  return columns_have(columns, seat_names[0]) && columns_have(columns, seat_names[1]);
}

const char *columns_name(const Columns *columns, size_t index) {
  if (columns->width == 0) return index < SHED_MAX_SEATS ? seat_names[index] : NULL;
  for (size_t i = 0; i < columns->count; i++)
    if (columns->named[i].index == index) return columns->named[i].name;
  return NULL;
}

bool columns_agree(const Columns *one, const Columns *other) {
  for (size_t i = 0; i < one->count; i++) {
    const char *name = columns_name(other, one->named[i].index);
    if (!name || strcmp(name, one->named[i].name) != 0) return false;
  }
  return one->count == other->count;
}

/* A spreadsheet turns 3-4 into 2026-03-04, whose zeros would be read as tens. */
static bool cards_hold_date(const Columns *columns, const Row *row) {
  const char *cell = row->cells.data;
  for (size_t index = 0; index < row->width; index++, cell = row_cell_after(cell)) {
    const char *name = columns_name(columns, index);
    if (!name || strcmp(name, "id") == 0) continue;
    if (fnmatch("20[0-9][0-9][-/.][0-9]*[-/.][0-9]*", cell, 0) == 0 ||
        fnmatch("[0-9]*[-/.][0-9]*[-/.]20[0-9][0-9]", cell, 0) == 0)
      return true;
  }
  return false;
}

/* A cell too many most often comes of a hand with commas and no quotes, which shifts every cell after it. */
static ApiReason row_fault(const Columns *columns, const Row *row) {
  if (row->state == ROW_BROKEN) return API_stray_quote;
  if (columns->width == 0 && row->width > SHED_MAX_SEATS) return API_too_many_cells;
  if (columns->width > 0 && row->width > columns->width) return API_cells_past_header;
  if (columns->width > 0 && row->count == 1) return API_one_cell;
  return cards_hold_date(columns, row) ? API_date_in_cell : API_NO_REASON;
}

void columns_apply(const Columns *columns, const Row *row, Entry *entry) {
  const char *cell = row->cells.data;
  buffer_clear(&entry->text);
  entry->fault = row_fault(columns, row);
  entry->kind = entry->fault == API_NO_REASON ? ENTRY_ROW : ENTRY_BAD_ROW;
  for (size_t index = 0; index < row->width; index++, cell = row_cell_after(cell)) {
    const char *name = columns_name(columns, index);
    buffer_add_text(&entry->text, name ? name : "");
    buffer_add_char(&entry->text, '\0');
    buffer_add(&entry->text, cell, strlen(cell) + 1);
  }
}
