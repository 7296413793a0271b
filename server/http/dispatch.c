#include "http/dispatch.h"

#include "service/clock.h"

#include <stdlib.h>

/* What some runs of a search have found, and what they cost. */
typedef struct {
  ApiAnswer answer; /* without bytes before the first run */
  int64_t search_ns;
  uint64_t nodes;
} Progress;

/* One search, and the exchanges that wait for it. When the deadline of one of them passes, the search is recalled, so
 * that this one gets what was proved so far, and is then started again for the others. The solver keeps its proofs. */
typedef struct Flight {
  Dispatch *dispatch;
  Link link;
  IndexEntry entry;
  ApiKey key;
  Link waiters;
  ApiRequest request;
  Progress known; /* as of its latest return from the pool */
  int64_t launched_ns, known_ns;

  /* A worker's, from pool_submit to pool_collect. */
  Job job;
  ApiWork work;
  enum { FLIGHT_UNFINISHED, FLIGHT_FINISHED, FLIGHT_FAILED } state;
  bool stopped; /* the pool cut the latest run short */
  Progress latest;
  ApiError error;
} Flight;

struct Dispatch {
  const ServerOptions *options;
  DispatchHooks hooks;
  Cache *cache;
  Pool *pool;
  Index flights_by_key;
  Link flights;
  int64_t due_ns;
  uint64_t nodes;
  int64_t search_ns;
};

static Bytes key_bytes(const ApiKey *key) { return (Bytes){key->bytes, key->size}; }

static Bytes answer_bytes(const ApiAnswer *answer) { return (Bytes){answer->bytes.data, answer->bytes.size}; }

static Exchange *waiter_of(Link *link) { return OWNER_OF(link, Exchange, waiter); }

/* Empties `later` into `progress`. */
static void progress_absorb(Progress *progress, Progress *later) {
  if (later->answer.bytes.size) {
    ApiAnswer older = progress->answer;
    progress->answer = later->answer;
    later->answer = older;
  }
  progress->search_ns += later->search_ns;
  progress->nodes += later->nodes;
  buffer_free(&later->answer.bytes);
  *later = (Progress){0};
}

/* ---- On a worker ---- */

static bool flight_cancelled(void *context) {
  Flight *flight = context;
  flight->stopped = job_should_stop(&flight->job);
  return flight->stopped;
}

static bool flight_run(Job *job, void *context) {
  (void)context;
  Flight *flight = OWNER_OF(job, Flight, job);
  ShedLimits limits = {.cancelled = flight_cancelled, .context = flight};
  Progress run = {0};
  int64_t started_ns = shed_now_ns();
  flight->stopped = false;
  uint64_t nodes = flight->work.progress.nodes;
  if (api_work_run(&flight->work, &limits, &flight->error) &&
      api_work_write(&flight->work, &run.answer.bytes, &flight->error)) {
    run.answer.progress = flight->work.progress;
    flight->state = run.answer.progress.complete || !flight->stopped ? FLIGHT_FINISHED : FLIGHT_UNFINISHED;
  } else {
    flight->state = FLIGHT_FAILED;
    buffer_free(&run.answer.bytes);
  }
  run.search_ns = shed_now_ns() - started_ns;
  run.nodes = flight->work.progress.nodes - nodes;
  progress_absorb(&flight->latest, &run);
  return flight->state != FLIGHT_UNFINISHED;
}

static void dispatch_notify(void *context) {
  const Dispatch *dispatch = context;
  dispatch->hooks.wake(dispatch->hooks.context);
}

/* ---- Replies ---- */

static void send_answer(Exchange *exchange, Bytes answer, bool complete, int64_t solve_ns) {
  int64_t total_ns = shed_now_ns() - exchange->received_ns;
  /* A shared search may have begun before this request came. */
  solve_ns = clock_earlier(solve_ns, total_ns);
  ApiReceipt receipt = {.queue_us = exchange->flight ? (total_ns - solve_ns) / MICROSECOND : 0,
                        .solve_us = solve_ns / MICROSECOND,
                        .total_us = total_ns / MICROSECOND,
                        .cached = exchange->outcome.source == SOURCE_CACHE};
  exchange->outcome.complete = complete;
  api_write_reply(&exchange->reply.text, &exchange->request, answer.data, answer.size, &receipt);
  exchange_send_text(exchange, 200, api_content_type(exchange->request.format));
}

static void send_unknown(Exchange *exchange) {
  ApiAnswer answer = {0};
  ApiError error;
  if (api_answer(exchange->flight->work.solver, &exchange->request, &(ShedLimits){.nodes = 1}, &answer, &error))
    send_answer(exchange, answer_bytes(&answer), answer.progress.complete, 0);
  else
    exchange_send_error(exchange, &error);
  buffer_free(&answer.bytes);
}

static void send_by_formula(Dispatch *dispatch, Exchange *exchange, const ApiKey *key) {
  ApiAnswer answer = {0};
  ApiError error;
  int64_t started_ns = shed_now_ns();
  if (api_answer(dispatch->options->solver, &exchange->request, NULL, &answer, &error)) {
    send_answer(exchange, answer_bytes(&answer), answer.progress.complete, shed_now_ns() - started_ns);
    if (answer.progress.complete) cache_put(dispatch->cache, key_bytes(key), answer_bytes(&answer));
  } else {
    exchange_send_error(exchange, &error);
  }
  buffer_free(&answer.bytes);
}

/* ---- Flights ---- */

static void flight_free(Flight *flight) {
  Dispatch *dispatch = flight->dispatch;
  dispatch->nodes += flight->known.nodes;
  dispatch->search_ns += flight->known.search_ns;
  index_remove(&dispatch->flights_by_key, &flight->entry);
  list_remove(&flight->link);
  buffer_free(&flight->known.answer.bytes);
  api_work_end(&flight->work);
  free(flight);
}

static void flight_join(Flight *flight, Exchange *exchange) {
  Dispatch *dispatch = flight->dispatch;
  int64_t timeout_ms = api_timeout_ms(&exchange->request, dispatch->options->max_timeout_ms);
  exchange->deadline_ns = exchange->received_ns + timeout_ms * MILLISECOND;
  exchange->flight = flight;
  list_append(&flight->waiters, &exchange->waiter);
  dispatch->due_ns = clock_earlier(dispatch->due_ns, exchange->deadline_ns);
}

/* The exchange must have its reply. */
static void flight_release(Flight *flight, Exchange *exchange) {
  list_remove(&exchange->waiter);
  exchange->flight = NULL;
  flight->dispatch->hooks.replied(exchange);
}

static void flight_launch(Dispatch *dispatch, Exchange *exchange, const ApiKey *key) {
  Flight *flight = malloc(sizeof *flight);
  if (!flight) {
    exchange_send_no_memory(exchange);
    return;
  }
  *flight =
      (Flight){.dispatch = dispatch, .key = *key, .request = exchange->request, .launched_ns = exchange->received_ns};
  flight->work = (ApiWork){.solver = dispatch->options->solver, .request = &flight->request};
  if (!pool_submit(dispatch->pool, &flight->job)) {
    free(flight);
    exchange_refuse(exchange, API_queue_full, api_number("limit", (int64_t)dispatch->options->queue));
    return;
  }
  list_init(&flight->waiters);
  list_append(&dispatch->flights, &flight->link);
  index_add(&dispatch->flights_by_key, &flight->entry, key_bytes(&flight->key));
  exchange->outcome.source = SOURCE_SEARCH;
  flight_join(flight, exchange);
}

/* Replies with what the flight has, to everyone whose deadline is no later than `until_ns`. */
static void flight_deliver(Flight *flight, int64_t until_ns) {
  for (Link *link = flight->waiters.next; link != &flight->waiters;) {
    Exchange *exchange = waiter_of(link);
    link = link->next;
    if (exchange->deadline_ns > until_ns) continue;
    exchange->outcome.nodes = flight->known.nodes;
    if (flight->known.answer.bytes.size)
      send_answer(exchange, answer_bytes(&flight->known.answer), flight->known.answer.progress.complete,
                  flight->known.search_ns);
    else
      send_unknown(exchange);
    flight_release(flight, exchange);
  }
}

/* Deals with a flight that the pool has handed back. */
static void flight_land(Flight *flight, int64_t now_ns) {
  Dispatch *dispatch = flight->dispatch;
  const ApiAnswer *answer = &flight->known.answer;
  progress_absorb(&flight->known, &flight->latest);
  flight->known_ns = now_ns;
  if (answer->progress.complete) cache_put(dispatch->cache, key_bytes(&flight->key), answer_bytes(answer));
  /* One failure fails one request; the others get another try. */
  if (flight->state == FLIGHT_FAILED && !list_empty(&flight->waiters)) {
    Exchange *first = waiter_of(flight->waiters.next);
    exchange_send_error(first, &flight->error);
    flight_release(flight, first);
  }
  flight_deliver(flight, flight->state == FLIGHT_FINISHED ? NEVER : now_ns);
  if (list_empty(&flight->waiters)) {
    flight_free(flight);
    return;
  }
  flight->state = FLIGHT_UNFINISHED;
  /* This cannot be refused: the flight has only just given up its place. */
  pool_submit(dispatch->pool, &flight->job);
}

/* A restart costs those who go on waiting some work. So what is known does for a reply until the search has doubled its
 * age, and no stream of impatient requests can keep it from its end. */
static bool flight_known_is_recent(const Flight *flight, int64_t now_ns) {
  return flight->known.answer.bytes.size && now_ns - flight->known_ns < flight->known_ns - flight->launched_ns;
}

/* Sees to the deadlines that have passed. Returns the first deadline that has not. */
static int64_t flight_check_deadlines(Flight *flight, int64_t now_ns) {
  int64_t next_ns = NEVER;
  bool overdue = false;
  for (Link *link = flight->waiters.next; link != &flight->waiters; link = link->next) {
    int64_t deadline_ns = waiter_of(link)->deadline_ns;
    if (deadline_ns <= now_ns)
      overdue = true;
    else
      next_ns = clock_earlier(next_ns, deadline_ns);
  }
  if (overdue && next_ns != NEVER && flight_known_is_recent(flight, now_ns))
    flight_deliver(flight, now_ns);
  else if (overdue)
    pool_recall(flight->dispatch->pool, &flight->job);
  return next_ns;
}

/* ---- The interface ---- */

void dispatch_answer(Dispatch *dispatch, Exchange *exchange) {
  ApiKey key;
  api_key(&exchange->request, &key);
  Bytes stored;
  if (cache_get(dispatch->cache, key_bytes(&key), &stored)) {
    exchange->outcome.source = SOURCE_CACHE;
    send_answer(exchange, stored, true, 0);
    return;
  }
  if (api_is_trivial(&exchange->request)) {
    exchange->outcome.source = SOURCE_FORMULA;
    send_by_formula(dispatch, exchange, &key);
    return;
  }
  IndexEntry *entry = index_find(&dispatch->flights_by_key, key_bytes(&key));
  if (entry) {
    exchange->outcome.source = SOURCE_SHARED;
    flight_join(OWNER_OF(entry, Flight, entry), exchange);
    return;
  }
  flight_launch(dispatch, exchange, &key);
}

void dispatch_abandon(Exchange *exchange) {
  Flight *flight = exchange->flight;
  exchange->outcome.abandoned = true;
  /* A client that closed only its sending half looks the same, and can still read this. */
  send_unknown(exchange);
  flight_release(flight, exchange);
  if (list_empty(&flight->waiters)) pool_recall(flight->dispatch->pool, &flight->job);
}

void dispatch_hurry(Dispatch *dispatch, int64_t deadline_ns) {
  for (Link *link = dispatch->flights.next; link != &dispatch->flights; link = link->next) {
    Link *waiters = &OWNER_OF(link, Flight, link)->waiters;
    for (Link *waiter = waiters->next; waiter != waiters; waiter = waiter->next)
      waiter_of(waiter)->deadline_ns = clock_earlier(waiter_of(waiter)->deadline_ns, deadline_ns);
  }
  dispatch->due_ns = clock_earlier(dispatch->due_ns, deadline_ns);
}

void dispatch_give_up(Dispatch *dispatch) {
  for (Link *link = dispatch->flights.next; link != &dispatch->flights; link = link->next) {
    Flight *flight = OWNER_OF(link, Flight, link);
    flight_deliver(flight, NEVER);
    pool_recall(dispatch->pool, &flight->job);
  }
}

void dispatch_attend(Dispatch *dispatch, int64_t now_ns) {
  if (now_ns >= dispatch->due_ns) {
    dispatch->due_ns = NEVER;
    for (Link *link = dispatch->flights.next; link != &dispatch->flights; link = link->next)
      dispatch->due_ns = clock_earlier(dispatch->due_ns, flight_check_deadlines(OWNER_OF(link, Flight, link), now_ns));
  }
  for (Job *job = pool_collect(dispatch->pool); job; job = pool_collect(dispatch->pool))
    flight_land(OWNER_OF(job, Flight, job), now_ns);
}

int64_t dispatch_due_ns(const Dispatch *dispatch) { return dispatch->due_ns; }

DispatchCounts dispatch_counts(const Dispatch *dispatch) {
  return (DispatchCounts){cache_counts(dispatch->cache), pool_counts(dispatch->pool), dispatch->nodes,
                          dispatch->search_ns};
}

Dispatch *dispatch_new(const ServerOptions *options, DispatchHooks hooks) {
  Dispatch *dispatch = malloc(sizeof *dispatch);
  if (!dispatch) return NULL;
  *dispatch = (Dispatch){.options = options, .hooks = hooks, .due_ns = NEVER};
  list_init(&dispatch->flights);
  dispatch->cache = cache_new(options->cache_bytes);
  dispatch->pool = pool_new(&(PoolOptions){options->workers, options->queue, flight_run, dispatch_notify, dispatch});
  if (dispatch->cache && dispatch->pool && index_init(&dispatch->flights_by_key, options->workers + options->queue))
    return dispatch;
  dispatch_free(dispatch);
  return NULL;
}

void dispatch_free(Dispatch *dispatch) {
  if (!dispatch) return;
  dispatch_give_up(dispatch);
  while (!list_empty(&dispatch->flights)) {
    dispatch_attend(dispatch, shed_now_ns());
    clock_sleep(MILLISECOND);
  }
  pool_free(dispatch->pool);
  cache_free(dispatch->cache);
  index_free(&dispatch->flights_by_key);
  free(dispatch);
}
