/* shedsolve advise: what to play when other hands are hidden. */
#include "api/questions/advise.h"
#include "api/notation/names.h"
#include "cli/commands.h"
#include "cli/show.h"
#include "cli/solving.h"

#include <inttypes.h>
#include <stdio.h>

static void advice_show(const ApiRequest *request, const ShedAdvice *advice) {
  char text[SHED_CARDS_TEXT];
  printf("Advised play: %s", style(STYLE_BOLD));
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

static bool advice_print(const ApiWork *work, ApiError *error) {
  ShedAdvice advice;
  if (!advise_read(work, &advice, error)) return false;
  if (advice.move_count) advice_show(work->request, &advice);
  shed_advice_free(&advice);
  return true;
}

int advise_main(int argc, char **argv) {
  Fields fields = {.question = &advise_question};
  bool json = false;
  const Flag flags[] = {
      {"json", NULL, "Print the reply that POST /advise gives", .on = &json},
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
  int hand_count = fields_parse_flags(&command, &fields, argc, argv);
  if (hand_count < 0) return failure_code();
  return deal_answer(&fields, argv, hand_count, NULL, json ? NULL : advice_print, API_JSON);
}
