#include "cli/batch/run.h"

#include "api/reply/asked.h"
#include "cli/batch/progress.h"
#include "cli/pool.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

/* Once the other threads have run a window ahead of a hard deal and wait, the solver puts their cores to work on it. */
enum { WINDOW = 4096, WRITE_SIZE = 64 * 1024 };

/* One pass over the new lines or the retries. */
typedef struct {
  Batch *batch;
  bool retrying; /* the records are the retries, and `file` is the patch */
  int file, fault;
  Buffer unwritten; /* whole lines */
  Progress progress;
  int64_t start_ns;
} Pass;

/* It follows the text in a job's result. */
typedef struct {
  uint64_t line;   /* 0 if that gets no reply */
  uint64_t offset; /* in the input, after the record */
  bool urgent;     /* whoever feeds us may be waiting for this reply before sending more */
  bool failed, complete;
} Outcome;

typedef struct {
  Record record;
  Retry retry;
  Outcome outcome;
  ApiAnswer answer;
  Buffer reply; /* of a retry */
} LineJob;

/* ---- On each thread ---- */

static bool job_take(void *context, void *memory) {
  const Pass *pass = context;
  LineJob *job = memory;
  Reader *reader = &pass->batch->reader;
  Retries *retries = &pass->batch->retries;
  bool taken = pass->retrying ? retries_next(retries, &job->retry, &job->record) : reader_next(reader, &job->record);
  job->outcome = (Outcome){.line = job->record.kind == RECORD_NONE ? 0 : job->record.line,
                           .offset = pass->retrying ? retries->offset : lines_offset(&reader->lines),
                           .urgent = !pass->retrying && lines_drained(&reader->lines)};
  return taken;
}

static void record_answer(const Batch *batch, LineJob *job, Buffer *out) {
  ApiRequest request;
  ApiError error;
  const ShedLimits limits = {.nodes = (uint64_t)batch->max_nodes};
  if (record_parse(&job->record, &batch->defaults, &request, &error) &&
      api_reply(batch->solver, &request, limits, job->record.line, &job->answer, out, &error)) {
    asked_add(out, &request, batch->max_nodes > 0);
    job->outcome.complete = job->answer.progress.complete;
  } else {
    buffer_clear(out);
    api_write_error(out, &error, &request, job->record.line);
    job->outcome.failed = true;
  }
}

static void job_work(void *context, void *memory, Buffer *result) {
  const Pass *pass = context;
  LineJob *job = memory;
  buffer_clear(&job->reply);
  if (job->record.kind != RECORD_NONE) record_answer(pass->batch, job, pass->retrying ? &job->reply : result);
  /* Where the old reply stays, the line counts as unfinished. */
  if (pass->retrying && !retry_write_hunk(&job->retry, &job->reply, result))
    job->outcome.failed = job->outcome.complete = false;
  buffer_add(result, &job->outcome, sizeof job->outcome);
}

static void job_free(void *memory) {
  LineJob *job = memory;
  buffer_free(&job->record.text);
  buffer_free(&job->answer.bytes);
  buffer_free(&job->retry.old);
  buffer_free(&job->reply);
}

/* ---- In order ---- */

static void unwritten_flush(Pass *pass) {
  for (size_t at = 0; at < pass->unwritten.size && !pass->fault;) {
    ssize_t written = write(pass->file, pass->unwritten.data + at, pass->unwritten.size - at);
    if (written >= 0) at += (size_t)written;
    if (written < 0 && errno != EINTR) pass->fault = errno;
  }
  buffer_clear(&pass->unwritten);
}

static bool result_deliver(void *context, const Buffer *result) {
  Pass *pass = context;
  Totals *totals = &pass->batch->totals;
  Outcome outcome;
  if (!result->failed) buffer_add(&pass->unwritten, result->data, result->size - sizeof outcome);
  if (result->failed || pass->unwritten.failed) {
    unwritten_flush(pass);
    pass->fault = ENOMEM;
    return false;
  }
  memcpy(&outcome, result->data + result->size - sizeof outcome, sizeof outcome);
  if (outcome.urgent || pass->unwritten.size >= WRITE_SIZE) unwritten_flush(pass);
  pass->progress.offset = outcome.offset;
  if (outcome.line == 0) return !pass->fault;
  pass->progress.lines++;
  totals->lines++;
  totals->incomplete += !outcome.failed && !outcome.complete;
  if (outcome.failed) totals_add_error(totals, outcome.line);
  return !pass->fault;
}

/* So a kill costs at most a tenth of a second of the replies whose turn has come. */
static void pass_tick(void *context) {
  Pass *pass = context;
  char text[PROGRESS_TEXT];
  unwritten_flush(pass);
  pass->progress.seconds = (double)(shed_now_ns() - pass->start_ns) / 1e9;
  if (pass->batch->progress) fprintf(stderr, "\r%-70s", progress_format(&pass->progress, text));
}

static bool pass_run(Pass pass) {
  pass.progress.offset = pass.progress.start;
  pass.start_ns = shed_now_ns();
  bool ran = ordered_pool_run(&(PoolTask){&pass, pass.batch->threads, sizeof(LineJob), WINDOW, job_take, job_work,
                                          result_deliver, pass_tick, job_free});
  if (pass.batch->progress) fputc('\n', stderr);
  buffer_free(&pass.unwritten);
  return ran && (!pass.fault || fail_system("write", pass.batch->output.name, pass.fault));
}

bool run_new_lines(Batch *batch) {
  Progress progress = {.start = lines_offset(&batch->reader.lines), .size = batch->input_size};
  return pass_run((Pass){.batch = batch, .file = batch->output.file, .progress = progress}) && !batch->reader.failed;
}

bool run_retries(Batch *batch) {
  if (batch->retries.size == 0) return true;
  FILE *patch = patch_open(&batch->output);
  if (!patch) return false;
  bool good =
      pass_run((Pass){.batch = batch, .retrying = true, .file = fileno(patch), .progress.size = batch->retries.size});
  bool empty = lseek(fileno(patch), 0, SEEK_END) == 0;
  fclose(patch);
  if (empty) patch_discard(&batch->output); /* which spares the copy */
  return good && !batch->retries.failed && patch_apply(&batch->output);
}
