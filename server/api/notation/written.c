#include "api/notation/written.h"

#include "api/notation/names.h"
#include "api/notation/seats.h"
#include "api/notation/tokens.h"

#define DIGITS U"0123456789"

static Span cards_text(const cJSON *string, WrittenRole role, int *label) {
  Span text = span_of(string->valuestring);
  span_skip_spaces(&text);
  *label = seat_label_take(&text);
  if (*label == NO_SEAT && role == WRITTEN_PLAY) *label = seat_pair_take(&text);
  return text;
}

SuitSurvey written_survey(const cJSON *value, WrittenRole role) {
  SuitSurvey survey = {0};
  int label = NO_SEAT;
  if (cJSON_IsString(value)) suits_survey(&survey, cards_text(value, role, &label));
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
  if (cJSON_IsNull(item) && written->role == WRITTEN_HAND) return notation_add_hidden(written, error);
  return api_fail(error, API_bad_item, written->field);
}

/* The start of a text if it could be a seat without its colon: that of the play "(2, 555)", or under an encoding with
 * integers that of "A0,3,5". Otherwise empty. */
static Span bare_seat_find(const Written *written, Span text) {
  Span rest = text;
  Word first, second;
  if (encoding_has_integers(written->encoding) && span_skip_any(&rest, U"ABCabc") && is_integer_list(rest)) {
    Span letter = {text.start, rest.start};
    if (word_take(&rest, &first) && !span_has_any(first.gap, COMMAS) && word_take(&rest, &second) &&
        span_has_any(second.gap, COMMAS))
      return letter;
  } else if (written->role == WRITTEN_PLAY && span_skip_any(&text, U"([") && word_take(&text, &first) &&
             (span_is(first.text, "0") || span_is(first.text, "2")) && word_take(&text, &second) &&
             !word_is_one_card(second.text) && !word_take(&text, &second)) {
    return first.text;
  }
  return (Span){0};
}

static bool text_read(Span text, const Dialect *dialect, Written *written, ApiError *error) {
  if (dialect->integer_texts && is_integer_list(text)) return integers_add(written, text, error);
  Span seat = bare_seat_find(written, text);
  if (!span_is_empty(seat)) return api_fail(error, API_seat_or_card, written->field, api_quote(seat));
  return notation_add_text(written, text, error) && notation_finish(written, error);
}

/* The seat of a pair of seat and play, such as RLCard's [2, "555"] or ["landlord", [3, 3]]. */
static int pair_seat(const cJSON *value, Encoding encoding) {
  if (!cJSON_IsArray(value) || cJSON_GetArraySize(value) != 2) return NO_SEAT;
  const cJSON *seat = value->child, *play = seat->next;
  int64_t number = 0;
  /* In ["A", "A"] the first is a card, and so is a card id beside a text. */
  if (cJSON_IsString(seat))
    return cJSON_IsArray(play) || strlen(seat->valuestring) > 1 ? seat_named(span_of(seat->valuestring)) : NO_SEAT;
  bool is_play = cJSON_IsArray(play) || (cJSON_IsString(play) && !encoding_is_suited(encoding));
  return is_play && json_is_integer(seat, &number) && number >= 0 && number < SHED_MAX_SEATS ? (int)number : NO_SEAT;
}

bool written_read(const cJSON *value, const Dialect *dialect, Written *written, int *label, ApiError *error) {
  *label = written->role == WRITTEN_PLAY ? pair_seat(value, written->encoding) : NO_SEAT;
  if (*label != NO_SEAT) value = value->child->next;
  SuitSurvey survey = written_survey(value, written->role);
  written->suits = suits_of_text(&survey, dialect->suits);
  if (cJSON_IsString(value)) {
    Span text = *label == NO_SEAT ? cards_text(value, written->role, label) : span_of(value->valuestring);
    return text_read(text, dialect, written, error);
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
  Span text = span_trim(span_of(value->valuestring));
  seat_label_take(&text);
  if (!span_skip(&text, "[]")) return false;
  span_skip_any(&text, COMMAS);
  return span_is_empty(text);
}

bool written_read_seat(const cJSON *value, const char *path, int *seat, ApiError *error) {
  if (!value) return true;
  int named = cJSON_IsString(value) ? seat_named(span_trim(span_of(value->valuestring))) : NO_SEAT;
  if (named == NO_SEAT || named == SEAT_PEASANT) return json_refuse_choice(value, path, seat_names, error);
  *seat = named;
  return true;
}
