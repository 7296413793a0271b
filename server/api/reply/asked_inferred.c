/* The reader for the replies of 1.0.0 and 2.0.0. Their shapes are fixed, so a new question adds nothing,
 * and a new setting only the value that they stood for. */
#include "api/json/reader.h"
#include "api/questions/advise.h"
#include "api/questions/solve.h"
#include "api/reply/asked.h"
#include "api/reply/position.h"

static CardIds ids_of(const cJSON *encoded) {
  CardIds ids = 0;
  const cJSON *id = NULL;
  cJSON_ArrayForEach(id, encoded) {
    if (id->valueint >= 0 && id->valueint < CARD_IDS) ids |= (CardIds)1 << id->valueint;
  }
  return ids;
}

/* True if `encoded` is how the encoding writes the play. Either may be absent or null. */
static bool play_fits(const cJSON *play, const cJSON *encoded, Encoding encoding) {
  if (play && !encoded != (encoding == ENCODING_NONE)) return false;
  if (!play || !encoded || !cJSON_IsString(play)) return true;
  ShedCards cards = 0;
  if (shed_cards_parse(play->valuestring, &cards, NULL) != SHED_OK) cards = 0; /* a pass */
  Buffer text = {0};
  encoding_write(&text, NULL, encoding, cards, ids_of(encoded));
  cJSON *wanted = json_parse_written(&text);
  bool fits = cJSON_Compare(encoded, wanted, true);
  cJSON_Delete(wanted);
  return fits;
}

static bool encoding_fits(const cJSON *node, Encoding encoding) {
  const cJSON *child = NULL;
  bool turn = json_member(node, "threw_win"); /* of a review, which encodes only the plays that would have won */
  if (!play_fits(json_member(node, "best"), json_member(node, "best_encoded"), encoding) ||
      !play_fits(turn ? cJSON_GetArrayItem(json_member(node, "winning"), 0) : json_member(node, "play"),
                 turn ? cJSON_GetArrayItem(json_member(node, "winning_encoded"), 0) : json_member(node, "encoded"),
                 encoding))
    return false;
  cJSON_ArrayForEach(child, node) {
    if (child != json_member(node, "last") && !encoding_fits(child, encoding)) return false;
  }
  return true;
}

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

static void solve_infer(Buffer *out, const cJSON *reply, const ApiRequest *request) {
  const cJSON *tree = json_member(reply, "tree"), *root = json_member(tree, "root");
  const char *detail = json_member(reply, "blocks") ? "summary" : "winner";
  bool whole = cJSON_IsTrue(json_member(reply, "complete")) && !cJSON_IsTrue(json_member(tree, "truncated"));
  int depth = solve_settings(request).tree_depth;
  json_put_name(out, "question", "solve");
  json_put_name(out, "detail", json_member(reply, "moves") ? "moves" : detail);
  json_put_switch(out, "distance", json_member(reply, "distance"));
  if (!root != (depth == 0) || !depth_fits(root, depth, whole)) json_put_null(out, "tree_depth");
}

/* It has fewer layouts than were asked for if time ran out, there were no more, or the game was over. */
static void advise_infer(Buffer *out, const cJSON *reply, const ApiRequest *request) {
  ShedSampling sampling = advise_settings(request).sampling;
  int64_t seed = -1, layouts = 0;
  json_is_integer(json_member(reply, "seed"), &seed);
  json_is_integer(json_member(reply, "layouts"), &layouts);
  bool all = cJSON_IsTrue(json_member(reply, "complete")) && !cJSON_IsTrue(json_member(reply, "exhaustive"));
  json_put_name(out, "question", "advise");
  json_put_integer(out, "seed", seed);
  json_put_name(out, "objective", "win");
  if ((all && layouts > 0) || layouts > sampling.layouts) json_put_integer(out, "layouts", layouts);
}

static void review_infer(Buffer *out, const cJSON *reply) {
  const cJSON *turns = json_member(reply, "plays"), *turn = NULL;
  json_put_name(out, "question", "review");
  json_open_array(out, "plays");
  cJSON_ArrayForEach(turn, turns) {
    json_put_text(out, NULL, json_member_text(turn, "play"));
  }
  json_close_array(out);
}

void asked_put_inferred(Buffer *out, const cJSON *reply, const ApiRequest *request) {
  json_open_object(out, NULL);
  if (json_member(reply, "game_over"))
    solve_infer(out, reply, request);
  else if (json_member(reply, "exhaustive"))
    advise_infer(out, reply, request);
  else
    review_infer(out, reply);
  if (!encoding_fits(reply, request->encoding)) json_put_name(out, "encoding", "another");
  /* 1.0.0 lists no card ids, but its best play shows some. */
  if (encoding_is_suited(request->encoding) &&
      ids_of(json_member(reply, "best_encoded")) & ~request->card_ids[request->position.turn])
    json_put_null(out, "card_ids");
  json_close_object(out);
}
