#include "http/flight.h"

enum { PARTS_OF_BUDGET = 4, ROOM_FOR_OTHERS = 2 };

static bool flight_cancelled(void *context) {
  Flight *flight = context;
  flight->stopped = flight->charged ? job_should_stop(&flight->job) : job_trial_is_over(&flight->job);
  return flight->stopped;
}

/* Work leaves a quarter of the budget to replies, and twice its own size to other work. So large work is refused while
 * smaller work still finds room. */
static void flight_charge(Flight *flight) {
  size_t bytes = api_bulk(&flight->request), spare = flight->budget->limit / PARTS_OF_BUDGET + ROOM_FOR_OTHERS * bytes;
  flight->charged = claim_raise_leaving(&flight->memory, flight->budget, bytes, spare);
}

void flight_end_work(Flight *flight) {
  api_work_end(&flight->work);
  claim_drop(&flight->memory);
  flight->charged = false;
}

/* Only what an idle server has room for is worth another try. */
static bool flight_refuse(Flight *flight, size_t needed) {
  size_t limit = flight->budget->limit;
  return api_fail(&flight->error, needed > limit ? API_buffers_too_small : API_buffers_full, NULL,
                  api_number("limit", (int64_t)limit));
}

/* The answer counts against the budget from here on, since the dispatcher may be slow to collect it. */
static bool answer_keep(Flight *flight, const Buffer *answer) {
  Blob *blob = blob_new((Bytes){answer->data, answer->size});
  if (!blob) return api_fail_memory(&flight->error);
  if (blob_borrow(blob, flight->budget)) flight->written = blob;
  blob_disown(blob);
  return flight->written || flight_refuse(flight, answer->size);
}

/* That is worth another try for the other waiters. */
static bool flight_lacked_memory(const Flight *flight) { return flight->failed && flight->error.code == API_INTERNAL; }

static void flight_do_errand(Flight *flight) {
  Errand errand = flight->errand;
  bool at_end = flight->work.progress.complete || !flight->stopped;
  if (!flight->failed && !at_end && !flight->charged && errand == ERRAND_ANSWER) {
    flight->failed = !flight_refuse(flight, api_bulk(&flight->request));
    at_end = true;
  }
  Buffer answer = {0};
  bool wanted = !flight->failed && errand != ERRAND_NO_ANSWER;
  if (wanted) flight->failed = !api_work_write(&flight->work, &answer, &flight->error);
  /* Work that is over makes room for its answer. */
  if ((at_end && !flight_lacked_memory(flight)) || errand != ERRAND_ANSWER || !flight->charged) flight_end_work(flight);
  if (wanted && !flight->failed) flight->failed = !answer_keep(flight, &answer);
  buffer_free(&answer);
  flight->finished = at_end && !flight_lacked_memory(flight);
}

bool flight_run(Job *job, void *context) {
  (void)context;
  Flight *flight = OWNER_OF(job, Flight, job);
  ShedLimits limits = {.cancelled = flight_cancelled, .context = flight};
  int64_t started_ns = shed_now_ns();
  if (!flight->charged) flight_charge(flight);
  flight->stopped = job_is_recalled(job);
  flight->failed = !flight->stopped && !api_work_run(&flight->work, &limits, &flight->error);
  bool paused =
      flight->charged && flight->stopped && !flight->failed && !flight->work.progress.complete && !job_is_recalled(job);
  if (!paused) flight_do_errand(flight);
  flight->search_ns += shed_now_ns() - started_ns;
  return !paused;
}
