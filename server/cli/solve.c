/* shedsolve solve: one deal. */
#include "api/questions/solve.h"
#include "cli/body.h"
#include "cli/commands.h"
#include "cli/show.h"
#include "cli/solving.h"

#include <inttypes.h>
#include <stdio.h>

/* Someone at a terminal would rather wait than ask again. */
enum { SOLVE_TIMEOUT_MS = 60 * 1000 };

static bool text_print(ShedSolver *solver, const ApiRequest *request, bool *complete, ApiError *error) {
  show_position(request);
  putchar('\n');
  fflush(stdout);
  ShedLimits limits = api_limits(request);
  ApiWork work = {.solver = solver, .request = request};
  ShedAnalysis analysis;
  bool good = api_work_run(&work, &limits, error) && solve_read(&work, &analysis, error);
  api_work_end(&work);
  if (!good) return false;
  show_analysis(request, &analysis);
  show_blocks(request);
  *complete = analysis.complete;
  if (!*complete) printf("Time ran out after %" PRId64 " ms; allow more with --timeout-ms.\n", request->timeout_ms);
  shed_analysis_free(&analysis);
  return true;
}

int solve_main(int argc, char **argv) {
  Fields fields = {.question = &solve_question, .timeout_ms = SOLVE_TIMEOUT_MS};
  Resources resources = {0};
  bool moves = false, json = false, dot = false;
  const Flag flags[] = {
      RULES_FLAGS(fields),
      READING_FLAGS(fields),
      PLAY_FLAGS(fields),
      {"moves", NULL, "Give the verdict of every legal play: --detail moves", .on = &moves},
      {"json", NULL, "Print the reply that POST /solve gives", .on = &json},
      {"dot", NULL, "Print the strategy tree for Graphviz", .on = &dot},
      {"id", "TEXT", "Echoed in the JSON reply", .text = &fields.id},
      TIMEOUT_FLAG(fields, "Time allowed (default 60000)"),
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
  int hand_count = body_parse_flags(&command, &fields, argc, argv);
  if (hand_count < 0) return failure_code();
  if (json && dot) return fail_usage("choose one of --json and --dot");
  if (moves) body_set(&fields, "detail", "moves");

  ApiRequest request;
  ApiError error;
  if (!body_parse_request(&fields, argv, hand_count, dot ? API_DOT : API_JSON, &request, &error))
    return error_report(&error, &request, json);
  ShedSolver *solver = solver_start(&resources, &error);
  bool complete = false;
  bool good = solver && (json || dot ? reply_print : text_print)(solver, &request, &complete, &error);
  shed_solver_free(solver);
  if (!good) return error_report(&error, &request, json);
  return complete ? EXIT_DONE : EXIT_INCOMPLETE;
}
