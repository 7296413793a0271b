#include "api/texts.h"

#include "api/deal.h"
#include "api/encoding.h"
#include "api/names.h"
#include "api/request.h"
#include "api/seats.h"
#include "api/utf8.h"

#include <stdlib.h>

const char *api_text_name(const char *heading) {
  static const char *const names[] = {"id", "rules", "ban",      "both_jokers", "repeated_kickers", "turn", "last",
                                      "by", "plays", "encoding", NULL};
  Span name = span_trim(span_of(heading));
  int seat = seat_named(name);
  if (seat != NO_SEAT) return seat_names[seat == SEAT_PEASANT ? 1 : seat];
  for (size_t i = 0; names[i]; i++)
    if (span_is(name, names[i])) return names[i];
  return NULL;
}

bool api_line_is_comment(const char *line) {
  Span rest = span_of(line);
  span_skip_spaces(&rest);
  return span_is_empty(rest) || span_skip(&rest, "#") || span_skip(&rest, "//");
}

static cJSON *cards_make(Span text, bool integers) {
  if (!integers || text.start + strspn(text.start, "0123456789,[] ") < text.end) return json_string(text);
  cJSON *array = cJSON_CreateArray();
  for (const char *at = text.start; (at += strcspn(at, "0123456789")) < text.end; at += strspn(at, "0123456789"))
    cJSON_AddItemToArray(array, cJSON_CreateNumber((double)strtoll(at, NULL, 10)));
  return array;
}

static cJSON *list_make(Span list, bool integers) {
  cJSON *array = cJSON_CreateArray();
  const char *marks = integers || span_has_any(list, U" ") ? " " : ",";
  while (!span_is_empty(list)) {
    Span item = {list.start, list.start + strcspn(list.start, marks)};
    if (item.end > list.end) item.end = list.end;
    list.start = item.end;
    span_take(&list);
    span_skip_spaces(&list);
    if (span_last(item) == ',') item.end--;
    cJSON_AddItemToArray(array, cards_make(item, integers));
  }
  return array;
}

static cJSON *group_get(cJSON *tree, const char *key) {
  cJSON *group = cJSON_GetObjectItemCaseSensitive(tree, key);
  return group ? group : cJSON_AddObjectToObject(tree, key);
}

static bool text_add(cJSON *tree, const ApiText *text, bool integers, ApiError *error) {
  Span name = span_of(text->name), value = span_trim(span_of(text->text ? text->text : ""));
  if (span_is_empty(value)) return true;
  if (seat_named(name) != NO_SEAT)
    return json_add(group_get(tree, "hands"), text->name, cards_make(value, integers), error);
  if (span_is(name, "rules")) return json_add(group_get(tree, "rules"), "base", json_string(value), error);
  if (span_is(name, "ban")) return json_add(group_get(tree, "rules"), "ban", list_make(value, false), error);
  if (span_is(name, "both_jokers") || span_is(name, "repeated_kickers"))
    return json_add(group_get(tree, "rules"), text->name, cJSON_CreateBool(span_is(value, "true")), error);
  if (span_is(name, "last")) return json_add(group_get(tree, "last"), "play", cards_make(value, integers), error);
  if (span_is(name, "by")) return json_add(group_get(tree, "last"), "by", json_string(value), error);
  if (span_is(name, "plays")) return json_add(tree, "plays", list_make(value, integers), error);
  if (span_is(name, "distance")) return json_add(tree, text->name, cJSON_CreateBool(span_is(value, "true")), error);
  if (span_is(name, "tree_depth") || span_is(name, "timeout_ms"))
    return json_add(tree, text->name, cJSON_CreateNumber(strtod(value.start, NULL)), error);
  return json_add(tree, text->name, json_string(value), error);
}

static bool texts_read(const ApiText *texts, size_t count, const ApiParsing *parsing, bool with_deal,
                       ApiRequest *request, ApiError *error) {
  cJSON *tree = cJSON_CreateObject();
  bool good = true;
  for (size_t i = 0; good && i < count; i++)
    good = text_add(tree, &texts[i], encoding_has_integers(request->encoding), error);
  good = good && (with_deal ? request_read(tree, parsing->history, request, error)
                            : request_read_settings(tree, request, error));
  cJSON_Delete(tree);
  return good;
}

bool api_parse_texts(const ApiText *texts, size_t count, const ApiParsing *parsing, ApiRequest *request,
                     ApiError *error) {
  request_start(parsing, request);
  /* The encoding decides how the cards are written, so the settings are read first. */
  return texts_read(texts, count, parsing, false, request, error) &&
         texts_read(texts, count, parsing, true, request, error);
}

bool api_parse_defaults(const ApiText *texts, size_t count, ApiRequest *defaults, ApiError *error) {
  request_start(&(ApiParsing){0}, defaults);
  return texts_read(texts, count, NULL, false, defaults, error);
}
