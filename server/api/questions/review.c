/* The question "review": which plays of a game threw the win away. */
#include "api/questions/review.h"

#include "api/notation/names.h"
#include "api/reply/position.h"

/* ---- The work. Its state is a reviewer. ---- */

/* Any turn may keep a verdict for each of its choices. */
static size_t review_bulk(const ApiRequest *request) {
  size_t bytes = 0;
  for (ApiRequest before = api_request_rewound(request); before.play_count < request->play_count;
       api_request_replay(&before))
    bytes += sizeof(ShedTurn) + shed_legal_plays(&before.rules, &before.position, NULL, 0) * sizeof(ShedMove);
  return bytes;
}

static bool review_run(ApiWork *work, const ShedLimits *limits, ApiError *error) {
  const ApiRequest *request = work->request;
  ShedReviewer *reviewer = work->state;
  ShedFault fault;
  ShedStatus status = SHED_OK;
  if (!reviewer) {
    ShedCards plays[SHED_MAX_TURNS] = {0};
    for (size_t i = 0; i < request->play_count; i++) plays[i] = request->plays[i].cards;
    status = shed_reviewer_new(work->solver, &request->rules, &request->start, plays, request->play_count, &reviewer,
                               &fault);
  }
  work->state = reviewer;
  if (status == SHED_OK) status = shed_reviewer_run(reviewer, limits, &work->progress, &fault);
  return status == SHED_OK || api_fail_fault(error, &fault, NULL);
}

bool review_read(const ApiWork *work, ShedReview *review, ApiError *error) {
  ShedFault fault;
  return shed_reviewer_read(work->state, review, &fault) == SHED_OK || api_fail_fault(error, &fault, NULL);
}

static void review_free_state(void *state) { shed_reviewer_free(state); }

/* ---- The answer. Here and below, `before` is the request up to the turn. ---- */

static void winning_put(Buffer *out, const ApiRequest *before, const ShedTurn *turn, Encoding encoding) {
  json_open_array(out, encoding == ENCODING_NONE ? "winning" : "winning_encoded");
  for (size_t i = 0; i < turn->winning_count; i++) {
    if (encoding == ENCODING_NONE)
      json_put_play(out, NULL, turn->winning[i].cards);
    else
      encoding_write(out, NULL, encoding, turn->winning[i].cards, before->card_ids[turn->position.turn]);
  }
  json_close_array(out);
}

static void turn_put(Buffer *out, const ApiRequest *before, const ShedTurn *turn) {
  json_open_object(out, NULL);
  json_put_name(out, "by", seat_names[turn->position.turn]);
  json_put_play(out, "play", turn->play.cards);
  json_put_name(out, "winner", side_name(turn->winner, turn->position.seats));
  if (turn->judgement == SHED_UNJUDGED)
    json_put_null(out, "threw_win");
  else
    json_put_switch(out, "threw_win", turn->judgement == SHED_THREW_WIN);
  if (turn->judgement == SHED_THREW_WIN) {
    winning_put(out, before, turn, ENCODING_NONE);
    if (before->encoding != ENCODING_NONE) winning_put(out, before, turn, before->encoding);
  }
  json_close_object(out);
}

static bool review_write(const ApiWork *work, Buffer *out, ApiError *error) {
  ShedReview review;
  if (!review_read(work, &review, error)) return false;
  ApiRequest before = api_request_rewound(work->request);
  json_put_name(out, "winner", side_name(review.winner, before.position.seats));
  json_put_switch(out, "complete", review.complete);
  json_put_position(out, "position", &before);
  json_open_array(out, "plays");
  for (size_t i = 0; i < review.turn_count; i++, api_request_replay(&before)) turn_put(out, &before, &review.turns[i]);
  json_close_array(out);
  shed_review_free(&review);
  return true;
}

const ApiQuestion review_question = {
    .name = "review",
    .has_deal = true,
    .uses_plays = true,
    .bulk = review_bulk,
    .run = review_run,
    .write = review_write,
    .free_state = review_free_state,
};
