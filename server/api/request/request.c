/* Bytes to a checked request. */
#include "api/request/request.h"

#include "api/notation/encoding.h"
#include "api/notation/written.h"
#include "api/request/deal.h"
#include "api/request/rules.h"

#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

/* Thirty years: as good as no limit, and its nanoseconds still fit in 64 bits. */
#define LONGEST_TIMEOUT_MS ((int64_t)1000000000000)

/* The keys in the order in which an error lists them. A question's own stand in the middle. */
enum {
  HANDS,
  RULES,
  TURN,
  LAST,
  PLAYS,
  UNSEEN,
  HISTORY,
  OWN,
  TIMEOUT_MS = OWN + API_MAX_FIELDS,
  ID,
  ENCODING,
  HELD_IDS,
  KEYS
};

/* Sets each of `values` to the member with that key, or NULL. It does so even if it refuses another key. */
static bool members_find(const cJSON *tree, const ApiQuestion *question, const cJSON *values[KEYS], ApiError *error) {
  static const char *const always[KEYS] = {
      [RULES] = "rules", [TIMEOUT_MS] = "timeout_ms", [ID] = "id", [ENCODING] = "encoding"};
  static const char *const of_deals[KEYS] = {
      [HANDS] = "hands", [TURN] = "turn", [LAST] = "last", [PLAYS] = "plays", [HELD_IDS] = "card_ids"};
  static const char *const of_views[KEYS] = {[UNSEEN] = "unseen", [HISTORY] = "history"};
  const char *keys[KEYS + 1] = {0};
  int places[KEYS], count = 0;
  for (int place = 0; place < KEYS; place++) {
    const char *key = question->has_deal && of_deals[place] ? of_deals[place] : always[place];
    if (question->has_hidden_cards && of_views[place]) key = of_views[place];
    if (place >= OWN && place < TIMEOUT_MS) key = question->fields[place - OWN].name;
    if (!key) continue;
    places[count] = place;
    keys[count++] = key;
  }
  const cJSON *found[KEYS];
  bool good = json_members(tree, "", keys, found, error);
  for (int i = 0; i < count; i++) values[places[i]] = found[i];
  /* Such a request was meant for the other question, which helps more to know than that a field is unknown. */
  if (!good && !question->has_hidden_cards && json_member(tree, "unseen"))
    return api_fail(error, API_hidden_cards, "unseen");
  return good;
}

/* ---- The fields that hold no cards ---- */

static bool id_read(const cJSON *value, ApiRequest *request, ApiError *error) {
  int64_t integer = 0;
  if (!value) return true;
  if (cJSON_IsString(value) && strlen(value->valuestring) <= API_MAX_ID) {
    memcpy(request->id, value->valuestring, strlen(value->valuestring) + 1);
    request->id_type = API_STRING_ID;
  } else if (json_is_integer(value, &integer)) {
    snprintf(request->id, sizeof request->id, "%" PRId64, integer);
    request->id_type = API_INTEGER_ID;
  } else {
    return api_fail(error, API_bad_id, "id", api_number("limit", API_MAX_ID));
  }
  return true;
}

static bool encoding_read(const cJSON *value, ApiRequest *request, ApiError *error) {
  if (!value) return true;
  if (!json_read_choice(value, "encoding", encoding_names, &request->encoding, error)) return false;
  request->encoding += ENCODING_DOUZERO;
  return true;
}

static bool settings_read(const cJSON *tree, const cJSON *values[KEYS], ApiRequest *request, ApiError *error) {
  if (!cJSON_IsObject(tree)) return api_fail(error, API_not_an_object, NULL);
  const ApiQuestion *question = request->question;
  bool keys_good = members_find(tree, question, values, error);
  int turn = request->position.turn;
  /* The id comes first, so that every other error can carry it. The encoding may choose the rules. */
  bool good = id_read(values[ID], request, error) && keys_good && encoding_read(values[ENCODING], request, error) &&
              rules_read(values[RULES], request, error) &&
              (!question->parse || question->parse(values + OWN, request, error)) &&
              json_read_count(values[TIMEOUT_MS], "timeout_ms", 1, LONGEST_TIMEOUT_MS, &request->timeout_ms, error) &&
              written_read_seat(values[TURN], "turn", &turn, error);
  request->position.turn = (uint8_t)turn;
  return good;
}

/* ---- The whole ---- */

void request_start(const ApiParsing *parsing, ApiRequest *request) {
  if (parsing->defaults) {
    memcpy(request, parsing->defaults, api_request_size(parsing->defaults));
  } else {
    memset(request, 0, offsetof(ApiRequest, plays));
    request->question = parsing->question ? parsing->question : api_question(0);
  }
  request->format = parsing->format;
}

bool request_read_settings(const cJSON *tree, ApiRequest *request, ApiError *error) {
  const cJSON *values[KEYS] = {0};
  return settings_read(tree, values, request, error);
}

/* A verdict under the name of a tool must hold in that tool. Advice is no verdict. */
static bool tool_check(const ApiRequest *request, ApiError *error) {
  const ApiQuestion *question = request->question;
  if (question->has_hidden_cards || (!question->uses_plays && api_is_over(request))) return true;
  const ShedPosition *position = question->uses_plays ? &request->start : &request->position;
  ShedFault fault;
  return shed_tool_check(shed_rules_name(request->base), &request->rules, position, &fault) == SHED_OK ||
         api_fail_part(error, &fault);
}

bool request_read(const cJSON *tree, bool typed, ApiRequest *request, ApiError *error) {
  const ApiQuestion *question = request->question;
  const cJSON *values[KEYS] = {0};
  if (!settings_read(tree, values, request, error)) return false;
  DealFields deal = {values[HANDS],  values[LAST],    values[PLAYS], values[HELD_IDS],
                     values[UNSEEN], values[HISTORY], typed};
  if (question->has_deal && !(deal_read(&deal, request, error) && tool_check(request, error))) return false;
  /* A game with no plays is more likely one whose plays were lost on the way, unless it says so. */
  if (question->uses_plays && !values[PLAYS]) return api_fail(error, API_bad_plays, "plays");
  return !question->check || question->check(request, error);
}

bool api_parse(const char *body, size_t size, const ApiParsing *parsing, ApiRequest *request, ApiError *error) {
  request_start(parsing, request);
  cJSON *tree = json_parse(body, size, error);
  bool good = tree && request_read(tree, false, request, error);
  cJSON_Delete(tree);
  return good;
}

bool api_parse_format(const char *name, ApiParsing *parsing, ApiError *error) {
  const char *const formats[] = {"json", parsing->question->has_dot ? "dot" : NULL, NULL};
  parsing->format = name && formats[API_DOT] && strcasecmp(name, formats[API_DOT]) == 0 ? API_DOT : API_JSON;
  if (!name || strcasecmp(name, formats[parsing->format]) == 0) return true;
  return api_fail(error, API_unknown_choice, "format", api_quote(span_of(name)), api_list("choices", formats));
}

int64_t api_timeout_ms(const ApiRequest *request, int64_t limit_ms) {
  int64_t asked = request->timeout_ms ? request->timeout_ms : API_DEFAULT_TIMEOUT_MS;
  return asked < limit_ms ? asked : limit_ms;
}
