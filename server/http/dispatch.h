/* Answers checked requests: from the cache, by a formula, or by a search that equal requests share. */
#ifndef HTTP_DISPATCH_H
#define HTTP_DISPATCH_H

#include "http/exchange.h"
#include "http/server.h"
#include "service/cache.h"
#include "service/pool.h"

typedef struct Dispatch Dispatch;

typedef struct {
  void (*replied)(Exchange *exchange); /* an exchange that had to wait now has its reply */
  void (*wake)(void *context);         /* called on any thread, when dispatch_attend has work */
  void *context;
} DispatchHooks;

typedef struct {
  CacheCounts cache;
  PoolCounts pool;
  uint64_t nodes;
  int64_t search_ns;
} DispatchCounts;

/* `options` and `budget` must outlast it. NULL if memory or threads ran out. */
Dispatch *dispatch_new(const ServerOptions *options, Budget *budget, DispatchHooks hooks);

/* Gives up, and waits for the searches to stop. NULL is allowed. */
void dispatch_free(Dispatch *dispatch);

/* Replies to `exchange->request` now, or leaves it `waiting` for dispatch_attend. Never searches, nor writes a large
 * answer. */
void dispatch_answer(Dispatch *dispatch, Exchange *exchange);

/* Ends the wait of an exchange whose client has left, and its search unless others wait for it. */
void dispatch_abandon(Exchange *exchange);

/* Brings the deadline of every waiting exchange forward to `deadline_ns`. */
void dispatch_hurry(Dispatch *dispatch, int64_t deadline_ns);

/* Replies to every waiting exchange with the latest answer, or 503 for a large one that is not written yet. It does not
 * wait for the searches to stop. */
void dispatch_give_up(Dispatch *dispatch);

/* Delivers finished searches and enforces deadlines. */
void dispatch_attend(Dispatch *dispatch, int64_t now_ns);

/* When dispatch_attend is next needed, if no wake comes first. */
int64_t dispatch_due_ns(const Dispatch *dispatch);

DispatchCounts dispatch_counts(const Dispatch *dispatch);

#endif
