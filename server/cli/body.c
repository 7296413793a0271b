#include "cli/body.h"

#include "api/encoding.h"
#include "api/names.h"
#include "api/texts.h"
#include "api/values.h"
#include "cli/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define DIGITS "0123456789"

/* ---- Values ---- */

/* With an integer encoding, text such as 3,3,17 or [3,3,17] is an array of integers. Any other text is cards. */
static void cards_write(Buffer *out, const char *text, size_t size, bool integers) {
  if (!integers || strspn(text, DIGITS ",[] ") < size) {
    buffer_add_quoted_part(out, text, size);
    return;
  }
  const char *joint = "";
  buffer_add_char(out, '[');
  for (const char *at = text + strcspn(text, DIGITS); at < text + size; at += strcspn(at, DIGITS)) {
    number_write(out, joint, strtoll(at, NULL, 10));
    at += strspn(at, DIGITS);
    joint = ",";
  }
  buffer_add_char(out, ']');
}

static void hand_write(Buffer *out, int seat, const char *hand, size_t size, bool integers) {
  name_write(out, seat == 0 ? "\"hands\":{" : ",", seat_names[seat]);
  buffer_add_char(out, ':');
  cards_write(out, hand, size, integers);
}

/* ---- Flags ---- */

enum { NUMBER_SIZE = 24 };

static const char *switch_text(bool given, bool on) {
  if (!given) return NULL;
  return on ? "true" : "false";
}

static const char *number_text(int64_t number, char text[NUMBER_SIZE]) {
  snprintf(text, NUMBER_SIZE, "%" PRId64, number);
  return number ? text : NULL;
}

/* With no `parsing`, the request is the defaults of others. */
static bool fields_parse(const Fields *fields, const char *const hands[SHED_MAX_SEATS], const ApiParsing *parsing,
                         ApiRequest *request, ApiError *error) {
  char depth[NUMBER_SIZE], timeout[NUMBER_SIZE];
  const ApiText texts[] = {{"A", hands[0]},
                           {"B", hands[1]},
                           {"C", hands[2]},
                           {"rules", fields->rules},
                           {"ban", fields->ban},
                           {"both_jokers", switch_text(fields->both_jokers_given, fields->both_jokers)},
                           {"repeated_kickers", switch_text(fields->repeated_kickers_given, fields->repeated_kickers)},
                           {"turn", fields->turn},
                           {"last", fields->last},
                           {"by", fields->by},
                           {"plays", fields->plays},
                           {"detail", fields->detail},
                           {"encoding", fields->encoding},
                           {"id", fields->id},
                           {"distance", switch_text(fields->distance, true)},
                           {"tree_depth", number_text(fields->tree_depth, depth)},
                           {"timeout_ms", number_text(fields->timeout_ms, timeout)}};
  size_t count = sizeof texts / sizeof *texts;
  return parsing ? api_parse_texts(texts, count, parsing, request, error)
                 : api_parse_defaults(texts, count, request, error);
}

bool body_parse_defaults(const Fields *fields, ApiRequest *defaults, ApiError *error) {
  return fields_parse(fields, (const char *[SHED_MAX_SEATS]){0}, NULL, defaults, error);
}

static bool hand_count_check(int count, ApiError *error) {
  if (count == 2 || count == SHED_MAX_SEATS) return true;
  return api_fail(error, API_BAD_FIELD, "hands",
                  "a deal is two or three hands with spaces only between them, such as 445R 3448T; this has %d", count);
}

bool body_parse_request(const Fields *fields, char *const *hands, int hand_count, const ApiParsing *parsing,
                        ApiRequest *request, ApiError *error) {
  if (!body_parse_defaults(fields, request, error) || !hand_count_check(hand_count, error)) return false;
  const char *texts[SHED_MAX_SEATS] = {hands[0], hands[1], hand_count > 2 ? hands[2] : NULL};
  return fields_parse(fields, texts, parsing, request, error);
}

/* ---- Lines ---- */

/* In "3, 4, 5" the spaces are within one hand; read as three hands, it would get an answer to another question. */
static bool ends_with_comma(const char *word, size_t size) {
  static const char *const commas[] = {",", "，", "、"};
  for (size_t i = 0; i < sizeof commas / sizeof *commas; i++) {
    size_t length = strlen(commas[i]);
    if (size >= length && memcmp(word + size - length, commas[i], length) == 0) return true;
  }
  return false;
}

static bool line_write(Buffer *out, const char *line, bool integers, ApiError *error) {
  int count = 0;
  buffer_add_char(out, '{');
  for (; *line; count++) {
    size_t size = word_length(line);
    const char *next = spaces_skip(line + size);
    if (*next && ends_with_comma(line, size))
      return api_fail(error, API_BAD_FIELD, "hands",
                      "a space after a comma could end a card or a hand; put spaces only between hands, or use JSON");
    if (count < SHED_MAX_SEATS) hand_write(out, count, line, size, integers);
    line = next;
  }
  buffer_add_text(out, "}}");
  return hand_count_check(count, error) && (!out->failed || api_fail_memory(error));
}

/* Hands may be bracketed integers, but hold no braces or colons, and are more than a bracket. */
static bool is_json_fragment(const char *line) {
  return strpbrk(line, "{}") || strstr(line, "\":") || line[strspn(line, "[], \t")] == '\0';
}

bool body_parse_line(const char *line, size_t size, const ApiRequest *defaults, Buffer *scratch, ApiRequest *request,
                     ApiError *error) {
  const ApiParsing parsing = {.format = API_JSON, .defaults = defaults};
  const char *start = spaces_skip(line);
  *request = *defaults;
  if (size > API_MAX_BODY)
    return api_fail(error, API_TOO_LARGE, NULL, "the line is longer than %d bytes", API_MAX_BODY);
  if (strlen(line) < size)
    return api_fail(error, API_BAD_JSON, NULL, "the line holds a zero byte; save it as UTF-8 text");
  if (*start == '{') return api_parse_with(start, strlen(start), &parsing, request, error);
  if (strchr("#/`", *start) && *start)
    return api_fail(error, API_BAD_JSON, NULL, "the line is a comment or a code fence, and no request; remove it");
  if (is_json_fragment(start))
    return api_fail(error, API_BAD_JSON, NULL,
                    "the line is an array or a piece of JSON; give each request a line of its own, as jq -c does");
  buffer_clear(scratch);
  return line_write(scratch, start, encoding_has_integers(defaults->encoding), error) &&
         api_parse_with(scratch->data, scratch->size, &parsing, request, error);
}
