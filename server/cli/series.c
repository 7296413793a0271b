#include "cli/series.h"

#include "cli/solving.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

/* One puzzle can take many times as long as the next, so threads may run this far ahead of it. */
enum { SLOTS_FOR_THREAD = 16 };

typedef struct {
  bool filled;
  ShedPuzzle puzzle;
} Slot;

typedef struct {
  const ShedRules *rules;
  const ShedPuzzleOrder *order;
  SeriesTaker *take;
  void *context;
  atomic_bool over;

  pthread_mutex_t lock; /* guards all below */
  pthread_cond_t moved_on;
  uint64_t begun, taken; /* puzzles */
  Slot *slots;           /* a ring, by the puzzle's number */
  size_t slot_count;
  ApiError *error;
  bool failed;
} Series;

static bool series_is_over(void *context) { return atomic_load(&((Series *)context)->over); }

/* Waits until the ring has room for another puzzle. False if none is wanted. */
static bool number_take(Series *series, uint64_t *number) {
  pthread_mutex_lock(&series->lock);
  while (!series->over && series->begun - series->taken == series->slot_count)
    pthread_cond_wait(&series->moved_on, &series->lock);
  *number = series->begun;
  bool wanted = !series->over;
  series->begun += wanted;
  pthread_mutex_unlock(&series->lock);
  return wanted;
}

/* Notes that a slot is filled, or with a fault that it never will be, and hands over the puzzles that are due. */
static void slot_finish(Series *series, Slot *slot, const ShedFault *fault) {
  pthread_mutex_lock(&series->lock);
  slot->filled = true;
  if (fault && !series->over) series->over = series->failed = !api_fail_fault(series->error, fault, NULL);
  for (; !series->over; series->taken++) {
    Slot *due = &series->slots[series->taken % series->slot_count];
    if (!due->filled) break;
    due->filled = false;
    series->over = !series->take(series->context, &due->puzzle);
  }
  pthread_cond_broadcast(&series->moved_on);
  pthread_mutex_unlock(&series->lock);
}

static void *maker_run(void *context) {
  Series *series = context;
  const ShedLimits limits = {.cancelled = series_is_over, .context = series};
  for (ShedPuzzleOrder order = *series->order; number_take(series, &order.number);) {
    Slot *slot = &series->slots[order.number % series->slot_count];
    ShedFault fault;
    ShedStatus status = shed_compose(series->rules, &order, &limits, &slot->puzzle, &fault);
    slot_finish(series, slot, status == SHED_OK ? NULL : &fault);
  }
  return NULL;
}

bool series_run(const ShedRules *rules, const ShedPuzzleOrder *order, unsigned threads, SeriesTaker *take,
                void *context, ApiError *error) {
  Series series = {.rules = rules,
                   .order = order,
                   .take = take,
                   .context = context,
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .moved_on = PTHREAD_COND_INITIALIZER,
                   .slot_count = (size_t)threads * SLOTS_FOR_THREAD,
                   .error = error};
  series.slots = calloc(series.slot_count, sizeof *series.slots);
  if (!series.slots) return api_fail_memory(error);
  /* Fewer threads than were asked for give the same puzzles, and this one is always there. */
  pthread_t others[MAX_THREADS];
  unsigned started = 0;
  while (started + 1 < threads && started < MAX_THREADS &&
         pthread_create(&others[started], NULL, maker_run, &series) == 0)
    started++;
  maker_run(&series);
  for (unsigned i = 0; i < started; i++) pthread_join(others[i], NULL);
  free(series.slots);
  return !series.failed;
}
