/* A table of bounds on small numbers, for one analysis. It grows while the solver has memory to lend, then evicts. */
#ifndef SHED_MEMO_H
#define SHED_MEMO_H

#include "analysis/prover.h"

/* The first word is never 0. */
typedef struct MemoKey {
  uint64_t words[SHED_MAX_SEATS];
  uint32_t state;
} MemoKey;

enum { BOUNDS_NO_LIMIT = UINT8_MAX };

typedef struct Bounds {
  uint8_t least;
  uint8_t most;
} Bounds;

typedef struct MemoEntry {
  uint64_t words[SHED_MAX_SEATS];
  uint32_t state;
  Bounds bounds;
  uint16_t work; /* nodes that the bounds cost; the cheapest entry of a bucket is evicted */
} MemoEntry;

enum { MEMO_OWN_ENTRIES = 256 };

/* It points into itself, so it must not be copied. */
typedef struct Memo {
  Prover *prover;
  MemoEntry *entries;
  size_t size;
  size_t stored; /* new keys since it last tried to grow */
  MemoEntry own[MEMO_OWN_ENTRIES];
} Memo;

void memo_open(Memo *memo, Prover *prover);
void memo_close(Memo *memo);

/* From 0 to BOUNDS_NO_LIMIT for a key that is not there. Whole keys are compared. */
Bounds memo_find(const Memo *memo, const MemoKey *key);

void memo_store(Memo *memo, const MemoKey *key, Bounds bounds, uint64_t work);

#endif
