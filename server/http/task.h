/* A task is the work on one question, with the exchanges that wait for it. It passes between the dispatcher and the
 * pool's workers, which do all that takes time: they search, write the answer, and free what the search kept.
 *
 * When a waiter's deadline passes, the task is recalled to write what is known so far. It then goes on from there for
 * the others. */
#ifndef HTTP_TASK_H
#define HTTP_TASK_H

#include "api/api.h"
#include "service/blob.h"
#include "service/pool.h"

/* What a worker does with a task that it has finished or that was recalled. It only moves down this list. */
typedef enum {
  GOAL_ANSWER,
  GOAL_LAST_ANSWER, /* no waiter has time left, so the work ends too */
  GOAL_NO_ANSWER    /* no waiter is left */
} Goal;

typedef struct Task {
  struct Dispatch *dispatch;
  Budget *budget;
  _Atomic Goal goal;

  /* The dispatcher's. */
  Link link, waiters;
  IndexEntry entry; /* in the index while the goal is GOAL_ANSWER */
  struct {
    Blob *bytes; /* borrowed; NULL if there is no answer yet */
    ShedProgress progress;
    int64_t search_ns, collected_ns;
  } known;
  int64_t started_ns;

  /* A worker's, from pool_submit to pool_collect. */
  Job job;
  ApiWork work;
  Reservation memory; /* for what the work holds */
  bool charged;       /* the budget had room for that. If not, the work gets one short run and is not kept */
  int64_t search_ns;
  bool stopped;  /* the pool cut the latest run short */
  bool finished; /* another run would change nothing */
  bool failed;
  Blob *written; /* by the latest run, and borrowed; or NULL */
  ApiError error;

  ApiRequest request;
  unsigned char key[];
} Task;

/* Frees what the work holds. */
void task_end_work(Task *task);

/* The pool's `run`. */
bool task_run(Job *job, void *context);

#endif
