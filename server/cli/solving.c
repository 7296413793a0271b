#include "cli/solving.h"

#include "cli/show.h"
#include "service/allowance.h"
#include "service/processors.h"

#include <inttypes.h>
#include <stdio.h>

unsigned resources_threads(const Resources *resources) {
  return resources->threads ? (unsigned)resources->threads : processors_available();
}

size_t resources_memory(const Resources *resources) {
  int64_t memory_mb = resources->memory_mb;
  if (!memory_mb) memory_mb = allowance_scale(allowance_read(), resources_threads(resources), SHED_DEFAULT_MEMORY_MB);
  return (size_t)memory_mb << 20;
}

unsigned resources_threads_within(const Resources *resources, size_t bytes_each) {
  size_t room = resources_memory(resources) / bytes_each;
  if (room >= resources_threads(resources)) return resources_threads(resources);
  return room ? (unsigned)room : 1;
}

ShedSolver *solver_start(const Resources *resources, ApiError *error) {
  return solver_start_within(resources, resources_memory(resources), error);
}

ShedSolver *solver_start_within(const Resources *resources, size_t memory, ApiError *error) {
  ShedOptions options = {.memory = memory, .threads = resources_threads(resources)};
  ShedSolver *solver = shed_solver_new(&options);
  if (!solver) api_fail(error, API_no_room_for_tables, NULL);
  return solver;
}

bool output_print(Buffer *out, ApiError *error) {
  bool whole = !out->failed;
  if (whole && out->size > 0) fwrite(out->data, 1, out->size, stdout);
  buffer_free(out);
  return whole || api_fail_memory(error);
}

static bool reply_print(ShedSolver *solver, const ApiRequest *request, bool *complete, ApiError *error) {
  ApiAnswer answer = {0};
  Buffer out = {0};
  bool good = api_reply(solver, request, (ShedLimits){0}, 0, &answer, &out, error) && output_print(&out, error);
  *complete = answer.progress.complete;
  buffer_free(&answer.bytes);
  buffer_free(&out);
  return good;
}

static bool text_print(ApiWork work, AnswerPrinter *show, bool *complete, ApiError *error) {
  ApiRequest shown = api_request_rewound(work.request);
  show_position(&shown);
  putchar('\n');
  fflush(stdout);
  ShedLimits limits = api_limits(work.request);
  bool good = api_work_run(&work, &limits, error) && show(&work, error);
  *complete = work.progress.complete;
  if (good && !*complete)
    printf("Time ran out after %" PRId64 " ms; allow more with --timeout-ms.\n", shown.timeout_ms);
  api_work_end(&work);
  return good;
}

int deal_answer(Fields *fields, char *const *hands, int hand_count, const Resources *resources, AnswerPrinter *show,
                ApiFormat format) {
  ApiRequest request;
  ApiError error;
  ShedSolver *solver = NULL;
  bool complete = false, good = fields_read_request(fields, hands, hand_count, format, &request, &error);
  if (good && resources) good = (solver = solver_start(resources, &error)) != NULL;
  if (!request.timeout_ms) request.timeout_ms = COMMAND_TIMEOUT_MS;
  if (good && show) good = text_print((ApiWork){.solver = solver, .request = &request}, show, &complete, &error);
  if (good && !show) good = reply_print(solver, &request, &complete, &error);
  shed_solver_free(solver);
  if (!good) return error_report(&error, &request, !show && format == API_JSON);
  return complete ? EXIT_DONE : EXIT_INCOMPLETE;
}

int error_report(const ApiError *error, const ApiRequest *request, bool json) {
  if (json) {
    Buffer out = {0};
    api_write_error(&out, error, request, 0);
    if (!output_print(&out, &(ApiError){0})) fputs(api_no_memory_reply, stdout);
  }
  /* A message from the library does not say which of several hands or plays it is about. */
  bool name_field =
      (error->code == API_ILLEGAL_PLAY || error->code == API_BAD_CARD) && !strstr(error->fault.message, error->field);
  fail(error->code == API_INTERNAL ? EXIT_FAULT : EXIT_BAD_INPUT, "%s%s%s", name_field ? error->field : "",
       name_field ? ": " : "", error->fault.message);
  return failure_code();
}
