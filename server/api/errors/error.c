#include "api/errors/error.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* ---- The catalogue ---- */

static const struct {
  const char *name;
  unsigned status;
} codes[] = {
    [API_BAD_JSON] = {"bad_json", 400},
    [API_BAD_FIELD] = {"bad_field", 400},
    [API_BAD_CARD] = {"bad_card", 400},
    [API_BAD_DEAL] = {"bad_deal", 400},
    [API_ILLEGAL_PLAY] = {"illegal_play", 400},
    [API_NOT_FOUND] = {"not_found", 404},
    [API_METHOD_NOT_ALLOWED] = {"method_not_allowed", 405},
    [API_TOO_LARGE] = {"too_large", 413},
    [API_BUSY] = {"busy", 503},
    [API_INTERNAL] = {"internal", 500},
    [API_BAD_REQUEST] = {"bad_request", 400},
    [API_REQUEST_TIMEOUT] = {"request_timeout", 408},
};

static const ApiReasonRow rows[API_REASONS_END] = {
#define REASON(name, code, wording) [API_##name] = {#name, code, wording},
#define LIBRARY_REASON(name) [API_##name] = {#name, API_INTERNAL, NULL},
#include "api/errors/reasons.inc"
#undef REASON
#undef LIBRARY_REASON
};

const char api_no_memory_reply[] = "{\"error\":{\"code\":\"internal\",\"reason\":\"out_of_memory\",\"values\":{},"
                                   "\"field\":null,\"message\":\"memory ran out; try again\"}}\n";

const char *api_code_name(ApiCode code) { return codes[code].name; }

unsigned api_code_status(ApiCode code) { return codes[code].status; }

static ApiReasonRow library_row(const ShedReason *reason) {
  static const ApiCode status_codes[] = {[SHED_BAD_CARD] = API_BAD_CARD,
                                         [SHED_BAD_RULES] = API_BAD_FIELD,
                                         [SHED_BAD_DEAL] = API_BAD_DEAL,
                                         [SHED_ILLEGAL_PLAY] = API_ILLEGAL_PLAY,
                                         [SHED_NO_MEMORY] = API_INTERNAL};
  return (ApiReasonRow){reason->name, status_codes[reason->status], reason->wording};
}

static ApiReasonRow library_row_named(const char *name) {
  int index = 0;
  while (shed_reason(index + 1) && strcmp(shed_reason(index)->name, name) != 0) index++;
  assert(strcmp(shed_reason(index)->name, name) == 0);
  return library_row(shed_reason(index));
}

bool api_reason_row(int index, ApiReasonRow *row) {
  int count = 0;
  while (shed_reason(count)) count++;
  if (index < count) {
    *row = library_row(shed_reason(index));
    return true;
  }
  for (ApiReason reason = 0; reason < API_REASONS_END; reason++) {
    *row = rows[reason];
    if (row->wording && count++ == index) return true;
  }
  return false;
}

/* ---- Values ---- */

static void controls_mask(char *text) {
  for (; *text; text++)
    if (iscntrl((unsigned char)*text)) *text = '?';
}

static ShedValue text_value(const char *name, const char *text, int size) {
  ShedValue value = {.name = name};
  snprintf(value.text, sizeof value.text, "%.*s", size, text);
  controls_mask(value.text);
  return value;
}

ShedValue api_text(const char *name, const char *text) { return text_value(name, text, (int)strlen(text)); }

ShedValue api_quote(Span text) { return text_value("text", text.start, span_quoted_size(text)); }

ShedValue api_cards(const char *name, ShedCards cards) {
  char text[SHED_CARDS_TEXT];
  return api_text(name, shed_cards_format(cards, text));
}

ShedValue api_list(const char *name, const char *const *items) {
  ShedValue value = {.name = name, .type = SHED_VALUE_LIST};
  for (size_t i = 0, size = 0; items[i] && size < sizeof value.text; i++)
    size += (size_t)snprintf(value.text + size, sizeof value.text - size, "%s%s", i ? " " : "", items[i]);
  return value;
}

/* ---- Failing ---- */

static void error_start(ApiError *error, ApiCode code, const char *field) {
  error->code = code;
  snprintf(error->field, sizeof error->field, "%s", field ? field : "");
  controls_mask(error->field);
}

bool api_fail_with(ApiError *error, ApiReason reason, const char *field, const ShedValue *values, size_t count) {
  assert(reason != API_NO_REASON && count <= 1 + SHED_MAX_VALUES);
  ApiReasonRow row = rows[reason].wording ? rows[reason] : library_row_named(rows[reason].name);
  error_start(error, row.code, field);
  ShedValue all[2 + SHED_MAX_VALUES] = {api_text("field", error->field)};
  memcpy(all + 1, values, count * sizeof *values);
  error->fault.part = SHED_PART_NONE;
  error->fault.reason = row.name;
  shed_fault_word(&error->fault, row.wording, all, 1 + count);
  return false;
}

bool api_fail_fault(ApiError *error, const ShedFault *fault, const char *field) {
  error_start(error, library_row_named(fault->reason).code, field);
  error->fault = *fault;
  return false;
}

bool api_fail_part(ApiError *error, const ShedFault *fault) {
  static const char *const fields[] = {
      [SHED_PART_RULES] = "rules",         [SHED_PART_HANDS] = "hands",     [SHED_PART_HAND_A] = "hands.A",
      [SHED_PART_HAND_B] = "hands.B",      [SHED_PART_HAND_C] = "hands.C",  [SHED_PART_TURN] = "turn",
      [SHED_PART_LAST_PLAY] = "last.play", [SHED_PART_LAST_BY] = "last.by", [SHED_PART_UNSEEN] = "unseen",
      [SHED_PART_HISTORY] = "history"};
  return api_fail_fault(error, fault, fields[fault->part]);
}

bool api_fail_memory(ApiError *error) { return api_fail(error, API_out_of_memory, NULL); }
