/* A flight is the work on one question, with the exchanges that wait for it. It passes between the dispatcher and the
 * pool's workers, which do all that takes time: they search, write the answer, and free what the search kept.
 *
 * When a waiter's deadline passes, the flight is recalled to write what is known so far. It then goes on from there for
 * the others. */
#ifndef HTTP_FLIGHT_H
#define HTTP_FLIGHT_H

#include "api/api.h"
#include "service/blob.h"
#include "service/pool.h"

/* What a worker does with a flight that it has finished or that was recalled. It only moves down this list. */
typedef enum {
  ERRAND_ANSWER,
  ERRAND_LAST_ANSWER, /* no waiter has time left, so the work ends too */
  ERRAND_NO_ANSWER    /* no waiter is left */
} Errand;

typedef struct Flight {
  struct Dispatch *dispatch;
  Budget *budget;
  _Atomic Errand errand;

  /* The dispatcher's. */
  Link link, waiters;
  IndexEntry entry; /* in the index while the errand is ERRAND_ANSWER */
  struct {
    Blob *bytes; /* borrowed; NULL if there is no answer yet */
    ShedProgress progress;
    int64_t search_ns, landed_ns;
  } known;
  int64_t launched_ns;

  /* A worker's, from pool_submit to pool_collect. */
  Job job;
  ApiWork work;
  Claim memory; /* for what the work holds */
  bool charged; /* the budget had room for that. If not, the work gets one short run and is not kept */
  int64_t search_ns;
  bool stopped;  /* the pool cut the latest run short */
  bool finished; /* another run would change nothing */
  bool failed;
  Blob *written; /* by the latest run, and borrowed; or NULL */
  ApiError error;

  ApiRequest request;
  unsigned char key[];
} Flight;

/* Frees what the work holds. */
void flight_end_work(Flight *flight);

/* The pool's `run`. */
bool flight_run(Job *job, void *context);

#endif
