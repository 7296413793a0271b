#include "cli/show.h"

#include "api/notation/encoding.h"
#include "api/notation/names.h"
#include "api/questions/solve.h"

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

int percent_of(double chance) {
  if (chance <= 0 || chance >= 1) return chance >= 1 ? 100 : 0;
  int percent = ((int)(chance * 200) + 1) / 2;
  return percent + (percent == 0) - (percent == 100);
}

static void encoded_show(const ApiRequest *request, ShedCards cards) {
  if (request->encoding == ENCODING_NONE) return;
  Buffer encoded = {0};
  encoding_write(&encoded, NULL, request->encoding, cards, request->card_ids[request->position.turn]);
  if (!encoded.failed) printf(" %.*s", (int)encoded.size, encoded.data);
  buffer_free(&encoded);
}

void show_play(const ApiRequest *request, ShedCards cards) {
  char text[SHED_CARDS_TEXT];
  fputs(play_name(cards, text), stdout);
  encoded_show(request, cards);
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

/* How an outcome looks to the seat on turn. */
static Style outcome_style(const ShedPosition *position, ShedSide winner) {
  if (winner == SHED_UNKNOWN) return STYLE_DOUBT;
  return winner == shed_side_of(position->turn) ? STYLE_GOOD : STYLE_BAD;
}

static void outcome_show(const ApiRequest *request, ShedSide winner, int distance) {
  const ShedPosition *position = &request->position;
  printf("%s%s%s", style(outcome_style(position, winner)), verdict_words(winner, position->seats), style(STYLE_PLAIN));
  if (solve_settings(request).distance && distance > 0) printf(" in %d %s", distance, distance == 1 ? "play" : "plays");
}

static void line_show(const ShedAnalysis *analysis) {
  char text[SHED_CARDS_TEXT];
  for (size_t i = 0; i < analysis->line_length; i++)
    printf("%s%s %s", i == 0 ? "Line: " : ", ", seat_names[analysis->line[i].by],
           play_name(analysis->line[i].play.cards, text));
  if (analysis->line_length > 0) putchar('\n');
}

static void moves_show(const ApiRequest *request, const ShedAnalysis *analysis) {
  char text[SHED_CARDS_TEXT];
  int width = 0;
  for (size_t i = 0; i < analysis->move_count; i++) {
    int length = (int)strlen(play_name(analysis->moves[i].play.cards, text));
    if (length > width) width = length;
  }
  printf("\n%sMoves%s\n", style(STYLE_BOLD), style(STYLE_PLAIN));
  for (size_t i = 0; i < analysis->move_count; i++) {
    const ShedMove *move = &analysis->moves[i];
    printf("  %-*s  %-11s  ", width, play_name(move->play.cards, text), shed_kind_name((ShedKind)move->play.kind));
    outcome_show(request, move->winner, move->distance);
    encoded_show(request, move->play.cards);
    putchar('\n');
  }
}

static void branches_show(const ShedNode *tree, size_t index, int depth) {
  const ShedNode *node = &tree[index];
  for (size_t child = node->first_child; child < node->first_child + node->children; child++) {
    char text[SHED_CARDS_TEXT];
    bool out = shed_position_finished(&tree[child].position) != SHED_UNKNOWN;
    printf("%*s%s %s%s\n", 2 * depth, "", seat_names[node->position.turn], play_name(tree[child].play.cards, text),
           out ? ", and is out" : "");
    branches_show(tree, child, depth + 1);
  }
}

/* For a position with no proved win. */
static void suggestion_show(const ApiRequest *request, const ShedSuggestion *suggestion) {
  bool estimated = suggestion->basis == SHED_BASIS_ESTIMATE;
  fputs(estimated ? "Likeliest play: " : "Best try: ", stdout);
  show_play(request, suggestion->play.cards);
  if (estimated)
    printf(" (not proved; %s's side has a win with an estimated chance of %d%%)", seat_names[request->position.turn],
           percent_of(suggestion->chance));
  putchar('\n');
}

void show_blocks(const ApiRequest *request) {
  const ShedPosition *position = &request->position;
  if (request->rules.kinds != 1U << SHED_SOLO || api_is_over(request)) return;
  printf("\n%sBlocks, with their Bp%s\n", style(STYLE_BOLD), style(STYLE_PLAIN));
  for (int seat = 0; seat < position->seats; seat++) {
    ShedBlock blocks[SHED_RANKS];
    size_t count = shed_blocks(position, seat, blocks);
    char text[SHED_CARDS_TEXT];
    printf("  %s", seat_names[seat]);
    for (size_t i = 0; i < count; i++) printf("  %s (%d)", shed_cards_format(blocks[i].cards, text), blocks[i].bp);
    putchar('\n');
  }
}

void show_analysis(const ApiRequest *request, const ShedAnalysis *analysis) {
  if (analysis->winner == SHED_UNKNOWN) fputs("The winner is ", stdout);
  outcome_show(request, analysis->winner, analysis->distance);
  puts(".");
  if (analysis->has_best) {
    printf("Best play: %s", style(STYLE_BOLD));
    show_play(request, analysis->best.cards);
    printf("%s\n", style(STYLE_PLAIN));
  } else if (!api_is_over(request)) {
    suggestion_show(request, &analysis->suggestion);
  }
  line_show(analysis);
  if (analysis->move_count > 0) moves_show(request, analysis);
  if (analysis->tree_size > 1) {
    printf("\n%sStrategy%s\n", style(STYLE_BOLD), style(STYLE_PLAIN));
    branches_show(analysis->tree, 0, 1);
  }
  if (analysis->tree_truncated) printf("The strategy is cut at %d nodes.\n", SHED_DEFAULT_TREE_NODES);
}
