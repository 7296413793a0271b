#include "api/reply/stored.h"

#include "api/json/reader.h"
#include "api/notation/names.h"
#include "api/notation/tokens.h"
#include "api/reply/asked.h"
#include "api/reply/position.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

bool stored_read(const char *text, size_t size, StoredReply *reply) {
  cJSON *tree = json_parse_own(text, size);
  int64_t line = 0;
  bool failed = *json_member_text(json_member(tree, "error"), "code") != '\0';
  const cJSON *position = json_member(tree, "position");
  bool answered =
      cJSON_IsBool(json_member(tree, "complete")) && (json_member(position, "hands") || json_member(position, "hand"));
  if (!json_is_integer(json_member(tree, "line"), &line) || line < 1 || failed == answered) {
    cJSON_Delete(tree);
    return false;
  }
  *reply = (StoredReply){.tree = tree,
                         .line = (uint64_t)line,
                         .failed = failed,
                         .complete = cJSON_IsTrue(json_member(tree, "complete")),
                         .recorded = json_member(tree, "asked"),
                         .first_release = json_member(tree, "method") && !json_member(tree, "suggestion")};
  return true;
}

void stored_free(StoredReply *reply) { cJSON_Delete(reply->tree); }

bool stored_has_id(const StoredReply *reply) { return json_member(reply->tree, "id") != NULL; }

bool stored_is_error(const StoredReply *reply, const ApiError *error) {
  return strcmp(json_member_text(json_member(reply->tree, "error"), "code"), api_code_name(error->code)) == 0;
}

/* ---- Against a request ---- */

/* A reply to the request, with only what says that it is one. */
static cJSON *wanted_make(const ApiRequest *request, bool by_nodes, bool id_only) {
  Buffer text = {0};
  api_write_opening(&text, request, 0);
  json_put_switch(&text, "complete", true);
  if (!id_only) {
    ApiRequest shown = api_request_rewound(request);
    json_put_position(&text, "position", &shown);
  }
  json_close_line(&text);
  if (!id_only) asked_add(&text, request, by_nodes);
  return json_parse_written(&text);
}

/* cJSON_Compare would take large numbers that are close for equal. */
static bool values_equal(const cJSON *one, const cJSON *other) {
  return cJSON_IsNumber(one) ? cJSON_GetNumberValue(one) == cJSON_GetNumberValue(other)
                             : cJSON_Compare(one, other, true);
}

/* The name of the first member that both objects have, with different values. So a setting that was added later
 * than the reply was written is not held against it. */
static const char *members_differ(const cJSON *wanted, const cJSON *found) {
  const cJSON *member = NULL;
  cJSON_ArrayForEach(member, wanted) {
    const cJSON *other = json_member(found, member->string);
    if (other && !values_equal(member, other)) return member->string;
  }
  return NULL;
}

bool stored_matches(const StoredReply *reply, const ApiRequest *request, bool by_nodes, char difference[STORED_NAME]) {
  cJSON *wanted = wanted_make(request, by_nodes, reply->failed), *inferred = NULL;
  const cJSON *asked = json_member(reply->tree, "asked");
  if (!asked && !reply->failed) {
    Buffer text = {0};
    asked_put_inferred(&text, reply->tree, request);
    asked = inferred = json_parse_written(&text);
  }
  const char *name = wanted && (asked || reply->failed) ? NULL : "question";
  if (!name) name = members_differ(json_member(wanted, "asked"), asked);
  const cJSON *id = json_member(wanted, "id"), *position = json_member(wanted, "position");
  if (!name && (id || stored_has_id(reply)) && !values_equal(id, json_member(reply->tree, "id"))) name = "id";
  if (!name) name = members_differ(position, json_member(reply->tree, "position"));
  if (!name) name = members_differ(position, inferred);
  if (name) snprintf(difference, STORED_NAME, "%s", name);
  cJSON_Delete(wanted);
  cJSON_Delete(inferred);
  return !name;
}

bool stored_cards_are_in(const StoredReply *reply, Span text, const ApiRequest *request) {
  int counts[SHED_RANKS] = {0};
  for (const char *digits_end = text.start; !span_is_empty(text);) {
    if (text.start >= digits_end && isdigit((unsigned char)*text.start)) {
      int rank = encoding_rank(request->encoding, strtoll(text.start, (char **)&digits_end, 10));
      if (rank >= 0) counts[rank]++;
    }
    Token token = token_take(&text);
    if (token.kind == TOKEN_RANK) counts[token.value]++;
  }
  const cJSON *hands = json_member(json_member(reply->tree, "position"), "hands");
  for (const char *const *seat = seat_names; *seat; seat++) {
    for (Span hand = span_of(json_member_text(hands, *seat)); !span_is_empty(hand);) {
      Token token = token_take(&hand);
      if (token.kind == TOKEN_RANK && counts[token.value]-- == 0) return false;
    }
  }
  return true;
}

/* ---- Against another reply ---- */

static const char *const verdicts[] = {"winner", "best", "distance", NULL};

/* Grows with all that more work adds: verdicts, layouts that are solved, and the items of any list. */
static double findings_count(const cJSON *node) {
  static const char *const counts[] = {"layouts", "wins", "losses", NULL};
  const cJSON *child = NULL;
  double count = 0;
  cJSON_ArrayForEach(child, node) {
    count += child->string && text_is_any(child->string, counts) ? child->valuedouble : findings_count(child);
    count += !child->string || (text_is_any(child->string, verdicts) && !cJSON_IsNull(child));
  }
  return count;
}

static bool verdicts_kept(const cJSON *one, const cJSON *other);

/* True if each item of `other`'s list is in `one`'s. Only the turns of a review keep their order. */
static bool items_kept(const cJSON *one, const cJSON *other, const char *list) {
  const cJSON *others = json_member(other, list), *wanted = NULL, *item = NULL;
  cJSON_ArrayForEach(wanted, others) {
    item = item && strcmp(list, "plays") == 0 ? item->next : cJSON_GetArrayItem(json_member(one, list), 0);
    while (item && !cJSON_Compare(json_member(item, "play"), json_member(wanted, "play"), true) &&
           !cJSON_Compare(item, wanted, true))
      item = item->next;
    if (!item || !verdicts_kept(item, wanted)) return false;
  }
  return true;
}

static bool verdicts_kept(const cJSON *one, const cJSON *other) {
  for (const char *const *key = verdicts; *key; key++)
    if (cJSON_IsNull(json_member(one, *key)) && !cJSON_IsNull(json_member(other, *key))) return false;
  return items_kept(one, other, "moves") && items_kept(one, other, "plays") && items_kept(one, other, "winning");
}

bool stored_is_fuller(const StoredReply *reply, const StoredReply *other) {
  if (reply->failed || other->complete) return false;
  return reply->complete ||
         (verdicts_kept(reply->tree, other->tree) && findings_count(reply->tree) > findings_count(other->tree));
}

/* ---- Half a reply ---- */

/* True if the text starts with the opening and then `next`, as far as it goes. */
static bool start_matches(const char *text, size_t size, uint64_t line, const ApiRequest *request, const char *next) {
  Buffer start = {0};
  api_write_opening(&start, request, line);
  buffer_add_text(&start, next);
  bool matches = !start.failed && memcmp(text, start.data, size < start.size ? size : start.size) == 0;
  buffer_free(&start);
  return matches;
}

bool stored_could_start(const char *text, size_t size, uint64_t line, const ApiRequest *request) {
  static const char *const starts[] = {
      "\"winner\":\"A\",", "\"winner\":\"B\",", "\"winner\":\"BC\",",     "\"winner\":null,",
      "\"best\":",         "\"bid\":",          "\"error\":{\"code\":\"", "\"complete\":true,\"game_over\":"};
  for (size_t i = 0; i < sizeof starts / sizeof *starts; i++)
    if (start_matches(text, size, line, request, starts[i]) || start_matches(text, size, line, NULL, starts[i]))
      return true;
  return false;
}
