/* shedsolve generate: seeded puzzles. */
#include "api/notation/names.h"
#include "api/reply/position.h"
#include "cli/body.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/solving.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { DECK = 54, MAX_PUZZLES = 100 * 1000, DEFAULT_ATTEMPTS = 100 * 1000 };

static const char *const grade_names[SHED_GRADES + 1] = {"easy", "medium", "hard", NULL};

typedef struct {
  ApiRequest request; /* the rules, and the deal in hand */
  int sizes[SHED_MAX_SEATS];
  int64_t seed, count, attempts;
  ShedGrade grade; /* SHED_GRADES for any */
  bool json;
  ShedPosition *made; /* small hands have few deals, and would repeat */
  int64_t made_count;
} Order;

/* ---- Output ---- */

static int column_width(int size, const char *heading) {
  return size > (int)strlen(heading) ? size : (int)strlen(heading);
}

static void heading_show(const Order *order) {
  for (int seat = 0; seat < SHED_MAX_SEATS && order->sizes[seat]; seat++)
    printf("%-*s  ", order->sizes[seat], seat_names[seat]);
  printf("%-*s  choices  distance  difficulty  grade\n", column_width(order->sizes[0], "solution"), "solution");
}

static void puzzle_show(const Order *order, const ShedPuzzle *puzzle) {
  const ShedPosition *deal = &order->request.position;
  char text[SHED_CARDS_TEXT];
  if (order->made_count == 0) heading_show(order);
  for (int seat = 0; seat < deal->seats; seat++) printf("%s  ", shed_cards_format(deal->hands[seat], text));
  printf("%-*s  %7zu  %8d  %10d  %s\n", column_width(order->sizes[0], "solution"),
         play_name(puzzle->line[0].play.cards, text), puzzle->choices, puzzle->distance, puzzle->difficulty,
         grade_names[puzzle->grade]);
}

static bool puzzle_print(const Order *order, const ShedPuzzle *puzzle, ApiError *error) {
  Buffer out = {0};
  json_open_object(&out, NULL);
  json_put_position(&out, "position", &order->request);
  json_put_play(&out, "solution", puzzle->line[0].play.cards);
  json_put_integer(&out, "choices", (int64_t)puzzle->choices);
  json_put_integer(&out, "distance", puzzle->distance);
  json_put_integer(&out, "difficulty", puzzle->difficulty);
  json_put_name(&out, "grade", grade_names[puzzle->grade]);
  json_put_line(&out, &order->request, puzzle->line, puzzle->line_length);
  json_close_line(&out);
  return output_print(&out, error);
}

/* ---- The search for puzzles ---- */

static bool deal_is_new(const Order *order, const ShedPosition *deal) {
  for (int64_t i = 0; i < order->made_count; i++)
    if (memcmp(order->made[i].hands, deal->hands, sizeof deal->hands) == 0) return false;
  return true;
}

/* Prints the deal in hand and counts it, if it is a puzzle of the kind that was ordered. */
static bool deal_try(ShedSolver *solver, Order *order, ApiError *error) {
  const ShedRules *rules = &order->request.rules;
  const ShedPosition *deal = &order->request.position;
  bool unique = false;
  ShedPuzzle puzzle;
  ShedFault fault;
  if (shed_puzzle_test(solver, rules, deal, &unique, &fault) != SHED_OK) return api_fail_fault(error, &fault, NULL);
  if (!unique || !deal_is_new(order, deal)) return true;
  if (shed_puzzle_grade(solver, rules, deal, &puzzle, &fault) != SHED_OK) return api_fail_fault(error, &fault, NULL);
  if (order->grade != SHED_GRADES && puzzle.grade != order->grade) return true;
  if (!order->json)
    puzzle_show(order, &puzzle);
  else if (!puzzle_print(order, &puzzle, error))
    return false;
  if (fflush(stdout) != 0 || ferror(stdout)) return system_fail(error, API_cannot_write, "standard output", errno);
  order->made[order->made_count++] = *deal;
  return true;
}

static bool order_fill(Order *order, const Resources *resources, ApiError *error) {
  order->made = calloc((size_t)order->count, sizeof *order->made);
  if (!order->made) return api_fail_memory(error);
  ShedSolver *solver = solver_start(resources, error);
  bool good = solver != NULL;
  int64_t fruitless = 0;
  for (uint64_t number = 0; good && order->made_count < order->count && fruitless < order->attempts; number++) {
    int64_t made_before = order->made_count;
    order->request.position = shed_puzzle_deal((uint64_t)order->seed, number, order->sizes);
    good = deal_try(solver, order, error);
    fruitless = order->made_count > made_before ? 0 : fruitless + 1;
  }
  shed_solver_free(solver);
  free(order->made);
  return good;
}

/* ---- The command ---- */

/* Two or three numbers, with any one character between them: 8,8 or 8v8 or 20/17/17. */
static bool sizes_read(const char *text, int sizes[SHED_MAX_SEATS]) {
  int total = 0;
  for (int seat = 0; seat < SHED_MAX_SEATS && isdigit((unsigned char)*text); seat++) {
    char *end = NULL;
    long size = strtol(text, &end, 10);
    if (size < 1 || size > SHED_MAX_HAND) return false;
    sizes[seat] = (int)size;
    total += sizes[seat];
    if (*end == '\0') return seat > 0 && total <= DECK;
    text = end + 1 + strspn(end + 1, " ");
  }
  return false;
}

static bool order_check(Order *order, const char *sizes, const char *grade, ApiError *error) {
  if (!sizes_read(sizes, order->sizes))
    return api_fail(error, API_bad_sizes, "--sizes", api_number("limit", SHED_MAX_HAND), api_quote(span_of(sizes)));
  order->grade = grade ? SHED_EASY : SHED_GRADES;
  while (order->grade < SHED_GRADES && strcmp(grade_names[order->grade], grade) != 0) order->grade++;
  if (grade && order->grade == SHED_GRADES)
    return api_fail(error, API_unknown_choice, "--grade", api_quote(span_of(grade)), api_list("choices", grade_names));
  if (order->request.rules.three_hands && !order->sizes[2]) return api_fail(error, API_needs_three_hands, "--sizes");
  return true;
}

int generate_main(int argc, char **argv) {
  Fields fields = {0};
  Resources resources = {0};
  Order order = {.seed = 1, .count = 10, .attempts = DEFAULT_ATTEMPTS};
  const char *sizes = "8,8", *grade = NULL;
  const Flag flags[] = {
      {"sizes", "A,B[,C]", "Cards in each hand (default 8,8)", .text = &sizes},
      {"count", "N", "Puzzles to make (default 10)", .number = &order.count, .min = 1, .max = MAX_PUZZLES},
      {"seed", "N", "The same seed gives the same puzzles (default 1)", .number = &order.seed, .max = INT64_MAX},
      {"grade", "GRADE", "Keep only easy, medium or hard ones", .text = &grade},
      RULES_FLAGS(fields),
      {"json", NULL, "Print a JSON object a line, with the main line of play", .on = &order.json},
      {"attempts", "N", "Give up after this many fruitless deals in a row (default 100000)", .number = &order.attempts,
       .min = 1, .max = INT64_MAX},
      RESOURCE_FLAGS(resources),
  };
  const Command command = {
      .name = "generate",
      .about = "Makes puzzles in which A leads and wins with exactly one first play.\n\n"
               "Difficulty d: guessing among the legal plays at each turn of the main line keeps the win about\n"
               "once in 2^d tries. Below 6 is easy, 6 to 9 is medium, and 10 or more is hard.",
      .notes = "Example:\n  shedsolve generate --sizes 10,8 --grade hard --seed 7\n\n"
               "Exit codes: 0 all were made; 1 system fault; 2 bad input; 3 gave up.",
      .flags = flags,
      .flag_count = sizeof flags / sizeof *flags};
  int exit_code = EXIT_DONE;
  if (flags_parse(&command, argc, argv, &exit_code) < 0) return exit_code;

  ApiError error;
  if (!body_parse_defaults(&fields, &order.request, &error) || !order_check(&order, sizes, grade, &error) ||
      !order_fill(&order, &resources, &error))
    return error_report(&command, &error, NULL, false);
  if (order.made_count == order.count) return EXIT_DONE;
  fprintf(stderr,
          "shedsolve generate: made %" PRId64 " of %" PRId64 ", then %" PRId64
          " deals in a row gave no new puzzle; try larger --sizes, another --grade or more --attempts\n",
          order.made_count, order.count, order.attempts);
  return EXIT_INCOMPLETE;
}
