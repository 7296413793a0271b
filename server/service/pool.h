/* Runs jobs that take a microsecond or a minute, with no way to tell which beforehand.
 *
 * Up to `workers` jobs run undisturbed to their end. Beside them an express lane of a few more threads serves the
 * queue, always the job that has had the least time so far. It interrupts a long job for a new one and starts it
 * again later. So short jobs never wait for long ones, and long ones still finish.
 *
 * One thread, the owner, submits, recalls and collects. Nothing is allocated after pool_new. */
#ifndef SERVICE_POOL_H
#define SERVICE_POOL_H

#include "service/list.h"

#include <stdatomic.h>
#include <stdint.h>

typedef struct Pool Pool;

/* Lives inside the owner's own record. It starts zeroed, and its fields are the pool's. */
typedef struct Job {
  Link link;
  Pool *pool;
  struct Job *successor; /* the job that this one has agreed to give its thread to */
  int64_t served_ns;     /* processor time of its earlier runs */
  int64_t started_ns;    /* its thread's processor clock when this run began */
  atomic_bool recalled;
  bool queued;
  bool on_trial;
  bool settled; /* one of the `workers` that are not interrupted */
} Job;

typedef struct {
  unsigned workers;
  size_t queue; /* the most jobs that may be held beyond `workers` */
  /* Does the work, asking job_should_stop about once a millisecond. Returns false if it stopped for that reason
   * and is to be run again; if job_is_recalled, it wraps up and returns true. */
  bool (*run)(Job *job, void *context);
  /* Called on any thread, when pool_collect has something new. */
  void (*notify)(void *context);
  void *context;
} PoolOptions;

typedef struct {
  size_t busy;   /* workers with a job */
  size_t queued; /* the other jobs, those in the express lane among them */
  uint64_t interruptions;
} PoolCounts;

/* NULL if memory or threads ran out. */
Pool *pool_new(const PoolOptions *options);

/* Every job must have been collected. NULL is allowed. */
void pool_free(Pool *pool);

/* False if the queue is full. A collected job may be submitted again, and the time that it had still counts. */
bool pool_submit(Pool *pool, Job *job);

enum { POOL_TRIALS = 128 };

/* For when the queue is full: the job gets one short turn, and comes back finished or not. False if POOL_TRIALS jobs
 * are on trial already. */
bool pool_submit_trial(Pool *pool, Job *job);

/* Asks for a job back as soon as possible. One that is waiting is run first of all, to wrap up. It comes through
 * pool_collect. */
void pool_recall(Pool *pool, Job *job);

/* The next job that has finished, wrapped up or had its trial, or NULL. Until then a job keeps its place in the pool.
 */
Job *pool_collect(Pool *pool);

PoolCounts pool_counts(Pool *pool);

/* For `run` alone. Once true, it stays true for that run. */
bool job_should_stop(Job *job);

/* In its place, for a job that cannot be put aside: it is never interrupted, and has one turn as short as a trial's. */
bool job_trial_is_over(const Job *job);

static inline bool job_is_recalled(const Job *job) { return job->recalled; }

#endif
