/* shedsolve prove: the winner's whole strategy, for shedsolve-verify to check. */
#include "api/questions/prove.h"
#include "cli/commands.h"
#include "cli/replacement.h"
#include "cli/show.h"
#include "cli/solving.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

enum {
  SOLVER_SHARE = 4, /* a quarter of --memory is for the search, and the rest for the strategy's positions */
  NS_BETWEEN_DRAWINGS = 200 * 1000 * 1000
};

typedef struct {
  const ApiRequest *request;
  Replacement output;
  int write_fault; /* an errno */
  uint64_t bytes;
  ShedStrategyProgress progress;
  int64_t started_ns, drawn_ns;
} Run;

static bool run_write(void *context, const char *text, size_t size) {
  Run *run = context;
  run->bytes += size;
  if (fwrite(text, 1, size, run->output.stream) == size) return true;
  run->write_fault = errno;
  return false;
}

/* How much is left cannot be known, so there is no bar. */
static void progress_draw(const Run *run, const char *end) {
  const ShedStrategyProgress *progress = &run->progress;
  double seconds = (double)(shed_now_ns() - run->started_ns) / 1e9;
  if (progress->winner == SHED_UNKNOWN)
    fprintf(stderr, "\rFinding the winner: %.1f s\033[K%s", seconds, end);
  else
    fprintf(stderr, "\r%s: %" PRIu64 " lines, %.1f MB, %.1f s\033[K%s",
            verdict_words(progress->winner, run->request->position.seats), progress->lines,
            (double)run->bytes / (1 << 20), seconds, end);
}

/* The limits' `cancelled`, for its regular calls. */
static bool progress_tick(void *context) {
  Run *run = context;
  if (shed_now_ns() - run->drawn_ns >= NS_BETWEEN_DRAWINGS) {
    run->drawn_ns = shed_now_ns();
    progress_draw(run, "");
  }
  return false;
}

static void shortfall_report(const Run *run, size_t memory) {
  const ApiRequest *request = run->request;
  const ShedStrategyProgress *progress = &run->progress;
  if (progress->state == SHED_STRATEGY_OVER_MEMORY)
    fail(EXIT_INCOMPLETE, "the strategy's positions do not fit in %zu MB; allow more with --memory", memory >> 20);
  else
    fail(EXIT_INCOMPLETE, "time ran out after %" PRId64 " ms; allow more with --timeout-ms", request->timeout_ms);
  if (progress->winner != SHED_UNKNOWN)
    message("%s, but the strategy is unfinished after %" PRIu64 " lines",
            verdict_words(progress->winner, request->position.seats), progress->lines);
  if (shed_matchings(&request->rules, &request->position, (ShedMatching[2]){0}))
    message("with solos alone there is a far shorter proof: the two matchings that 'shedsolve solve' shows");
}

/* A failure has been reported. */
static bool strategy_write(Run *run, const Resources *resources, bool drawing) {
  size_t memory = resources_memory(resources);
  ApiError error;
  ShedSolver *solver = solver_start_within(resources, memory / SOLVER_SHARE, &error);
  const ShedStrategyOutput output = {run_write, run, memory - memory / SOLVER_SHARE};
  const ShedLimits limits = {.cancelled = drawing ? progress_tick : NULL, .context = run};
  run->started_ns = run->drawn_ns = shed_now_ns();
  bool complete = solver && api_prove(solver, run->request, limits, &output, &run->progress, &error);
  shed_solver_free(solver);
  if (drawing) progress_draw(run, "\n");
  if (complete) return true;

  if (run->write_fault)
    fail_system("write", run->output.name, run->write_fault);
  else if (error.code == API_TOO_LARGE)
    shortfall_report(run, memory);
  else
    error_report(&error, run->request, false);
  return false;
}

int prove_main(int argc, char **argv) {
  Fields fields = {.question = &prove_question};
  Resources resources = {0};
  const char *path = NULL;
  bool drawing = false;
  const Flag flags[] = {
      {"output", "FILE", "Write here, and not to standard output. Only a whole strategy replaces it", .text = &path},
      {"progress", NULL, "Show progress even if standard error is no terminal", .on = &drawing},
      RESOURCE_FLAGS(resources),
  };
  const Command command = {
      .name = "prove",
      .operands = "HAND HAND [HAND]",
      .about = "Writes the winner's whole strategy: a play for every position that the loser can bring about.\n"
               "shedsolve-verify checks it with none of the solver's code.",
      .notes = "Example:\n  shedsolve prove 445R 3448T --rules 1 | shedsolve-verify -\n\n"
               "Exit codes: 0 written, whoever wins; 1 system fault; 2 bad input; 3 time or --memory ran out.",
      .flags = flags,
      .flag_count = sizeof flags / sizeof *flags};
  int hand_count = fields_parse_flags(&command, &fields, argc, argv);
  if (hand_count < 0) return failure_code();
  ApiRequest request;
  ApiError error;
  if (!fields_read_request(&fields, argv, hand_count, API_STRATEGY, &request, &error))
    return error_report(&error, &request, false);
  if (!request.timeout_ms) request.timeout_ms = COMMAND_TIMEOUT_MS;

  Run run = {.request = &request};
  if (!replacement_open(&run.output, path)) return failure_code();
  drawing = drawing || (isatty(STDERR_FILENO) && !isatty(fileno(run.output.stream)));
  replacement_close(&run.output, strategy_write(&run, &resources, drawing));
  return failure_code();
}
