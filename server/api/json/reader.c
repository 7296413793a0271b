#include "api/json/reader.h"

#include "api/json/syntax.h"
#include "api/text/utf16.h"

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

/* Every cJSON parse writes a global error record, and calls localeconv. */
static pthread_mutex_t parser_lock = PTHREAD_MUTEX_INITIALIZER;

cJSON *json_parse_own(const char *text, size_t size) {
  const char *end = text;
  pthread_mutex_lock(&parser_lock);
  cJSON *tree = cJSON_ParseWithLengthOpts(text, size, &end, false);
  pthread_mutex_unlock(&parser_lock);
  while (tree && end < text + size && *end && strchr(" \t\r\n", *end)) end++;
  if (end == text + size) return tree;
  cJSON_Delete(tree);
  return NULL;
}

cJSON *json_parse_written(Buffer *text) {
  cJSON *tree = text->failed ? NULL : json_parse_own(text->data, text->size);
  buffer_free(text);
  return tree;
}

static cJSON *text_parse(const char *text, size_t size, ApiError *error) {
  static const char mark[] = "\xEF\xBB\xBF";
  for (; strncmp(text, mark, strlen(mark)) == 0; size -= strlen(mark)) text += strlen(mark);
  if (!syntax_check(text, size, error)) return NULL;
  cJSON *tree = json_parse_own(text, size);
  if (!tree) api_fail_memory(error); /* the syntax is known to be good */
  return tree;
}

cJSON *json_parse(const char *body, size_t size, ApiError *error) {
  if (size > API_MAX_BODY) {
    api_fail(error, API_request_too_large, NULL, api_number("limit", API_MAX_BODY));
    return NULL;
  }
  Buffer text = {0};
  TextForm form = text_form(body, size);
  size_t converted = form == TEXT_UTF8 ? 0 : utf16_convert(body, size, form, &text);
  if (converted < size) buffer_add(&text, body + converted, size - converted);
  buffer_add_char(&text, '\0');
  cJSON *tree = NULL;
  if (text.failed)
    api_fail_memory(error);
  else
    tree = text_parse(text.data, text.size - 1, error);
  buffer_free(&text);
  return tree;
}

bool json_refuse_key(const char *path, const char *key, const char *const *keys, bool repeated, ApiError *error) {
  char field[sizeof error->field];
  snprintf(field, sizeof field, "%s%s%.*s", path, *path ? "." : "", span_quoted_size(span_of(key)), key);
  if (repeated) return api_fail(error, API_repeated_field, field);
  return api_fail(error, API_unknown_field, field, api_list("choices", keys));
}

bool json_members(const cJSON *object, const char *path, const char *const *keys, const cJSON **values,
                  ApiError *error) {
  for (size_t i = 0; keys[i]; i++) values[i] = NULL;
  uint32_t seen = 0;
  const cJSON *member = NULL;
  cJSON_ArrayForEach(member, object) {
    size_t i = 0;
    while (keys[i] && strcmp(keys[i], member->string) != 0) i++;
    bool repeated = seen >> i & 1;
    if (!keys[i] || repeated) return json_refuse_key(path, member->string, keys, repeated, error);
    seen |= 1U << i;
    values[i] = cJSON_IsNull(member) ? NULL : member;
  }
  return true;
}

bool json_is_integer(const cJSON *value, int64_t *integer) {
  if (!cJSON_IsNumber(value)) return false;
  double number = value->valuedouble;
  if (number < (double)-API_MAX_INTEGER || number > (double)API_MAX_INTEGER) return false;
  *integer = (int64_t)number;
  return (double)*integer == number;
}

bool json_read_switch(const cJSON *value, const char *path, bool *on, ApiError *error) {
  if (!value) return true;
  if (!cJSON_IsBool(value)) return api_fail(error, API_not_a_switch, path);
  *on = cJSON_IsTrue(value);
  return true;
}

bool json_read_count(const cJSON *value, const char *path, int64_t min, int64_t cap, int64_t *count, ApiError *error) {
  if (!value) return true;
  int64_t number = cap;
  /* A double this large is whole. Programs send their largest integer to mean no limit. */
  bool huge = cJSON_IsNumber(value) && value->valuedouble > (double)API_MAX_INTEGER && isfinite(value->valuedouble);
  if (!huge && (!json_is_integer(value, &number) || number < min))
    return api_fail(error, cJSON_IsString(value) ? API_quoted_count : API_not_a_count, path, api_number("limit", min));
  *count = number < cap ? number : cap;
  return true;
}

bool json_read_seed(const cJSON *value, int64_t *seed, ApiError *error) {
  if (cJSON_IsNumber(value) && value->valuedouble > (double)API_MAX_INTEGER)
    return api_fail(error, API_seed_too_large, "seed", api_number("limit", API_MAX_INTEGER));
  return json_read_count(value, "seed", 0, API_MAX_INTEGER, seed, error);
}

bool json_refuse_choice(const cJSON *value, const char *path, const char *const *names, ApiError *error) {
  if (!cJSON_IsString(value)) return api_fail(error, API_not_a_string, path, api_list("choices", names));
  return api_fail(error, API_unknown_choice, path, api_quote(span_of(value->valuestring)), api_list("choices", names));
}

bool json_read_choice(const cJSON *value, const char *path, const char *const *names, uint8_t *choice,
                      ApiError *error) {
  if (!value) return true;
  for (uint8_t i = 0; cJSON_IsString(value) && names[i]; i++) {
    if (!span_is(span_trim(span_of(value->valuestring)), names[i])) continue;
    *choice = i;
    return true;
  }
  return json_refuse_choice(value, path, names, error);
}

cJSON *json_string(Span text) {
  char *copy = strndup(text.start, (size_t)(text.end - text.start));
  cJSON *string = copy ? cJSON_CreateString(copy) : NULL;
  free(copy);
  return string;
}

bool json_add(cJSON *parent, const char *key, cJSON *item, ApiError *error) {
  if (key ? cJSON_AddItemToObjectCS(parent, key, item) : cJSON_AddItemToArray(parent, item)) return true;
  cJSON_Delete(item);
  return api_fail_memory(error);
}
