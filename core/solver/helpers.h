/* The solver's own threads. They join a long search while cores are free, and leave it when other calls arrive.
 * All search the same position and meet in the table; the first to finish has the verdict. */
#ifndef SHED_HELPERS_H
#define SHED_HELPERS_H

#include "search/engine.h"

#include <pthread.h>

/* A call's search, as offered to the helpers. */
typedef struct HelpRequest {
  SearchTask task;
  struct HelpRequest *next;
  bool offered;
  atomic_bool over;
  unsigned helping;    /* from here on, under the helpers' lock */
  ShedVerdict verdict; /* a helper's, with the nodes of all helpers */
} HelpRequest;

typedef struct Helpers {
  const Engine *engine;
  unsigned most_searching;
  atomic_uint searching; /* calls and helpers */
  pthread_mutex_t lock;
  pthread_cond_t work_offered, helper_left;
  HelpRequest *requests;
  pthread_t *threads;
  unsigned thread_count; /* started with the first offer */
  bool closing;
} Helpers;

void helpers_start(Helpers *helpers, const Engine *engine, unsigned most_searching);
void helpers_stop(Helpers *helpers);

/* Every search is bracketed by these two. The second waits for the request's helpers, and adds in their work. */
void helpers_begin(Helpers *helpers);
void helpers_finish(Helpers *helpers, HelpRequest *request, ShedVerdict *verdict);

/* Asks for help, and may be called again and again: a core may have come free. */
void helpers_offer(Helpers *helpers, HelpRequest *request);

#endif
