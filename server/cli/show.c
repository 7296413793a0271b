#include "cli/show.h"

#include "api/json/writer.h"
#include "api/notation/encoding.h"
#include "api/notation/names.h"
#include "api/questions/bid.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

const char *style(Style which) {
  static const char *const escapes[] = {"\033[0m", "\033[1m", "\033[1;32m", "\033[1;31m", "\033[1;33m"};
  const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");
  bool refused = (no_color && *no_color) || (terminal && strcmp(terminal, "dumb") == 0);
  return !refused && isatty(STDOUT_FILENO) ? escapes[which] : "";
}

const char *verdict_words(ShedSide winner, int seats) {
  if (winner == SHED_UNKNOWN) return "unknown";
  if (winner == SHED_SIDE_A) return "A wins";
  return seats == SHED_MAX_SEATS ? "B and C win" : "B wins";
}

int percent_of(double chance) { return ((int)(chance_to_show(chance, 0.01) * 200) + 1) / 2; }

void show_prospect(ShedProspect prospect) {
  printf("%6.2f%%  %+7.3f", 100 * chance_to_show(prospect.table_chance, 0.0001), prospect.points);
}

void show_encoded(const ApiRequest *request, ShedCards cards) {
  if (request->encoding == ENCODING_NONE) return;
  Buffer encoded = {0};
  encoding_write(&encoded, NULL, request->encoding, cards, request->card_ids[request->position.turn]);
  if (!encoded.failed) printf(" %.*s", (int)encoded.size, encoded.data);
  buffer_free(&encoded);
}

void show_play(const ApiRequest *request, ShedCards cards) {
  char text[SHED_CARDS_TEXT];
  fputs(play_name(cards, text), stdout);
  show_encoded(request, cards);
}

static void rules_show(const ApiRequest *request) {
  const ShedRules *rules = &request->rules;
  ShedRules base;
  shed_rules_named(shed_rules_name(request->base), &base, NULL);
  printf("Rules: %s", shed_rules_name(request->base));
  for (ShedKind kind = SHED_SOLO; kind < SHED_KINDS; kind++)
    if ((base.kinds & ~rules->kinds) >> kind & 1) printf(", no %s", shed_kind_name(kind));
  if (rules->both_jokers != base.both_jokers) printf(", both_jokers %s", rules->both_jokers ? "on" : "off");
  if (rules->repeated_kickers != base.repeated_kickers)
    printf(", repeated_kickers %s", rules->repeated_kickers ? "on" : "off");
  putchar('\n');
}

void show_position(const ApiRequest *request) {
  const ShedPosition *position = &request->position;
  char text[SHED_CARDS_TEXT];
  rules_show(request);
  if (request->question->has_hand) {
    printf("Hand: %s\n", shed_cards_format(position->hands[0], text));
    if (bid_highest(request))
      printf("The highest bid is %d.\n", bid_highest(request));
    else
      puts("No seat has bid yet.");
    return;
  }
  for (int seat = 0; seat < position->seats; seat++)
    printf("%s: %s\n", seat_names[seat],
           position->hands[seat] || request->hidden[seat]
               ? hand_name(position->hands[seat], request->hidden[seat], text)
               : "out");
  if (request->unseen) printf("Unseen: %s\n", shed_cards_format(request->unseen, text));
  if (api_is_over(request))
    puts("The game is over.");
  else if (!position->last.cards)
    printf("%s leads.\n", seat_names[position->turn]);
  else
    printf("%s must beat %s's %s or pass.\n", seat_names[position->turn], seat_names[position->by],
           shed_cards_format(position->last.cards, text));
}
