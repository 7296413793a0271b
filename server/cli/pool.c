#include "cli/pool.h"

#include "cli/message.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum { TICK_NS = 100 * 1000 * 1000, NS_PER_SECOND = 1000 * 1000 * 1000 };

/* No thread holds both locks at once. */
typedef struct {
  const PoolTask *task;

  pthread_mutex_t take_lock; /* guards `taken` */
  uint64_t taken;

  pthread_mutex_t lock; /* guards all below */
  pthread_cond_t advanced;
  uint64_t next;   /* the job whose result is due */
  Buffer *waiting; /* a ring of the results that came early; `data` is NULL for none */
  size_t waiting_bytes;
  bool stopped;
} OrderedPool;

typedef struct {
  OrderedPool *pool;
  pthread_t thread;
  void *job;
} Worker;

static bool result_park(OrderedPool *pool, uint64_t index, const Buffer *result) {
  if (index - pool->next >= pool->task->window || pool->waiting_bytes + result->size > POOL_MAX_WAITING_BYTES)
    return false;
  char *copy = result->size && !result->failed ? malloc(result->size) : NULL;
  if (!copy) return false;
  pool->waiting[index % pool->task->window] = (Buffer){.data = memcpy(copy, result->data, result->size), result->size};
  pool->waiting_bytes += result->size;
  return true;
}

static void result_deliver(OrderedPool *pool, const Buffer *result) {
  if (!pool->stopped) pool->stopped = !pool->task->deliver(pool->task->context, result);
  pool->next++;
}

/* False once no more results are wanted. */
static bool result_put(OrderedPool *pool, uint64_t index, const Buffer *result) {
  pthread_mutex_lock(&pool->lock);
  /* The thread with the result that is due needs no room and never waits here, so the others always get their turn. */
  while (index != pool->next && !result_park(pool, index, result)) pthread_cond_wait(&pool->advanced, &pool->lock);
  if (index == pool->next) {
    result_deliver(pool, result);
    for (Buffer *due = NULL; (due = &pool->waiting[pool->next % pool->task->window])->data; buffer_free(due)) {
      result_deliver(pool, due);
      pool->waiting_bytes -= due->size;
    }
    pthread_cond_broadcast(&pool->advanced);
  }
  bool wanted = !pool->stopped;
  pthread_mutex_unlock(&pool->lock);
  return wanted;
}

static bool job_take(OrderedPool *pool, void *job, uint64_t *index) {
  pthread_mutex_lock(&pool->take_lock);
  bool taken = pool->task->take(pool->task->context, job);
  *index = pool->taken;
  pool->taken += taken;
  pthread_mutex_unlock(&pool->take_lock);
  return taken;
}

static void *worker_run(void *context) {
  const Worker *worker = context;
  OrderedPool *pool = worker->pool;
  Buffer result = {0};
  for (uint64_t index = 0; job_take(pool, worker->job, &index); buffer_clear(&result)) {
    pool->task->work(pool->task->context, worker->job, &result);
    if (!result_put(pool, index, &result)) break;
  }
  buffer_free(&result);
  if (pool->task->free_job) pool->task->free_job(worker->job);
  return NULL;
}

/* Ticks while it waits, and once after. */
static void worker_await(const Worker *worker) {
  OrderedPool *pool = worker->pool;
  for (bool running = true; running;) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + TICK_NS) / NS_PER_SECOND;
    until.tv_nsec = (until.tv_nsec + TICK_NS) % NS_PER_SECOND;
    running = pthread_timedjoin_np(worker->thread, NULL, &until) == ETIMEDOUT;
    pthread_mutex_lock(&pool->lock);
    if (pool->task->tick) pool->task->tick(pool->task->context);
    pthread_mutex_unlock(&pool->lock);
  }
  free(worker->job);
}

bool ordered_pool_run(const PoolTask *task) {
  OrderedPool pool = {.task = task,
                      .take_lock = PTHREAD_MUTEX_INITIALIZER,
                      .lock = PTHREAD_MUTEX_INITIALIZER,
                      .advanced = PTHREAD_COND_INITIALIZER,
                      .waiting = calloc(task->window, sizeof(Buffer))};
  Worker workers[POOL_MAX_THREADS];
  int fault = pool.waiting ? 0 : ENOMEM;
  unsigned started = 0;
  while (started < task->threads && started < POOL_MAX_THREADS && !fault) {
    Worker *worker = &workers[started];
    *worker = (Worker){.pool = &pool, .job = calloc(1, task->job_size)};
    fault = worker->job ? pthread_create(&worker->thread, NULL, worker_run, worker) : ENOMEM;
    if (fault) free(worker->job);
    started += !fault;
  }
  for (unsigned i = 0; i < started; i++) worker_await(&workers[i]);
  free(pool.waiting);
  return started > 0 || fail_system("start", "a thread", fault);
}
