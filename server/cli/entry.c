#include "cli/entry.h"

#include "api/request/texts.h"

#include <assert.h>

bool entry_finish(Entry *entry) {
  buffer_add_char(&entry->text, '\0');
  if (entry->text.failed) return false;
  entry->text.size--;
  return true;
}

static bool row_parse(const Buffer *row, const ApiParsing *parsing, ApiRequest *request, ApiError *error) {
  ApiText texts[ENTRY_MAX_FIELDS];
  size_t count = 0;
  for (const char *name = row->data; name < row->data + row->size;) {
    const char *text = name + strlen(name) + 1;
    assert(!*name || count < ENTRY_MAX_FIELDS);
    if (*name) texts[count++] = (ApiText){name, text};
    name = text + strlen(text) + 1;
  }
  return api_parse_texts(texts, count, parsing, request, error);
}

bool entry_parse(const Entry *entry, const ApiRequest *defaults, ApiRequest *request, ApiError *error) {
  const Buffer *text = &entry->text;
  const ApiParsing parsing = {.defaults = defaults};
  assert(entry->kind != ENTRY_NONE);
  if (entry->kind == ENTRY_LINE) return api_parse_line(text->data, text->size, &parsing, request, error);
  if (entry->kind == ENTRY_ROW) return row_parse(text, &parsing, request, error);
  *request = *defaults;
  return api_fail(error, entry->fault, NULL, api_number("line", (int64_t)entry->last_line));
}
