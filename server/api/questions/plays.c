/* The question "plays": the legal choices of a position, and the position after each. Nothing is searched. */
#include "api/reply/position.h"

#include <stdlib.h>

/* Each takes a fraction of a microsecond to write. */
enum { MOST_TRIVIAL = 128 };

static size_t plays_count(const ApiRequest *request) {
  return shed_legal_plays(&request->rules, &request->position, NULL, 0);
}

static bool plays_is_trivial(const ApiRequest *request) { return plays_count(request) <= MOST_TRIVIAL; }

static bool plays_write(const ApiWork *work, Buffer *out, ApiError *error) {
  const ApiRequest *request = work->request;
  size_t count = plays_count(request);
  ShedPlay *plays = malloc((count + 1) * sizeof *plays);
  if (!plays) return api_fail_memory(error);
  shed_legal_plays(&request->rules, &request->position, plays, count);

  json_put_switch(out, "complete", true);
  json_put_switch(out, "game_over", api_is_over(request));
  json_put_position(out, "position", request);
  json_open_array(out, "moves");
  for (size_t i = 0; i < count; i++) {
    json_open_object(out, NULL);
    json_put_play_members(out, request, plays[i].cards, request->card_ids[request->position.turn]);
    json_put_name(out, "kind", shed_kind_name((ShedKind)plays[i].kind));
    json_put_position_after(out, "next", request, plays[i]);
    json_close_object(out);
  }
  json_close_array(out);
  free(plays);
  return true;
}

const ApiQuestion plays_question = {
    .name = "plays",
    .has_deal = true,
    .is_trivial = plays_is_trivial,
    .listed = plays_count,
    .write = plays_write,
};
