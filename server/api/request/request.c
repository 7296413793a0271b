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

/* Refuses a key that the question does not have, or that comes twice. The error lists the keys in this order. */
static bool keys_check(const cJSON *tree, const ApiQuestion *question, ApiError *error) {
  static const struct {
    const char *key; /* NULL for the question's own */
    bool of_deal, of_view, of_hand;
  } all[] = {{"hands", .of_deal = true},
             {"hand", .of_hand = true},
             {.key = "rules"},
             {"turn", .of_deal = true},
             {"last", .of_deal = true},
             {"plays", .of_deal = true},
             {"unseen", .of_view = true},
             {"played", .of_view = true},
             {"history", .of_view = true},
             {.key = NULL},
             {.key = "timeout_ms"},
             {.key = "id"},
             {.key = "encoding"},
             {"card_ids", .of_deal = true}};
  enum { SHARED = sizeof all / sizeof *all };
  const char *keys[SHARED + API_MAX_FIELDS] = {0}, **key = keys;
  for (size_t i = 0; i < SHARED; i++) {
    for (size_t own = 0; !all[i].key && own < API_MAX_FIELDS && question->fields[own].name; own++)
      *key++ = question->fields[own].name;
    if (all[i].key && all[i].of_deal <= question->has_deal && all[i].of_view <= question->has_hidden_cards &&
        all[i].of_hand <= question->has_hand)
      *key++ = all[i].key;
  }
  if (json_members(tree, "", keys, (const cJSON * [SHARED + API_MAX_FIELDS]){0}, error)) return true;
  /* Such a request was meant for the other question, which helps more to know than that a field is unknown. */
  return question->has_deal && !question->has_hidden_cards && json_member(tree, "unseen") &&
         api_fail(error, API_hidden_cards, "unseen");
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

bool request_read_settings(const cJSON *tree, ApiRequest *request, ApiError *error) {
  if (!cJSON_IsObject(tree)) return api_fail(error, API_not_an_object, NULL);
  const ApiQuestion *question = request->question;
  const cJSON *own[API_MAX_FIELDS] = {0};
  for (size_t i = 0, count = api_field_count(question); i < count; i++)
    own[i] = json_field(tree, question->fields[i].name);
  int turn = request->position.turn;
  /* The id comes first, so that every other error can carry it. The encoding may choose the rules. */
  bool good = id_read(json_field(tree, "id"), request, error) && keys_check(tree, question, error) &&
              encoding_read(json_field(tree, "encoding"), request, error) &&
              rules_read(json_field(tree, "rules"), request, error) &&
              (!question->parse || question->parse(own, request, error)) &&
              json_read_count(json_field(tree, "timeout_ms"), "timeout_ms", 1, LONGEST_TIMEOUT_MS, &request->timeout_ms,
                              error) &&
              written_read_seat(json_field(tree, "turn"), "turn", &turn, error);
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
  if (!request_read_settings(tree, request, error)) return false;
  const ApiQuestion *question = request->question;
  if (question->has_deal && !(deal_read(tree, typed, request, error) && tool_check(request, error))) return false;
  if (question->has_hand && !deal_read_hand(json_field(tree, "hand"), typed, request, error)) return false;
  /* A game with no plays is more likely one whose plays were lost on the way, unless it says so. */
  if (question->uses_plays && !json_field(tree, "plays")) return api_fail(error, API_bad_plays, "plays");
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
  static const char *const all[] = {[API_JSON] = "json", [API_DOT] = "dot", [API_STRATEGY] = "strategy", NULL};
  const char *const *formats = parsing->question->has_formats ? all : (const char *const[]){all[API_JSON], NULL};
  for (ApiFormat format = API_JSON; formats[format]; format++) {
    parsing->format = format;
    if (!name || strcasecmp(name, formats[format]) == 0) return true;
  }
  return api_fail(error, API_unknown_choice, "format", api_quote(span_of(name)), api_list("choices", formats));
}

int64_t api_timeout_ms(const ApiRequest *request, int64_t limit_ms) {
  int64_t asked = request->timeout_ms ? request->timeout_ms : API_DEFAULT_TIMEOUT_MS;
  return asked < limit_ms ? asked : limit_ms;
}
