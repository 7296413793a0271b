#include "cli/source.h"

#include "api/request/texts.h"
#include "cli/output.h"

#include <ctype.h>
#include <stdio.h>

#define BYTE_ORDER_MARK "\uFEFF"

static bool is_table(const Source *source) {
  return source->format == FORMAT_CSV || source->format == FORMAT_TSV || source->columns.width > 0;
}

/* ---- Lines ---- */

/* The mark would hide the quote that opens a cell. */
static bool line_read(Source *source, Buffer *line) {
  size_t mark = strlen(BYTE_ORDER_MARK);
  if (!lines_next(&source->lines, line)) return false;
  while (line->size <= source->lines.longest && strncmp(line->data, BYTE_ORDER_MARK, mark) == 0) {
    line->size -= mark;
    memmove(line->data, line->data + mark, line->size + 1);
  }
  return true;
}

static bool line_take(Source *source, Buffer *line) {
  if (source->number < source->top_count) {
    Buffer spare = *line;
    *line = source->top[source->number];
    source->top[source->number] = spare;
  } else if (!line_read(source, line)) {
    return false;
  }
  source->number++;
  return true;
}

/* A line that was cut, or that holds a NUL, gets an error whatever it starts with. */
static bool line_is_text(const Source *source, const Buffer *line) {
  return line->size <= source->lines.longest && strlen(line->data) == line->size;
}

static bool line_is_json(const Buffer *line) { return line->data[strspn(line->data, " \t")] == '{'; }

static bool entry_is_good(const Source *source, const Entry *entry) {
  ApiRequest request;
  return entry_parse(entry, source->defaults, &request, &(ApiError){0});
}

/* Reads on to the end of a quoted cell. `line` is for the lines that this takes. */
static void row_complete(Source *source, Buffer *line) {
  Row *row = &source->row;
  for (size_t size = line->size; row->state == ROW_OPEN && line_take(source, line);) {
    size += line->size + 1;
    if (size > source->lines.longest) break;
    row_continue(row, line);
  }
}

/* ---- Headers ---- */

/* "Deals for A and B" is a title, so a header with only spaces in it must start with two known headings. */
static bool line_is_header(Source *source, const Buffer *line, char delimiter, Columns *columns) {
  row_split(&source->row, line, delimiter);
  if (source->row.state == ROW_BROKEN || !columns_read(source->defaults->question, &source->row, columns)) return false;
  if (api_line_is_comment(line->data) && strlen(source->row.cells.data) > 1) return false; /* "#" alone heads a count */
  return delimiter != ' ' || (columns_name(columns, 0) && columns_name(columns, 1));
}

static void unused_columns_report(const Source *source) {
  const char *cell = source->row.cells.data;
  size_t unused = 0;
  for (size_t index = 0; index < source->row.width; index++, cell = row_cell_after(cell)) {
    if (columns_name(&source->columns, index) || row_cell_is_blank(cell)) continue;
    fputs(unused++ == 0 ? "shedsolve batch: these columns are not used: " : ", ", stderr);
    for (const char *c = cell; *c; c++) fputc(iscntrl((unsigned char)*c) ? '?' : *c, stderr);
  }
  if (unused > 0) fputc('\n', stderr);
}

static bool row_is_good(Source *source) {
  Entry entry = {0};
  columns_apply(&source->columns, &source->row, &entry);
  bool good = entry_finish(&entry) && entry_is_good(source, &entry);
  buffer_free(&entry.text);
  return good;
}

/* The row names hands A and B. But A is also an ace and B a joker, and hands may have labels: "A 445R B 3448T". At the
 * top, headings alone are a header. Further down, a row that can be a deal is one, unless it repeats the header. */
static bool header_is_deal(Source *source, const Buffer *line, const Columns *columns, char delimiter) {
  const Buffer *cells = &source->row.cells;
  if (!source->begun && delimiter != ' ' && columns->count == source->row.filled) return false;
  if (!source->begun || !is_table(source)) return entry_is_good(source, &(Entry){.kind = ENTRY_LINE, .text = *line});
  if (cells->size == source->header.size && memcmp(cells->data, source->header.data, cells->size) == 0) return false;
  if (!row_is_good(source)) return false;
  if (source->columns.width > 0 && columns->count >= source->columns.count && !columns_agree(columns, &source->columns))
    source->refused = !api_fail(&source->refusal, API_header_or_deal, NULL, api_number("line", (int64_t)source->number),
                                api_text("file", source->name));
  return true;
}

/* If the line is a header, it holds from here on. Files that were joined with cat have several. */
static bool header_take(Source *source, const Buffer *line) {
  Columns columns;
  const char *delimiter = "\t;,| ";
  while (*delimiter && !line_is_header(source, line, *delimiter, &columns)) delimiter++;
  if (!*delimiter || header_is_deal(source, line, &columns, *delimiter)) return false;
  bool first = source->columns.width == 0;
  buffer_clear(&source->header);
  buffer_add(&source->header, source->row.cells.data, source->row.cells.size);
  source->begun = true;
  /* Lines that were read ahead of it are titles. */
  if (source->number < source->top_count) source->number = source->top_count;
  /* A quoted heading may hold line breaks. */
  Buffer rest = {0};
  row_complete(source, &rest);
  buffer_free(&rest);
  columns_read(source->defaults->question, &source->row, &columns);
  source->columns = columns;
  source->delimiter = *delimiter;
  source->may_be_counted = false;
  if (first && !columns.repeated) unused_columns_report(source);
  if (columns.repeated)
    source->refused =
        !api_fail(&source->refusal, API_repeated_column, NULL, api_number("line", (int64_t)source->lines.number),
                  api_text("file", source->name), api_text("text", columns.repeated));
  return true;
}

/* ---- Rows ---- */

/* With no header, the delimiter is the first that cuts a row. A hand may hold commas, so they come last. */
static char delimiter_find(Source *source, const Buffer *line) {
  if (source->delimiter) return source->delimiter;
  const char *delimiter = source->format == FORMAT_TSV ? "\t" : "\t;,";
  for (; delimiter[1]; delimiter++) {
    row_split(&source->row, line, *delimiter);
    if (source->row.state != ROW_BROKEN && source->row.count > 1) break;
  }
  return *delimiter;
}

static bool cell_is_number(const char *cell) { return *cell && cell[strspn(cell, "0123456789")] == '\0'; }

static void bad_row_make(const Source *source, Entry *entry, ApiReason fault) {
  entry->kind = ENTRY_BAD_ROW;
  entry->fault = fault;
  entry->last_line = source->number;
}

/* Turns the line in `entry` into its row. False if that gets no reply. */
static bool row_take(Source *source, Entry *entry) {
  Row *row = &source->row;
  char delimiter = delimiter_find(source, &entry->text);
  row_split(row, &entry->text, delimiter);
  /* A first cell such as "#3" may be an id. */
  const char *first = columns_name(&source->columns, 0);
  bool labelled = row->filled > 1 && (!first || strcmp(first, "id") == 0) && !strchr(row->cells.data, ' ');
  if (api_line_is_comment(entry->text.data) && !labelled) return false;
  row_complete(source, &entry->text);
  if (row->state == ROW_WHOLE && row->filled == 0) return false;
  bool one_cell = row->state == ROW_WHOLE && row->count == 1 && source->number == entry->line;
  if (one_cell && source->columns.width == 0 && (!source->delimiter || delimiter == '\t')) return true;
  if (row->count > 1) source->delimiter = delimiter;
  columns_apply(&source->columns, row, entry);
  if (row->state != ROW_WHOLE && (row->state == ROW_OPEN || source->number > entry->line)) {
    bad_row_make(source, entry, API_unclosed_quote);
  } else if (source->may_be_counted && row->width == SHED_MAX_SEATS && cell_is_number(row->cells.data)) {
    bad_row_make(source, entry, API_row_number_or_hand);
  }
  return true;
}

/* ---- The top of a table ---- */

static bool row_is_deal(Source *source, const Buffer *line) {
  if (line_is_json(line)) return true;
  row_split(&source->row, line, delimiter_find(source, line));
  return source->row.count == 1 ? entry_is_good(source, &(Entry){.kind = ENTRY_LINE, .text = *line})
                                : row_is_good(source);
}

/* One letter may be a card. */
static bool row_has_heading(const ApiQuestion *question, const Row *row) {
  const char *cell = row->cells.data;
  for (size_t index = 0; index < row->width; index++, cell = row_cell_after(cell))
    if (api_text_name(question, cell) && strlen(cell) > 1) return true;
  return false;
}

/* The row is no deal, and no header came after it. If it was meant as one, the columns may be in any order. */
static bool stray_row_judge(Source *source, uint64_t line, ApiError *error) {
  row_split(&source->row, &source->top[line - 1], delimiter_find(source, &source->top[line - 1]));
  if (source->row.filled < 2) return true;
  source->may_be_counted = true;
  return !row_has_heading(source->defaults->question, &source->row) ||
         api_fail(error, API_header_without_hands, NULL, api_number("line", (int64_t)line),
                  api_text("file", source->name));
}

/* Reads up to the header, and drops the titles above it; or else up to the first deal, and keeps every line. */
static bool top_read(Source *source, ApiError *error) {
  size_t strays = 0;
  while (source->top_count < SOURCE_TOP_LINES && line_read(source, &source->top[source->top_count])) {
    const Buffer *line = &source->top[source->top_count++];
    if (header_take(source, line)) return true;
    if (row_is_deal(source, line)) break;
    strays++;
  }
  for (uint64_t line = 1; line <= strays; line++)
    if (!api_line_is_comment(source->top[line - 1].data) && !stray_row_judge(source, line, error)) return false;
  return true;
}

/* ---- The whole ---- */

bool source_start(Source *source, ApiError *error) {
  lines_await(&source->lines);
  return (!is_table(source) || top_read(source, error)) && source_check(source, error);
}

/* `entry` holds a line. False if it gets no reply. */
static bool entry_make(Source *source, Entry *entry) {
  const Buffer *line = &entry->text;
  if (!line_is_text(source, line) || line_is_json(line)) return true;
  bool header_may_come = is_table(source) || (source->format == FORMAT_UNSTATED && entry->line <= SOURCE_TOP_LINES);
  if (header_may_come && header_take(source, line)) return false;
  return is_table(source) ? row_take(source, entry) : !api_line_is_comment(line->data);
}

void source_put_back(Source *source, Entry *entry) {
  source->returned = *entry;
  *entry = (Entry){0};
}

bool source_next(Source *source, Entry *entry) {
  if (source->returned.line > 0) {
    buffer_free(&entry->text);
    *entry = source->returned;
    source->returned = (Entry){0};
    return true;
  }
  while (!source->refused && line_take(source, &entry->text)) {
    entry->line = source->number;
    entry->kind = ENTRY_LINE;
    bool made = entry_make(source, entry), wanted = made && source_owns(source, entry->line);
    source->begun |= made;
    if (source->row.cells.failed || source->header.failed || !entry_finish(entry))
      source->refused = !api_fail_memory(&source->refusal);
    if (wanted) return !source->refused && !source->lines.fault;
  }
  return false;
}

bool source_check(const Source *source, ApiError *error) {
  if (source->lines.fault) return system_fail(error, API_cannot_read, source->name, source->lines.fault);
  if (source->refused) *error = source->refusal;
  return !source->refused;
}

void source_free(Source *source) {
  lines_free(&source->lines);
  for (size_t i = 0; i < SOURCE_TOP_LINES; i++) buffer_free(&source->top[i]);
  buffer_free(&source->header);
  row_free(&source->row);
  buffer_free(&source->returned.text);
}
