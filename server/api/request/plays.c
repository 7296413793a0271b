#include "api/request/plays.h"

#include "api/notation/names.h"
#include "api/notation/play_list.h"
#include "api/notation/seats.h"

#include <stdio.h>

enum { QUOTED_GAME = 128 };

/* The plays that were legal, up to the first that was not. */
typedef struct {
  ShedCards plays[API_MAX_TURNS];
  size_t count;
} Game;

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

static bool turn_check(int named, const char *field, const ShedPosition *position, ApiError *error) {
  if (named == NO_SEAT || seat_fits(named, position->turn)) return true;
  const char *const *players = named == SEAT_PEASANT ? seat_names + 1 : (const char *[]){seat_names[named], NULL};
  return api_fail(error, API_out_of_turn, field, api_list("players", players),
                  api_text("seat", seat_names[position->turn]));
}

static bool play_make(const cJSON *value, const char *field, const Dialect *dialect, ApiRequest *request,
                      ShedCards *cards, ApiError *error) {
  ShedPosition *position = &request->position;
  int seat = position->turn, named = NO_SEAT;
  ShedFault fault;
  /* After the end, whatever is played gets the same refusal. */
  if (shed_position_finished(position) != SHED_UNKNOWN &&
      shed_position_play(&request->rules, position, 0, NULL, &fault) != SHED_OK)
    return api_fail_fault(error, &fault, field);
  if (cJSON_IsObject(value) && !step_open(&value, field, &named, error)) return false;
  Written written = {.field = field, .encoding = request->encoding};
  if (!turn_check(named, field, position, error) || !written_read(value, dialect, &written, &named, error) ||
      !turn_check(named, field, position, error) ||
      !notation_cards(&written, &dialect->jokers, position->hands[seat], NULL, cards, error))
    return false;
  /* An empty list is how the integer encodings pass; an empty string is more likely a slip. */
  if (!*cards && !written.passes && !written_is_empty_list(value)) return api_fail(error, API_empty_play, field);
  ShedPlay play;
  if (shed_position_play(&request->rules, position, *cards, &play, &fault) != SHED_OK)
    return api_fail_fault(error, &fault, field);
  encoding_take(request->encoding, *cards, written.ids, &request->card_ids[seat]);
  return notation_check_play(&written, play, error);
}

static bool game_play(const cJSON *plays, const Dialect *dialect, ApiRequest *request, Game *game, ApiHistory *history,
                      ApiError *error) {
  game->count = 0;
  const cJSON *play = NULL;
  cJSON_ArrayForEach(play, plays) {
    char field[sizeof error->field];
    ShedCards cards = 0;
    snprintf(field, sizeof field, "plays[%zu]", game->count);
    if (!play_make(play, field, dialect, request, &cards, error)) return false;
    /* There is room: the play was legal, and no game has API_MAX_TURNS turns. */
    if (history) {
      history->plays[game->count] = cards;
      history->after[game->count + 1] = *request;
    }
    game->plays[game->count++] = cards;
  }
  if (history) history->count = game->count;
  return true;
}

/* ---- A text of several plays ---- */

static bool games_are_equal(const Game *first, const Game *second) {
  return first->count == second->count && memcmp(first->plays, second->plays, first->count * sizeof(ShedCards)) == 0;
}

static int game_cards(const Game *game) {
  int cards = 0;
  for (size_t i = 0; i < game->count; i++) cards += shed_cards_size(game->plays[i]);
  return cards;
}

/* In a form that has one reading. A long game is cut short. */
static const char *game_quote(const Game *game, char quoted[QUOTED_GAME]) {
  size_t size = 0;
  quoted[0] = '\0';
  for (size_t i = 0; i < game->count && size < QUOTED_GAME; i++) {
    char text[SHED_CARDS_TEXT];
    size += (size_t)snprintf(quoted + size, QUOTED_GAME - size, "%s%s", i ? "; " : "", play_name(game->plays[i], text));
  }
  return quoted;
}

/* The reading that is legal. If none is, the one that gets furthest, whose fault is the likeliest to help. NULL if two
 * different games are legal. */
static const cJSON *reading_choose(const cJSON *readings, const Dialect *dialect, const ApiRequest *start,
                                   ApiError *error) {
  const cJSON *chosen = NULL, *reading = NULL;
  Game best = {0}, game;
  bool best_is_legal = false;
  cJSON_ArrayForEach(reading, readings) {
    ApiRequest request = *start;
    bool legal = game_play(reading, dialect, &request, &game, NULL, error);
    if (legal && best_is_legal && !games_are_equal(&best, &game)) {
      char first[QUOTED_GAME], second[QUOTED_GAME];
      api_fail(error, API_ambiguous_plays, "plays", api_text("first", game_quote(&best, first)),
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

bool plays_make(const cJSON *plays, const Dialect *dialect, ApiRequest *request, ApiHistory *history, ApiError *error) {
  Game game;
  if (!plays || cJSON_IsArray(plays)) return game_play(plays, dialect, request, &game, history, error);
  if (!cJSON_IsString(plays)) return api_fail(error, API_bad_plays, "plays");
  Dialect typed = *dialect;
  typed.integer_texts = encoding_has_integers(request->encoding);
  cJSON *readings = play_list_readings(span_of(plays->valuestring), typed.integer_texts, error);
  const cJSON *reading = readings ? reading_choose(readings, &typed, request, error) : NULL;
  bool good = reading && game_play(reading, &typed, request, &game, history, error);
  cJSON_Delete(readings);
  return good;
}
