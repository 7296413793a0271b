#include "api/request/history.h"

#include "api/notation/play_list.h"
#include "api/request/plays.h"
#include "api/request/view.h"

#include <stdio.h>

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

static bool view_complete(const cJSON *turns, const ShedCards *unseen, const Dialect *dialect,
                          const ApiRequest *request, ShedView *view, ApiError *error) {
  *view = api_view(request);
  if (!turns_read(turns, dialect, request, view, error)) return false;
  last_infer(&request->rules, view);
  view->unseen = unseen ? *unseen : shed_view_rest(view);
  ShedFault fault;
  return shed_view_check(&request->rules, view, &fault) == SHED_OK || api_fail_part(error, &fault);
}

/* A text of several plays may have several readings. If none is good, the fault is that of the likeliest. */
static bool readings_try(const cJSON *readings, const ShedCards *unseen, const Dialect *dialect,
                         const ApiRequest *request, ShedView *view, ApiError *error) {
  bool found = view_complete(readings->child, unseen, dialect, request, view, error);
  for (const cJSON *reading = readings->child->next; reading; reading = reading->next) {
    ShedView other;
    if (!view_complete(reading, unseen, dialect, request, &other, &(ApiError){0})) continue;
    if (found && (other.history_length != view->history_length ||
                  memcmp(other.history, view->history, sizeof other.history) != 0))
      return api_fail(error, API_ambiguous_history, "history");
    *view = other;
    found = true;
  }
  return found;
}

bool history_read(const cJSON *history, const ShedCards *unseen, const Dialect *dialect, ApiRequest *request,
                  ApiError *error) {
  ShedView view;
  bool good = false;
  if (!history || cJSON_IsArray(history)) {
    good = view_complete(history, unseen, dialect, request, &view, error);
  } else if (cJSON_IsString(history)) {
    Dialect typed = *dialect;
    typed.integer_texts = encoding_has_integers(request->encoding);
    cJSON *readings = play_list_readings(span_of(history->valuestring), typed.integer_texts, error);
    good = readings && readings_try(readings, unseen, &typed, request, &view, error);
    cJSON_Delete(readings);
  } else {
    api_fail(error, API_bad_history, "history");
  }
  if (good) view_store(&view, request);
  return good;
}
