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

enum { HANDS, RULES, TURN, LAST, PLAYS, DETAIL, TREE_DEPTH, DISTANCE, TIMEOUT_MS, ID, ENCODING, HELD_IDS, KEYS };

static const char *const request_keys[] = {"hands",    "rules",      "turn",     "last",       "plays",
                                           "detail",   "tree_depth", "distance", "timeout_ms", "id",
                                           "encoding", "card_ids",   NULL};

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

static bool question_read(const cJSON *const values[KEYS], ApiRequest *request, ApiError *error) {
  static const char *const details[] = {"winner", "summary", "moves", NULL};
  uint8_t detail = request->detail;
  int64_t depth = request->tree_depth;
  if (!json_read_choice(values[DETAIL], "detail", details, &detail, error) ||
      !json_read_count(values[TREE_DEPTH], "tree_depth", 0, API_MAX_TURNS, &depth, error))
    return false;
  request->detail = (ApiDetail)detail;
  request->tree_depth = (uint8_t)depth;
  if (request->format == API_DOT) {
    request->detail = API_DETAIL_WINNER;
    if (depth == 0) request->tree_depth = API_DEFAULT_DOT_DEPTH;
  }
  return json_read_switch(values[DISTANCE], "distance", &request->distance, error) &&
         json_read_count(values[TIMEOUT_MS], "timeout_ms", 1, LONGEST_TIMEOUT_MS, &request->timeout_ms, error);
}

static bool settings_read(const cJSON *tree, const cJSON *values[KEYS], ApiRequest *request, ApiError *error) {
  if (!cJSON_IsObject(tree)) return api_fail(error, API_not_an_object, NULL);
  bool keys_good = json_members(tree, "", request_keys, values, error);
  int turn = request->position.turn;
  /* The id comes first, so that every other error can carry it. The encoding may choose the rules. */
  bool good = id_read(values[ID], request, error) && keys_good && encoding_read(values[ENCODING], request, error) &&
              rules_read(values[RULES], request, error) && question_read(values, request, error) &&
              written_read_seat(values[TURN], "turn", &turn, error);
  request->position.turn = (uint8_t)turn;
  return good;
}

/* ---- The whole ---- */

void request_start(const ApiParsing *parsing, ApiRequest *request) {
  *request = parsing->defaults ? *parsing->defaults : (ApiRequest){.detail = API_DETAIL_SUMMARY};
  request->format = parsing->format;
}

bool request_read_settings(const cJSON *tree, ApiRequest *request, ApiError *error) {
  const cJSON *values[KEYS] = {0};
  return settings_read(tree, values, request, error);
}

bool request_read(const cJSON *tree, bool typed, ApiHistory *history, ApiRequest *request, ApiError *error) {
  const cJSON *values[KEYS] = {0};
  return settings_read(tree, values, request, error) &&
         deal_read(&(DealFields){values[HANDS], values[LAST], values[PLAYS], values[HELD_IDS], typed}, request, history,
                   error);
}

bool api_parse_with(const char *body, size_t size, const ApiParsing *parsing, ApiRequest *request, ApiError *error) {
  request_start(parsing, request);
  cJSON *tree = json_parse(body, size, error);
  bool good = tree && request_read(tree, false, parsing->history, request, error);
  cJSON_Delete(tree);
  return good;
}

bool api_parse(const char *body, size_t size, ApiFormat format, ApiRequest *request, ApiError *error) {
  return api_parse_with(body, size, &(ApiParsing){.format = format}, request, error);
}

bool api_parse_format(const char *name, ApiFormat *format, ApiError *error) {
  *format = name && strcasecmp(name, "dot") == 0 ? API_DOT : API_JSON;
  if (!name || *format == API_DOT || strcasecmp(name, "json") == 0) return true;
  return api_fail(error, API_unknown_choice, "format", api_quote(span_of(name)),
                  api_list("choices", (const char *[]){"json", "dot", NULL}));
}

int64_t api_timeout_ms(const ApiRequest *request, int64_t limit_ms) {
  int64_t asked = request->timeout_ms ? request->timeout_ms : API_DEFAULT_TIMEOUT_MS;
  return asked < limit_ms ? asked : limit_ms;
}

ApiKey api_key(const ApiRequest *request) {
  const ShedPosition *position = &request->position;
  const ShedRules *rules = &request->rules;
  /* The rest of the rules follows from the base, and the rest of the last play from its cards. */
  const struct {
    ShedCards hands[SHED_MAX_SEATS], last;
    CardIds card_ids[SHED_MAX_SEATS];
    uint32_t kinds;
    uint8_t rest[12];
  } parts = {{position->hands[0], position->hands[1], position->hands[2]},
             position->last.cards,
             {request->card_ids[0], request->card_ids[1], request->card_ids[2]},
             rules->kinds,
             {position->seats, position->turn, position->by, request->base, rules->both_jokers, rules->repeated_kickers,
              request->encoding, request->tree_depth, request->distance, request->detail, request->format}};
  ApiKey key;
  _Static_assert(sizeof parts == sizeof key, "the parts fill the key, with no padding");
  memcpy(&key, &parts, sizeof key);
  return key;
}
