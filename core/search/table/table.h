/* The store of proofs: lists of records under whole keys, in a fixed budget, shared by all threads.
 * It knows nothing of cards.
 *
 * An index leads from a key to a chain of chunks, newest first. Chunks lie in a ring, whose head overwrites the oldest.
 * Ring and index start small, to stay in the processor's cache, and grow into the budget when a search needs the room.
 *
 * A record never changes once it is counted, so reading writes nothing that another core has to fetch. Each search only
 * holds a lock of its own while it is inside. To clear the next stretch of the ring, a thread takes all the locks. */
#ifndef SHED_TABLE_H
#define SHED_TABLE_H

#include <stdalign.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
  CACHE_LINE = 64,
  SLOTS_IN_LINE = 8,
  TABLE_LOCKS = 64,
  PLACE_LAPS = 4,
  MOST_RECORD_CELLS = 2,
  CELLS_FETCHED_AHEAD = 6
};

typedef struct Key {
  uint64_t words[3];
} Key;

/* The ring is counted in cells. */
typedef struct Cell {
  alignas(32) unsigned char bytes[32];
} Cell;

/* A record on its way into the table. */
typedef struct Entry {
  Cell summary;
  Cell record[MOST_RECORD_CELLS];
  int record_cells; /* the same for all records under one key */
} Entry;

/* Where a chunk is: its cell, times four, plus the lap of the ring on which it was written. 0 is nowhere. */
typedef uint32_t Place;

/* One cell, followed by a summary cell for each record, and then by the records. */
typedef struct Chunk {
  alignas(32) Key key;
  Place older;
  atomic_uchar count; /* of the records that may be read */
  atomic_uchar begun; /* one more than the count while a thread writes the next */
  uint8_t capacity;
  uint8_t record_cells;
} Chunk;

/* The low half of a key's hash, over the place of its newest chunk. */
typedef _Atomic uint64_t Slot;

typedef struct ReaderLock {
  alignas(CACHE_LINE) atomic_bool locked;
  atomic_uint users;
} ReaderLock;

typedef struct Table {
  ReaderLock locks[TABLE_LOCKS];
  alignas(CACHE_LINE) _Atomic uint32_t head;
  atomic_size_t wanted; /* bytes that the hardest search so far has asked for */

  /* These change only while one thread holds every lock. */
  alignas(CACHE_LINE) uint32_t lap;
  uint32_t cleared;           /* the head may go this far; from here on lie the chunks of the lap before */
  uint32_t cells, most_cells; /* of the ring: in use, and in the budget */
  uint32_t lines, line_mask;  /* of the index; the mask is for the next power of two */
  Slot *index;
  Cell *ring;
  size_t bytes;
} Table;

/* Takes at most `bytes`, or the least that works, about 100 KB. */
bool table_open(Table *table, size_t bytes);
void table_close(Table *table);

/* Lets the ring grow until it holds this much. */
void table_want(Table *table, size_t bytes);

/* A lock for one search. Searches share one only if there are more of them than locks. */
ReaderLock *table_take_lock(Table *table);
void reader_give_back(ReaderLock *lock);

/* Adds a record under the key, or drops it if another thread is adding one there. The caller does not hold the lock. */
void table_add(Table *table, ReaderLock *lock, const Key *key, uint64_t hash, const Entry *entry);

void reader_wait(ReaderLock *lock);

static inline void reader_lock(ReaderLock *lock) {
  if (atomic_exchange_explicit(&lock->locked, true, memory_order_acquire)) reader_wait(lock);
}

static inline void reader_unlock(ReaderLock *lock) {
  atomic_store_explicit(&lock->locked, false, memory_order_release);
}

static inline uint64_t key_hash(const Key *key) {
  uint64_t hash = (key->words[0] * 0x9E3779B97F4A7C15ULL) ^ (key->words[1] * 0xC2B2AE3D27D4EB4FULL >> 1) ^
                  (key->words[2] * 0xD6E8FEB86659FD93ULL >> 2);
  hash = (hash ^ hash >> 32) * 0xBF58476D1CE4E5B9ULL;
  return hash ^ hash >> 32;
}

/* The rest is for a thread that holds its lock. */

/* NULL if the chunk has been cleared. No place that can be reached is more than two laps old. */
static inline Chunk *table_chunk(const Table *table, Place place) {
  uint32_t cell = place / PLACE_LAPS, age = (table->lap - place) % PLACE_LAPS;
  bool alive = cell && (age == 0 || (age == 1 && cell >= table->cleared));
  return alive ? (Chunk *)&table->ring[cell] : NULL;
}

/* Asks for the summaries ahead of their use. */
static inline void chunk_fetch(const Chunk *chunk) {
  for (int cell = 0; chunk && cell < CELLS_FETCHED_AHEAD; cell += 2) __builtin_prefetch((const Cell *)chunk + cell);
}

/* Linear hashing: the keys of a line that does not exist yet are in the line from which it will be split. */
static inline Slot *table_line(const Table *table, uint64_t hash) {
  uint32_t line = (uint32_t)hash & table->line_mask;
  return &table->index[(size_t)(line < table->lines ? line : line & table->line_mask >> 1) * SLOTS_IN_LINE];
}

typedef struct Found {
  Chunk *chunk; /* the key's newest, or NULL */
  Place place;
  Slot *slot;
} Found;

static inline Found table_find(const Table *table, const Key *key, uint64_t hash) {
  Slot *line = table_line(table, hash);
  for (int i = 0; i < SLOTS_IN_LINE; i++) {
    uint64_t slot = atomic_load_explicit(&line[i], memory_order_acquire);
    if (slot >> 32 != (uint32_t)hash) continue;
    Chunk *chunk = table_chunk(table, (Place)slot);
    chunk_fetch(chunk);
    if (chunk && chunk->key.words[0] == key->words[0] && chunk->key.words[1] == key->words[1] &&
        chunk->key.words[2] == key->words[2])
      return (Found){chunk, (Place)slot, &line[i]};
  }
  return (Found){0};
}

static inline int chunk_count(Chunk *chunk) { return atomic_load_explicit(&chunk->count, memory_order_acquire); }
static inline Cell *chunk_summary(Chunk *chunk, int i) { return (Cell *)chunk + 1 + i; }
static inline Cell *chunk_record(Chunk *chunk, int i) {
  return (Cell *)chunk + 1 + chunk->capacity + i * chunk->record_cells;
}

#endif
