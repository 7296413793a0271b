#include "search/table/table.h"

#include <assert.h>
#include <sched.h>
#include <string.h>
#include <sys/mman.h>

enum {
  CELLS_FOR_EACH_LINE = 64, /* a line of the index for every two kilobytes of the ring */
  FEWEST_CELLS = 48 * CELLS_FOR_EACH_LINE,
  MOST_CELLS = 1 << 29, /* what a Place can name */
  STRETCHES = 16,       /* the ring is cleared, or grown, by this part of it at a time */
  LONGEST_STRETCH = 1 << 17,
  FIRST_CELLS = 1 << 15,
  BYTES_ALWAYS_WANTED = 16 << 20,
  FIRST_CAPACITY = 2,
  CAPACITY_GROWTH = 4,
  MOST_CAPACITY = 32,
  SPINS_BEFORE_YIELD = 200
};

_Static_assert(FEWEST_CELLS / STRETCHES > 1 + MOST_CAPACITY * (1 + MOST_RECORD_CELLS), "a stretch holds any chunk");

static uint32_t least_of(uint32_t a, uint32_t b) { return a < b ? a : b; }

static uint64_t slot_read(Slot *slot) { return atomic_load_explicit(slot, memory_order_relaxed); }
static void slot_write(Slot *slot, uint64_t value) { atomic_store_explicit(slot, value, memory_order_release); }

/* Adds a line to the index, and moves there the keys that belong to it. */
static void index_add_line(Table *table) {
  uint32_t line = table->lines++;
  if (line > table->line_mask) table->line_mask = 2 * table->line_mask + 1;
  Slot *from = &table->index[(size_t)(line & table->line_mask >> 1) * SLOTS_IN_LINE];
  Slot *to = &table->index[(size_t)line * SLOTS_IN_LINE];
  for (int i = 0; i < SLOTS_IN_LINE; i++) {
    uint64_t slot = slot_read(&from[i]);
    if ((slot >> 32 & table->line_mask) != line || !table_chunk(table, (Place)slot)) continue;
    slot_write(to++, slot);
    slot_write(&from[i], 0);
  }
}

/* Frees the slots of cleared chunks. Each line is swept once a lap, so that no place grows old enough to look new. */
static void index_sweep(Table *table, uint32_t first_line, uint32_t end_line) {
  for (size_t i = (size_t)first_line * SLOTS_IN_LINE; i < (size_t)end_line * SLOTS_IN_LINE; i++)
    if (!table_chunk(table, (Place)slot_read(&table->index[i]))) slot_write(&table->index[i], 0);
}

bool table_open(Table *table, size_t bytes) {
  size_t cells = bytes / (CELLS_FOR_EACH_LINE * sizeof(Cell) + CACHE_LINE) * CELLS_FOR_EACH_LINE;
  cells = cells < FEWEST_CELLS ? FEWEST_CELLS : cells > MOST_CELLS ? MOST_CELLS : cells;
  size_t index_bytes = cells / CELLS_FOR_EACH_LINE * CACHE_LINE;
  *table = (Table){.head = 1, .wanted = BYTES_ALWAYS_WANTED, .most_cells = (uint32_t)cells};
  table->bytes = index_bytes + cells * sizeof(Cell);
  void *memory = mmap(NULL, table->bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return false;
  table->index = memory;
  table->ring = (Cell *)((char *)memory + index_bytes);
  table->cleared = table->cells = least_of(FIRST_CELLS, table->most_cells);
  table->lines = table->cells / CELLS_FOR_EACH_LINE;
  while (table->line_mask + 1 < table->lines) table->line_mask = 2 * table->line_mask + 1;
  return true;
}

void table_close(Table *table) { munmap(table->index, table->bytes); }

void table_want(Table *table, size_t bytes) {
  if (bytes > atomic_load_explicit(&table->wanted, memory_order_relaxed))
    atomic_store_explicit(&table->wanted, bytes, memory_order_relaxed);
}

ReaderLock *table_take_lock(Table *table) {
  for (unsigned others = 0;; others++)
    for (ReaderLock *lock = table->locks; lock < table->locks + TABLE_LOCKS; lock++) {
      unsigned users = atomic_load_explicit(&lock->users, memory_order_relaxed);
      if (users <= others && atomic_compare_exchange_strong(&lock->users, &users, users + 1)) return lock;
    }
}

void reader_give_back(ReaderLock *lock) { atomic_fetch_sub(&lock->users, 1); }

void reader_wait(ReaderLock *lock) {
  do {
    for (int spins = 0; atomic_load_explicit(&lock->locked, memory_order_relaxed); spins++)
      if (spins > SPINS_BEFORE_YIELD) sched_yield();
  } while (atomic_exchange_explicit(&lock->locked, true, memory_order_acquire));
}

static void ring_grow(Table *table, uint32_t stretch) {
#ifdef MADV_HUGEPAGE
  /* A huge page takes up to a millisecond to clear, which a short search does not repay. */
  if (table->cells == FIRST_CELLS) madvise(table->index, table->bytes, MADV_HUGEPAGE);
#endif
  table->cleared = table->cells = least_of(table->cells + stretch, table->most_cells);
  while (table->lines < table->cells / CELLS_FOR_EACH_LINE) index_add_line(table);
}

/* Gives the head one more stretch: a new one at the end of the ring if that is wanted, or else the oldest. */
static void ring_clear_stretch(Table *table) {
  uint32_t stretch = least_of(table->cells / STRETCHES, LONGEST_STRETCH) / CELLS_FOR_EACH_LINE * CELLS_FOR_EACH_LINE;
  if (table->cleared == table->cells) {
    if (table->cells < table->most_cells && table->cells * sizeof(Cell) < atomic_load(&table->wanted)) {
      ring_grow(table, stretch);
      return;
    }
    table->lap = (table->lap + 1) % PLACE_LAPS;
    table->cleared = 0;
    atomic_store(&table->head, 1);
  }
  uint32_t start = table->cleared;
  table->cleared = least_of(start + stretch, table->cells);
  index_sweep(table, start / CELLS_FOR_EACH_LINE, table->cleared / CELLS_FOR_EACH_LINE);
}

static void ring_make_room(Table *table, uint32_t cells) {
  for (int i = 0; i < TABLE_LOCKS; i++) reader_lock(&table->locks[i]);
  while (atomic_load(&table->head) + cells > table->cleared) ring_clear_stretch(table);
  for (int i = 0; i < TABLE_LOCKS; i++) reader_unlock(&table->locks[i]);
}

/* 0 if the cleared stretch is used up. */
static Place ring_take(Table *table, uint32_t cells) {
  uint32_t head = atomic_load_explicit(&table->head, memory_order_relaxed);
  do {
    if (head + cells > table->cleared) return 0;
  } while (!atomic_compare_exchange_weak(&table->head, &head, head + cells));
  return head * PLACE_LAPS + table->lap;
}

/* A free slot, or that of the chunk which the head will reach first. */
static Slot *index_victim(const Table *table, uint64_t hash) {
  Slot *line = table_line(table, hash), *victim = line;
  uint32_t least_time = UINT32_MAX;
  for (int i = 0; i < SLOTS_IN_LINE; i++) {
    Place place = (Place)slot_read(&line[i]);
    if (!table_chunk(table, place)) return &line[i];
    uint32_t time = place / PLACE_LAPS + (place % PLACE_LAPS == table->lap ? table->cells : 0);
    if (time >= least_time) continue;
    least_time = time;
    victim = &line[i];
  }
  return victim;
}

static void chunk_add(Chunk *chunk, int count, const Entry *entry) {
  assert(count < chunk->capacity && entry->record_cells == chunk->record_cells);
  unsigned char begun = (unsigned char)count;
  if (!atomic_compare_exchange_strong(&chunk->begun, &begun, count + 1)) return;
  *chunk_summary(chunk, count) = entry->summary;
  for (int cell = 0; cell < entry->record_cells; cell++) chunk_record(chunk, count)[cell] = entry->record[cell];
  atomic_store_explicit(&chunk->count, count + 1, memory_order_release);
}

/* Adds the entry and returns 0, or returns the cells that the ring first has to make room for.
 * A small chunk that is full moves into a larger one, since each chunk of a list costs a wait for memory. */
static uint32_t list_add(Table *table, const Key *key, uint64_t hash, const Entry *entry) {
  Found found = table_find(table, key, hash);
  int count = found.chunk ? chunk_count(found.chunk) : 0;
  if (found.chunk && count < found.chunk->capacity) {
    chunk_add(found.chunk, count, entry);
    return 0;
  }
  uint32_t capacity = count ? least_of(CAPACITY_GROWTH * (uint32_t)count, MOST_CAPACITY) : FIRST_CAPACITY;
  uint32_t cells = 1 + capacity * (uint32_t)(1 + entry->record_cells);
  Place place = ring_take(table, cells);
  if (!place) return cells;

  assert(place / PLACE_LAPS + cells <= table->cells);
  uint8_t moved = (uint32_t)count < capacity ? (uint8_t)count : 0;
  Chunk *chunk = table_chunk(table, place);
  *chunk = (Chunk){*key, moved ? 0 : found.place, moved, moved, (uint8_t)capacity, (uint8_t)entry->record_cells};
  if (moved) {
    memcpy(chunk_summary(chunk, 0), chunk_summary(found.chunk, 0), moved * sizeof(Cell));
    memcpy(chunk_record(chunk, 0), chunk_record(found.chunk, 0), moved * sizeof(Cell) * chunk->record_cells);
  }
  chunk_add(chunk, moved, entry);
  slot_write(found.slot ? found.slot : index_victim(table, hash), hash << 32 | place);
  return 0;
}

void table_add(Table *table, ReaderLock *lock, const Key *key, uint64_t hash, const Entry *entry) {
  for (;;) {
    reader_lock(lock);
    uint32_t lacking = list_add(table, key, hash, entry);
    reader_unlock(lock);
    if (!lacking) return;
    ring_make_room(table, lacking);
  }
}
