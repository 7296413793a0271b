/* shedsolve review: which plays of a game threw the win away. */
#include "api/questions/review.h"
#include "api/notation/names.h"
#include "cli/commands.h"
#include "cli/show.h"
#include "cli/solving.h"

#include <stdio.h>

/* `before` is the request up to the turn. */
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
  ApiRequest before = api_request_rewound(request);
  printf("With right play: %s.\n", verdict_words(review->winner, before.position.seats));
  for (size_t i = 0; i < review->turn_count; i++, api_request_replay(&before))
    turn_show(&before, &review->turns[i], width);
  printf("\nPlays that threw the win away: %s%zu.\n", review->complete ? "" : "at least ", thrown);
}

static bool review_print(const ApiWork *work, ApiError *error) {
  ShedReview review;
  if (!review_read(work, &review, error)) return false;
  review_show(work->request, &review);
  shed_review_free(&review);
  return true;
}

int review_main(int argc, char **argv) {
  Fields fields = {.question = &review_question};
  Resources resources = {0};
  bool json = false;
  const Flag flags[] = {
      {"json", NULL, "Print the reply that POST /review gives", .on = &json},
      RESOURCE_FLAGS(resources),
  };
  const Command command = {
      .name = "review",
      .operands = "HAND HAND [HAND] --plays 'PLAY ...'",
      .about = "Goes through a game, marks each play that threw the win away, and lists what would have won.\n"
               "The time allowed is for the whole game.",
      .notes = "Example:\n  shedsolve review 445R 3448T --rules 1 --plays '5 8 R pass'\n\n"
               "Exit codes: 0 reviewed; 1 system fault; 2 bad input; 3 time ran out on some position.",
      .flags = flags,
      .flag_count = sizeof flags / sizeof *flags};
  int hand_count = fields_parse_flags(&command, &fields, argc, argv);
  if (hand_count < 0) return failure_code();
  if (!*fields_text(&fields, "plays")) return fail_usage("give the plays that were made, such as --plays '5 8 R pass'");
  return deal_answer(&fields, argv, hand_count, &resources, json ? NULL : review_print, API_JSON);
}
