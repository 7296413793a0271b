/* shedsolve advise: what to play when other hands are hidden. */
#include "api/questions/advise.h"
#include "api/notation/names.h"
#include "cli/commands.h"
#include "cli/show.h"
#include "cli/solving.h"

#include <inttypes.h>
#include <stdio.h>

static void layouts_show(const ShedAdvice *advice) {
  printf("if all hands are then open, over %s%" PRIu32 " %s%s", advice->exhaustive && advice->layouts > 1 ? "all " : "",
         advice->layouts, advice->exhaustive ? "" : "sampled ", advice->layouts == 1 ? "layout" : "layouts");
}

static void headings_show(const ApiRequest *request, const ShedAdvice *advice, int width) {
  if (shed_advice_prospects(advice))
    printf("Estimates for the game at the table, %s first:\n  %*s  %-11s  " PROSPECT_HEADINGS "  ",
           advise_settings(request).objective == SHED_FOR_POINTS ? "the most points" : "the surest win", width, "", "");
  else
    fputs("The chance to win ", stdout);
  layouts_show(advice);
  puts(shed_advice_prospects(advice) ? "" : ":");
}

static void advice_show(const ApiRequest *request, const ShedAdvice *advice) {
  const ShedProspect *prospects = shed_advice_prospects(advice);
  size_t best = advise_next(request, advice, 0);
  char text[SHED_CARDS_TEXT];
  printf("Advised play: %s", style(STYLE_BOLD));
  show_play(request, advice->moves[best].play.cards);
  printf("%s\n\n", style(STYLE_PLAIN));
  int width = 0;
  for (size_t i = best; i < advice->move_count; i = advise_next(request, advice, i + 1)) {
    int length = (int)strlen(play_name(advice->moves[i].play.cards, text));
    if (length > width) width = length;
  }
  headings_show(request, advice, width);
  for (size_t i = best; i < advice->move_count; i = advise_next(request, advice, i + 1)) {
    const ShedAdvisedMove *move = &advice->moves[i];
    printf("  %-*s  %-11s  ", width, play_name(move->play.cards, text), shed_kind_name((ShedKind)move->play.kind));
    if (prospects) show_prospect(prospects[i]);
    printf("%s%3d%%  %" PRIu32 " won, %" PRIu32 " lost, %" PRIu32 " estimated\n", prospects ? "  " : "",
           percent_of(move->chance), move->wins, move->losses, move->estimated);
  }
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
