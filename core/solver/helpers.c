#include "solver/helpers.h"

#include <signal.h>
#include <stdlib.h>

enum { HELPER_STACK_BYTES = 1 << 20 };

typedef struct Helper {
  Helpers *helpers;
  HelpRequest *request;
  bool counted; /* in helpers->searching */
} Helper;

/* Of several helpers only as many step back as calls have arrived. */
static bool helper_should_stop(void *context, uint64_t nodes) {
  (void)nodes;
  Helper *helper = context;
  Helpers *helpers = helper->helpers;
  unsigned searching = atomic_load(&helpers->searching);
  if (searching > helpers->most_searching &&
      atomic_compare_exchange_strong(&helpers->searching, &searching, searching - 1))
    helper->counted = false;
  return !helper->counted || atomic_load(&helper->request->over);
}

/* The unfinished request with the fewest helpers, if a core is free for it. */
static HelpRequest *helpers_take_request(Helpers *helpers) {
  HelpRequest *best = NULL;
  for (HelpRequest *request = helpers->requests; request; request = request->next)
    if (!atomic_load(&request->over) && (!best || request->helping < best->helping)) best = request;
  for (unsigned searching = atomic_load(&helpers->searching); best && searching < helpers->most_searching;)
    if (atomic_compare_exchange_weak(&helpers->searching, &searching, searching + 1)) return best;
  return NULL;
}

/* Called with the lock, which it gives up while it searches. */
static void helpers_help(Helpers *helpers, HelpRequest *request) {
  Helper helper = {helpers, request, true};
  SearchTask task = request->task;
  task.should_stop = helper_should_stop;
  task.context = &helper;
  ShedVerdict verdict = {0};
  request->helping++;
  pthread_mutex_unlock(&helpers->lock);
  helpers->engine->solve(&task,
                         &verdict); /* a helper that runs out of memory has no verdict, like one that steps back */
  pthread_mutex_lock(&helpers->lock);
  if (helper.counted) atomic_fetch_sub(&helpers->searching, 1);
  request->helping--;
  request->verdict.nodes += verdict.nodes;
  if (verdict.winner != SHED_UNKNOWN) {
    request->verdict.winner = verdict.winner;
    request->verdict.play = verdict.play;
    atomic_store(&request->over, true);
  }
  pthread_cond_broadcast(&helpers->helper_left);
}

static void *helpers_work(void *context) {
  Helpers *helpers = context;
  pthread_mutex_lock(&helpers->lock);
  while (!helpers->closing) {
    HelpRequest *request = helpers_take_request(helpers);
    if (request)
      helpers_help(helpers, request);
    else
      pthread_cond_wait(&helpers->work_offered, &helpers->lock);
  }
  pthread_mutex_unlock(&helpers->lock);
  return NULL;
}

/* Threads that cannot be had only cost time. They take no signals, which are the program's business. */
static void helpers_start_threads(Helpers *helpers) {
  pthread_attr_t attributes;
  helpers->threads = calloc(helpers->most_searching - 1, sizeof *helpers->threads);
  if (!helpers->threads || pthread_attr_init(&attributes)) return;
  pthread_attr_setstacksize(&attributes, HELPER_STACK_BYTES);
  sigset_t all, before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  while (helpers->thread_count < helpers->most_searching - 1 &&
         !pthread_create(&helpers->threads[helpers->thread_count], &attributes, helpers_work, helpers))
    helpers->thread_count++;
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  pthread_attr_destroy(&attributes);
}

void helpers_start(Helpers *helpers, const Engine *engine, unsigned most_searching) {
  *helpers = (Helpers){.engine = engine,
                       .most_searching = most_searching,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .work_offered = PTHREAD_COND_INITIALIZER,
                       .helper_left = PTHREAD_COND_INITIALIZER};
}

void helpers_stop(Helpers *helpers) {
  pthread_mutex_lock(&helpers->lock);
  helpers->closing = true;
  pthread_cond_broadcast(&helpers->work_offered);
  pthread_mutex_unlock(&helpers->lock);
  for (unsigned i = 0; i < helpers->thread_count; i++) pthread_join(helpers->threads[i], NULL);
  free(helpers->threads);
  pthread_cond_destroy(&helpers->work_offered);
  pthread_cond_destroy(&helpers->helper_left);
  pthread_mutex_destroy(&helpers->lock);
}

void helpers_begin(Helpers *helpers) { atomic_fetch_add(&helpers->searching, 1); }

void helpers_offer(Helpers *helpers, HelpRequest *request) {
  if (request->offered && atomic_load(&helpers->searching) >= helpers->most_searching) return;
  pthread_mutex_lock(&helpers->lock);
  if (!helpers->threads) helpers_start_threads(helpers);
  if (!request->offered) {
    request->offered = true;
    request->next = helpers->requests;
    helpers->requests = request;
  }
  pthread_cond_broadcast(&helpers->work_offered);
  pthread_mutex_unlock(&helpers->lock);
}

void helpers_finish(Helpers *helpers, HelpRequest *request, ShedVerdict *verdict) {
  atomic_fetch_sub(&helpers->searching, 1);
  if (!request->offered) return;
  atomic_store(&request->over, true);
  pthread_mutex_lock(&helpers->lock);
  while (request->helping) pthread_cond_wait(&helpers->helper_left, &helpers->lock);
  HelpRequest **link = &helpers->requests;
  while (*link != request) link = &(*link)->next;
  *link = request->next;
  pthread_mutex_unlock(&helpers->lock);

  verdict->nodes += request->verdict.nodes;
  if (verdict->winner != SHED_UNKNOWN) return;
  verdict->winner = request->verdict.winner;
  verdict->play = request->verdict.play;
}
