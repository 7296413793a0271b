#include "api/encoding.h"
#include "api/names.h"
#include "api/values.h"
#include "api/write.h"

static void distance_write(Buffer *out, int distance) {
  buffer_add_text(out, ",\"distance\":");
  if (distance == SHED_NO_DISTANCE)
    buffer_add_text(out, "null");
  else
    buffer_add_number(out, distance);
}

/* Writes `play`, and `encoded` if an encoding was asked for. Returns the ids that the seat then holds. */
static CardIds play_write(Buffer *out, const ApiRequest *request, ShedCards cards, CardIds held) {
  char text[SHED_CARDS_TEXT];
  name_write(out, "\"play\":", play_name(cards, text));
  if (request->encoding == ENCODING_NONE) return held;
  buffer_add_text(out, ",\"encoded\":");
  return encoding_write(out, request->encoding, cards, held);
}

/* ---- Positions ---- */

static void base_write(Buffer *out, const char *before, uint8_t base) {
  if (base < RULES_STANDARD)
    number_write(out, before, base + 1);
  else
    name_write(out, before, shed_rules_name(base));
}

/* The base alone, or with just what differs from it. */
static void rules_write(Buffer *out, const ApiRequest *request) {
  const ShedRules *rules = &request->rules;
  ShedRules base;
  shed_rules_named(shed_rules_name(request->base), &base, NULL);
  uint32_t banned = base.kinds & ~rules->kinds;
  bool jokers_differ = rules->both_jokers != base.both_jokers;
  bool kickers_differ = rules->repeated_kickers != base.repeated_kickers;
  if (!banned && !jokers_differ && !kickers_differ) {
    base_write(out, "\"rules\":", request->base);
    return;
  }
  base_write(out, "\"rules\":{\"base\":", request->base);
  for (uint32_t rest = banned; rest; rest &= rest - 1)
    name_write(out, rest == banned ? ",\"ban\":[" : ",", shed_kind_name((ShedKind)__builtin_ctz(rest)));
  if (banned) buffer_add_char(out, ']');
  if (jokers_differ) switch_write(out, ",\"both_jokers\":", rules->both_jokers);
  if (kickers_differ) switch_write(out, ",\"repeated_kickers\":", rules->repeated_kickers);
  buffer_add_char(out, '}');
}

static void hands_write(Buffer *out, const ShedPosition *position) {
  char text[SHED_CARDS_TEXT];
  for (int seat = 0; seat < position->seats; seat++) {
    name_write(out, seat == 0 ? ",\"hands\":{" : ",", seat_names[seat]);
    name_write(out, ":", shed_cards_format(position->hands[seat], text));
  }
  buffer_add_char(out, '}');
}

/* Hands are written as ranks, so under a suited encoding a position also says which cards of those ranks are held. */
static void card_ids_write(Buffer *out, const ApiRequest *request, const ShedPosition *position, ShedCards played) {
  if (!encoding_is_suited(request->encoding)) return;
  for (int seat = 0; seat < position->seats; seat++) {
    CardIds held = request->card_ids[seat];
    if (seat == request->position.turn) encoding_take(request->encoding, played, 0, &held);
    name_write(out, seat == 0 ? ",\"card_ids\":{" : ",", seat_names[seat]);
    buffer_add_char(out, ':');
    encoding_write(out, request->encoding, position->hands[seat], held);
  }
  buffer_add_char(out, '}');
}

/* The request's position, or the one that follows it when `played` is played. */
static void position_write(Buffer *out, const ApiRequest *request, const ShedPosition *position, ShedCards played) {
  char text[SHED_CARDS_TEXT];
  buffer_add_char(out, '{');
  rules_write(out, request);
  hands_write(out, position);
  card_ids_write(out, request, position, played);
  name_write(out, ",\"turn\":", seat_names[position->turn]);
  if (!position->last.cards) {
    buffer_add_text(out, ",\"last\":null}");
    return;
  }
  name_write(out, ",\"last\":{\"play\":", shed_cards_format(position->last.cards, text));
  name_write(out, ",\"by\":", seat_names[position->by]);
  buffer_add_text(out, "}}");
}

void json_write_position(Buffer *out, const ApiRequest *request) {
  position_write(out, request, &request->position, 0);
}

/* ---- The tree ---- */

void json_write_line(Buffer *out, const ApiRequest *request, const ShedStep *line, size_t length) {
  CardIds held[SHED_MAX_SEATS];
  memcpy(held, request->card_ids, sizeof held);
  buffer_add_text(out, ",\"line\":[");
  for (size_t i = 0; i < length; i++) {
    const ShedStep *step = &line[i];
    name_write(out, i == 0 ? "{\"by\":" : ",{\"by\":", seat_names[step->by]);
    buffer_add_char(out, ',');
    held[step->by] = play_write(out, request, step->play.cards, held[step->by]);
    buffer_add_char(out, '}');
  }
  buffer_add_char(out, ']');
}

static const char *state_name(const ShedPosition *position) {
  if (shed_position_finished(position) != SHED_UNKNOWN) return "over";
  return position->last.cards ? "follow" : "lead";
}

/* Writes the members of a node and its closing brace. `held` is as it was before the call. */
static void node_write(Buffer *out, const ApiRequest *request, const ShedNode *tree, size_t index,
                       CardIds held[SHED_MAX_SEATS]) {
  const ShedNode *node = &tree[index];
  int turn = node->position.turn;
  name_write(out, "\"turn\":", seat_names[turn]);
  name_write(out, ",\"state\":", state_name(&node->position));
  hands_write(out, &node->position);
  buffer_add_text(out, ",\"children\":[");
  CardIds before = held[turn];
  for (size_t child = node->first_child; child < node->first_child + node->children; child++) {
    buffer_add_text(out, child == node->first_child ? "{" : ",{");
    held[turn] = play_write(out, request, tree[child].play.cards, before);
    buffer_add_char(out, ',');
    node_write(out, request, tree, child, held);
  }
  held[turn] = before;
  buffer_add_text(out, "]}");
}

static void root_write(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis) {
  CardIds held[SHED_MAX_SEATS];
  memcpy(held, request->card_ids, sizeof held);
  switch_write(out, ",\"truncated\":", analysis->tree_truncated);
  buffer_add_text(out, ",\"root\":{");
  node_write(out, request, analysis->tree_size ? analysis->tree : &(ShedNode){.position = request->position}, 0, held);
}

static void tree_write(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis) {
  number_write(out, ",\"tree\":{\"legal_plays\":", (int64_t)analysis->legal_plays);
  number_write(out, ",\"searched\":", (int64_t)analysis->nodes);
  json_write_line(out, request, analysis->line, analysis->line_length);
  if (request->tree_depth > 0) root_write(out, request, analysis);
  buffer_add_char(out, '}');
}

/* ---- The rest ---- */

static void moves_write(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis) {
  const ShedPosition *position = &request->position;
  buffer_add_text(out, ",\"moves\":[");
  for (size_t i = 0; i < analysis->move_count; i++) {
    const ShedMove *move = &analysis->moves[i];
    buffer_add_text(out, i == 0 ? "{" : ",{");
    play_write(out, request, move->play.cards, request->card_ids[position->turn]);
    name_write(out, ",\"kind\":", shed_kind_name((ShedKind)move->play.kind));
    name_write(out, ",\"winner\":", side_name(move->winner, position->seats));
    if (request->distance) distance_write(out, move->distance);
    buffer_add_text(out, ",\"next\":");
    ShedPosition next = shed_position_after(position, move->play);
    if (shed_position_finished(&next) == SHED_UNKNOWN)
      position_write(out, request, &next, move->play.cards);
    else
      buffer_add_text(out, "null");
    buffer_add_char(out, '}');
  }
  buffer_add_char(out, ']');
}

static void blocks_write(Buffer *out, const ShedPosition *position, bool over) {
  for (int seat = 0; seat < position->seats; seat++) {
    ShedBlock blocks[SHED_RANKS];
    size_t count = over ? 0 : shed_blocks(position, seat, blocks);
    name_write(out, seat == 0 ? ",\"blocks\":{" : ",", seat_names[seat]);
    buffer_add_text(out, ":[");
    for (size_t i = 0; i < count; i++) {
      char text[SHED_CARDS_TEXT];
      name_write(out, i == 0 ? "{\"cards\":" : ",{\"cards\":", shed_cards_format(blocks[i].cards, text));
      number_write(out, ",\"bp\":", blocks[i].bp);
      buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
  }
  buffer_add_char(out, '}');
}

static void best_write(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis) {
  char text[SHED_CARDS_TEXT];
  name_write(out, ",\"best\":", analysis->has_best ? play_name(analysis->best.cards, text) : NULL);
  if (request->encoding == ENCODING_NONE) return;
  buffer_add_text(out, ",\"best_encoded\":");
  if (!analysis->has_best)
    buffer_add_text(out, "null");
  else
    encoding_write(out, request->encoding, analysis->best.cards, request->card_ids[request->position.turn]);
}

void json_write_answer(Buffer *out, const ApiRequest *request, const ShedAnalysis *analysis) {
  const ShedPosition *position = &request->position;
  bool over = shed_position_finished(position) != SHED_UNKNOWN;
  name_write(out, "\"winner\":", side_name(analysis->winner, position->seats));
  switch_write(out, ",\"complete\":", analysis->complete);
  switch_write(out, ",\"game_over\":", over);
  best_write(out, request, analysis);
  if (request->distance) distance_write(out, analysis->distance);
  name_write(out, ",\"method\":", analysis->method == SHED_BY_FORMULA ? "linear" : "search");
  buffer_add_text(out, ",\"position\":");
  json_write_position(out, request);
  if (request->detail != API_DETAIL_WINNER || request->tree_depth > 0) tree_write(out, request, analysis);
  if (request->detail == API_DETAIL_MOVES) moves_write(out, request, analysis);
  if (request->detail != API_DETAIL_WINNER) blocks_write(out, position, over);
}
