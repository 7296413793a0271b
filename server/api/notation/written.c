#include "api/notation/written.h"

#include "api/notation/names.h"
#include "api/notation/seats.h"
#include "api/notation/tokens.h"

#define DIGITS U"0123456789"

static Span cards_text(const cJSON *string, int *label) {
  Span text = span_of(string->valuestring);
  span_skip_spaces(&text);
  *label = seat_label_take(&text);
  return text;
}

SuitSurvey written_survey(const cJSON *value) {
  SuitSurvey survey = {0};
  int label = NO_SEAT;
  if (cJSON_IsString(value)) suits_survey(&survey, cards_text(value, &label));
  const cJSON *item = NULL;
  cJSON_ArrayForEach(item, value) {
    if (cJSON_IsString(item)) suits_survey(&survey, span_of(item->valuestring));
  }
  return survey;
}

static bool is_integer_list(Span text) {
  while (span_skip_any(&text, DIGITS COMMAS U"[]()?") || span_skip_spaces(&text)) continue;
  return span_is_empty(text);
}

static bool integers_add(Written *written, Span text, ApiError *error) {
  for (Word word; word_take(&text, &word);) {
    if (span_has_any(word.text, U"?")) {
      if (span_has_any(word.text, DIGITS)) return api_fail(error, API_hidden_beside_integer, written->field);
      if (!notation_add_text(written, word.text, error)) return false;
      continue;
    }
    int64_t integer = 0;
    while (!span_is_empty(word.text) && integer < API_MAX_INTEGER) integer = integer * 10 + span_take(&word.text) - '0';
    if (!notation_add_integer(written, integer, error)) return false;
  }
  return true;
}

static bool item_add(Written *written, const cJSON *item, ApiError *error) {
  int64_t integer = 0;
  if (cJSON_IsString(item)) return notation_add_text(written, span_of(item->valuestring), error);
  if (json_is_integer(item, &integer)) return notation_add_integer(written, integer, error);
  if (cJSON_IsNull(item) && written->may_hide) return notation_add_hidden(written, error);
  return api_fail(error, API_bad_item, written->field);
}

bool written_read(const cJSON *value, const Dialect *dialect, Written *written, int *label, ApiError *error) {
  SuitSurvey survey = written_survey(value);
  written->suits = suits_of_text(&survey, dialect->suits);
  *label = NO_SEAT;
  if (cJSON_IsString(value)) {
    Span text = cards_text(value, label);
    if (dialect->integer_texts && is_integer_list(text)) return integers_add(written, text, error);
    return notation_add_text(written, text, error) && notation_finish(written, error);
  }
  if (!cJSON_IsArray(value)) return api_fail(error, API_not_cards, written->field);
  const cJSON *item = NULL;
  cJSON_ArrayForEach(item, value) {
    if (!item_add(written, item, error)) return false;
  }
  return notation_finish(written, error);
}

bool written_is_empty_list(const cJSON *value) {
  if (!cJSON_IsString(value)) return cJSON_IsArray(value) && !value->child;
  int label = NO_SEAT;
  Span text = cards_text(value, &label);
  if (!span_skip(&text, "[]")) return false;
  span_skip_any(&text, COMMAS);
  return span_is_empty(span_trim(text));
}

bool written_read_seat(const cJSON *value, const char *path, int *seat, ApiError *error) {
  if (!value) return true;
  int named = cJSON_IsString(value) ? seat_named(span_trim(span_of(value->valuestring))) : NO_SEAT;
  if (named == NO_SEAT || named == SEAT_PEASANT) return json_refuse_choice(value, path, seat_names, error);
  *seat = named;
  return true;
}
