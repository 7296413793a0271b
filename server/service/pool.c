#include "service/pool.h"

#include "service/clock.h"

#include <pthread.h>
#include <stdlib.h>

enum {
  WORKERS_PER_EXPRESS_THREAD = 4,
  STACK_BYTES = 4 << 20 /* some C libraries give a thread far less than a search needs */
};

/* The time that a job gets before it may be interrupted. Most finish within it, and a newcomer waits no longer than
 * this for each new job ahead of it. */
#define FIRST_TURN (3 * MILLISECOND)

/* The time that a job on trial gets. It is never interrupted, so that a trial is soon over. */
#define TRIAL_TURN (10 * MILLISECOND)

struct Pool {
  PoolOptions options;
  size_t held, on_trial; /* jobs submitted and not collected; the owner's alone */

  pthread_mutex_t
      lock; /* guards all below, and each job's `link`, `queued` and `settled`; never held over a call out */
  pthread_cond_t work_arrived;
  Link queue; /* by job_rank */
  Link done;
  atomic_size_t waiting; /* the length of `queue`; also read without the lock, as a hint */
  size_t running;
  size_t settled;
  uint64_t interruptions;
  bool closing;

  size_t thread_count;
  pthread_t threads[];
};

static Job *job_of(Link *link) { return OWNER_OF(link, Job, link); }

/* Its place in the queue, where the lowest is first. */
static int64_t job_rank(const Job *job) { return job->recalled ? -1 : job->served_ns; }

static void queue_add(Pool *pool, Job *job) {
  Link *place = pool->queue.previous;
  while (place != &pool->queue && job_rank(job_of(place)) > job_rank(job)) place = place->previous;
  list_insert_after(place, &job->link);
  job->queued = true;
  pool->waiting++;
}

static Job *queue_remove(Pool *pool, Job *job) {
  list_remove(&job->link);
  job->queued = false;
  pool->waiting--;
  return job;
}

/* Returns whether the owner must be told: it collects until nothing is left, so only the first job is news. */
static bool done_add(Pool *pool, Job *job) {
  bool news = list_empty(&pool->done);
  list_append(&pool->done, &job->link);
  return news;
}

static int64_t job_turn_ns(const Job *job) { return clock_read(CLOCK_THREAD_CPUTIME_ID) - job->started_ns; }

/* A job gives way only to one that has had less than half its time. Two long jobs thus swap places at doubling
 * intervals, and even a job that loses all its work at each restart gets to its end. */
static void job_consider_giving_way(Pool *pool, Job *job, int64_t served_ns) {
  if (list_empty(&pool->queue) || pool->running < pool->thread_count) return;
  if (pool->settled < pool->options.workers) {
    job->settled = true;
    pool->settled++;
    return;
  }
  Job *neediest = job_of(pool->queue.next);
  if (2 * job_rank(neediest) < served_ns) job->successor = queue_remove(pool, neediest);
}

bool job_trial_is_over(const Job *job) { return job->recalled || job_turn_ns(job) >= TRIAL_TURN; }

bool job_should_stop(Job *job) {
  Pool *pool = job->pool;
  if (job->recalled || job->successor) return true;
  if (job->on_trial) return job_trial_is_over(job);
  if (job->settled || !pool->waiting) return false;
  int64_t served_ns = job->served_ns + job_turn_ns(job);
  if (served_ns < FIRST_TURN) return false;
  pthread_mutex_lock(&pool->lock);
  job_consider_giving_way(pool, job, served_ns);
  pthread_mutex_unlock(&pool->lock);
  return job->successor != NULL;
}

/* Waits for a job. NULL when the pool closes. */
static Job *pool_take(Pool *pool) {
  Job *job = NULL;
  pthread_mutex_lock(&pool->lock);
  while (list_empty(&pool->queue) && !pool->closing) pthread_cond_wait(&pool->work_arrived, &pool->lock);
  if (!list_empty(&pool->queue)) {
    job = queue_remove(pool, job_of(pool->queue.next));
    pool->running++;
  }
  pthread_mutex_unlock(&pool->lock);
  return job;
}

/* Passes a job on after a run, to the owner or back to the queue. Returns the job that it gave its thread to. */
static Job *pool_put_down(Pool *pool, Job *job, bool finished) {
  Job *successor = job->successor;
  bool news = false;
  job->successor = NULL;
  if (!finished || job->recalled) job->served_ns += job_turn_ns(job);

  pthread_mutex_lock(&pool->lock);
  if (!successor) pool->running--;
  if (job->settled) pool->settled--;
  job->settled = false;
  if (finished || job->on_trial) {
    news = done_add(pool, job);
  } else {
    pool->interruptions++;
    queue_add(pool, job);
    pthread_cond_signal(&pool->work_arrived);
  }
  pthread_mutex_unlock(&pool->lock);

  if (news) pool->options.notify(pool->options.context);
  return successor;
}

static void *pool_work(void *argument) {
  Pool *pool = argument;
  for (Job *job = pool_take(pool); job;) {
    job->started_ns = clock_read(CLOCK_THREAD_CPUTIME_ID);
    bool finished = pool->options.run(job, pool->options.context);
    Job *successor = pool_put_down(pool, job, finished);
    job = successor ? successor : pool_take(pool);
  }
  return NULL;
}

static bool pool_start_threads(Pool *pool, size_t count) {
  pthread_attr_t attributes;
  if (pthread_attr_init(&attributes) != 0) return false;
  pthread_attr_setstacksize(&attributes, STACK_BYTES);
  while (pool->thread_count < count &&
         pthread_create(&pool->threads[pool->thread_count], &attributes, pool_work, pool) == 0)
    pool->thread_count++;
  pthread_attr_destroy(&attributes);
  return pool->thread_count == count;
}

Pool *pool_new(const PoolOptions *options) {
  size_t express = (options->workers + WORKERS_PER_EXPRESS_THREAD - 1) / WORKERS_PER_EXPRESS_THREAD;
  size_t threads = options->workers + express;
  Pool *pool = calloc(1, sizeof *pool + threads * sizeof(pthread_t));
  if (!pool) return NULL;
  pool->options = *options;
  pthread_mutex_init(&pool->lock, NULL);
  pthread_cond_init(&pool->work_arrived, NULL);
  list_init(&pool->queue);
  list_init(&pool->done);
  if (pool_start_threads(pool, threads)) return pool;
  pool_free(pool);
  return NULL;
}

void pool_free(Pool *pool) {
  if (!pool) return;
  pthread_mutex_lock(&pool->lock);
  pool->closing = true;
  pthread_cond_broadcast(&pool->work_arrived);
  pthread_mutex_unlock(&pool->lock);
  for (size_t i = 0; i < pool->thread_count; i++) pthread_join(pool->threads[i], NULL);
  pthread_cond_destroy(&pool->work_arrived);
  pthread_mutex_destroy(&pool->lock);
  free(pool);
}

static void pool_admit(Pool *pool, Job *job, bool on_trial) {
  job->pool = pool;
  job->recalled = false;
  job->on_trial = on_trial;
  pthread_mutex_lock(&pool->lock);
  queue_add(pool, job);
  pthread_mutex_unlock(&pool->lock);
  pthread_cond_signal(&pool->work_arrived);
}

bool pool_submit(Pool *pool, Job *job) {
  if (pool->held >= pool->options.workers + pool->options.queue) return false;
  pool->held++;
  pool_admit(pool, job, false);
  return true;
}

bool pool_submit_trial(Pool *pool, Job *job) {
  if (pool->on_trial >= POOL_TRIALS) return false;
  pool->on_trial++;
  pool_admit(pool, job, true);
  return true;
}

void pool_recall(Pool *pool, Job *job) {
  if (job->recalled) return;
  pthread_mutex_lock(&pool->lock);
  job->recalled = true;
  if (job->queued) queue_add(pool, queue_remove(pool, job));
  pthread_mutex_unlock(&pool->lock);
}

Job *pool_collect(Pool *pool) {
  pthread_mutex_lock(&pool->lock);
  Job *job = list_empty(&pool->done) ? NULL : job_of(list_pop(&pool->done));
  pthread_mutex_unlock(&pool->lock);
  if (job) --*(job->on_trial ? &pool->on_trial : &pool->held);
  return job;
}

PoolCounts pool_counts(Pool *pool) {
  PoolCounts counts = {.busy = pool->held < pool->options.workers ? pool->held : pool->options.workers};
  counts.queued = pool->held - counts.busy;
  pthread_mutex_lock(&pool->lock);
  counts.interruptions = pool->interruptions;
  pthread_mutex_unlock(&pool->lock);
  return counts;
}
