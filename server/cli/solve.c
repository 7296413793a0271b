/* shedsolve solve: one deal. */
#include "api/questions/solve.h"
#include "api/notation/names.h"
#include "cli/commands.h"
#include "cli/show.h"
#include "cli/solving.h"

#include <stdio.h>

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
    show_encoded(request, move->play.cards);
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

/* Only where solos alone are played do the blocks explain the verdict. */
static void blocks_show(const ApiRequest *request) {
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

static void matchings_show(const ApiRequest *request) {
  ShedMatching matchings[2];
  char text[SHED_CARDS_TEXT];
  if (!shed_matchings(&request->rules, &request->position, matchings)) return;
  printf("\n%sMatchings: %s is on turn, and wins only if it takes more%s\n", style(STYLE_BOLD),
         seat_names[request->position.turn], style(STYLE_PLAIN));
  for (int seat = 0; seat < 2; seat++) {
    const ShedMatching *matching = &matchings[seat];
    printf("  %s takes %zu", seat_names[seat], matching->count);
    for (size_t i = 0; i < matching->count; i++) {
      int8_t target = matching->targets[i];
      printf("%s %s>", i ? "" : ":", shed_cards_format(shed_card(matching->hunters[i]), text));
      fputs(target == SHED_EMPTY_TABLE ? "lead" : shed_cards_format(shed_card(target), text), stdout);
    }
    if (matching->missed) printf(", and misses %s", shed_cards_format(matching->missed, text));
    putchar('\n');
  }
}

static void analysis_show(const ApiRequest *request, const ShedAnalysis *analysis) {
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

static bool analysis_print(const ApiWork *work, ApiError *error) {
  ShedAnalysis analysis;
  if (!solve_read(work, &analysis, error)) return false;
  analysis_show(work->request, &analysis);
  blocks_show(work->request);
  matchings_show(work->request);
  shed_analysis_free(&analysis);
  return true;
}

int solve_main(int argc, char **argv) {
  Fields fields = {.question = &solve_question};
  Resources resources = {0};
  bool moves = false, json = false, dot = false;
  const Flag flags[] = {
      {"moves", NULL, "Give the verdict of every legal play: --detail moves", .on = &moves},
      {"json", NULL, "Print the reply that POST /solve gives", .on = &json},
      {"dot", NULL, "Print the strategy tree for Graphviz", .on = &dot},
      RESOURCE_FLAGS(resources),
  };
  const Command command = {.name = "solve",
                           .operands = "HAND HAND [HAND]",
                           .about = "Proves who wins: A, who holds the first hand, or B, or the team of B and C.\n"
                                    "Cards are 3456789TJQKA2, r for the small joker and R for the big one.",
                           .notes = "Examples:\n"
                                    "  shedsolve solve 445R 3448T --rules 1\n"
                                    "  shedsolve solve 3KK22 45AA --last QQ --moves --distance\n"
                                    "  shedsolve solve 445R 3448T --dot | dot -Tsvg > strategy.svg\n\n"
                                    "Exit codes: 0 solved, whoever wins; 1 system fault; 2 bad input; 3 time ran out.",
                           .flags = flags,
                           .flag_count = sizeof flags / sizeof *flags};
  int hand_count = fields_parse_flags(&command, &fields, argc, argv);
  if (hand_count < 0) return failure_code();
  if (json && dot) return fail_usage("choose one of --json and --dot");
  if (moves) *fields_text(&fields, "detail") = "moves";
  return deal_answer(&fields, argv, hand_count, &resources, json || dot ? NULL : analysis_print,
                     dot ? API_DOT : API_JSON);
}
