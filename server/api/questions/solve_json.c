/* An analysis as JSON. */
#include "api/notation/names.h"
#include "api/questions/solve.h"
#include "api/reply/position.h"

static void distance_put(Buffer *out, int distance) {
  if (distance == SHED_NO_DISTANCE)
    json_put_null(out, "distance");
  else
    json_put_integer(out, "distance", distance);
}

/* ---- The tree ---- */

static const char *state_name(const ShedPosition *position) {
  if (shed_position_finished(position) != SHED_UNKNOWN) return "over";
  return position->last.cards ? "follow" : "lead";
}

/* Writes the members of a node. `held` is as it was before the call. */
static void node_put(Buffer *out, const ApiRequest *request, const ShedNode *tree, size_t index,
                     CardIds held[SHED_MAX_SEATS]) {
  const ShedNode *node = &tree[index];
  int turn = node->position.turn;
  json_put_name(out, "turn", seat_names[turn]);
  json_put_name(out, "state", state_name(&node->position));
  json_put_hands(out, &node->position);
  json_open_array(out, "children");
  CardIds before = held[turn];
  for (size_t child = node->first_child; child < node->first_child + node->children; child++) {
    json_open_object(out, NULL);
    held[turn] = json_put_play_members(out, request, tree[child].play.cards, before);
    node_put(out, request, tree, child, held);
    json_close_object(out);
  }
  held[turn] = before;
  json_close_array(out);
}

static void root_put(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis) {
  CardIds held[SHED_MAX_SEATS];
  memcpy(held, request->card_ids, sizeof held);
  json_put_switch(out, "truncated", analysis->tree_truncated);
  json_open_object(out, "root");
  node_put(out, request, analysis->tree_size ? analysis->tree : &(ShedNode){.position = request->position}, 0, held);
  json_close_object(out);
}

static void tree_put(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis) {
  json_open_object(out, "tree");
  json_put_integer(out, "legal_plays", (int64_t)analysis->legal_plays);
  json_put_integer(out, "searched", (int64_t)analysis->nodes);
  json_put_line(out, request, analysis->line, analysis->line_length);
  if (solve_settings(request).tree_depth > 0) root_put(out, request, analysis);
  json_close_object(out);
}

/* ---- The rest ---- */

static void moves_put(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis) {
  const ShedPosition *position = &request->position;
  json_open_array(out, "moves");
  for (size_t i = 0; i < analysis->move_count; i++) {
    const ShedMove *move = &analysis->moves[i];
    json_open_object(out, NULL);
    json_put_play_members(out, request, move->play.cards, request->card_ids[position->turn]);
    json_put_name(out, "kind", shed_kind_name((ShedKind)move->play.kind));
    json_put_name(out, "winner", side_name(move->winner, position->seats));
    if (solve_settings(request).distance) distance_put(out, move->distance);
    json_put_position_after(out, "next", request, move->play);
    json_close_object(out);
  }
  json_close_array(out);
}

static void blocks_put(Buffer *out, const ShedPosition *position, bool over) {
  json_open_object(out, "blocks");
  for (int seat = 0; seat < position->seats; seat++) {
    ShedBlock blocks[SHED_RANKS];
    size_t count = over ? 0 : shed_blocks(position, seat, blocks);
    json_open_array(out, seat_names[seat]);
    for (size_t i = 0; i < count; i++) {
      json_open_object(out, NULL);
      json_put_play(out, "cards", blocks[i].cards);
      json_put_integer(out, "bp", blocks[i].bp);
      json_close_object(out);
    }
    json_close_array(out);
  }
  json_close_object(out);
}

static void matchings_put(Buffer *out, const ApiRequest *request) {
  ShedMatching matchings[2];
  char text[SHED_CARDS_TEXT];
  if (!shed_matchings(&request->rules, &request->position, matchings)) return;
  json_open_object(out, "matchings");
  for (int seat = 0; seat < 2; seat++) {
    const ShedMatching *matching = &matchings[seat];
    json_open_object(out, seat_names[seat]);
    json_open_array(out, "takes");
    for (size_t i = 0; i < matching->count; i++) {
      json_open_array(out, NULL);
      json_put_play(out, NULL, shed_card(matching->hunters[i]));
      if (matching->targets[i] == SHED_EMPTY_TABLE)
        json_put_null(out, NULL);
      else
        json_put_play(out, NULL, shed_card(matching->targets[i]));
      json_close_array(out);
    }
    json_close_array(out);
    json_put_name(out, "missed", shed_cards_format(matching->missed, text));
    json_close_object(out);
  }
  json_close_object(out);
}

void solve_put_suggestion(Buffer *out, const ApiRequest *request, const ShedSuggestion *suggestion) {
  static const char *const bases[] = {
      [SHED_BASIS_ESTIMATE] = "estimate", [SHED_BASIS_WIN] = "win", [SHED_BASIS_RESISTANCE] = "resistance"};
  json_open_object(out, "suggestion");
  json_put_play_members(out, request, suggestion->play.cards, request->card_ids[request->position.turn]);
  json_put_name(out, "basis", bases[suggestion->basis]);
  json_put_chance(out, "chance", suggestion->chance);
  json_close_object(out);
}

void solve_write_json(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis) {
  const ShedPosition *position = &request->position;
  SolveSettings settings = solve_settings(request);
  bool over = shed_position_finished(position) != SHED_UNKNOWN;
  json_put_name(out, "winner", side_name(analysis->winner, position->seats));
  json_put_switch(out, "complete", analysis->complete);
  json_put_switch(out, "game_over", over);
  json_put_best(out, request, analysis->has_best ? &analysis->best : NULL);
  if (settings.distance) distance_put(out, analysis->distance);
  json_put_name(out, "method", analysis->method == SHED_BY_FORMULA ? "linear" : "search");
  if (over)
    json_put_null(out, "suggestion");
  else
    solve_put_suggestion(out, request, &analysis->suggestion);
  json_put_position(out, "position", request);
  if (settings.detail != DETAIL_WINNER || settings.tree_depth > 0) tree_put(out, request, analysis);
  if (settings.detail == DETAIL_MOVES) moves_put(out, request, analysis);
  if (settings.detail == DETAIL_WINNER) return;
  blocks_put(out, position, over);
  matchings_put(out, request);
}
