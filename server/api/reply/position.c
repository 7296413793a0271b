#include "api/reply/position.h"

#include "api/notation/names.h"
#include "api/questions/bid.h"

void json_put_play(Buffer *out, const char *key, ShedCards cards) {
  char text[SHED_CARDS_TEXT];
  json_put_name(out, key, play_name(cards, text));
}

CardIds json_put_play_members(Buffer *out, const ApiRequest *request, ShedCards cards, CardIds held) {
  json_put_play(out, "play", cards);
  return request->encoding == ENCODING_NONE ? held : encoding_write(out, "encoded", request->encoding, cards, held);
}

void json_put_best(Buffer *out, const ApiRequest *request, const ShedPlay *best) {
  char text[SHED_CARDS_TEXT];
  json_put_name(out, "best", best ? play_name(best->cards, text) : NULL);
  if (request->encoding == ENCODING_NONE) return;
  if (best)
    encoding_write(out, "best_encoded", request->encoding, best->cards, request->card_ids[request->position.turn]);
  else
    json_put_null(out, "best_encoded");
}

void json_put_prospect_members(Buffer *out, const ShedProspect *prospect) {
  if (prospect) {
    json_put_chance(out, "table_chance", prospect->table_chance);
    json_put_decimal(out, "points", prospect->points);
  } else {
    json_put_null(out, "table_chance");
    json_put_null(out, "points");
  }
}

static void base_put(Buffer *out, const char *key, uint8_t base) {
  if (base < RULES_STANDARD)
    json_put_integer(out, key, base + 1);
  else
    json_put_name(out, key, shed_rules_name(base));
}

/* The base alone, or with just what differs from it. */
static void rules_put(Buffer *out, const ApiRequest *request) {
  const ShedRules *rules = &request->rules;
  ShedRules base;
  shed_rules_named(shed_rules_name(request->base), &base, NULL);
  uint32_t banned = base.kinds & ~rules->kinds;
  bool jokers_differ = rules->both_jokers != base.both_jokers;
  bool kickers_differ = rules->repeated_kickers != base.repeated_kickers;
  if (!banned && !jokers_differ && !kickers_differ) {
    base_put(out, "rules", request->base);
    return;
  }
  json_open_object(out, "rules");
  base_put(out, "base", request->base);
  if (banned) {
    json_open_array(out, "ban");
    for (; banned; banned &= banned - 1) json_put_name(out, NULL, shed_kind_name((ShedKind)__builtin_ctz(banned)));
    json_close_array(out);
  }
  if (jokers_differ) json_put_switch(out, "both_jokers", rules->both_jokers);
  if (kickers_differ) json_put_switch(out, "repeated_kickers", rules->repeated_kickers);
  json_close_object(out);
}

static void hands_put(Buffer *out, const ShedPosition *position, const uint8_t hidden[SHED_MAX_SEATS]) {
  char text[SHED_CARDS_TEXT];
  json_open_object(out, "hands");
  for (int seat = 0; seat < position->seats; seat++)
    json_put_name(out, seat_names[seat], hand_name(position->hands[seat], hidden[seat], text));
  json_close_object(out);
}

void json_put_hands(Buffer *out, const ShedPosition *position) {
  hands_put(out, position, (const uint8_t[SHED_MAX_SEATS]){0});
}

static void unseen_and_history_put(Buffer *out, const ApiRequest *request) {
  char text[SHED_CARDS_TEXT];
  json_put_name(out, "unseen", shed_cards_format(request->unseen, text));
  json_open_array(out, "history");
  for (size_t i = 0; i < request->play_count; i++) json_put_play(out, NULL, request->plays[i].cards);
  json_close_array(out);
}

/* Hands are written as ranks, so under a suited encoding a position also says which cards of those ranks are held. */
static void card_ids_put(Buffer *out, const ApiRequest *request, const ShedPosition *position, ShedCards played) {
  json_open_object(out, "card_ids");
  for (int seat = 0; seat < position->seats; seat++) {
    CardIds held = request->card_ids[seat];
    if (seat == request->position.turn) encoding_take(request->encoding, played, 0, &held);
    encoding_write(out, seat_names[seat], request->encoding, position->hands[seat], held);
  }
  json_close_object(out);
}

/* The request's position, or the one that follows it when `played` is played. */
static void position_put(Buffer *out, const char *key, const ApiRequest *request, const ShedPosition *position,
                         ShedCards played) {
  json_open_object(out, key);
  rules_put(out, request);
  hands_put(out, position, request->hidden);
  if (encoding_is_suited(request->encoding)) card_ids_put(out, request, position, played);
  json_put_name(out, "turn", seat_names[position->turn]);
  if (position->last.cards) {
    json_open_object(out, "last");
    json_put_play(out, "play", position->last.cards);
    json_put_name(out, "by", seat_names[position->by]);
    json_close_object(out);
  } else {
    json_put_null(out, "last");
  }
  if (request->question->has_hidden_cards) unseen_and_history_put(out, request);
  json_close_object(out);
}

static void bidding_put(Buffer *out, const char *key, const ApiRequest *request) {
  json_open_object(out, key);
  rules_put(out, request);
  json_put_play(out, "hand", request->position.hands[0]);
  json_put_integer(out, "highest", bid_highest(request));
  json_close_object(out);
}

void json_put_position(Buffer *out, const char *key, const ApiRequest *request) {
  if (request->question->has_hand)
    bidding_put(out, key, request);
  else
    position_put(out, key, request, &request->position, 0);
}

void json_put_position_after(Buffer *out, const char *key, const ApiRequest *request, ShedPlay play) {
  ShedPosition next = shed_position_after(&request->position, play);
  if (shed_position_finished(&next) == SHED_UNKNOWN)
    position_put(out, key, request, &next, play.cards);
  else
    json_put_null(out, key);
}

void json_put_line(Buffer *out, const ApiRequest *request, const ShedStep *line, size_t length) {
  CardIds held[SHED_MAX_SEATS];
  memcpy(held, request->card_ids, sizeof held);
  json_open_array(out, "line");
  for (size_t i = 0; i < length; i++) {
    const ShedStep *step = &line[i];
    json_open_object(out, NULL);
    json_put_name(out, "by", seat_names[step->by]);
    held[step->by] = json_put_play_members(out, request, step->play.cards, held[step->by]);
    json_close_object(out);
  }
  json_close_array(out);
}
