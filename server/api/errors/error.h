/* Errors. Each has a reason from one catalogue: the library's core/game/reasons.inc, and reasons.inc here. */
#ifndef API_ERROR_H
#define API_ERROR_H

#include "api/text/span.h"
#include "shedsolve.h"

typedef enum {
  API_BAD_JSON,
  API_BAD_FIELD,
  API_BAD_CARD,
  API_BAD_DEAL,
  API_ILLEGAL_PLAY,
  API_NOT_FOUND,
  API_METHOD_NOT_ALLOWED,
  API_TOO_LARGE,
  API_BUSY,
  API_INTERNAL,
  API_BAD_REQUEST,
  API_REQUEST_TIMEOUT
} ApiCode;

const char *api_code_name(ApiCode code);
unsigned api_code_status(ApiCode code); /* the HTTP status */

typedef enum {
  API_NO_REASON,
#define REASON(name, code, wording) API_##name,
#define LIBRARY_REASON(name) API_##name,
#include "api/errors/reasons.inc"
#undef REASON
#undef LIBRARY_REASON
  API_REASONS_END
} ApiReason;

typedef struct {
  const char *name;
  ApiCode code;
  const char *wording;
} ApiReasonRow;

/* Lists the whole catalogue, the library's part first. False past the last. */
bool api_reason_row(int index, ApiReasonRow *row);

typedef struct {
  ApiCode code;
  char field[64]; /* a path such as hands.B or plays[2]; empty for none */
  ShedFault fault;
} ApiError;

/* Any number of values as an array and its length. C has no empty arrays, so a nameless value comes first. */
#define API_VALUES(...) (const ShedValue[]){{0}, __VA_ARGS__}, sizeof(ShedValue[]){{0}, __VA_ARGS__} / sizeof(ShedValue)

/* Fills `error` and returns false. `field` may be NULL; a wording that names it gets it as a value by itself.
 *
 *   return api_fail(error, API_hand_count, "hands", api_number("count", count)); */
#define api_fail(error, reason, field, ...) api_fail_with(error, reason, field, API_VALUES(__VA_ARGS__))
bool api_fail_with(ApiError *error, ApiReason reason, const char *field, const ShedValue *values, size_t count);

/* api_fail for a call of the library that failed. */
bool api_fail_fault(ApiError *error, const ShedFault *fault, const char *field);

/* The same for a fault about a position or a view, whose part says which field it is in. */
bool api_fail_part(ApiError *error, const ShedFault *fault);

/* api_fail for a failed allocation. */
bool api_fail_memory(ApiError *error);

/* A whole reply with that error, for when not even an error can be written. */
extern const char api_no_memory_reply[];

/* ---- Values. Control characters become ?, since errors end up in terminals and logs. ---- */

static inline ShedValue api_number(const char *name, int64_t number) {
  return (ShedValue){.name = name, .type = SHED_VALUE_NUMBER, .number = number};
}

ShedValue api_text(const char *name, const char *text);
ShedValue api_cards(const char *name, ShedCards cards);

/* `items` ends with NULL, and none has a space. */
ShedValue api_list(const char *name, const char *const *items);

/* The value `text`: what the user wrote, or the start of it. */
ShedValue api_quote(Span text);

#endif
