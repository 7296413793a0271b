#include "cli/batch/reader.h"

#include "api/notation/encoding.h"
#include "api/request/texts.h"
#include "cli/message.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#define BYTE_ORDER_MARK "\uFEFF"

/* A header is looked for in this many lines at the top, and the columns of a file with none are judged by as many. */
enum { TOP_LINES = 20 };

static bool is_table(const Reader *reader) {
  return reader->format == FORMAT_CSV || reader->format == FORMAT_TSV || reader->columns.width > 0;
}

static bool has_one_hand(const Reader *reader) { return reader->defaults->question->has_hand; }

static void refuse(Reader *reader, uint64_t line, const char *why, const char *more) {
  if (!reader->failed) fail(EXIT_BAD_INPUT, "line %" PRIu64 " of %s %s%s", line, reader->name, why, more);
  reader->failed = true;
}

/* ---- Lines ---- */

static bool line_take(Reader *reader) {
  Buffer *kept = &reader->kept, *line = &reader->line;
  if (reader->at.offset == kept->size) {
    if (!lines_next(&reader->lines, line)) return false;
    buffer_add(kept, line->data, line->size);
    buffer_add_char(kept, '\n');
  }
  if (kept->failed) return false;
  const char *start = kept->data + reader->at.offset, *end = memchr(start, '\n', kept->size - reader->at.offset);
  reader->at = (Cursor){reader->at.line + 1, (size_t)(end + 1 - kept->data)};
  /* The mark would hide the quote that opens a cell. */
  while ((size_t)(end - start) <= reader->lines.longest &&
         strncmp(start, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
    start += strlen(BYTE_ORDER_MARK);
  buffer_clear(line);
  buffer_add(line, start, (size_t)(end - start));
  return buffer_terminate(line);
}

static void line_take_again(Reader *reader, Cursor before) {
  reader->at = before;
  line_take(reader);
}

/* A line that was cut, or that holds a NUL, gets an error whatever it starts with. */
static bool line_is_text(const Reader *reader) {
  return reader->line.size <= reader->lines.longest && strlen(reader->line.data) == reader->line.size;
}

static bool line_is_json(const Reader *reader) { return reader->line.data[strspn(reader->line.data, " \t")] == '{'; }

static bool record_is_deal(const Reader *reader, const Record *record) {
  ApiRequest request;
  return record_parse(record, reader->defaults, &request, &(ApiError){0});
}

static bool line_is_deal(const Reader *reader) {
  return record_is_deal(reader, &(Record){.kind = RECORD_LINE, .text = reader->line});
}

/* ---- Rows ---- */

/* Most programs write TSV with no quoting, so there a quote that is out of place is text. */
static void line_split(Reader *reader, char delimiter) {
  row_split(&reader->row, &reader->line, delimiter, true);
  if (delimiter == '\t' && reader->row.state == ROW_BROKEN) row_split(&reader->row, &reader->line, delimiter, false);
}

/* With no header, it is the one that gives as many cells as --columns has, or else the first that cuts the line. A hand
 * may hold spaces and commas, so they come last. */
static char delimiter_find(Reader *reader) {
  static const char *const choices[] = {
      [FORMAT_UNSTATED] = "\t|/; ,", [FORMAT_LINES] = "\t|/; ", [FORMAT_CSV] = "\t;,", [FORMAT_TSV] = "\t"};
  if (reader->delimiter) return reader->delimiter;
  if (reader->columns.width == 1) return '\t';
  const char *choice = choices[reader->format], *cuts = NULL, *fits = NULL;
  for (; *choice; choice++) {
    line_split(reader, *choice);
    if (reader->row.state == ROW_BROKEN || reader->row.count < 2) continue;
    if (!cuts) cuts = choice;
    if (reader->row.count != reader->columns.width || api_line_is_comment(reader->line.data)) continue;
    if (fits && *fits == ' ')
      refuse(reader, reader->at.line, "could be cut at its spaces or its commas; ",
             "add --format lines or --format csv");
    if (!fits) fits = choice;
  }
  if (!cuts) cuts = choice - 1;
  return *(fits ? fits : cuts);
}

static bool row_has_tab(const Row *row) {
  return row->cells.size > 0 && memchr(row->cells.data, '\t', row->cells.size);
}

/* Cuts the line that was just taken from `start`, with those that a quoted cell runs on into. A quote that is out of
 * place spoils no other line, and no cell of a TSV holds a tab. */
static void row_take(Reader *reader, Cursor start, char delimiter) {
  Row *row = &reader->row;
  row_split(row, &reader->line, delimiter, true);
  while (row->state == ROW_OPEN && line_take(reader) && reader->at.offset - start.offset <= reader->lines.longest)
    row_continue(row, &reader->line);
  if (row->state == ROW_WHOLE && (delimiter != '\t' || !row_has_tab(row))) return;
  line_take_again(reader, start);
  row_split(row, &reader->line, delimiter, delimiter != '\t');
}

/* A table with no header may have a whole deal in its one column. */
static bool row_is_plain_line(const Reader *reader) {
  return reader->columns.width == 0 && reader->row.state == ROW_WHOLE && reader->row.count == 1 &&
         (!reader->delimiter || reader->delimiter == '\t');
}

static bool row_is_deal(const Reader *reader) {
  if (row_is_plain_line(reader)) return line_is_deal(reader);
  Record record = {0};
  columns_apply(&reader->columns, &reader->row, &record);
  bool good = buffer_terminate(&record.text) && record_is_deal(reader, &record);
  buffer_free(&record.text);
  return good;
}

static bool is_hand(const char *name) { return name && (name[1] == '\0' || strcmp(name, "hand") == 0); }

/* An id or a note may start with #, and a hand cannot. A comment has too few cells for a row. */
static bool row_is_comment(const Reader *reader, char delimiter) {
  const Row *row = &reader->row;
  if (!api_line_is_comment(reader->line.data)) return false;
  if (is_hand(columns_name(&reader->columns, 0)) || (delimiter == ' ' && strcmp(row_cell(row, 0), "#") == 0))
    return true;
  return row->filled < 2 || (row->count < reader->columns.width && !row_is_deal(reader));
}

/* ---- Headers ---- */

/* "Deals for A and B" is a title, so a header with only spaces in it must start with two known headings. */
static bool line_names_hands(Reader *reader, char delimiter, Columns *columns) {
  line_split(reader, delimiter);
  if (reader->row.state == ROW_BROKEN || !columns_read(reader->defaults->question, &reader->row, columns)) return false;
  /* "#" alone heads a count. */
  if (api_line_is_comment(reader->line.data) && strlen(reader->row.cells.data) > 1) return false;
  return delimiter != ' ' || (columns_name(columns, 0) && columns_name(columns, 1));
}

/* The row names hands A and B. But A is also an ace and B a joker, and hands may have labels: "A 445R B 3448T". At the
 * top, headings alone are a header. Further down, a row that can be a deal is one, unless it repeats the header. */
static bool header_is_deal(Reader *reader, const Columns *columns) {
  const Buffer *cells = &reader->row.cells;
  if (!reader->begun && columns->count == reader->row.filled) return false;
  if (!reader->begun || !is_table(reader)) return line_is_deal(reader);
  if (cells->size == reader->header.size && memcmp(cells->data, reader->header.data, cells->size) == 0) return false;
  if (!row_is_deal(reader)) return false;
  if (reader->header.size > 0 && columns->count >= reader->columns.count && !columns_agree(columns, &reader->columns))
    refuse(reader, reader->at.line, "could be a header or a deal; keep one header, and write the jokers as r and R",
           "");
  return true;
}

/* The row is a header, which holds from here on. */
static void header_adopt(Reader *reader, char delimiter) {
  bool first = reader->header.size == 0;
  buffer_clear(&reader->header);
  buffer_add(&reader->header, reader->row.cells.data, reader->row.cells.size);
  reader->delimiter = delimiter;
  reader->begun = true;
  if (reader->column_list) {
    if (reader->row.width > reader->columns.width)
      refuse(reader, reader->at.line, "heads more columns than --columns names; ", "an empty name skips one");
    return;
  }
  columns_read(reader->defaults->question, &reader->row, &reader->columns);
  reader->columns.width = reader->row.width;
  if (reader->columns.repeated)
    refuse(reader, reader->at.line, "needs --columns, or another heading, as two of its columns mean ",
           reader->columns.repeated);
  else if (first || reader->strict)
    reader->failed |= !columns_report_unused(&reader->columns, &reader->row, reader->strict);
}

/* False if the line is no header. Files that were joined with cat have several. */
static bool header_take(Reader *reader, Cursor start) {
  if (reader->format == FORMAT_LINES) return false;
  const char known[] = {reader->delimiter, '\0'}, *delimiters = *known ? known : "\t;,| ";
  Columns columns;
  while (*delimiters && !line_names_hands(reader, *delimiters, &columns)) delimiters++;
  if (!*delimiters || header_is_deal(reader, &columns)) return false;
  row_take(reader, start, *delimiters);
  header_adopt(reader, *delimiters);
  return true;
}

/* True if the cell, read as each hand of a request, is no cards. With one hand there is no second cell to tell a
 * heading from a slip or an id, so it must also be too short for a hand, in a line with no digit. */
static bool cell_is_word(const Reader *reader, const char *cell) {
  bool one = has_one_hand(reader);
  ApiRequest request;
  ApiError error;
  if (one && (strlen(cell) >= SHED_BID_CARDS || strpbrk(reader->line.data, "0123456789"))) return false;
  return !isdigit((unsigned char)*cell) &&
         !api_parse_texts((ApiText[]){{one ? "hand" : "A", cell}, {"B", cell}}, one ? 1 : 2,
                          &(ApiParsing){.defaults = reader->defaults}, &request, &error) &&
         error.code == API_BAD_CARD;
}

/* True if two of the row's hands are words, or its only one is. */
static bool row_is_unknown_header(const Reader *reader) {
  int words = 0;
  for (size_t i = 0; i < reader->columns.count; i++)
    words += is_hand(reader->columns.named[i].name) &&
             cell_is_word(reader, row_cell(&reader->row, reader->columns.named[i].index));
  return words >= (has_one_hand(reader) ? 1 : 2);
}

/* ---- The top of the input ---- */

/* Goes past the header and the titles above it. With none before the first deal, it stays at the top. */
static void header_seek(Reader *reader) {
  const Cursor top = reader->at;
  Cursor unknown = top;
  char delimiter = 0;
  for (Cursor start = top; start.line < TOP_LINES && line_take(reader); start = reader->at) {
    if (!line_is_text(reader)) continue;
    if (header_take(reader, start)) return;
    char found = delimiter_find(reader);
    row_take(reader, start, found);
    if (row_is_comment(reader, found)) continue;
    if (row_is_deal(reader)) break;
    if (!row_is_unknown_header(reader)) continue;
    unknown = start;
    delimiter = found;
  }
  reader->at = unknown;
  if (!delimiter) return;
  if (!reader->column_list && has_one_hand(reader)) {
    refuse(reader, unknown.line + 1, "looks like a header, but has no column \"hand\"; ",
           "rename one, or name the columns, as in --columns id,hand");
  } else if (!reader->column_list) {
    refuse(reader, unknown.line + 1, "looks like a header, but does not name the hands; head them A, B and perhaps C, ",
           "or name the columns, as in --columns id,A,B");
  } else if (line_take(reader)) {
    row_take(reader, unknown, delimiter);
    header_adopt(reader, delimiter);
  }
}

/* True while more rows could show that the columns are in doubt. */
static bool pattern_is_open(const Pattern *pattern) {
  return pattern->rows > 0 && pattern->rows < TOP_LINES && (pattern->numbered || pattern->judged);
}

static void pattern_add(Pattern *pattern, const Row *row) {
  const char *first = row_cell(row, 0), *third = row_cell(row, 2), *end = first + strspn(first, "0123456789");
  uint64_t number = strtoull(first, NULL, 10);
  pattern->numbered &= end > first && (*end ? *end == ' ' : row->width > 2);
  pattern->apart &= !*end;
  pattern->rising &= pattern->rows == 0 || number > pattern->last_number;
  pattern->by_one &= pattern->rows == 0 || number == pattern->last_number + 1;
  for (const char *at = first; at < end; at += *at == '1' && at[1] == '0' ? 2 : 1)
    pattern->unlike_cards |= *at == '0' || (*at == '1' && at[1] != '0');
  pattern->judged &= text_is_any(third, (const char *[]){"A", "B", "BC", "0", "1", NULL});
  pattern->last_number = number;
  pattern->rows++;
}

/* With no names, the parts are the hands. But three could be a row's number and two hands, or two hands and a winner.
 * It starts at the line that was just taken from `start`, and waits for no other, since whoever writes to a pipe may be
 * waiting for the reply. The rows that come later are judged then. */
static void unnamed_columns_check(Reader *reader, Cursor start) {
  if (reader->begun && !(pattern_is_open(&reader->top) && start.line >= reader->top.last_line)) return;
  Pattern top = {
      .numbered = true, .apart = true, .rising = true, .by_one = true, .judged = true, .line = start.line + 1};
  if (reader->begun) top = reader->top;
  do {
    if (api_line_is_comment(reader->line.data)) continue;
    line_split(reader, delimiter_find(reader));
    /* A title or a total says nothing of the columns. */
    if (isdigit((unsigned char)*row_cell(&reader->row, 0)) || (is_table(reader) ? row_is_deal : line_is_deal)(reader))
      pattern_add(&top, &reader->row);
  } while (pattern_is_open(&top) && reader->at.offset < LINES_CHUNK &&
           (reader->at.offset < reader->kept.size || !lines_drained(&reader->lines)) && line_take(reader));
  top.last_line = reader->at.line;
  reader->top = top;
  line_take_again(reader, start);
  /* Hands of digits alone are common on plain lines, so there the numbers must look like a count. */
  bool table = is_table(reader) && top.rows > 0;
  bool counted = table || (top.by_one && top.rows > 1) || (top.rising && top.rows > 2);
  top.unlike_cards &= !encoding_has_integers(reader->defaults->encoding);
  if (top.numbered && (top.unlike_cards || (top.apart && counted)))
    refuse(reader, top.line, "starts with what could be a row's number or cards; ",
           "name the columns, as in --columns id,A,B or --columns A,B,C");
  if (top.judged && (table || top.rows > 1))
    refuse(reader, top.line, "has a third part that could be a winner, a turn or a hand; ",
           "name the columns, as in --columns A,B,turn or --columns A,B,C, and skip one with an empty name");
}

static bool column_list_read(Reader *reader) {
  Row *row = &reader->row;
  Columns *columns = &reader->columns;
  *columns = columns_of_hands(reader->defaults->question);
  if (!reader->column_list) return true;
  row_split(row, &(Buffer){.data = (char *)reader->column_list, strlen(reader->column_list)}, ',', false);
  bool has_hands = columns_read(reader->defaults->question, row, columns);
  for (size_t index = 0; index < row->width; index++)
    if (*row_cell(row, index) && !columns_name(columns, index))
      return fail(EXIT_BAD_INPUT, "\"%s\" in --columns is no column, or comes twice; an empty name skips one",
                  row_cell(row, index));
  return has_hands ||
         fail(EXIT_BAD_INPUT, "--columns must name %s",
              has_one_hand(reader) ? "the hand, as in --columns id,hand" : "hands A and B, as in --columns id,A,B");
}

/* ---- The whole ---- */

bool reader_start(Reader *reader) {
  if (!column_list_read(reader)) return false;
  if (is_table(reader)) header_seek(reader);
  reader_peek(reader);
  return !reader->failed;
}

/* Makes the record of the line that was just taken from `start`. False if that gets no reply. */
static bool record_make(Reader *reader, Cursor start, Record *record) {
  bool table = is_table(reader), text = line_is_text(reader);
  if (text && (table || !line_is_json(reader))) {
    if ((table || start.line < TOP_LINES) && header_take(reader, start)) return false;
    if (!table && api_line_is_comment(reader->line.data)) return false;
    if (reader->columns.width == 0 && !has_one_hand(reader)) unnamed_columns_check(reader, start);
  }
  if (text && table) {
    char delimiter = delimiter_find(reader);
    row_take(reader, start, delimiter);
    if (row_is_comment(reader, delimiter) || (reader->row.state == ROW_WHOLE && reader->row.filled == 0)) return false;
    if (!row_is_plain_line(reader)) {
      columns_apply(&reader->columns, &reader->row, record);
      if (!reader->delimiter && row_is_deal(reader)) reader->delimiter = delimiter;
      reader->begun |= reader->delimiter != 0;
      return true;
    }
  }
  record->kind = RECORD_LINE;
  buffer_clear(&record->text);
  buffer_add(&record->text, reader->line.data, reader->line.size);
  reader->begun = reader->begun || line_is_deal(reader);
  return true;
}

const Record *reader_peek(Reader *reader) {
  Buffer *kept = &reader->kept;
  Record *record = &reader->next;
  for (bool taken = true; taken && !reader->peeked && !reader->failed;) {
    kept->size -= reader->at.offset;
    if (kept->size > 0) memmove(kept->data, kept->data + reader->at.offset, kept->size);
    const Cursor start = reader->at = (Cursor){.line = reader->at.line};
    record->line = start.line + 1;
    taken = line_take(reader);
    reader->peeked = taken && record_make(reader, start, record) && reader_owns(reader, record->line);
    bool whole = buffer_terminate(&record->text) && !kept->failed && !reader->line.failed &&
                 !reader->row.cells.failed && !reader->header.failed;
    if (reader->lines.fault || !whole)
      reader->failed = !fail_system("read", reader->name, whole ? reader->lines.fault : ENOMEM);
  }
  return reader->peeked && !reader->failed ? record : NULL;
}

bool reader_next(Reader *reader, Record *record) {
  if (!reader_peek(reader)) return false;
  Record spare = {.text = record->text};
  *record = reader->next;
  reader->next = spare;
  reader->peeked = false;
  return true;
}

void reader_free(Reader *reader) {
  lines_free(&reader->lines);
  buffer_free(&reader->kept);
  buffer_free(&reader->line);
  buffer_free(&reader->header);
  row_free(&reader->row);
  buffer_free(&reader->next.text);
}
