#include "api/questions/prove.h"

#include "api/notation/names.h"

#include <stdlib.h>

/* Room for more than twice as many positions as the lines of the longest reply. */
enum { MEMORY_FOR_A_REPLY = 3 * API_MAX_REPLY };

static bool prove_check(const ApiRequest *request, ApiError *error) {
  for (int seat = 0; seat < request->position.seats; seat++)
    if (!request->position.hands[seat])
      return api_fail(error, API_game_over, "plays", api_text("seat", seat_names[seat]));
  return true;
}

/* Half a strategy proves nothing, so it is an error and no answer. */
static bool state_check(ShedStrategyState state, size_t memory, ApiError *error) {
  if (state == SHED_STRATEGY_UNFINISHED) return api_fail(error, API_strategy_unfinished, NULL);
  if (state == SHED_STRATEGY_OVER_MEMORY)
    return api_fail(error, API_strategy_over_memory, NULL, api_number("limit", (int64_t)memory));
  return state == SHED_STRATEGY_COMPLETE ||
         api_fail(error, API_strategy_too_large, NULL, api_number("limit", API_MAX_REPLY));
}

bool api_prove(ShedSolver *solver, const ApiRequest *request, ShedLimits limits, const ShedStrategyOutput *output,
               ShedStrategyProgress *progress, ApiError *error) {
  ShedFault fault;
  if (!api_bound(request, &limits, &solver, error)) return false;
  ShedStatus status = shed_prove(solver, shed_rules_name(request->base), &request->rules, &request->position, output,
                                 &limits, progress, &fault);
  if (limits.nodes) shed_solver_free(solver);
  return status == SHED_OK ? state_check(progress->state, output->memory, error) : api_fail_fault(error, &fault, NULL);
}

/* ---- The work for a reply ---- */

typedef struct {
  ShedStrategyWriter *writer;
  ShedStrategyState state;
  Buffer text;
} Draft;

static bool draft_add(void *context, const char *text, size_t size) {
  Draft *draft = context;
  if (draft->text.size + size > API_MAX_ANSWER) return false;
  buffer_add(&draft->text, text, size);
  return !draft->text.failed;
}

static void draft_clear(Draft *draft) {
  shed_strategy_writer_free(draft->writer);
  buffer_free(&draft->text);
  *draft = (Draft){0};
}

static void prove_free_state(void *state) {
  draft_clear(state);
  free(state);
}

/* A buffer may have twice the room that it uses. */
static size_t prove_bulk(const ApiRequest *request) {
  (void)request;
  return MEMORY_FOR_A_REPLY + 2 * API_MAX_REPLY;
}

static size_t prove_listed(const ApiRequest *request) {
  (void)request;
  return SIZE_MAX;
}

static bool prove_run(ApiWork *work, const ShedLimits *limits, ApiError *error) {
  const ApiRequest *request = work->request;
  Draft *draft = work->state = work->state ? work->state : calloc(1, sizeof *draft);
  if (!draft) return api_fail_memory(error);
  const ShedStrategyOutput output = {draft_add, draft, MEMORY_FOR_A_REPLY};
  ShedStrategyProgress progress;
  ShedFault fault;
  if (!draft->writer && shed_strategy_writer_new(work->solver, shed_rules_name(request->base), &request->rules,
                                                 &request->position, &output, &draft->writer, &fault) != SHED_OK)
    return api_fail_fault(error, &fault, NULL);
  ShedStatus status = shed_strategy_writer_run(draft->writer, limits, &progress, &fault);
  draft->state = progress.state;
  work->progress = (ShedProgress){progress.state == SHED_STRATEGY_COMPLETE, progress.nodes};
  if (!draft->text.failed) return status == SHED_OK || api_fail_fault(error, &fault, NULL);
  draft_clear(draft); /* lines are missing, so the next run starts anew */
  return api_fail_memory(error);
}

static bool prove_write(const ApiWork *work, Buffer *out, ApiError *error) {
  const Draft *draft = work->state;
  if (!state_check(draft->state, MEMORY_FOR_A_REPLY, error)) return false;
  buffer_add(out, draft->text.data, draft->text.size);
  return true;
}

const ApiQuestion prove_question = {
    .name = "prove",
    .has_deal = true,
    .check = prove_check,
    .bulk = prove_bulk,
    .listed = prove_listed,
    .run = prove_run,
    .write = prove_write,
    .free_state = prove_free_state,
};
