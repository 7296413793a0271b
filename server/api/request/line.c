/* A line of a batch: a comment, a deal, a JSON request, or one of our own replies or puzzles. */
#include "api/notation/hand_list.h"
#include "api/request/request.h"
#include "api/request/texts.h"

bool api_line_is_comment(const char *line) {
  Span rest = span_of(line);
  span_skip_spaces(&rest);
  return span_is_empty(rest) || span_skip(&rest, "#") || span_skip(&rest, "//");
}

/* ---- JSON ---- */

static bool reply_is_review(const cJSON *reply) {
  return json_member(reply, "complete") && !json_member(reply, "game_over") && !json_member(reply, "moves") &&
         !json_member(reply, "solution");
}

/* A field of a request beside a reply's position would be lost. A reply's own `distance` is a number or null. */
static bool additions_check(const cJSON *reply, const ApiQuestion *question, ApiError *error) {
  static const char *const keys[] = {"hands",      "rules",    "turn",     "last",   "plays",   "detail", "tree_depth",
                                     "timeout_ms", "encoding", "distance", "unseen", "history", NULL};
  bool review = reply_is_review(reply);
  for (const char *const *key = keys; *key; key++) {
    const cJSON *value = json_member(reply, *key);
    if (!value || (review && strcmp(*key, "plays") == 0) || (strcmp(*key, "distance") == 0 && !cJSON_IsBool(value)))
      continue;
    return api_fail(error, API_field_beside_position, *key);
  }
  /* These could be a user's own notes, unless the question has such a field. */
  for (const char *const *key = (const char *[]){"played", "objective", "hand", "highest", NULL}; *key; key++)
    if (json_member(reply, *key) && api_text_name(question, *key))
      return api_fail(error, API_field_beside_position, *key);
  return true;
}

static bool reply_read(cJSON *reply, cJSON *position, ApiRequest *request, ApiError *error) {
  cJSON *id = cJSON_DetachItemFromObjectCaseSensitive(reply, "id");
  if (id && !json_add(position, "id", id, error)) return false;
  /* A review that is reviewed again keeps its game. */
  bool replays = request->question->uses_plays && reply_is_review(reply);
  cJSON *plays = replays ? cJSON_DetachItemFromObjectCaseSensitive(reply, "plays") : NULL;
  if (plays && !json_add(position, "plays", plays, error)) return false;
  /* A position has all its rules, so no default ban or switch may turn it into another deal. */
  if (json_member(position, "rules")) request->named = (ApiNamedRules){0};
  return request_read(position, false, request, error) && additions_check(reply, request->question, error);
}

static bool tree_read(cJSON *tree, ApiRequest *request, ApiError *error) {
  cJSON *position = cJSON_GetObjectItemCaseSensitive(tree, "position");
  if (cJSON_IsObject(position)) return reply_read(tree, position, request, error);
  bool good = request_read(tree, false, request, error);
  if (good || !cJSON_IsObject(json_member(tree, "error"))) return good;
  return api_fail(error, API_line_is_error, "error");
}

static bool json_line_read(const char *line, ApiRequest *request, ApiError *error) {
  cJSON *tree = json_parse(line, strlen(line), error);
  bool good = tree && tree_read(tree, request, error);
  cJSON_Delete(tree);
  return good;
}

/* ---- Hands ---- */

static Span comment_drop(Span line) {
  Span kept = {line.start, line.start};
  while (!span_is_empty(line) && span_take(&line) != '#') kept.end = line.start;
  return kept;
}

/* Hands may be lists, but hold no braces or keys, and are more than a bracket. */
static bool is_json_fragment(Span line) {
  const char *key_end = strstr(line.start, "\":");
  return span_has_any(line, U"{}") || (key_end && key_end < line.end) || span_has_only(line, "[], \t");
}

static bool cards_add(Span line, const ApiQuestion *question, cJSON *tree, ApiError *error) {
  if (question->has_hand) return hand_list_read_one(line, tree, error);
  cJSON *hands = cJSON_CreateObject();
  return json_add(tree, "hands", hands, error) && hand_list_read(line, hands, error);
}

static bool plain_line_read(Span line, ApiRequest *request, ApiError *error) {
  if (span_first(line) == '`') return api_fail(error, API_code_fence, NULL);
  if (is_json_fragment(line)) return api_fail(error, API_json_fragment, NULL);
  cJSON *tree = cJSON_CreateObject();
  bool good = cards_add(line, request->question, tree, error) && request_read(tree, true, request, error);
  cJSON_Delete(tree);
  return good;
}

bool api_parse_line(const char *line, size_t size, const ApiParsing *parsing, ApiRequest *request, ApiError *error) {
  request_start(parsing, request);
  if (size > API_MAX_BODY) return api_fail(error, API_request_too_large, NULL, api_number("limit", API_MAX_BODY));
  if (strlen(line) < size) return api_fail(error, API_zero_byte, NULL);
  if (api_line_is_comment(line)) return api_fail(error, API_blank_line, NULL);
  Span text = span_of(line);
  span_skip_spaces(&text);
  if (*text.start == '{') return json_line_read(text.start, request, error);
  return plain_line_read(comment_drop(text), request, error);
}
