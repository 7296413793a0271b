#include "api/json/syntax.h"

#include "api/text/utf8.h"

#include <ctype.h>
#include <stdlib.h>

typedef struct {
  const char *start, *at, *end;
  ApiError *error;
} Cursor;

/* The likely cause, judged by the character that is out of place; `otherwise` if that tells nothing. */
static ApiReason slip_find(const Cursor *cursor, ApiReason otherwise) {
  uint32_t character = 0;
  if (cursor->at == cursor->end) return API_json_ends_early;
  if (utf8_decode(cursor->at, &character) == 0) return API_json_not_utf8;
  if (character == '\'') return API_json_single_quote;
  if (character >= 0x2018 && character <= 0x201F) return API_json_curly_quote;
  if (character >= 0xFF01 && character <= 0xFF5E) return API_json_full_width;
  if (character >= 0x80 && utf8_is_space(character)) return API_json_odd_space;
  if (character == '`') return API_code_fence;
  if (character == '/' || character == '#') return API_json_comment;
  return otherwise;
}

static bool refuse(const Cursor *cursor, ApiReason reason) {
  int64_t line = 1, column = 1;
  for (const char *c = cursor->start; c < cursor->at; c++) {
    if (((unsigned char)*c & 0xC0) != 0x80) column++;
    if (*c == '\n') line++, column = 1;
  }
  return api_fail(cursor->error, slip_find(cursor, reason), NULL, api_number("line", line),
                  api_number("column", column));
}

static void space_skip(Cursor *cursor) {
  while (*cursor->at == ' ' || *cursor->at == '\n' || *cursor->at == '\r' || *cursor->at == '\t') cursor->at++;
}

static bool take(Cursor *cursor, char wanted) {
  if (*cursor->at != wanted) return false;
  cursor->at++;
  return true;
}

static bool word_take(Cursor *cursor, const char *word) {
  if (strncmp(cursor->at, word, strlen(word)) != 0) return false;
  cursor->at += strlen(word);
  return true;
}

static bool digits_take(Cursor *cursor) {
  const char *first = cursor->at;
  while (isdigit((unsigned char)*cursor->at)) cursor->at++;
  return cursor->at > first;
}

static bool number_check(Cursor *cursor) {
  enum { LONGEST = 63 }; /* all that cJSON reads of a number */
  const char *first = cursor->at;
  take(cursor, '-');
  bool formed = take(cursor, '0') ? !digits_take(cursor) : digits_take(cursor);
  if (formed && take(cursor, '.')) formed = digits_take(cursor);
  if (formed && (take(cursor, 'e') || take(cursor, 'E'))) {
    if (!take(cursor, '+')) take(cursor, '-');
    formed = digits_take(cursor);
  }
  if (formed && cursor->at - first <= LONGEST && !isalpha((unsigned char)*cursor->at)) return true;
  cursor->at = first;
  return refuse(cursor, API_json_bad_number);
}

/* The value of \uXXXX, or 0 if that is not what comes next. */
static unsigned long unit_take(Cursor *cursor) {
  char digits[5] = {0};
  if (!word_take(cursor, "\\u")) return 0;
  for (size_t i = 0; i < 4; i++) {
    if (!isxdigit((unsigned char)*cursor->at)) return 0;
    digits[i] = *cursor->at++;
  }
  return strtoul(digits, NULL, 16);
}

static bool escape_check(Cursor *cursor) {
  const char *first = cursor->at;
  if (first[1] != '\0' && strchr("\"\\/bfnrt", first[1])) {
    cursor->at += 2;
    return true;
  }
  unsigned long unit = unit_take(cursor);
  if (unit != 0 && (unit < 0xD800 || unit > 0xDFFF)) return true;
  if (unit >> 10 == 0xD800 >> 10 && unit_take(cursor) >> 10 == 0xDC00 >> 10) return true;
  cursor->at = first;
  return refuse(cursor, API_json_bad_escape);
}

/* The opening quote has been taken. */
static bool string_check(Cursor *cursor) {
  while (!take(cursor, '"')) {
    uint32_t character = 0;
    size_t length = utf8_decode(cursor->at, &character);
    if (length == 0) return refuse(cursor, API_json_not_utf8);
    if (cursor->at == cursor->end) return refuse(cursor, API_json_ends_early);
    if (character < ' ') return refuse(cursor, API_json_control_character);
    if (character != '\\')
      cursor->at += length;
    else if (!escape_check(cursor))
      return false;
  }
  return true;
}

static bool key_check(Cursor *cursor) {
  if (!take(cursor, '"')) return refuse(cursor, API_json_needs_key);
  if (!string_check(cursor)) return false;
  space_skip(cursor);
  return take(cursor, ':') || refuse(cursor, API_json_needs_colon);
}

static bool value_check(Cursor *cursor, int depth);

/* The members of an object or an array, whose opening bracket has been taken. */
static bool members_check(Cursor *cursor, char closing, int depth) {
  if (depth > API_MAX_NESTING)
    return api_fail(cursor->error, API_json_too_deep, NULL, api_number("limit", API_MAX_NESTING));
  space_skip(cursor);
  if (take(cursor, closing)) return true;
  do {
    space_skip(cursor);
    if (*cursor->at == closing) return refuse(cursor, API_json_last_comma);
    if ((closing == '}' && !key_check(cursor)) || !value_check(cursor, depth)) return false;
    space_skip(cursor);
  } while (take(cursor, ','));
  return take(cursor, closing) || refuse(cursor, API_json_needs_comma);
}

static bool value_check(Cursor *cursor, int depth) {
  space_skip(cursor);
  if (take(cursor, '"')) return string_check(cursor);
  if (take(cursor, '{')) return members_check(cursor, '}', depth + 1);
  if (take(cursor, '[')) return members_check(cursor, ']', depth + 1);
  if (*cursor->at == '-' || isdigit((unsigned char)*cursor->at)) return number_check(cursor);
  if (word_take(cursor, "true") || word_take(cursor, "false") || word_take(cursor, "null")) return true;
  return refuse(cursor, API_json_needs_value);
}

bool syntax_check(const char *text, size_t size, ApiError *error) {
  Cursor cursor = {.start = text, .at = text, .end = text + size, .error = error};
  space_skip(&cursor);
  if (cursor.at == cursor.end) return api_fail(error, API_empty_body, NULL);
  if (!value_check(&cursor, 0)) return false;
  space_skip(&cursor);
  return cursor.at == cursor.end || refuse(&cursor, API_json_more_text);
}
