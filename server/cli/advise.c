/* shedsolve advise: what to play when other hands are hidden. */
#include "api/questions/advise.h"
#include "api/notation/names.h"
#include "cli/body.h"
#include "cli/commands.h"
#include "cli/show.h"
#include "cli/solving.h"

#include <inttypes.h>
#include <stdio.h>

enum { ADVISE_TIMEOUT_MS = 60 * 1000 };

static void advice_show(const ApiRequest *request, const ShedAdvice *advice) {
  char text[SHED_CARDS_TEXT];
  printf("\nAdvised play: %s", style(STYLE_BOLD));
  show_play(request, advice->moves[0].play.cards);
  printf("%s\n\nThe chance to win if all hands are then open, over %s%" PRIu32 " %s%s:\n", style(STYLE_PLAIN),
         advice->exhaustive && advice->layouts > 1 ? "all " : "", advice->layouts, advice->exhaustive ? "" : "sampled ",
         advice->layouts == 1 ? "layout" : "layouts");
  int width = 0;
  for (size_t i = 0; i < advice->move_count; i++) {
    int length = (int)strlen(play_name(advice->moves[i].play.cards, text));
    if (length > width) width = length;
  }
  for (const ShedAdvisedMove *move = advice->moves; move < advice->moves + advice->move_count; move++)
    printf("  %-*s  %-11s  %3d%%  %" PRIu32 " won, %" PRIu32 " lost, %" PRIu32 " estimated\n", width,
           play_name(move->play.cards, text), shed_kind_name((ShedKind)move->play.kind), percent_of(move->chance),
           move->wins, move->losses, move->estimated);
}

/* The advice needs no solver. */
static bool text_print(const ApiRequest *request, bool *complete, ApiError *error) {
  show_position(request);
  ShedLimits limits = api_limits(request);
  ApiWork work = {.request = request};
  ShedAdvice advice;
  bool good = api_work_run(&work, &limits, error) && advise_read(&work, &advice, error);
  api_work_end(&work);
  if (!good) return false;
  if (advice.move_count) advice_show(request, &advice);
  *complete = advice.complete;
  if (!*complete) printf("Time ran out after %" PRId64 " ms; allow more with --timeout-ms.\n", request->timeout_ms);
  shed_advice_free(&advice);
  return true;
}

int advise_main(int argc, char **argv) {
  Fields fields = {.question = &advise_question, .timeout_ms = ADVISE_TIMEOUT_MS};
  bool json = false;
  const Flag flags[] = {
      RULES_FLAGS(fields),
      READING_FLAGS(fields),
      PLAY_FLAGS(fields),
      {"unseen", "CARDS", "What the ? are drawn from (default: the rest of the deck)", .text = &fields.unseen},
      {"history", "'PLAY ...'", "The turns that led to these hands, which hint at the hidden cards",
       .text = &fields.history},
      {"json", NULL, "Print the reply that POST /advise gives", .on = &json},
      {"id", "TEXT", "Echoed in the JSON reply", .text = &fields.id},
      TIMEOUT_FLAG(fields, "Time allowed (default 60000)"),
  };
  const Command command = {
      .name = "advise",
      .operands = "HAND HAND [HAND]",
      .about = "Advises the seat on turn, which cannot see the other hands. Write a ? for each\n"
               "hidden card, and put such a hand in quotes.",
      .notes = "Example:\n"
               "  shedsolve advise '2R\?\?\?\?' 3557KK '\?\?\?\?' --unseen 44689TJQ --turn B --last 6\n\n"
               "Exit codes: 0 advised; 1 system fault; 2 bad input; 3 time ran out.",
      .flags = flags,
      .flag_count = sizeof flags / sizeof *flags};
  int hand_count = body_parse_flags(&command, &fields, argc, argv);
  if (hand_count < 0) return failure_code();

  ApiRequest request;
  ApiError error;
  bool complete = false;
  bool good = body_parse_request(&fields, argv, hand_count, API_JSON, &request, &error) &&
              (json ? reply_print(NULL, &request, &complete, &error) : text_print(&request, &complete, &error));
  if (!good) return error_report(&error, &request, json);
  return complete ? EXIT_DONE : EXIT_INCOMPLETE;
}
