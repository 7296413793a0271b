#include "api/reply/stored.h"

#include "api/json/reader.h"
#include "api/notation/encoding.h"
#include "api/reply/position.h"

#include <inttypes.h>
#include <stdio.h>

/* NULL if the object is NULL or has no such member. */
static const cJSON *member(const cJSON *object, const char *key) {
  return cJSON_GetObjectItemCaseSensitive(object, key);
}

static const char *member_text(const cJSON *object, const char *key) {
  const cJSON *value = member(object, key);
  return cJSON_IsString(value) ? value->valuestring : "";
}

static bool members_equal(const cJSON *one, const cJSON *other, const char *key) {
  return cJSON_Compare(member(one, key), member(other, key), true);
}

/* Parses what was just written to `text`, and frees that. */
static cJSON *written_parse(Buffer *text) {
  cJSON *tree = text->failed ? NULL : json_parse_own(text->data, text->size);
  buffer_free(text);
  return tree;
}

/* ---- Reading ---- */

bool stored_read(const char *text, size_t size, StoredReply *reply) {
  cJSON *tree = json_parse_own(text, size);
  int64_t line = 0;
  bool failed = *member_text(member(tree, "error"), "code") != '\0';
  bool answered = cJSON_IsBool(member(tree, "complete")) && cJSON_IsObject(member(tree, "position"));
  if (!json_is_integer(member(tree, "line"), &line) || line < 1 || failed == answered) {
    cJSON_Delete(tree);
    return false;
  }
  *reply = (StoredReply){.tree = tree,
                         .line = (uint64_t)line,
                         .failed = failed,
                         .complete = cJSON_IsTrue(member(tree, "complete")),
                         .first_release = answered && !member(tree, "suggestion")};
  return true;
}

void stored_free(StoredReply *reply) { cJSON_Delete(reply->tree); }

bool stored_has_id(const StoredReply *reply) { return member(reply->tree, "id") != NULL; }

bool stored_has_standard_base(const StoredReply *reply) {
  const cJSON *position = member(reply->tree, "position");
  return strcmp(member_text(position, "rules"), "standard") == 0 ||
         strcmp(member_text(member(position, "rules"), "base"), "standard") == 0;
}

bool stored_is_error(const StoredReply *reply, const ApiError *error) {
  return strcmp(member_text(member(reply->tree, "error"), "code"), api_code_name(error->code)) == 0;
}

/* None for a pass. */
static ShedCards cards_read(const cJSON *value) {
  ShedCards cards = 0;
  return cJSON_IsString(value) && shed_cards_parse(value->valuestring, &cards, NULL) == SHED_OK ? cards : 0;
}

ShedCards stored_cards(const StoredReply *reply) {
  const cJSON *position = member(reply->tree, "position"), *hands = member(position, "hands"), *hand = NULL;
  ShedCards cards = cards_read(member(member(position, "last"), "play"));
  cJSON_ArrayForEach(hand, hands) {
    cards += cards_read(hand);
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

/* True if no branch is longer than `turns`, and if `whole`, none is shorter while its game goes on. */
static bool depth_fits(const cJSON *node, int turns, bool whole) {
  const cJSON *children = member(node, "children"), *child = NULL;
  if (cJSON_GetArraySize(children) == 0) return turns == 0 || !whole || strcmp(member_text(node, "state"), "over") == 0;
  cJSON_ArrayForEach(child, children) {
    if (turns == 0 || !depth_fits(child, turns - 1, whole)) return false;
  }
  return true;
}

/* True if a play of the seat on turn is written as the request's encoding would write it. */
static bool play_fits(const cJSON *play, const cJSON *encoded, const ApiRequest *request) {
  if (!cJSON_IsString(play)) return true;
  Buffer text = {0};
  encoding_write(&text, NULL, request->encoding, cards_read(play), request->card_ids[request->position.turn]);
  cJSON *wanted = written_parse(&text);
  bool fits = cJSON_Compare(encoded, wanted, true);
  cJSON_Delete(wanted);
  return fits;
}

static bool encoding_fits(const cJSON *tree, const ApiRequest *request) {
  const cJSON *encoded = member(tree, "best_encoded");
  if (request->encoding == ENCODING_NONE) return !encoded;
  const cJSON *step = cJSON_GetArrayItem(member(member(tree, "tree"), "line"), 0);
  return encoded && play_fits(member(tree, "best"), encoded, request) &&
         play_fits(member(step, "play"), member(step, "encoded"), request);
}

static bool question_fits(const StoredReply *reply, const ApiRequest *request) {
  const cJSON *tree = reply->tree, *strategy = member(tree, "tree"), *root = member(strategy, "root");
  bool whole = reply->complete && !cJSON_IsTrue(member(strategy, "truncated"));
  return (member(tree, "blocks") != NULL) == (request->detail != API_DETAIL_WINNER) &&
         (member(tree, "moves") != NULL) == (request->detail == API_DETAIL_MOVES) &&
         (member(tree, "distance") != NULL) == request->distance && (root != NULL) == (request->tree_depth > 0) &&
         depth_fits(root, request->tree_depth, whole);
}

unsigned stored_differences(const StoredReply *reply, const ApiRequest *request) {
  unsigned differences = id_fits(member(reply->tree, "id"), request) ? 0 : STORED_ID;
  if (reply->failed) return differences;
  Buffer text = {0};
  json_put_position(&text, NULL, request);
  cJSON *wanted = written_parse(&text);
  const cJSON *found = member(reply->tree, "position");
  if (!members_equal(found, wanted, "rules")) differences |= STORED_RULES;
  if (!members_equal(found, wanted, "hands") || !members_equal(found, wanted, "turn") ||
      !members_equal(found, wanted, "last"))
    differences |= STORED_DEAL;
  cJSON_Delete(wanted);
  /* The plays of another deal say nothing of the encoding. */
  if (!question_fits(reply, request) || (!(differences & STORED_DEAL) && !encoding_fits(reply->tree, request)))
    differences |= STORED_QUESTION;
  return differences;
}

/* ---- Against another reply ---- */

static size_t nodes_count(const cJSON *node) {
  const cJSON *children = member(node, "children"), *child = NULL;
  size_t count = 1;
  cJSON_ArrayForEach(child, children) {
    count += nodes_count(child);
  }
  return count;
}

/* Of a reply or of one of its moves. */
static bool verdict_covers(const cJSON *one, const cJSON *other) {
  static const char *const keys[] = {"winner", "best", "distance"};
  for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
    if (cJSON_IsNull(member(one, keys[i])) && !cJSON_IsNull(member(other, keys[i]))) return false;
  return true;
}

/* Moves are listed by their verdicts, so the order differs. */
static bool moves_cover(const cJSON *moves, const cJSON *others) {
  const cJSON *other = NULL;
  cJSON_ArrayForEach(other, others) {
    const cJSON *move = cJSON_GetArrayItem(moves, 0);
    while (move && !members_equal(move, other, "play")) move = move->next;
    if (!move || !verdict_covers(move, other)) return false;
  }
  return true;
}

static bool answer_covers(const cJSON *one, const cJSON *other) {
  const cJSON *tree = member(one, "tree"), *other_tree = member(other, "tree");
  return verdict_covers(one, other) && moves_cover(member(one, "moves"), member(other, "moves")) &&
         cJSON_GetArraySize(member(tree, "line")) >= cJSON_GetArraySize(member(other_tree, "line")) &&
         nodes_count(member(tree, "root")) >= nodes_count(member(other_tree, "root"));
}

bool stored_is_fuller(const StoredReply *reply, const StoredReply *other) {
  if (reply->failed || other->complete) return false;
  return reply->complete || (answer_covers(reply->tree, other->tree) && !answer_covers(other->tree, reply->tree));
}

/* ---- Half a reply ---- */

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
  static const char *const answers[] = {"\"winner\":\"A\",\"complete\":", "\"winner\":\"B\",\"complete\":",
                                        "\"winner\":\"BC\",\"complete\":", "\"winner\":null,\"complete\":"};
  if (!opening_take(&text, &size, line, request) && !opening_take(&text, &size, line, NULL)) return false;
  for (size_t i = 0; request && i < sizeof answers / sizeof *answers; i++)
    if (start_take_text(&text, &size, answers[i])) return true;
  return start_take_text(&text, &size, "\"error\":{\"code\":\"");
}
