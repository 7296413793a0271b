#include "cli/batch/columns.h"

#include "api/request/texts.h"
#include "cli/batch/spreadsheet.h"
#include "cli/message.h"

Columns columns_of_hands(const ApiQuestion *question) {
  if (question->has_hand) return (Columns){.count = 1, .named = {{0, "hand"}}};
  return (Columns){.count = SHED_MAX_SEATS, .named = {{0, "A"}, {1, "B"}, {2, "C"}}};
}

/* ---- Headings ---- */

static bool columns_have(const Columns *columns, const char *name) {
  for (size_t i = 0; i < columns->count; i++)
    if (strcmp(columns->named[i].name, name) == 0) return true;
  return false;
}

bool columns_read(const ApiQuestion *question, const Row *row, Columns *columns) {
  *columns = (Columns){.width = row->count};
  /* The peasants take the seats that are left. */
  for (int peasants = 0; peasants <= 1; peasants++) {
    const char *cell = row->cells.data;
    for (size_t index = 0; index < row->width; index++, cell = row_cell_after(cell)) {
      const char *name = api_text_name(question, cell);
      if (!name || peasants != (strcmp(name, API_PEASANT) == 0)) continue;
      if (peasants) name = columns_have(columns, "B") ? "C" : "B";
      if (columns_have(columns, name)) {
        columns->repeated = name;
      } else if (columns->count < RECORD_MAX_FIELDS) {
        columns->named[columns->count].index = index;
        columns->named[columns->count++].name = name;
      }
    }
  }
  return columns_have(columns, "hand") || (columns_have(columns, "A") && columns_have(columns, "B"));
}

const char *columns_name(const Columns *columns, size_t index) {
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

/* Remarks, and results such as those of generate. */
static bool heading_cannot_matter(Span heading) {
  static const char *const headings[] = {"#",       "note",     "notes",      "comment", "comments", "remark",
                                         "remarks", "name",     "source",     "winner",  "best",     "solution",
                                         "choices", "distance", "difficulty", "grade",   "level",    "备注"};
  for (size_t i = 0; i < sizeof headings / sizeof *headings; i++)
    if (span_is(heading, headings[i])) return true;
  return false;
}

bool columns_report_unused(const Columns *columns, const Row *header, bool strict) {
  Buffer list = {0};
  bool good = true;
  const char *cell = header->cells.data;
  for (size_t index = 0; index < header->width && good; index++, cell = row_cell_after(cell)) {
    Span heading = span_trim(span_of(cell));
    if (columns_name(columns, index) || span_is_empty(heading)) continue;
    if (strict && !heading_cannot_matter(heading))
      good = fail(EXIT_BAD_INPUT,
                  "--strict knows no column \"%s\"; name or skip it with --columns, such as id,A,B,,turn", cell);
    buffer_printf(&list, "%s%s", list.size ? ", " : "", cell);
  }
  if (good && list.size) message("these columns are not used: %.*s", (int)list.size, list.data);
  buffer_free(&list);
  return good;
}

/* ---- Rows ---- */

static const char *const card_columns[] = {"A",     "B",      "C",      "hands",   "hand", "last",
                                           "plays", "unseen", "played", "history", NULL};

/* A cell too many most often comes of a hand with commas and no quotes, which shifts every cell after it. */
static ApiReason shape_fault(const Columns *columns, const Row *row) {
  if (row->state != ROW_WHOLE) return row->state == ROW_OPEN ? API_unclosed_quote : API_stray_quote;
  if (columns->width == 0) return row->width > columns->count ? API_too_many_cells : API_NO_REASON;
  if (row->width > columns->width) return API_cells_past_header;
  return row->count == 1 && columns->width > 1 ? API_one_cell : API_NO_REASON;
}

void columns_apply(const Columns *columns, const Row *row, Record *record) {
  buffer_clear(&record->text);
  record->kind = RECORD_ROW;
  record->fault = shape_fault(columns, row);
  for (size_t i = 0; i < columns->count; i++) {
    const char *name = columns->named[i].name;
    const char *cell = row_cell(row, columns->named[i].index);
    bool cards = text_is_any(name, card_columns);
    if (cards && record->fault == API_NO_REASON) record->fault = spreadsheet_damage(cell);
    char digits[SPREADSHEET_NUMBER];
    if (!cards && strcmp(name, "id") != 0) cell = spreadsheet_number(cell, digits);
    buffer_add(&record->text, name, strlen(name) + 1);
    buffer_add(&record->text, cell, strlen(cell) + 1);
  }
}
