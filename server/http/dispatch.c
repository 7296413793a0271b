#include "http/dispatch.h"

#include "http/task.h"
#include "service/clock.h"

#include <assert.h>
#include <stdlib.h>

enum {
  /* Sending takes time too, and each turn of the server accepts only a few new connections. So the replies that had to
   * wait go out a few to a turn. Each counts with its bytes, and with some more for its system calls. */
  BYTES_IN_A_TURN = 256 * 1024,
  BYTES_FOR_A_REPLY = 4096,
  /* An answer is recent while it is younger than this part of the time that went into it. */
  RECENT_PART = 16
};

struct Dispatch {
  const ServerOptions *options;
  Budget *budget;
  DispatchHooks hooks;
  Cache *cache;
  Pool *pool;
  Index tasks_by_key;
  Link tasks;
  Link ready;       /* exchanges that have their reply, and wait for their turn */
  ApiAnswer answer; /* for trivial requests, kept from one to the next */
  int64_t due_ns;
  uint64_t nodes;
  int64_t search_ns;
};

static Exchange *waiter_of(Link *link) { return OWNER_OF(link, Exchange, waiter); }

/* ---- Replies that had to wait ---- */

/* The exchange must have its reply. */
static void waiter_release(Dispatch *dispatch, Exchange *exchange) {
  if (exchange->task) list_remove(&exchange->waiter);
  exchange->task = NULL;
  exchange->waiting = true;
  list_append(&dispatch->ready, &exchange->waiter);
}

static void ready_send(Dispatch *dispatch, size_t most_bytes) {
  for (size_t bytes = 0; bytes < most_bytes && !list_empty(&dispatch->ready);) {
    Exchange *exchange = waiter_of(list_pop(&dispatch->ready));
    bytes += BYTES_FOR_A_REPLY + exchange->reply.size;
    exchange->waiting = false;
    dispatch->hooks.replied(exchange);
  }
}

/* Replies to everyone whose deadline is no later than `until_ns`: with `error`, or if that is NULL with what is known.
 */
static void task_deliver(Task *task, int64_t until_ns, const ApiError *error) {
  for (Link *link = task->waiters.next; link != &task->waiters;) {
    Exchange *exchange = waiter_of(link);
    link = link->next;
    if (exchange->deadline_ns > until_ns) continue;
    exchange->outcome.nodes = task->known.progress.nodes;
    exchange->outcome.complete = task->known.progress.complete;
    if (error)
      exchange_send_error(exchange, error);
    else
      exchange_send_blob(exchange, task->budget, task->known.bytes, task->known.search_ns);
    waiter_release(task->dispatch, exchange);
  }
}

/* ---- Deadlines ---- */

/* With any goal but GOAL_ANSWER the work is about to end, so no request may join the task any more. */
static void task_set_goal(Task *task, Goal goal) {
  if (goal <= task->goal) return;
  if (task->goal == GOAL_ANSWER) index_remove(&task->dispatch->tasks_by_key, &task->entry);
  task->goal = goal;
}

static void task_recall(Task *task, Goal goal) {
  task_set_goal(task, goal);
  pool_recall(task->dispatch->pool, &task->job);
}

/* A recall costs those who go on waiting a little work. A recent answer saves it, and so the runs between recalls grow
 * ever longer: no stream of impatient requests can keep a search from its end. */
static bool task_known_is_recent(const Task *task, int64_t now_ns) {
  int64_t collected_ns = task->known.collected_ns;
  return task->known.bytes && now_ns - collected_ns < (collected_ns - task->started_ns) / RECENT_PART;
}

/* Sees to the deadlines that have passed, and notes the first that has not. */
static void task_check_deadlines(Task *task, int64_t now_ns) {
  int64_t next_ns = NEVER;
  bool overdue = false;
  for (Link *link = task->waiters.next; link != &task->waiters; link = link->next) {
    int64_t deadline_ns = waiter_of(link)->deadline_ns;
    if (deadline_ns <= now_ns)
      overdue = true;
    else
      next_ns = clock_earlier(next_ns, deadline_ns);
  }
  task->dispatch->due_ns = clock_earlier(task->dispatch->due_ns, next_ns);
  if (overdue && next_ns != NEVER && task_known_is_recent(task, now_ns))
    task_deliver(task, now_ns, NULL);
  else if (overdue)
    task_recall(task, next_ns == NEVER ? GOAL_LAST_ANSWER : GOAL_ANSWER);
}

static void waiter_hurry(Dispatch *dispatch, Exchange *exchange, int64_t deadline_ns) {
  exchange->deadline_ns = clock_earlier(exchange->deadline_ns, deadline_ns);
  dispatch->due_ns = clock_earlier(dispatch->due_ns, deadline_ns);
}

/* ---- Tasks ---- */

static void task_free(Task *task) {
  Dispatch *dispatch = task->dispatch;
  dispatch->nodes += task->work.progress.nodes;
  dispatch->search_ns += task->search_ns;
  task_set_goal(task, GOAL_NO_ANSWER);
  list_remove(&task->link);
  task_end_work(task);
  blob_return(task->known.bytes);
  free(task);
}

static void task_join(Task *task, Exchange *exchange) {
  Dispatch *dispatch = task->dispatch;
  int64_t timeout_ms = api_timeout_ms(&exchange->request, dispatch->options->max_timeout_ms);
  exchange->waiting = true;
  exchange->task = task;
  exchange->deadline_ns = NEVER;
  list_append(&task->waiters, &exchange->waiter);
  waiter_hurry(dispatch, exchange, exchange->received_ns + timeout_ms * MILLISECOND);
}

static ApiError queue_refusal(const Dispatch *dispatch) {
  ApiError refusal;
  api_fail(&refusal, API_queue_full, NULL, api_number("limit", (int64_t)dispatch->options->queue));
  return refusal;
}

static void task_start(Dispatch *dispatch, Exchange *exchange, Bytes key) {
  Task *task = calloc(1, sizeof *task + key.size);
  if (!task) {
    exchange_send_no_memory(exchange);
    return;
  }
  task->dispatch = dispatch;
  task->budget = dispatch->budget;
  task->started_ns = exchange->received_ns;
  task->work = (ApiWork){.solver = dispatch->options->solver, .request = &task->request};
  memcpy(&task->request, &exchange->request, api_request_size(&exchange->request));
  /* Only a try shows whether a deal is easy, and an easy one needs no place to wait. */
  if (!pool_submit(dispatch->pool, &task->job) && !pool_submit_trial(dispatch->pool, &task->job)) {
    ApiError refusal = queue_refusal(dispatch);
    free(task);
    exchange_send_error(exchange, &refusal);
    return;
  }
  list_init(&task->waiters);
  list_append(&dispatch->tasks, &task->link);
  index_add(&dispatch->tasks_by_key, &task->entry, (Bytes){memcpy(task->key, key.data, key.size), key.size});
  exchange->outcome.source = SOURCE_SEARCH;
  task_join(task, exchange);
}

/* The work only ever adds to what it knows, so the latest answer is the fullest. */
static void task_take_answer(Task *task, int64_t now_ns) {
  blob_return(task->known.bytes);
  task->known.bytes = task->written;
  task->known.progress = task->work.progress;
  task->known.search_ns = task->search_ns;
  task->known.collected_ns = now_ns;
  task->written = NULL;
  if (task->known.progress.complete) cache_put(task->dispatch->cache, task->entry.key, blob_bytes(task->known.bytes));
}

/* Deals with a task that the pool has handed back. */
static void task_collect(Task *task, int64_t now_ns) {
  int64_t until_ns = task->finished ? NEVER : now_ns;
  if (task->written) {
    task_take_answer(task, now_ns);
    task_deliver(task, until_ns, NULL);
  } else if (task->failed) {
    /* A failed allocation fails one request. The others get another try, if they have time. */
    if (task->error.code == API_INTERNAL && !list_empty(&task->waiters))
      waiter_of(task->waiters.next)->deadline_ns = now_ns;
    task_deliver(task, until_ns, &task->error);
  }
  /* Only a task that was on trial can be refused here: any other has just given up its place. */
  if (!list_empty(&task->waiters) && !pool_submit(task->dispatch->pool, &task->job)) {
    ApiError refusal = queue_refusal(task->dispatch);
    task_deliver(task, NEVER, &refusal);
  }
  if (list_empty(&task->waiters))
    task_free(task);
  else
    task_check_deadlines(task, now_ns);
}

/* ---- The interface ---- */

static void trivial_answer(Dispatch *dispatch, Exchange *exchange, Bytes key) {
  ApiAnswer *answer = &dispatch->answer;
  ApiError error;
  int64_t started_ns = shed_now_ns();
  if (!api_answer(dispatch->options->solver, &exchange->request, NULL, answer, &error)) {
    exchange_send_error(exchange, &error);
    return;
  }
  Bytes bytes = {answer->bytes.data, answer->bytes.size};
  exchange->outcome.complete = answer->progress.complete;
  exchange_send_answer(exchange, dispatch->budget, bytes, shed_now_ns() - started_ns);
  if (answer->progress.complete) cache_put(dispatch->cache, key, bytes);
}

void dispatch_answer(Dispatch *dispatch, Exchange *exchange) {
  ApiKey whole_key;
  api_key(&exchange->request, &whole_key);
  Bytes key = {whole_key.bytes, whole_key.size};
  Blob *stored = cache_get(dispatch->cache, key);
  if (stored) {
    exchange->outcome.source = SOURCE_CACHE;
    exchange->outcome.complete = true;
    exchange_send_blob(exchange, dispatch->budget, stored, 0);
    if (exchange->reply.shared) waiter_release(dispatch, exchange);
    return;
  }
  if (api_is_trivial(&exchange->request)) {
    exchange->outcome.source = SOURCE_FORMULA;
    trivial_answer(dispatch, exchange, key);
    return;
  }
  IndexEntry *entry = index_find(&dispatch->tasks_by_key, key);
  if (entry) {
    exchange->outcome.source = SOURCE_SHARED;
    task_join(OWNER_OF(entry, Task, entry), exchange);
    return;
  }
  task_start(dispatch, exchange, key);
}

void dispatch_abandon(Exchange *exchange) {
  assert(exchange->waiting);
  Task *task = exchange->task;
  if (!task || exchange->outcome.abandoned) return;
  exchange->outcome.abandoned = true;
  /* A client that closed only its sending half looks the same, and can still read a reply. But a large one is
   * not written for a client that may be gone. */
  if (!api_reply_is_large(&exchange->request)) {
    waiter_hurry(task->dispatch, exchange, exchange->received_ns);
    return;
  }
  exchange_refuse(exchange, API_client_left);
  waiter_release(task->dispatch, exchange);
  if (list_empty(&task->waiters)) task_recall(task, GOAL_NO_ANSWER);
}

void dispatch_hurry(Dispatch *dispatch, int64_t deadline_ns) {
  for (Link *link = dispatch->tasks.next; link != &dispatch->tasks; link = link->next) {
    Link *waiters = &OWNER_OF(link, Task, link)->waiters;
    for (Link *waiter = waiters->next; waiter != waiters; waiter = waiter->next)
      waiter_hurry(dispatch, waiter_of(waiter), deadline_ns);
  }
}

/* For when no worker has got round to it. */
static void task_answer_unsearched(Task *task) {
  ApiAnswer *answer = &task->dispatch->answer;
  ApiError error;
  if (!api_answer(task->dispatch->options->solver, &task->request, &(ShedLimits){.nodes = 1}, answer, &error)) return;
  Blob *blob = blob_new((Bytes){answer->bytes.data, answer->bytes.size});
  if (!blob) return;
  if (blob_borrow(blob, task->budget)) {
    task->known.bytes = blob;
    task->known.progress = answer->progress;
  }
  blob_disown(blob);
}

void dispatch_give_up(Dispatch *dispatch) {
  ApiError stopping;
  api_fail(&stopping, API_stopping, NULL);
  for (Link *link = dispatch->tasks.next; link != &dispatch->tasks; link = link->next) {
    Task *task = OWNER_OF(link, Task, link);
    if (!list_empty(&task->waiters) && !task->known.bytes && !api_reply_is_large(&task->request))
      task_answer_unsearched(task);
    task_deliver(task, NEVER, task->known.bytes ? NULL : &stopping);
    task_recall(task, GOAL_NO_ANSWER);
  }
  ready_send(dispatch, SIZE_MAX);
}

void dispatch_attend(Dispatch *dispatch, int64_t now_ns) {
  if (now_ns >= dispatch->due_ns) {
    dispatch->due_ns = NEVER;
    for (Link *link = dispatch->tasks.next; link != &dispatch->tasks; link = link->next)
      task_check_deadlines(OWNER_OF(link, Task, link), now_ns);
  }
  for (Job *job = pool_collect(dispatch->pool); job; job = pool_collect(dispatch->pool))
    task_collect(OWNER_OF(job, Task, job), now_ns);
  ready_send(dispatch, BYTES_IN_A_TURN);
}

int64_t dispatch_due_ns(const Dispatch *dispatch) { return list_empty(&dispatch->ready) ? dispatch->due_ns : 0; }

DispatchCounts dispatch_counts(const Dispatch *dispatch) {
  return (DispatchCounts){cache_counts(dispatch->cache), pool_counts(dispatch->pool), dispatch->nodes,
                          dispatch->search_ns};
}

static void dispatch_notify(void *context) {
  const Dispatch *dispatch = context;
  dispatch->hooks.wake(dispatch->hooks.context);
}

Dispatch *dispatch_new(const ServerOptions *options, Budget *budget, DispatchHooks hooks) {
  Dispatch *dispatch = malloc(sizeof *dispatch);
  if (!dispatch) return NULL;
  *dispatch = (Dispatch){.options = options, .budget = budget, .hooks = hooks, .due_ns = NEVER};
  list_init(&dispatch->tasks);
  list_init(&dispatch->ready);
  dispatch->cache = cache_new(options->cache_bytes);
  dispatch->pool = pool_new(&(PoolOptions){options->workers, options->queue, task_run, dispatch_notify, dispatch});
  if (dispatch->cache && dispatch->pool && index_init(&dispatch->tasks_by_key, options->workers + options->queue))
    return dispatch;
  dispatch_free(dispatch);
  return NULL;
}

void dispatch_free(Dispatch *dispatch) {
  if (!dispatch) return;
  dispatch_give_up(dispatch);
  while (!list_empty(&dispatch->tasks)) {
    dispatch_attend(dispatch, shed_now_ns());
    clock_sleep(MILLISECOND);
  }
  pool_free(dispatch->pool);
  cache_free(dispatch->cache);
  index_free(&dispatch->tasks_by_key);
  buffer_free(&dispatch->answer.bytes);
  free(dispatch);
}
