/* A checked request to its answer, whatever the question. */
#include "api/api.h"

enum { NS_PER_US = 1000, NS_PER_MS = 1000 * 1000 };

/* A game that is over leaves nothing to find, unless the question is about its plays. */
static bool needs_no_work(const ApiRequest *request) { return !request->question->uses_plays && api_is_over(request); }

bool api_is_trivial(const ApiRequest *request) {
  return needs_no_work(request) || (request->question->is_trivial && request->question->is_trivial(request));
}

size_t api_bulk(const ApiRequest *request) { return request->question->bulk ? request->question->bulk(request) : 0; }

bool api_work_run(ApiWork *work, const ShedLimits *limits, ApiError *error) {
  if (needs_no_work(work->request) || !work->request->question->run)
    work->progress.complete = true;
  else if (!work->request->question->run(work, limits ? limits : &(ShedLimits){0}, error))
    return false;
  work->begun = true;
  return true;
}

bool api_work_write(ApiWork *work, Buffer *answer, ApiError *error) {
  buffer_clear(answer);
  if (!work->begun && !api_work_run(work, &(ShedLimits){.nodes = 1}, error)) return false;
  if (!work->request->question->write(work, answer, error)) return false;
  if (answer->failed) return api_fail_memory(error);
  return answer->size <= API_MAX_ANSWER ||
         api_fail(error, API_reply_too_large, NULL, api_number("limit", API_MAX_REPLY));
}

void api_work_end(ApiWork *work) {
  if (work->state) work->request->question->free_state(work->state);
  work->state = NULL;
  work->begun = false;
}

bool api_answer(ShedSolver *solver, const ApiRequest *request, const ShedLimits *limits, ApiAnswer *answer,
                ApiError *error) {
  ApiWork work = {.solver = solver, .request = request};
  bool good = api_work_run(&work, limits, error) && api_work_write(&work, &answer->bytes, error);
  answer->progress = work.progress;
  api_work_end(&work);
  return good;
}

ShedLimits api_limits(const ApiRequest *request) {
  return (ShedLimits){.deadline_ns = shed_now_ns() + api_timeout_ms(request, INT64_MAX) * NS_PER_MS};
}

bool api_bound(const ApiRequest *request, ShedLimits *limits, ShedSolver **solver, ApiError *error) {
  if (limits->nodes)
    *solver = shed_solver_new(&(ShedOptions){.memory = (size_t)API_FRESH_SOLVER_MB << 20});
  else
    limits->deadline_ns = api_limits(request).deadline_ns;
  return !limits->nodes || *solver || api_fail_memory(error);
}

bool api_reply(ShedSolver *solver, const ApiRequest *request, ShedLimits limits, uint64_t line, ApiAnswer *answer,
               Buffer *out, ApiError *error) {
  if (!api_bound(request, &limits, &solver, error)) return false;
  int64_t start_ns = shed_now_ns();
  bool good = api_answer(solver, request, &limits, answer, error);
  int64_t solve_us = (shed_now_ns() - start_ns) / NS_PER_US;
  if (limits.nodes) shed_solver_free(solver);
  ApiReceipt receipt = {.solve_us = solve_us, .total_us = solve_us, .line = line};
  if (good) api_write_reply(out, request, answer->bytes.data, answer->bytes.size, &receipt);
  return good && (!out->failed || api_fail_memory(error));
}
