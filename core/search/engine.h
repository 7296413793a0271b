/* The search, as the solver sees it. It is compiled four times: for any processor, and for x86-64 with AVX2, with BMI2
 * too, and with AVX-512 too. All visit the same nodes. */
#ifndef SHED_ENGINE_H
#define SHED_ENGINE_H

#include "search/shortcuts.h"
#include "search/table/table.h"
#include "shedsolve.h"

enum { CLAIM_SLOTS = 4096, NODES_BETWEEN_POLLS = 256 };

/* What all the searches of one solver share. */
typedef struct SharedState {
  Table table;
  DisabledShortcuts without;
  atomic_uint claims[CLAIM_SLOTS]; /* hashes of the large subtrees that some thread is in */
} SharedState;

/* The corrections of guide/history.h: zeroed memory of this size, which the threads of one search share. */
typedef struct History History;
enum {
  HISTORY_BYTES = 96 * 1024,
  NODES_WITHOUT_HISTORY = 2 * NODES_BETWEEN_POLLS /* most searches are too short to learn anything */
};

/* One thread's search of one position. */
typedef struct SearchTask {
  SharedState *shared;
  const ShedRules *rules;
  const ShedPosition *position;
  uint64_t most_nodes; /* 0 for no limit */
  bool joinable;       /* other threads may join in */
  bool (*should_stop)(void *context, uint64_t nodes);
  void *context;
  History *history; /* or NULL; should_stop may set it */
} SearchTask;

/* Odds are natural logarithms of the odds to win, in 64ths. */
enum { ODDS_ONE = 64, ODDS_CERTAIN = INT16_MAX };

struct FeatureContext;
struct Hand;
struct Net;
struct NetChoice;
struct NetPosition;

typedef struct Engine {
  /* Sets the verdict's winner, play and nodes. Fails only for want of memory. */
  ShedStatus (*solve)(const SearchTask *task, ShedVerdict *verdict);

  /* The guide's odds that the side on turn wins by each of some legal plays or the pass; ODDS_CERTAIN for going out.
   * It needs no solver, and gives the same odds on every processor. */
  void (*estimate)(const ShedRules *rules, const ShedPosition *position, const ShedPlay *plays, size_t count,
                   int16_t *odds);

  /* The winner of an unfinished game if the singles bound proves one, or else SHED_UNKNOWN. */
  ShedSide (*bound)(const ShedRules *rules, const ShedPosition *position);

  /* For the advice: features_of_position of guide/features.h, and the layers of net/net.h. */
  int (*features)(struct FeatureContext *context, const ShedRules *rules, const ShedPosition *at,
                  const struct Hand *hands, uint16_t *rows);
  void (*net_position)(const struct Net *net, struct NetPosition *position);
  void (*net_choice)(const struct Net *net, const struct NetPosition *position, struct NetChoice *choice);
  void (*net_beliefs)(const struct Net *net, const struct NetPosition *position, int16_t *beliefs);
} Engine;

extern const Engine engine_portable, engine_avx2, engine_bmi2, engine_avx512;

/* The fastest build of the search that this processor runs. */
const Engine *engine_for(DisabledShortcuts without);

#endif
