/* Any text as cards, with no JSON for the fuzzer to get right: an encoding's digit, then hands A and B, the last play
 * and the plays, separated by |. The text is also read as a line of a batch, of deals and of bids. */
#include "api/notation/encoding.h"
#include "api/request/texts.h"
#include "cli/fields.h"
#include "fuzz/checks.h"

/* Whatever the library's plain reader takes must mean the same here. */
static void hand_compare(const char *text, const ApiRequest *request) {
  ShedCards plain = 0;
  /* Two-letter names, and the r of BR, are what the plain reader does not know. */
  if (request->encoding != ENCODING_NONE || strpbrk(text, "rR") || shed_cards_parse(text, &plain, NULL) != SHED_OK)
    return;
  require(plain == request->position.hands[0], "both readers agree");
}

static void parts_check(Fields fields, char *text) {
  ApiRequest request;
  ApiError error;
  char *hands[2] = {0};
  hands[0] = strsep(&text, "|");
  hands[1] = text ? strsep(&text, "|") : "2";
  const char *last = strsep(&text, "|");
  *fields_text(&fields, "last") = last && *last ? last : NULL;
  *fields_text(&fields, "plays") = text;
  bool good = fields_read_request(&fields, hands, 2, API_JSON, &request, &error);
  outcome_check(good, &request, &error);
  /* A label could give the first hand to another seat, and a mark or a comma could join it to the second. */
  if (good && !text && hands[1][strspn(hands[1], "23456789TJQKA")] == '\0') hand_compare(hands[0], &request);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size == 0) return 0;
  int encoding = data[0] % (ENCODING_CHINESE + 2);
  Fields fields = {0};
  *fields_text(&fields, "encoding") = encoding > ENCODING_NONE ? encoding_names[encoding - 1] : NULL;
  Buffer text = {0};
  ApiRequest defaults, request;
  ApiError error;
  buffer_add(&text, data + 1, size - 1);
  buffer_add_char(&text, '\0');
  require(fields_read_defaults(&fields, &defaults, &error), "the defaults are good");
  bool good = api_parse_line(text.data, text.size - 1, &(ApiParsing){.defaults = &defaults}, &request, &error);
  outcome_check(good, &request, &error);
  defaults.question = &bid_question;
  memset(defaults.settings, 0, sizeof defaults.settings);
  good = api_parse_line(text.data, text.size - 1, &(ApiParsing){.defaults = &defaults}, &request, &error);
  outcome_check(good, &request, &error);
  parts_check(fields, text.data);
  buffer_free(&text);
  return 0;
}
