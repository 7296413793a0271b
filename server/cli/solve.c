/* shedsolve solve: one deal. */
#include "api/questions/solve.h"
#include "cli/commands.h"
#include "cli/show.h"
#include "cli/solving.h"

static bool analysis_print(const ApiWork *work, ApiError *error) {
  ShedAnalysis analysis;
  if (!solve_read(work, &analysis, error)) return false;
  show_analysis(work->request, &analysis);
  show_blocks(work->request);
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
