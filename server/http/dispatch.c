#include "http/dispatch.h"

#include "http/flight.h"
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
  Index flights_by_key;
  Link flights;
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
  if (exchange->flight) list_remove(&exchange->waiter);
  exchange->flight = NULL;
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
static void flight_deliver(Flight *flight, int64_t until_ns, const ApiError *error) {
  for (Link *link = flight->waiters.next; link != &flight->waiters;) {
    Exchange *exchange = waiter_of(link);
    link = link->next;
    if (exchange->deadline_ns > until_ns) continue;
    exchange->outcome.nodes = flight->known.progress.nodes;
    exchange->outcome.complete = flight->known.progress.complete;
    if (error)
      exchange_send_error(exchange, error);
    else
      exchange_send_blob(exchange, flight->budget, flight->known.bytes, flight->known.search_ns);
    waiter_release(flight->dispatch, exchange);
  }
}

/* ---- Deadlines ---- */

/* With any errand but ERRAND_ANSWER the work is about to end, so no request may join the flight any more. */
static void flight_set_errand(Flight *flight, Errand errand) {
  if (errand <= flight->errand) return;
  if (flight->errand == ERRAND_ANSWER) index_remove(&flight->dispatch->flights_by_key, &flight->entry);
  flight->errand = errand;
}

static void flight_recall(Flight *flight, Errand errand) {
  flight_set_errand(flight, errand);
  pool_recall(flight->dispatch->pool, &flight->job);
}

/* A recall costs those who go on waiting a little work. A recent answer saves it, and so the runs between recalls grow
 * ever longer: no stream of impatient requests can keep a search from its end. */
static bool flight_known_is_recent(const Flight *flight, int64_t now_ns) {
  int64_t landed_ns = flight->known.landed_ns;
  return flight->known.bytes && now_ns - landed_ns < (landed_ns - flight->launched_ns) / RECENT_PART;
}

/* Sees to the deadlines that have passed, and notes the first that has not. */
static void flight_check_deadlines(Flight *flight, int64_t now_ns) {
  int64_t next_ns = NEVER;
  bool overdue = false;
  for (Link *link = flight->waiters.next; link != &flight->waiters; link = link->next) {
    int64_t deadline_ns = waiter_of(link)->deadline_ns;
    if (deadline_ns <= now_ns)
      overdue = true;
    else
      next_ns = clock_earlier(next_ns, deadline_ns);
  }
  flight->dispatch->due_ns = clock_earlier(flight->dispatch->due_ns, next_ns);
  if (overdue && next_ns != NEVER && flight_known_is_recent(flight, now_ns))
    flight_deliver(flight, now_ns, NULL);
  else if (overdue)
    flight_recall(flight, next_ns == NEVER ? ERRAND_LAST_ANSWER : ERRAND_ANSWER);
}

static void waiter_hurry(Dispatch *dispatch, Exchange *exchange, int64_t deadline_ns) {
  exchange->deadline_ns = clock_earlier(exchange->deadline_ns, deadline_ns);
  dispatch->due_ns = clock_earlier(dispatch->due_ns, deadline_ns);
}

/* ---- Flights ---- */

static void flight_free(Flight *flight) {
  Dispatch *dispatch = flight->dispatch;
  dispatch->nodes += flight->work.progress.nodes;
  dispatch->search_ns += flight->search_ns;
  flight_set_errand(flight, ERRAND_NO_ANSWER);
  list_remove(&flight->link);
  flight_end_work(flight);
  blob_return(flight->known.bytes);
  free(flight);
}

static void flight_join(Flight *flight, Exchange *exchange) {
  Dispatch *dispatch = flight->dispatch;
  int64_t timeout_ms = api_timeout_ms(&exchange->request, dispatch->options->max_timeout_ms);
  exchange->waiting = true;
  exchange->flight = flight;
  exchange->deadline_ns = NEVER;
  list_append(&flight->waiters, &exchange->waiter);
  waiter_hurry(dispatch, exchange, exchange->received_ns + timeout_ms * MILLISECOND);
}

static ApiError queue_refusal(const Dispatch *dispatch) {
  ApiError refusal;
  api_fail(&refusal, API_queue_full, NULL, api_number("limit", (int64_t)dispatch->options->queue));
  return refusal;
}

static void flight_launch(Dispatch *dispatch, Exchange *exchange, Bytes key) {
  Flight *flight = calloc(1, sizeof *flight + key.size);
  if (!flight) {
    exchange_send_no_memory(exchange);
    return;
  }
  flight->dispatch = dispatch;
  flight->budget = dispatch->budget;
  flight->launched_ns = exchange->received_ns;
  flight->work = (ApiWork){.solver = dispatch->options->solver, .request = &flight->request};
  memcpy(&flight->request, &exchange->request, api_request_size(&exchange->request));
  /* Only a try shows whether a deal is easy, and an easy one needs no place to wait. */
  if (!pool_submit(dispatch->pool, &flight->job) && !pool_submit_trial(dispatch->pool, &flight->job)) {
    ApiError refusal = queue_refusal(dispatch);
    free(flight);
    exchange_send_error(exchange, &refusal);
    return;
  }
  list_init(&flight->waiters);
  list_append(&dispatch->flights, &flight->link);
  index_add(&dispatch->flights_by_key, &flight->entry, (Bytes){memcpy(flight->key, key.data, key.size), key.size});
  exchange->outcome.source = SOURCE_SEARCH;
  flight_join(flight, exchange);
}

/* The work only ever adds to what it knows, so the latest answer is the fullest. */
static void flight_take_answer(Flight *flight, int64_t now_ns) {
  blob_return(flight->known.bytes);
  flight->known.bytes = flight->written;
  flight->known.progress = flight->work.progress;
  flight->known.search_ns = flight->search_ns;
  flight->known.landed_ns = now_ns;
  flight->written = NULL;
  if (flight->known.progress.complete)
    cache_put(flight->dispatch->cache, flight->entry.key, blob_bytes(flight->known.bytes));
}

/* Deals with a flight that the pool has handed back. */
static void flight_land(Flight *flight, int64_t now_ns) {
  int64_t until_ns = flight->finished ? NEVER : now_ns;
  if (flight->written) {
    flight_take_answer(flight, now_ns);
    flight_deliver(flight, until_ns, NULL);
  } else if (flight->failed) {
    /* A failed allocation fails one request. The others get another try, if they have time. */
    if (flight->error.code == API_INTERNAL && !list_empty(&flight->waiters))
      waiter_of(flight->waiters.next)->deadline_ns = now_ns;
    flight_deliver(flight, until_ns, &flight->error);
  }
  /* Only a flight that was on trial can be refused here: any other has just given up its place. */
  if (!list_empty(&flight->waiters) && !pool_submit(flight->dispatch->pool, &flight->job)) {
    ApiError refusal = queue_refusal(flight->dispatch);
    flight_deliver(flight, NEVER, &refusal);
  }
  if (list_empty(&flight->waiters))
    flight_free(flight);
  else
    flight_check_deadlines(flight, now_ns);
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
  IndexEntry *entry = index_find(&dispatch->flights_by_key, key);
  if (entry) {
    exchange->outcome.source = SOURCE_SHARED;
    flight_join(OWNER_OF(entry, Flight, entry), exchange);
    return;
  }
  flight_launch(dispatch, exchange, key);
}

void dispatch_abandon(Exchange *exchange) {
  assert(exchange->waiting);
  Flight *flight = exchange->flight;
  if (!flight || exchange->outcome.abandoned) return;
  exchange->outcome.abandoned = true;
  /* A client that closed only its sending half looks the same, and can still read a reply. But a large one is
   * not written for a client that may be gone. */
  if (!api_reply_is_large(&exchange->request)) {
    waiter_hurry(flight->dispatch, exchange, exchange->received_ns);
    return;
  }
  exchange_refuse(exchange, API_client_left);
  waiter_release(flight->dispatch, exchange);
  if (list_empty(&flight->waiters)) flight_recall(flight, ERRAND_NO_ANSWER);
}

void dispatch_hurry(Dispatch *dispatch, int64_t deadline_ns) {
  for (Link *link = dispatch->flights.next; link != &dispatch->flights; link = link->next) {
    Link *waiters = &OWNER_OF(link, Flight, link)->waiters;
    for (Link *waiter = waiters->next; waiter != waiters; waiter = waiter->next)
      waiter_hurry(dispatch, waiter_of(waiter), deadline_ns);
  }
}

/* For when no worker has got round to it. */
static void flight_answer_unsearched(Flight *flight) {
  ApiAnswer *answer = &flight->dispatch->answer;
  ApiError error;
  if (!api_answer(flight->dispatch->options->solver, &flight->request, &(ShedLimits){.nodes = 1}, answer, &error))
    return;
  Blob *blob = blob_new((Bytes){answer->bytes.data, answer->bytes.size});
  if (!blob) return;
  if (blob_borrow(blob, flight->budget)) {
    flight->known.bytes = blob;
    flight->known.progress = answer->progress;
  }
  blob_disown(blob);
}

void dispatch_give_up(Dispatch *dispatch) {
  ApiError stopping;
  api_fail(&stopping, API_stopping, NULL);
  for (Link *link = dispatch->flights.next; link != &dispatch->flights; link = link->next) {
    Flight *flight = OWNER_OF(link, Flight, link);
    if (!list_empty(&flight->waiters) && !flight->known.bytes && !api_reply_is_large(&flight->request))
      flight_answer_unsearched(flight);
    flight_deliver(flight, NEVER, flight->known.bytes ? NULL : &stopping);
    flight_recall(flight, ERRAND_NO_ANSWER);
  }
  ready_send(dispatch, SIZE_MAX);
}

void dispatch_attend(Dispatch *dispatch, int64_t now_ns) {
  if (now_ns >= dispatch->due_ns) {
    dispatch->due_ns = NEVER;
    for (Link *link = dispatch->flights.next; link != &dispatch->flights; link = link->next)
      flight_check_deadlines(OWNER_OF(link, Flight, link), now_ns);
  }
  for (Job *job = pool_collect(dispatch->pool); job; job = pool_collect(dispatch->pool))
    flight_land(OWNER_OF(job, Flight, job), now_ns);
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
  list_init(&dispatch->flights);
  list_init(&dispatch->ready);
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
  buffer_free(&dispatch->answer.bytes);
  free(dispatch);
}
