#include "cli/body.h"

#include "api/notation/items.h"
#include "api/notation/names.h"
#include "api/request/texts.h"

#include <inttypes.h>
#include <stdio.h>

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
static bool fields_parse(const Fields *fields, const char *hands, const ApiParsing *parsing, ApiRequest *request,
                         ApiError *error) {
  char depth[NUMBER_SIZE], timeout[NUMBER_SIZE];
  const ApiText texts[] = {{"hands", hands},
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
  return fields_parse(fields, NULL, NULL, defaults, error);
}

/* The operands as one text. If none has a space they are the words of a line, such as "3 4 / 5". Otherwise the quotes
 * have shown where each hand ends, and each gets a line of its own. */
static void operands_join(char *const *operands, int count, Buffer *text) {
  bool spaced = false;
  for (int i = 0; i < count; i++) spaced = spaced || items_have_cut(span_of(operands[i]), CUT_AT_SPACES);
  for (int i = 0; i < count; i++) {
    for (const char *at = operands[i]; *at; at++) buffer_add_char(text, strchr("\t\r\n", *at) ? ' ' : *at);
    buffer_add_char(text, spaced ? '\n' : ' ');
  }
  buffer_add_char(text, '\0');
}

bool body_parse_request(const Fields *fields, char *const *hands, int hand_count, const ApiParsing *parsing,
                        ApiRequest *request, ApiError *error) {
  if (!body_parse_defaults(fields, request, error)) return false;
  for (int i = 0; i < hand_count && i < SHED_MAX_SEATS; i++)
    if (span_is_empty(span_trim(span_of(hands[i]))))
      return api_fail(error, API_empty_hand, "hands", api_text("seat", seat_names[i]));
  if (hand_count == 0) return api_fail(error, API_hand_count, "hands", api_number("count", 0));
  Buffer text = {0};
  operands_join(hands, hand_count, &text);
  bool good = text.failed ? api_fail_memory(error) : fields_parse(fields, text.data, parsing, request, error);
  buffer_free(&text);
  return good;
}
