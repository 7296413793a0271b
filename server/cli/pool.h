/* Threads that take jobs in turn, work on them at once, and deliver the results in the order of the jobs. */
#ifndef CLI_POOL_H
#define CLI_POOL_H

#include "api/text/buffer.h"

enum { POOL_MAX_THREADS = 1024, POOL_MAX_WAITING_BYTES = 16 * 1024 * 1024 };

/* Each function gets `context`. A thread has one job, which starts as zeros and is used again and again. */
typedef struct {
  void *context;
  unsigned threads;
  size_t job_size;
  size_t window; /* how many jobs the threads may run ahead of the slowest */
  /* On one thread at a time. Fills the job, or returns false if there are no more. */
  bool (*take)(void *context, void *job);
  /* Appends the result to an empty buffer. */
  void (*work)(void *context, void *job, Buffer *result);
  /* On one thread at a time. Returns whether more results are wanted. */
  bool (*deliver)(void *context, const Buffer *result);
  /* Optional. Ten times a second and after the last result, never during `deliver`. */
  void (*tick)(void *context);
  /* Optional. Frees what a job holds. */
  void (*free_job)(void *job);
} PoolTask;

/* Goes on until the jobs end or no more are wanted. Fewer threads give the same results, so it uses those that start.
 * Fails if none does. */
bool ordered_pool_run(const PoolTask *task);

#endif
