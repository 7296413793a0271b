#include "api/reply/stored.h"

#include "api/json/reader.h"
#include "api/notation/encoding.h"

#include <inttypes.h>
#include <stdio.h>

/* ---- Reading ---- */

bool stored_read(const char *text, size_t size, StoredReply *reply) {
  cJSON *tree = json_parse_own(text, size);
  int64_t line = 0;
  bool failed = *json_member_text(json_member(tree, "error"), "code") != '\0';
  bool answered = cJSON_IsBool(json_member(tree, "complete")) && cJSON_IsObject(json_member(tree, "position"));
  if (!json_is_integer(json_member(tree, "line"), &line) || line < 1 || failed == answered) {
    cJSON_Delete(tree);
    return false;
  }
  *reply = (StoredReply){.tree = tree,
                         .line = (uint64_t)line,
                         .failed = failed,
                         .complete = cJSON_IsTrue(json_member(tree, "complete")),
                         .first_release = json_member(tree, "game_over") && !json_member(tree, "suggestion")};
  return true;
}

void stored_free(StoredReply *reply) { cJSON_Delete(reply->tree); }

bool stored_has_id(const StoredReply *reply) { return json_member(reply->tree, "id") != NULL; }

bool stored_has_standard_base(const StoredReply *reply) {
  const cJSON *position = json_member(reply->tree, "position");
  return strcmp(json_member_text(position, "rules"), "standard") == 0 ||
         strcmp(json_member_text(json_member(position, "rules"), "base"), "standard") == 0;
}

bool stored_is_error(const StoredReply *reply, const ApiError *error) {
  return strcmp(json_member_text(json_member(reply->tree, "error"), "code"), api_code_name(error->code)) == 0;
}

ShedCards stored_cards_read(const cJSON *value) {
  ShedCards cards = 0;
  return cJSON_IsString(value) && shed_cards_parse(value->valuestring, &cards, NULL) == SHED_OK ? cards : 0;
}

ShedCards stored_cards(const StoredReply *reply) {
  const cJSON *position = json_member(reply->tree, "position"), *hands = json_member(position, "hands"), *hand = NULL;
  ShedCards cards = stored_cards_read(json_member(json_member(position, "last"), "play"));
  cJSON_ArrayForEach(hand, hands) {
    cards += stored_cards_read(hand);
  }
  return cards;
}

/* ---- Against a request ---- */

static bool id_fits(const cJSON *id, const ApiRequest *request) {
  int64_t integer = 0;
  char digits[sizeof request->id];
  if (cJSON_IsString(id)) return request->id_type == API_STRING_ID && strcmp(id->valuestring, request->id) == 0;
  if (!json_is_integer(id, &integer)) return request->id_type == API_NO_ID;
  snprintf(digits, sizeof digits, "%" PRId64, integer);
  return request->id_type == API_INTEGER_ID && strcmp(digits, request->id) == 0;
}

unsigned stored_differences(const StoredReply *reply, const ApiRequest *request) {
  unsigned differences = id_fits(json_member(reply->tree, "id"), request) ? 0 : STORED_ID;
  return reply->failed ? differences : differences | request->question->differences(reply->tree, request);
}

unsigned stored_position_differences(const cJSON *reply, Buffer *position) {
  cJSON *wanted = json_parse_written(position);
  const cJSON *found = json_member(reply, "position"), *part = NULL;
  unsigned differences = wanted ? 0 : STORED_DEAL;
  cJSON_ArrayForEach(part, wanted) {
    /* The first release wrote no card_ids. */
    if (strcmp(part->string, "card_ids") == 0 || json_members_equal(found, wanted, part->string)) continue;
    differences |= strcmp(part->string, "rules") == 0 ? STORED_RULES : STORED_DEAL;
  }
  cJSON_Delete(wanted);
  return differences;
}

bool stored_play_fits(const cJSON *play, const cJSON *encoded, const ApiRequest *request) {
  if (!cJSON_IsString(play) || request->encoding == ENCODING_NONE) return true;
  Buffer text = {0};
  encoding_write(&text, NULL, request->encoding, stored_cards_read(play), request->card_ids[request->position.turn]);
  cJSON *wanted = json_parse_written(&text);
  bool fits = cJSON_Compare(encoded, wanted, true);
  cJSON_Delete(wanted);
  return fits;
}

bool stored_best_fits(const cJSON *reply, const ApiRequest *request) {
  const cJSON *encoded = json_member(reply, "best_encoded");
  return (encoded != NULL) == (request->encoding != ENCODING_NONE) &&
         stored_play_fits(json_member(reply, "best"), encoded, request);
}

/* ---- Against another reply ---- */

bool stored_is_fuller(const ApiQuestion *question, const StoredReply *reply, const StoredReply *other) {
  if (reply->failed || other->complete) return false;
  return reply->complete || (question->covers(reply->tree, other->tree) && !question->covers(other->tree, reply->tree));
}

/* ---- Half a reply ---- */

const char *const stored_winner_openings[] = {"\"winner\":\"A\",\"complete\":", "\"winner\":\"B\",\"complete\":",
                                              "\"winner\":\"BC\",\"complete\":", "\"winner\":null,\"complete\":", NULL};

/* Steps over `wanted`, or as much of it as the text has left. */
static bool start_take(const char **text, size_t *size, const char *wanted, size_t wanted_size) {
  size_t shared = *size < wanted_size ? *size : wanted_size;
  if (memcmp(*text, wanted, shared) != 0) return false;
  *text += shared;
  *size -= shared;
  return true;
}

static bool start_take_text(const char **text, size_t *size, const char *wanted) {
  return start_take(text, size, wanted, strlen(wanted));
}

static bool opening_take(const char **text, size_t *size, uint64_t line, const ApiRequest *request) {
  Buffer opening = {0};
  api_write_opening(&opening, request, line);
  bool taken = !opening.failed && start_take(text, size, opening.data, opening.size);
  buffer_free(&opening);
  return taken;
}

bool stored_could_start(const char *text, size_t size, uint64_t line, const ApiRequest *request) {
  if (!opening_take(&text, &size, line, request) && !opening_take(&text, &size, line, NULL)) return false;
  for (size_t i = 0; request && request->question->openings[i]; i++)
    if (start_take_text(&text, &size, request->question->openings[i])) return true;
  return start_take_text(&text, &size, "\"error\":{\"code\":\"");
}
