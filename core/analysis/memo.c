#include "analysis/memo.h"

#include "solver/solver.h"

#include <string.h>

enum { BUCKET = 4, GROWTH = 4, MOST_ENTRIES = 1 << 22, ENTRIES_BETWEEN_POLLS = 1024 };

void memo_open(Memo *memo, Prover *prover) {
  *memo = (Memo){.prover = prover, .entries = memo->own, .size = MEMO_OWN_ENTRIES};
}

static void memo_give_back(const Memo *memo, MemoEntry *entries, size_t size) {
  if (entries != memo->own) solver_give_back(memo->prover->solver, entries, size * sizeof *entries);
}

void memo_close(Memo *memo) { memo_give_back(memo, memo->entries, memo->size); }

static bool entry_matches(const MemoEntry *entry, const uint64_t *words, uint32_t state) {
  return entry->state == state && memcmp(entry->words, words, sizeof entry->words) == 0;
}

/* The entry with this key, or else the one to give up for it. An empty entry has no work, so it goes first. */
static MemoEntry *memo_slot(const Memo *memo, const uint64_t *words, uint32_t state) {
  uint64_t hash = state;
  for (int i = 0; i < SHED_MAX_SEATS; i++) hash = (hash ^ hash >> 29 ^ words[i]) * 0x9E3779B97F4A7C15ULL;
  MemoEntry *bucket = memo->entries + ((hash >> 32) * (memo->size / BUCKET) >> 32) * BUCKET;
  MemoEntry *cheapest = bucket;
  for (MemoEntry *entry = bucket; entry < bucket + BUCKET; entry++) {
    if (!entry->work || entry_matches(entry, words, state)) return entry;
    if (entry->work < cheapest->work) cheapest = entry;
  }
  return cheapest;
}

Bounds memo_find(const Memo *memo, const MemoKey *key) {
  const MemoEntry *entry = memo_slot(memo, key->words, key->state);
  return entry_matches(entry, key->words, key->state) ? entry->bounds : (Bounds){0, BOUNDS_NO_LIMIT};
}

static void memo_grow(Memo *memo) {
  memo->stored = 0;
  MemoEntry *old = memo->entries;
  size_t old_size = memo->size;
  if (old_size >= MOST_ENTRIES) return;
  MemoEntry *larger = solver_borrow(memo->prover->solver, GROWTH * old_size * sizeof *larger);
  if (!larger) return;
  memo->entries = larger;
  memo->size = GROWTH * old_size;
  /* Moving a large table takes longer than a deadline may be overrun. */
  for (size_t i = 0; i < old_size && !memo->prover->stopped; i++) {
    if (old[i].work) *memo_slot(memo, old[i].words, old[i].state) = old[i];
    if (i % ENTRIES_BETWEEN_POLLS == 0) prover_poll(memo->prover);
  }
  memo_give_back(memo, old, old_size);
}

void memo_store(Memo *memo, const MemoKey *key, Bounds bounds, uint64_t work) {
  if (2 * memo->stored >= memo->size) memo_grow(memo);
  MemoEntry *entry = memo_slot(memo, key->words, key->state);
  if (entry_matches(entry, key->words, key->state))
    work += entry->work;
  else
    memo->stored++;
  memcpy(entry->words, key->words, sizeof entry->words);
  entry->state = key->state;
  entry->bounds = bounds;
  entry->work = work < UINT16_MAX ? (uint16_t)(work + 1) : UINT16_MAX;
}
