#include "http/flight.h"

static bool flight_cancelled(void *context) {
  Flight *flight = context;
  flight->stopped = job_should_stop(&flight->job);
  return flight->stopped;
}

/* The answer counts against the budget from here on, since the dispatcher may be slow to collect it. */
static bool answer_keep(Flight *flight, const Buffer *answer) {
  Blob *blob = blob_new((Bytes){answer->data, answer->size});
  if (!blob) return api_fail_memory(&flight->error);
  if (blob_borrow(blob, flight->budget)) flight->written = blob;
  blob_disown(blob);
  return flight->written ||
         api_fail(&flight->error, API_buffers_full, NULL, api_number("limit", (int64_t)flight->budget->limit));
}

static bool flight_write(Flight *flight) {
  Buffer answer = {0};
  bool good = api_work_write(&flight->work, &answer, &flight->error) && answer_keep(flight, &answer);
  buffer_free(&answer);
  return good;
}

static void flight_do_errand(Flight *flight) {
  Errand errand = flight->errand;
  if (!flight->failed && errand != ERRAND_NO_ANSWER) flight->failed = !flight_write(flight);
  bool worth_another_try = flight->failed && flight->error.code == API_INTERNAL;
  flight->finished = (flight->work.progress.complete || !flight->stopped) && !worth_another_try;
  if (flight->finished || errand != ERRAND_ANSWER) api_work_end(&flight->work);
}

bool flight_run(Job *job, void *context) {
  (void)context;
  Flight *flight = OWNER_OF(job, Flight, job);
  ShedLimits limits = {.cancelled = flight_cancelled, .context = flight};
  int64_t started_ns = shed_now_ns();
  flight->stopped = job_is_recalled(job);
  flight->failed = !flight->stopped && !api_work_run(&flight->work, &limits, &flight->error);
  bool paused = flight->stopped && !flight->failed && !flight->work.progress.complete && !job_is_recalled(job);
  if (!paused) flight_do_errand(flight);
  flight->search_ns += shed_now_ns() - started_ns;
  return !paused;
}
