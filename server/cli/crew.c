#include "cli/crew.h"

#include "api/reply/asked.h"
#include "cli/progress.h"
#include "cli/solving.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <time.h>

/* How often replies are written out and the bar is drawn: the most finished work that a kill can cost. */
enum { TICK_NS = 100 * 1000 * 1000, NS_PER_SECOND = 1000 * 1000 * 1000 };

/* No thread holds two of the locks, or the sink's, at once. */
typedef struct {
  const CrewPlan *plan;

  pthread_mutex_t source_lock; /* guards the source, the retries and `taken` */
  uint64_t taken;

  pthread_mutex_t tally_lock; /* guards all below */
  pthread_cond_t worker_left;
  unsigned workers;
  Tally *tally;
  Progress progress;
} Crew;

/* One line on its way, with buffers that the thread keeps from line to line. */
typedef struct {
  uint64_t index, offset;
  Entry entry;
  Retry retry;
  bool urgent; /* whoever feeds us may be waiting for this reply before sending more */
  bool failed;
  Buffer reply, record;
  ApiAnswer answer;
} Job;

static bool job_take(Crew *crew, Job *job) {
  Source *source = crew->plan->source;
  Retries *retries = crew->plan->retries;
  pthread_mutex_lock(&crew->source_lock);
  bool taken = retries ? retries_next(retries, &job->retry, &job->entry) : source_next(source, &job->entry);
  job->index = crew->taken;
  job->offset = retries ? retries->offset : lines_offset(&source->lines);
  job->urgent = !retries && lines_drained(&source->lines);
  crew->taken += taken;
  pthread_mutex_unlock(&crew->source_lock);
  return taken;
}

static bool request_answer(const CrewPlan *plan, const ApiRequest *request, Job *job, ApiError *error) {
  if (plan->max_nodes)
    return api_reply_afresh(request, &(ShedLimits){.nodes = plan->max_nodes}, job->entry.line, &job->answer,
                            &job->reply, error);
  ShedLimits limits = api_limits(request);
  return api_reply(plan->solver, request, &limits, job->entry.line, &job->answer, &job->reply, error);
}

static void job_answer(const CrewPlan *plan, Job *job) {
  ApiRequest request;
  ApiError error;
  buffer_clear(&job->reply);
  if (job->entry.kind == ENTRY_NONE) return;
  job->failed =
      !entry_parse(&job->entry, plan->defaults, &request, &error) || !request_answer(plan, &request, job, &error);
  if (!job->failed) {
    asked_add(&job->reply, &request, plan->max_nodes > 0);
    return;
  }
  buffer_clear(&job->reply);
  api_write_error(&job->reply, &error, &request, job->entry.line);
}

static bool reply_deliver(Sink *sink, const Job *job) {
  if (!job->reply.failed) return sink_put(sink, job->index, job->reply.data, job->reply.size, job->urgent);
  char reply[256];
  int size = snprintf(reply, sizeof reply, "{\"line\":%" PRIu64 ",%s", job->entry.line, api_no_memory_reply + 1);
  return sink_put(sink, job->index, reply, (size_t)size, job->urgent);
}

/* Where the old reply stays, the line counts as unfinished. An empty line is a record that changes nothing. */
static bool record_deliver(const CrewPlan *plan, Job *job) {
  buffer_clear(&job->record);
  if (!retries_record(plan->retries, &job->retry, &job->reply, &job->record))
    job->failed = job->answer.progress.complete = false;
  if (job->record.failed) return sink_put(plan->sink, job->index, "\n", 1, false);
  return sink_put(plan->sink, job->index, job->record.data, job->record.size, false);
}

static void job_count(Crew *crew, const Job *job) {
  pthread_mutex_lock(&crew->tally_lock);
  crew->tally->lines++;
  if (job->failed)
    tally_error(crew->tally, job->entry.line);
  else if (!job->answer.progress.complete)
    crew->tally->incomplete++;
  crew->progress.lines++;
  if (job->offset > crew->progress.offset) crew->progress.offset = job->offset;
  pthread_mutex_unlock(&crew->tally_lock);
}

static void *worker_run(void *context) {
  Crew *crew = context;
  Job job = {0};
  while (job_take(crew, &job)) {
    job_answer(crew->plan, &job);
    if (!(crew->plan->retries ? record_deliver(crew->plan, &job) : reply_deliver(crew->plan->sink, &job))) break;
    if (job.entry.kind != ENTRY_NONE) job_count(crew, &job);
  }
  buffer_free(&job.entry.text);
  buffer_free(&job.record);
  buffer_free(&job.reply);
  buffer_free(&job.answer.bytes);
  pthread_mutex_lock(&crew->tally_lock);
  crew->workers--;
  pthread_cond_signal(&crew->worker_left);
  pthread_mutex_unlock(&crew->tally_lock);
  return NULL;
}

/* Waits a tick, or less if the workers end. False once they have. */
static bool tick_await(Crew *crew, Progress *progress) {
  struct timespec until;
  clock_gettime(CLOCK_REALTIME, &until);
  until.tv_sec += (until.tv_nsec + TICK_NS) / NS_PER_SECOND;
  until.tv_nsec = (until.tv_nsec + TICK_NS) % NS_PER_SECOND;
  pthread_mutex_lock(&crew->tally_lock);
  int waited = 0;
  while (crew->workers > 0 && waited == 0)
    waited = pthread_cond_timedwait(&crew->worker_left, &crew->tally_lock, &until);
  bool working = crew->workers > 0;
  *progress = crew->progress;
  pthread_mutex_unlock(&crew->tally_lock);
  return working;
}

static void crew_watch(Crew *crew) {
  int64_t start_ns = shed_now_ns();
  for (bool working = true; working;) {
    Progress progress;
    char text[PROGRESS_TEXT];
    working = tick_await(crew, &progress);
    sink_flush(crew->plan->sink);
    progress.seconds = (double)(shed_now_ns() - start_ns) / NS_PER_SECOND;
    if (crew->plan->progress) fprintf(stderr, "\r%-70s%s", progress_format(&progress, text), working ? "" : "\n");
  }
}

int crew_run(const CrewPlan *plan, Tally *tally) {
  uint64_t start = plan->retries ? 0 : lines_offset(&plan->source->lines);
  Crew crew = {.plan = plan,
               .source_lock = PTHREAD_MUTEX_INITIALIZER,
               .tally_lock = PTHREAD_MUTEX_INITIALIZER,
               .worker_left = PTHREAD_COND_INITIALIZER,
               .tally = tally,
               .progress = {.start = start, .offset = start, .size = plan->input_size}};
  pthread_t threads[MAX_THREADS];
  unsigned started = 0;
  int fault = 0;
  /* Fewer threads than were asked for give the same replies, so one is enough to go on. */
  pthread_mutex_lock(&crew.tally_lock);
  while (started < plan->threads && started < MAX_THREADS && fault == 0) {
    fault = pthread_create(&threads[started], NULL, worker_run, &crew);
    started += fault == 0;
  }
  crew.workers = started;
  pthread_mutex_unlock(&crew.tally_lock);
  crew_watch(&crew);
  for (unsigned i = 0; i < started; i++) pthread_join(threads[i], NULL);
  return started > 0 ? 0 : fault;
}
