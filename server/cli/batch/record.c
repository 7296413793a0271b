#include "cli/batch/record.h"

#include "api/request/texts.h"

bool record_parse(const Record *record, const ApiRequest *defaults, ApiRequest *request, ApiError *error) {
  const Buffer *text = &record->text;
  const ApiParsing parsing = {.defaults = defaults};
  if (record->kind == RECORD_LINE) return api_parse_line(text->data, text->size, &parsing, request, error);
  ApiText texts[RECORD_MAX_FIELDS];
  size_t count = 0;
  for (const char *at = text->data; at < text->data + text->size; at = strchr(texts[count++].text, '\0') + 1)
    texts[count] = (ApiText){at, strchr(at, '\0') + 1};
  /* A bad row is read too, so that its error has the id. */
  bool good = api_parse_texts(texts, count, &parsing, request, error);
  if (record->fault == API_NO_REASON) return good;
  return api_fail(error, record->fault, NULL, api_number("line", (int64_t)record->line));
}
