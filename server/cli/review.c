/* shedsolve review: which plays of a game threw the win away. */
#include "api/notation/encoding.h"
#include "api/notation/names.h"
#include "api/reply/position.h"
#include "cli/body.h"
#include "cli/commands.h"
#include "cli/show.h"
#include "cli/solving.h"

#include <stdio.h>

enum { NS_PER_MS = 1000 * 1000 };

/* ---- For people. Here and below, `before` is the request up to the turn. ---- */

static void turn_show(const ApiRequest *before, const ShedTurn *turn, int width) {
  char text[SHED_CARDS_TEXT];
  printf("%3zu. %s %-*s  %s", before->play_count + 1, seat_names[turn->position.turn], width,
         play_name(turn->play.cards, text), verdict_words(turn->winner, turn->position.seats));
  if (turn->judgement == SHED_THREW_WIN) printf("  %sthrew the win away%s", style(STYLE_BAD), style(STYLE_PLAIN));
  for (size_t i = 0; i < turn->winning_count; i++) {
    fputs(i == 0 ? "; would have won: " : ", ", stdout);
    show_play(before, turn->winning[i].cards);
  }
  putchar('\n');
}

static void review_show(const ApiRequest *request, const ShedReview *review) {
  int width = (int)strlen("pass");
  size_t thrown = 0;
  for (size_t i = 0; i < review->turn_count; i++) {
    int size = shed_cards_size(review->turns[i].play.cards);
    if (size > width) width = size;
    thrown += review->turns[i].judgement == SHED_THREW_WIN;
  }
  ApiRequest before = *request;
  api_request_rewind(&before);
  show_position(&before);
  printf("\nWith right play: %s.\n", verdict_words(review->winner, before.position.seats));
  for (size_t i = 0; i < review->turn_count; i++, api_request_replay(&before))
    turn_show(&before, &review->turns[i], width);
  printf("\nPlays that threw the win away: %s%zu.\n", review->complete ? "" : "at least ", thrown);
  if (!review->complete) puts("Time ran out on some positions; allow more with --timeout-ms.");
}

/* ---- As JSON ---- */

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

static bool review_print(const ApiRequest *request, const ShedReview *review, ApiError *error) {
  ApiRequest before = *request;
  api_request_rewind(&before);
  Buffer out = {0};
  json_open_object(&out, NULL);
  json_put_name(&out, "winner", side_name(review->winner, before.position.seats));
  json_put_switch(&out, "complete", review->complete);
  json_put_position(&out, "position", &before);
  json_open_array(&out, "plays");
  for (size_t i = 0; i < review->turn_count; i++, api_request_replay(&before))
    turn_put(&out, &before, &review->turns[i]);
  json_close_array(&out);
  json_close_line(&out);
  return output_print(&out, error);
}

/* ---- The command ---- */

static bool review_make(const ApiRequest *request, const Resources *resources, ShedReview *review, ApiError *error) {
  ShedSolver *solver = solver_start(resources, error);
  if (!solver) return false;
  ShedCards plays[SHED_MAX_TURNS] = {0};
  for (size_t i = 0; i < request->play_count; i++) plays[i] = request->plays[i].cards;
  ShedFault fault;
  ShedStatus status = shed_review(solver, &request->rules, &request->start, plays, request->play_count,
                                  api_timeout_ms(request, INT64_MAX) * NS_PER_MS, review, &fault);
  shed_solver_free(solver);
  return status == SHED_OK || api_fail_fault(error, &fault, NULL);
}

int review_main(int argc, char **argv) {
  Fields fields = {0};
  Resources resources = {0};
  bool json = false;
  const Flag flags[] = {
      RULES_FLAGS(fields),
      READING_FLAGS(fields),
      PLAY_FLAGS(fields),
      {"json", NULL, "Print the review as JSON", .on = &json},
      TIMEOUT_FLAG(fields, "Time allowed for each position (default 5000)"),
      RESOURCE_FLAGS(resources),
  };
  const Command command = {
      .name = "review",
      .operands = "HAND HAND [HAND] --plays 'PLAY ...'",
      .about = "Goes through a game, marks each play that threw the win away, and lists what would have won.",
      .notes = "Example:\n  shedsolve review 445R 3448T --rules 1 --plays '5 8 R pass'\n\n"
               "Exit codes: 0 reviewed; 1 system fault; 2 bad input; 3 time ran out on some position.",
      .flags = flags,
      .flag_count = sizeof flags / sizeof *flags};
  int exit_code = EXIT_DONE;
  int hand_count = flags_parse(&command, argc, argv, &exit_code);
  if (hand_count < 0) return exit_code;
  if (!fields.plays) return flags_refuse(&command, "give the plays that were made, such as --plays '5 8 R pass'");

  ApiRequest request;
  ApiError error;
  ShedReview review = {0};
  bool good = body_parse_request(&fields, argv, hand_count, API_JSON, &request, &error) &&
              review_make(&request, &resources, &review, &error) && (!json || review_print(&request, &review, &error));
  if (good && !json) review_show(&request, &review);
  bool complete = review.complete;
  shed_review_free(&review);
  if (!good) return error_report(&command, &error, NULL, json);
  return complete ? EXIT_DONE : EXIT_INCOMPLETE;
}
