/* shedsolve generate: seeded puzzles. */
#include "api/json/writer.h"
#include "api/notation/names.h"
#include "api/questions/puzzle.h"
#include "cli/commands.h"
#include "cli/solving.h"

#include <errno.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

/* One puzzle can take many times as long as the next, so the threads may run well ahead of it. */
enum { MAX_PUZZLES = 100 * 1000, WINDOW_FOR_THREAD = 16 };

typedef struct {
  ApiRequest request;
  ShedPuzzleOrder order;
  int64_t count;
  bool json;
  ShedPosition *made; /* small hands have few deals, and would repeat */
  int64_t made_count;
  uint64_t fruitless; /* deals since the last new puzzle */
  uint64_t begun;     /* puzzles */
  atomic_bool over;   /* no more are wanted */
} Collection;

/* The result of one puzzle's job. */
typedef struct {
  ShedStatus status;
  ShedFault fault;
  ShedPuzzle puzzle;
} Composition;

/* ---- Output ---- */

static int column_width(int size, const char *heading) {
  return size > (int)strlen(heading) ? size : (int)strlen(heading);
}

static void heading_show(const ShedPuzzleOrder *order) {
  for (int seat = 0; seat < SHED_MAX_SEATS && order->sizes[seat]; seat++)
    printf("%-*s  ", order->sizes[seat], seat_names[seat]);
  if (order->mid_trick) printf("%-*s  ", column_width(order->sizes[0], "last"), "last");
  printf("%-*s  choices  distance  difficulty  grade\n", column_width(order->sizes[0], "solution"), "solution");
}

static void puzzle_show(const ShedPuzzleOrder *order, const ShedPuzzle *puzzle) {
  const ShedPosition *deal = &puzzle->position;
  char text[SHED_CARDS_TEXT];
  for (int seat = 0; seat < deal->seats; seat++) printf("%s  ", shed_cards_format(deal->hands[seat], text));
  if (order->mid_trick) printf("%-*s  ", column_width(order->sizes[0], "last"), play_name(deal->last.cards, text));
  printf("%-*s  %7zu  %8d  %10d  %s\n", column_width(order->sizes[0], "solution"),
         play_name(puzzle->line[0].play.cards, text), puzzle->choices, puzzle->distance, puzzle->difficulty,
         puzzle_grade_names[puzzle->grade]);
}

static bool puzzle_print(Collection *collection, const ShedPuzzle *puzzle) {
  if (collection->json) {
    Buffer out = {0};
    json_open_object(&out, NULL);
    puzzle_put(&out, &collection->request, puzzle);
    json_close_line(&out);
    ApiError error;
    if (!output_print(&out, &error)) return !error_report(&error, NULL, false);
  } else {
    if (collection->made_count == 0) heading_show(&collection->order);
    puzzle_show(&collection->order, puzzle);
  }
  return (fflush(stdout) == 0 && !ferror(stdout)) || fail_system("write", "standard output", errno);
}

/* ---- The collection ---- */

static bool deal_is_new(const Collection *collection, const ShedPosition *deal) {
  for (const ShedPosition *made = collection->made; made < collection->made + collection->made_count; made++)
    if (memcmp(made->hands, deal->hands, sizeof deal->hands) == 0 && made->last.cards == deal->last.cards) return false;
  return true;
}

/* Returns whether more are wanted. */
static bool puzzle_add(Collection *collection, const ShedPuzzle *puzzle) {
  if (!puzzle->line_length || !deal_is_new(collection, &puzzle->position)) {
    collection->fruitless += puzzle->deals;
    return collection->fruitless < collection->order.attempts;
  }
  collection->fruitless = 0;
  if (!puzzle_print(collection, puzzle)) return false;
  collection->made[collection->made_count++] = puzzle->position;
  return collection->made_count < collection->count;
}

static bool collection_is_over(void *context) { return ((Collection *)context)->over; }

static bool order_take(void *context, void *job) {
  Collection *collection = context;
  ShedPuzzleOrder *order = memcpy(job, &collection->order, sizeof *order);
  order->number = collection->begun++;
  return !collection->over;
}

static void order_work(void *context, void *job, Buffer *result) {
  const Collection *collection = context;
  const ShedLimits limits = {.cancelled = collection_is_over, .context = context};
  Composition made = {0};
  made.status = shed_compose(&collection->request.rules, job, &limits, &made.puzzle, &made.fault);
  buffer_add(result, &made, sizeof made);
}

static bool composition_deliver(void *context, const Buffer *result) {
  Collection *collection = context;
  const Composition *made = (const Composition *)result->data;
  ApiError error;
  bool good =
      result->failed ? api_fail_memory(&error) : made->status == SHED_OK || api_fail_fault(&error, &made->fault, NULL);
  if (!good) error_report(&error, NULL, false);
  collection->over = !good || !puzzle_add(collection, &made->puzzle);
  return !collection->over;
}

static void collection_fill(Collection *collection, const Resources *resources) {
  unsigned threads = resources_threads_within(resources, shed_composer_memory(&collection->order));
  if (threads > collection->count) threads = (unsigned)collection->count;
  collection->made = calloc((size_t)collection->count, sizeof *collection->made);
  if (collection->made)
    ordered_pool_run(&(PoolTask){.context = collection,
                                 .threads = threads,
                                 .job_size = sizeof(ShedPuzzleOrder),
                                 .window = (size_t)threads * WINDOW_FOR_THREAD,
                                 .take = order_take,
                                 .work = order_work,
                                 .deliver = composition_deliver});
  else
    fail_system("keep", "so many puzzles", ENOMEM);
  free(collection->made);
}

/* ---- The command ---- */

int generate_main(int argc, char **argv) {
  Fields fields = {.question = &puzzle_question};
  Resources resources = {0};
  Collection collection = {.count = 10};
  int64_t seed = PUZZLE_DEFAULT_SEED, attempts = SHED_DEFAULT_ATTEMPTS;
  const Flag flags[] = {
      {"count", "N", "Puzzles to make (default 10)", .number = &collection.count, .min = 1, .max = MAX_PUZZLES},
      /* A flag can hold a larger seed than JSON can. */
      {"seed", "N", "The same seed gives the same puzzles (default 1)", .number = &seed, .max = INT64_MAX},
      {"json", NULL, "Print a JSON object a line, with the main line of play", .on = &collection.json},
      {"attempts", "N", "Give up after this many fruitless deals in a row (default 1000000)", .number = &attempts,
       .min = 1, .max = INT64_MAX},
      RESOURCE_FLAGS(resources),
  };
  const Command command = {
      .name = "generate",
      .about = "Makes puzzles in which A wins with exactly one first play, and not with the natural one.\n\n"
               "The difficulty counts the tempting plays that lose, over A's turns of the main line.",
      .notes = "Example:\n  shedsolve generate --sizes 10,8 --grade hard --seed 7\n\n"
               "Exit codes: 0 all were made; 1 system fault; 2 bad input; 3 gave up.",
      .flags = flags,
      .flag_count = sizeof flags / sizeof *flags};
  if (fields_parse_flags(&command, &fields, argc, argv) < 0) return failure_code();

  ApiError error;
  if (!fields_read_defaults(&fields, &collection.request, &error)) return error_report(&error, NULL, false);
  collection.order = puzzle_order(&collection.request);
  collection.order.seed = (uint64_t)seed;
  collection.order.attempts = (uint64_t)attempts;
  collection_fill(&collection, &resources);
  if (failure_code() != EXIT_DONE || collection.made_count == collection.count) return failure_code();
  message("made %" PRId64 " of %" PRId64 ", then %" PRId64
          " deals in a row gave no new puzzle; try larger --sizes, fewer conditions, %smore --attempts",
          collection.made_count, collection.count, attempts,
          collection.order.allow_obvious ? "or " : "--allow-obvious or ");
  return EXIT_INCOMPLETE;
}
