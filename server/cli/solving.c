#include "cli/solving.h"

#include "service/allowance.h"
#include "service/processors.h"

#include <stdio.h>

enum { NS_PER_US = 1000, NS_PER_MS = 1000 * 1000 };

unsigned resources_threads(const Resources *resources) {
  return resources->threads ? (unsigned)resources->threads : processors_available();
}

ShedSolver *solver_start(const Resources *resources, ApiError *error) {
  unsigned threads = resources_threads(resources);
  int64_t memory_mb = resources->memory_mb;
  if (!memory_mb) memory_mb = allowance_scale(allowance_read(), threads, SHED_DEFAULT_MEMORY_MB);
  ShedOptions options = {.memory = (size_t)memory_mb << 20, .threads = threads};
  ShedSolver *solver = shed_solver_new(&options);
  if (!solver) api_fail(error, API_no_room_for_tables, NULL);
  return solver;
}

ShedLimits limits_from(const ApiRequest *request, int64_t start_ns) {
  return (ShedLimits){.deadline_ns = start_ns + api_timeout_ms(request, INT64_MAX) * NS_PER_MS};
}

bool reply_make(ShedSolver *solver, const ApiRequest *request, uint64_t line, ApiAnswer *answer, Buffer *out,
                ApiError *error) {
  int64_t start_ns = shed_now_ns();
  ShedLimits limits = limits_from(request, start_ns);
  if (!api_answer(solver, request, &limits, answer, error)) return false;
  int64_t solve_us = (shed_now_ns() - start_ns) / NS_PER_US;
  ApiReceipt receipt = {.solve_us = solve_us, .total_us = solve_us, .line = line};
  api_write_reply(out, request, answer->bytes.data, answer->bytes.size, &receipt);
  return !out->failed || api_fail_memory(error);
}

bool output_print(Buffer *out, ApiError *error) {
  bool whole = !out->failed;
  if (whole && out->size > 0) fwrite(out->data, 1, out->size, stdout);
  buffer_free(out);
  return whole || api_fail_memory(error);
}

int error_report(const Command *command, const ApiError *error, const ApiRequest *request, bool json) {
  if (json) {
    Buffer out = {0};
    api_write_error(&out, error, request, 0);
    if (!output_print(&out, &(ApiError){0})) fputs(api_no_memory_reply, stdout);
  }
  /* A message from the library does not say which of several hands or plays it is about. */
  bool name_field =
      (error->code == API_ILLEGAL_PLAY || error->code == API_BAD_CARD) && !strstr(error->fault.message, error->field);
  fprintf(stderr, "shedsolve %s: %s%s%s\n", command->name, name_field ? error->field : "", name_field ? ": " : "",
          error->fault.message);
  return error->code == API_INTERNAL ? EXIT_FAULT : EXIT_BAD_INPUT;
}
