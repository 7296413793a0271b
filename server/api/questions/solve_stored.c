/* Replies to "solve" that are read back. */
#include "api/json/reader.h"
#include "api/questions/solve.h"
#include "api/reply/position.h"
#include "api/reply/stored.h"

/* ---- Against a request ---- */

/* True if no branch is longer than `turns`, and if `whole`, none is shorter while its game goes on. */
static bool depth_fits(const cJSON *node, int turns, bool whole) {
  const cJSON *children = json_member(node, "children"), *child = NULL;
  if (cJSON_GetArraySize(children) == 0)
    return turns == 0 || !whole || strcmp(json_member_text(node, "state"), "over") == 0;
  cJSON_ArrayForEach(child, children) {
    if (turns == 0 || !depth_fits(child, turns - 1, whole)) return false;
  }
  return true;
}

static bool encoding_fits(const cJSON *tree, const ApiRequest *request) {
  const cJSON *step = cJSON_GetArrayItem(json_member(json_member(tree, "tree"), "line"), 0);
  const cJSON *suggestion = json_member(tree, "suggestion");
  return stored_best_fits(tree, request) &&
         stored_play_fits(json_member(step, "play"), json_member(step, "encoded"), request) &&
         stored_play_fits(json_member(suggestion, "play"), json_member(suggestion, "encoded"), request);
}

static bool settings_fit(const cJSON *reply, SolveSettings settings) {
  const cJSON *tree = json_member(reply, "tree"), *root = json_member(tree, "root");
  bool whole = cJSON_IsTrue(json_member(reply, "complete")) && !cJSON_IsTrue(json_member(tree, "truncated"));
  return (json_member(reply, "blocks") != NULL) == (settings.detail != DETAIL_WINNER) &&
         (json_member(reply, "moves") != NULL) == (settings.detail == DETAIL_MOVES) &&
         (json_member(reply, "distance") != NULL) == settings.distance && (root != NULL) == (settings.tree_depth > 0) &&
         depth_fits(root, settings.tree_depth, whole);
}

unsigned solve_differences(const cJSON *reply, const ApiRequest *request) {
  if (!json_member(reply, "game_over")) return STORED_QUESTION;
  Buffer position = {0};
  json_put_position(&position, NULL, request);
  unsigned differences = stored_position_differences(reply, &position);
  /* The plays of another deal say nothing of the encoding. */
  if (!settings_fit(reply, solve_settings(request)) || (!(differences & STORED_DEAL) && !encoding_fits(reply, request)))
    differences |= STORED_QUESTION;
  return differences;
}

/* ---- Against another reply ---- */

static size_t nodes_count(const cJSON *node) {
  const cJSON *children = json_member(node, "children"), *child = NULL;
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
    if (cJSON_IsNull(json_member(one, keys[i])) && !cJSON_IsNull(json_member(other, keys[i]))) return false;
  return true;
}

/* Moves are listed by their verdicts, so the order differs. */
static bool moves_cover(const cJSON *moves, const cJSON *others) {
  const cJSON *other = NULL;
  cJSON_ArrayForEach(other, others) {
    const cJSON *move = cJSON_GetArrayItem(moves, 0);
    while (move && !json_members_equal(move, other, "play")) move = move->next;
    if (!move || !verdict_covers(move, other)) return false;
  }
  return true;
}

bool solve_covers(const cJSON *reply, const cJSON *other) {
  const cJSON *tree = json_member(reply, "tree"), *other_tree = json_member(other, "tree");
  return verdict_covers(reply, other) && moves_cover(json_member(reply, "moves"), json_member(other, "moves")) &&
         cJSON_GetArraySize(json_member(tree, "line")) >= cJSON_GetArraySize(json_member(other_tree, "line")) &&
         nodes_count(json_member(tree, "root")) >= nodes_count(json_member(other_tree, "root"));
}
