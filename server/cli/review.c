/* shedsolve review: which plays of a game threw the win away. */
#include "api/notation/encoding.h"
#include "api/notation/names.h"
#include "api/reply/position.h"
#include "cli/body.h"
#include "cli/commands.h"
#include "cli/show.h"
#include "cli/solving.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
  ApiHistory history;
  ShedSide winners[API_MAX_TURNS + 1]; /* of each position in history.after */
  ShedAnalysis choices[API_MAX_TURNS]; /* the moves of those where the win was thrown away */
  bool complete;
} Review;

typedef enum { PLAY_SOUND, PLAY_THREW_WIN, PLAY_UNKNOWN } Judgement;

/* ---- Finding out ---- */

static int mover_of(const Review *review, size_t turn) { return review->history.after[turn].position.turn; }

static Judgement play_judge(const Review *review, size_t turn) {
  ShedSide own = shed_side_of(mover_of(review, turn));
  ShedSide before = review->winners[turn], after = review->winners[turn + 1];
  if (after == own || (before != own && before != SHED_UNKNOWN)) return PLAY_SOUND;
  return before == own && after != SHED_UNKNOWN ? PLAY_THREW_WIN : PLAY_UNKNOWN;
}

/* Winning moves come first in an analysis. */
static size_t winning_count(const Review *review, size_t turn) {
  const ShedAnalysis *choices = &review->choices[turn];
  size_t count = 0;
  while (count < choices->move_count && choices->moves[count].winner == review->winners[turn]) count++;
  return count;
}

static bool winner_find(ShedSolver *solver, Review *review, size_t turn, ApiError *error) {
  const ApiRequest *request = &review->history.after[turn];
  ShedVerdict verdict = {.winner = shed_position_finished(&request->position)};
  ShedLimits limits = limits_from(request, shed_now_ns());
  if (verdict.winner == SHED_UNKNOWN &&
      shed_solve(solver, &request->rules, &request->position, &limits, &verdict, NULL) != SHED_OK)
    return api_fail_memory(error); /* the position has been checked */
  review->winners[turn] = verdict.winner;
  if (verdict.winner == SHED_UNKNOWN) review->complete = false;
  return true;
}

static bool choices_find(ShedSolver *solver, Review *review, size_t turn, ApiError *error) {
  const ApiRequest *request = &review->history.after[turn];
  ShedLimits limits = limits_from(request, shed_now_ns());
  ShedAnalysis choices;
  if (shed_analyse(solver, &request->rules, &request->position, &(ShedQuestion){.moves = true}, &limits, &choices,
                   NULL) != SHED_OK)
    return api_fail_memory(error);
  review->choices[turn] = choices;
  if (!choices.complete) review->complete = false;
  return true;
}

/* Works back from the end, so that each position finds the proofs of the later ones in the table. */
static bool review_make(ShedSolver *solver, Review *review, ApiError *error) {
  review->complete = true;
  if (!winner_find(solver, review, review->history.count, error)) return false;
  for (size_t turn = review->history.count; turn-- > 0;) {
    if (!winner_find(solver, review, turn, error)) return false;
    if (play_judge(review, turn) == PLAY_THREW_WIN && !choices_find(solver, review, turn, error)) return false;
  }
  return true;
}

/* ---- For people ---- */

static void turn_show(const Review *review, size_t turn, int width) {
  const ApiRequest *request = &review->history.after[turn];
  char text[SHED_CARDS_TEXT];
  printf("%3zu. %s %-*s  %s", turn + 1, seat_names[mover_of(review, turn)], width,
         play_name(review->history.plays[turn], text),
         verdict_words(review->winners[turn + 1], request->position.seats));
  if (play_judge(review, turn) == PLAY_THREW_WIN)
    printf("  %sthrew the win away%s", style(STYLE_BAD), style(STYLE_PLAIN));
  for (size_t i = 0; i < winning_count(review, turn); i++) {
    fputs(i == 0 ? "; would have won: " : ", ", stdout);
    show_play(request, review->choices[turn].moves[i].play.cards);
  }
  putchar('\n');
}

static void review_show(const Review *review) {
  const ApiHistory *history = &review->history;
  int width = (int)strlen("pass");
  size_t thrown = 0;
  for (size_t turn = 0; turn < history->count; turn++) {
    int size = shed_cards_size(history->plays[turn]);
    if (size > width) width = size;
    thrown += play_judge(review, turn) == PLAY_THREW_WIN;
  }
  show_position(&history->after[0]);
  printf("\nWith right play: %s.\n", verdict_words(review->winners[0], history->after[0].position.seats));
  for (size_t turn = 0; turn < history->count; turn++) turn_show(review, turn, width);
  printf("\nPlays that threw the win away: %s%zu.\n", review->complete ? "" : "at least ", thrown);
  if (!review->complete) puts("Time ran out on some positions; allow more with --timeout-ms.");
}

/* ---- As JSON ---- */

static void winning_put(Buffer *out, const Review *review, size_t turn, Encoding encoding) {
  const ApiRequest *request = &review->history.after[turn];
  json_open_array(out, encoding == ENCODING_NONE ? "winning" : "winning_encoded");
  for (size_t i = 0; i < winning_count(review, turn); i++) {
    ShedCards cards = review->choices[turn].moves[i].play.cards;
    if (encoding == ENCODING_NONE)
      json_put_play(out, NULL, cards);
    else
      encoding_write(out, NULL, encoding, cards, request->card_ids[request->position.turn]);
  }
  json_close_array(out);
}

static void turn_put(Buffer *out, const Review *review, size_t turn) {
  const ApiRequest *request = &review->history.after[turn];
  Judgement judgement = play_judge(review, turn);
  json_open_object(out, NULL);
  json_put_name(out, "by", seat_names[mover_of(review, turn)]);
  json_put_play(out, "play", review->history.plays[turn]);
  json_put_name(out, "winner", side_name(review->winners[turn + 1], request->position.seats));
  if (judgement == PLAY_UNKNOWN)
    json_put_null(out, "threw_win");
  else
    json_put_switch(out, "threw_win", judgement == PLAY_THREW_WIN);
  if (judgement == PLAY_THREW_WIN) {
    winning_put(out, review, turn, ENCODING_NONE);
    if (request->encoding != ENCODING_NONE) winning_put(out, review, turn, request->encoding);
  }
  json_close_object(out);
}

static bool review_print(const Review *review, ApiError *error) {
  const ApiRequest *start = &review->history.after[0];
  Buffer out = {0};
  json_open_object(&out, NULL);
  json_put_name(&out, "winner", side_name(review->winners[0], start->position.seats));
  json_put_switch(&out, "complete", review->complete);
  json_put_position(&out, "position", start);
  json_open_array(&out, "plays");
  for (size_t turn = 0; turn < review->history.count; turn++) turn_put(&out, review, turn);
  json_close_array(&out);
  json_close_line(&out);
  return output_print(&out, error);
}

/* ---- The command ---- */

static bool review_run(Review *review, const Resources *resources, bool json, ApiError *error) {
  ShedSolver *solver = solver_start(resources, error);
  bool good = solver && review_make(solver, review, error) && (!json || review_print(review, error));
  if (good && !json) review_show(review);
  for (size_t turn = 0; turn < review->history.count; turn++) shed_analysis_free(&review->choices[turn]);
  shed_solver_free(solver);
  return good;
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

  Review review = {0};
  ApiRequest end;
  ApiError error;
  if (!body_parse_request(&fields, argv, hand_count, &(ApiParsing){.history = &review.history}, &end, &error) ||
      !review_run(&review, &resources, json, &error))
    return error_report(&command, &error, NULL, json);
  return review.complete ? EXIT_DONE : EXIT_INCOMPLETE;
}
