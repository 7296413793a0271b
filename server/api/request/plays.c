#include "api/request/plays.h"

#include "api/notation/names.h"
#include "api/notation/play_list.h"
#include "api/notation/seats.h"

#include <assert.h>
#include <stdio.h>

enum { QUOTED_GAME = 128 };

/* ---- A request with hidden cards, as the library's view ---- */

ShedView api_view(const ApiRequest *request) {
  ShedView view = {.position = request->position, .unseen = request->unseen};
  memcpy(view.hidden, request->hidden, sizeof view.hidden);
  view.history_length = (uint8_t)request->play_count;
  for (size_t i = 0; i < request->play_count; i++) view.history[i] = request->plays[i].cards;
  return view;
}

bool api_is_over(const ApiRequest *request) {
  for (int seat = 0; seat < request->position.seats; seat++)
    if (!request->position.hands[seat] && !request->hidden[seat]) return true;
  return false;
}

static void view_store(const ShedView *view, ApiRequest *request) {
  request->position = view->position;
  request->unseen = view->unseen;
  memcpy(request->hidden, view->hidden, sizeof request->hidden);
  request->play_count = view->history_length;
  for (size_t i = 0; i < request->play_count; i++) request->plays[i] = (ApiPlay){.cards = view->history[i]};
}

/* ---- One play ---- */

/* Finds the cards and the seat of a step, as tree.line and a review write one. What else they add follows from these.
 */
static bool step_open(const cJSON **value, const char *field, int *seat, ApiError *error) {
  enum { BY, PLAY };
  static const char *const keys[] = {"by",        "play",    "encoded",         "winner",
                                     "threw_win", "winning", "winning_encoded", NULL};
  const cJSON *values[sizeof keys / sizeof *keys];
  char path[sizeof error->field + sizeof ".by"];
  snprintf(path, sizeof path, "%s.by", field);
  if (!json_members(*value, field, keys, values, error) || !written_read_seat(values[BY], path, seat, error))
    return false;
  *value = values[PLAY];
  return true;
}

static bool turn_check(int named, const char *field, int seat, ApiError *error) {
  if (named == NO_SEAT || seat_fits(named, seat)) return true;
  const char *const *players = named == SEAT_PEASANT ? seat_names + 1 : (const char *[]){seat_names[named], NULL};
  return api_fail(error, API_out_of_turn, field, api_list("players", players), api_text("seat", seat_names[seat]));
}

/* Reads one turn of `seat` into a fresh `written` and `cards`. No cards are a pass. `held` is as in notation_cards. */
static bool play_read(const cJSON *value, const Dialect *dialect, int seat, ShedCards held, Written *written,
                      ShedCards *cards, ApiError *error) {
  const char *field = written->field;
  int named = NO_SEAT;
  if (cJSON_IsObject(value) && !step_open(&value, field, &named, error)) return false;
  return turn_check(named, field, seat, error) && written_read(value, dialect, written, &named, error) &&
         turn_check(named, field, seat, error) && notation_cards(written, &dialect->jokers, held, NULL, cards, error);
}

/* Plays the cards, and adds them to the request's plays. */
static ShedStatus cards_play(ApiRequest *request, ShedCards cards, ShedFault *fault) {
  if (request->question->has_hidden_cards) {
    ShedView view = api_view(request);
    ShedStatus status = shed_view_play(&request->rules, &view, cards, fault);
    view_store(&view, request);
    return status;
  }
  ShedStatus status = shed_position_play(&request->rules, &request->position, cards, NULL, fault);
  assert(request->play_count < SHED_MAX_TURNS); /* the plays so far were legal, and no game is that long */
  if (status == SHED_OK) request->plays[request->play_count++] = (ApiPlay){.cards = cards};
  return status;
}

static bool play_make(const cJSON *value, const char *field, const Dialect *dialect, ApiRequest *request,
                      ApiError *error) {
  int seat = request->position.turn;
  ShedFault fault;
  /* After the end, whatever is played gets the same refusal. */
  if (api_is_over(request) && cards_play(request, 0, &fault) != SHED_OK) return api_fail_fault(error, &fault, field);
  Written written = {.field = field, .encoding = request->encoding};
  ShedCards cards = 0, held = request->position.hands[seat] + (request->hidden[seat] ? request->unseen : 0);
  if (!play_read(value, dialect, seat, held, &written, &cards, error)) return false;
  if (cards_play(request, cards, &fault) != SHED_OK) return api_fail_fault(error, &fault, field);
  request->plays[request->play_count - 1].card_ids =
      encoding_take(request->encoding, cards, written.ids, &request->card_ids[seat]);
  if (!cards || notation_check_play(&written, request->position.last, error)) return true;
  request->play_count--;
  return false;
}

/* The request remembers the plays that were legal, up to the first that was not. */
static bool game_play(const cJSON *plays, const Dialect *dialect, ApiRequest *request, ApiError *error) {
  const cJSON *play = NULL;
  size_t index = 0;
  cJSON_ArrayForEach(play, plays) {
    char field[sizeof error->field];
    snprintf(field, sizeof field, "plays[%zu]", index++);
    if (!play_make(play, field, dialect, request, error)) return false;
  }
  return true;
}

ApiRequest api_request_rewound(const ApiRequest *request) {
  ApiRequest start;
  memcpy(&start, request, api_request_size(request));
  if (!request->question->uses_plays) return start;
  start.position = request->start;
  memcpy(start.card_ids, request->start_card_ids, sizeof start.card_ids);
  start.play_count = 0;
  return start;
}

void api_request_replay(ApiRequest *request) {
  ApiPlay play = request->plays[request->play_count++];
  request->card_ids[request->position.turn] &= ~play.card_ids;
  shed_position_play(&request->rules, &request->position, play.cards, NULL, NULL);
}

/* ---- The history ---- */

static bool turns_read(const cJSON *turns, const Dialect *dialect, const ApiRequest *request, ShedView *view,
                       ApiError *error) {
  int count = cJSON_GetArraySize(turns), seats = view->position.seats;
  if (count > SHED_MAX_TURNS)
    return api_fail(error, API_history_too_long, "history", api_number("limit", SHED_MAX_TURNS));
  ShedCards unnamed = shed_view_rest(
      &(ShedView){.position.hands = {view->position.hands[0], view->position.hands[1], view->position.hands[2]}});
  const cJSON *turn = NULL;
  cJSON_ArrayForEach(turn, turns) {
    int index = view->history_length++, seat = (view->position.turn + (count - index) * (seats - 1)) % seats;
    char field[sizeof error->field];
    snprintf(field, sizeof field, "history[%d]", index);
    Written written = {.field = field, .encoding = request->encoding};
    if (!play_read(turn, dialect, seat, unnamed, &written, &view->history[index], error)) return false;
  }
  return true;
}

/* Without a last play, the history says what there is to beat. One that is no play is left for the check to refuse. */
static void last_infer(const ShedRules *rules, ShedView *view) {
  ShedPosition *position = &view->position;
  for (int back = 1; back < position->seats && back <= view->history_length && !position->last.cards; back++) {
    ShedCards cards = view->history[view->history_length - back];
    ShedPlay play;
    if (!cards) continue;
    if (shed_play_read(rules, cards, &play, NULL) != SHED_OK) return;
    position->last = play;
    position->by = (uint8_t)((position->turn + position->seats - back) % position->seats);
  }
}

/* Botzone has chains of fours, which no rule set has. Once the trick of one is over, the history starts after it. */
static void foreign_tricks_drop(const ApiRequest *request, ShedView *view) {
  int start = 0, passes = 0;
  bool foreign = false;
  for (int i = 0; i < view->history_length && request->base == encoding_rules(ENCODING_BOTZONE); i++) {
    ShedCards cards = view->history[i];
    passes = cards ? 0 : passes + 1;
    foreign |= shed_tool_check("botzone", &request->rules, &(ShedPosition){.hands = {cards}}, NULL) != SHED_OK;
    if (!foreign || passes < view->position.seats - 1) continue;
    start = i + 1;
    foreign = false;
  }
  view->history_length -= (uint8_t)start;
  memmove(view->history, view->history + start, view->history_length * sizeof *view->history);
}

/* Holds the played cards against a view that is valid without them, so that any fault is theirs, and takes them out of
 * the default unseen cards. `rest` is the deck less the hands, the last play and the whole history. */
static bool played_apply(const ApiRequest *request, const Dialect *dialect, ShedCards rest, ShedView *view,
                         ApiError *error) {
  const ShedCards deck = shed_view_rest(&(ShedView){0}), unseen = dialect->names_unseen ? view->unseen : 0;
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    int played = shed_cards_count(request->played, rank);
    int excess = played + shed_cards_count(unseen, rank) - shed_cards_count(rest, rank);
    if (played && excess > 0)
      return api_fail(error, API_too_many_played, "played", api_number("count", shed_cards_count(deck, rank) + excess),
                      api_cards("rank", shed_card(rank)));
  }
  if (dialect->names_unseen) return true;
  view->unseen -= request->played;
  ShedFault fault;
  return shed_view_check(&request->rules, view, &fault) == SHED_OK ||
         api_fail_with(error, API_played_leaves_too_few, "played", fault.values, fault.value_count);
}

static bool history_take(const cJSON *turns, const Dialect *dialect, ApiRequest *request, ApiError *error) {
  ShedView view = api_view(request);
  ShedFault fault;
  if (!turns_read(turns, dialect, request, &view, error)) return false;
  last_infer(&request->rules, &view);
  const ShedCards rest = shed_view_rest(&view);
  if (!dialect->names_unseen) view.unseen = rest;
  foreign_tricks_drop(request, &view);
  if (shed_view_check(&request->rules, &view, &fault) != SHED_OK) return api_fail_part(error, &fault);
  if (request->played && !played_apply(request, dialect, rest, &view, error)) return false;
  view_store(&view, request);
  return true;
}

/* ---- A text of several plays ---- */

/* `plays` or `history`. */
typedef struct {
  const char *field;
  bool (*take)(const cJSON *array, const Dialect *dialect, ApiRequest *request, ApiError *error);
  ApiReason wrong_type, ambiguous;
} TurnList;

static bool games_are_equal(const ApiRequest *first, const ApiRequest *second) {
  for (size_t i = 0; i < first->play_count && i < second->play_count; i++)
    if (first->plays[i].cards != second->plays[i].cards) return false;
  return first->play_count == second->play_count;
}

static int game_cards(const ApiRequest *game) {
  int cards = 0;
  for (size_t i = 0; i < game->play_count; i++) cards += shed_cards_size(game->plays[i].cards);
  return cards;
}

/* In a form that has one reading. A long game is cut short. */
static const char *game_quote(const ApiRequest *game, char quoted[QUOTED_GAME]) {
  size_t size = 0;
  quoted[0] = '\0';
  for (size_t i = 0; i < game->play_count && size < QUOTED_GAME; i++) {
    char text[SHED_CARDS_TEXT];
    size += (size_t)snprintf(quoted + size, QUOTED_GAME - size, "%s%s", i ? "; " : "",
                             play_name(game->plays[i].cards, text));
  }
  return quoted;
}

/* The reading that is legal. If none is, the one that gets furthest, whose fault is the likeliest to help. NULL if two
 * different games are legal. */
static const cJSON *reading_choose(const TurnList *list, const cJSON *readings, const Dialect *dialect,
                                   const ApiRequest *start, ApiError *error) {
  const cJSON *chosen = NULL, *reading = NULL;
  ApiRequest best = *start;
  bool best_is_legal = false;
  cJSON_ArrayForEach(reading, readings) {
    ApiRequest game = *start;
    bool legal = list->take(reading, dialect, &game, error);
    if (legal && best_is_legal && !games_are_equal(&best, &game)) {
      char first[QUOTED_GAME], second[QUOTED_GAME];
      api_fail(error, list->ambiguous, list->field, api_text("first", game_quote(&best, first)),
               api_text("second", game_quote(&game, second)));
      return NULL;
    }
    if (best_is_legal || (chosen && !legal && game_cards(&game) <= game_cards(&best))) continue;
    chosen = reading;
    best = game;
    best_is_legal = legal;
  }
  return chosen;
}

static bool list_read(const TurnList *list, const cJSON *value, const Dialect *dialect, ApiRequest *request,
                      ApiError *error) {
  if (!value || cJSON_IsArray(value)) return list->take(value, dialect, request, error);
  if (!cJSON_IsString(value)) return api_fail(error, list->wrong_type, list->field);
  Dialect typed = *dialect;
  typed.integer_texts = encoding_has_integers(request->encoding);
  cJSON *readings = play_list_readings(span_of(value->valuestring), typed.integer_texts, error);
  const cJSON *reading = readings ? reading_choose(list, readings, &typed, request, error) : NULL;
  bool good = reading && list->take(reading, &typed, request, error);
  cJSON_Delete(readings);
  return good;
}

bool plays_make(const cJSON *plays, const Dialect *dialect, ApiRequest *request, ApiError *error) {
  return list_read(&(TurnList){"plays", game_play, API_bad_plays, API_ambiguous_plays}, plays, dialect, request, error);
}

bool history_read(const cJSON *history, const Dialect *dialect, ApiRequest *request, ApiError *error) {
  const TurnList list = {"history", history_take, API_bad_history, API_ambiguous_history};
  return list_read(&list, history, dialect, request, error);
}
