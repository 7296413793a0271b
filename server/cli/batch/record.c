#include "cli/batch/record.h"

#include "api/request/texts.h"

#include <assert.h>

static bool row_parse(const Buffer *row, const ApiParsing *parsing, ApiRequest *request, ApiError *error) {
  ApiText texts[RECORD_MAX_FIELDS];
  size_t count = 0;
  for (const char *name = row->data; name < row->data + row->size;) {
    const char *text = name + strlen(name) + 1;
    assert(count < RECORD_MAX_FIELDS);
    texts[count++] = (ApiText){name, text};
    name = text + strlen(text) + 1;
  }
  return api_parse_texts(texts, count, parsing, request, error);
}

bool record_parse(const Record *record, const ApiRequest *defaults, ApiRequest *request, ApiError *error) {
  const Buffer *text = &record->text;
  const ApiParsing parsing = {.defaults = defaults};
  assert(record->kind != RECORD_NONE);
  if (record->kind == RECORD_LINE) return api_parse_line(text->data, text->size, &parsing, request, error);
  /* A bad row is read too, so that its error has the id. */
  bool good = row_parse(text, &parsing, request, error);
  return record->fault == API_NO_REASON
             ? good
             : api_fail(error, record->fault, NULL, api_number("line", (int64_t)record->line));
}
