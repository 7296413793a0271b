#include "table.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 64 };

/* The hash only says where to look. */
static uint32_t *bucket_of(const Table *table, const Entry *entry) {
  const uint64_t words[] = {entry->hands[0], entry->hands[1], entry->hands[2], entry->last, entry->turn};
  uint64_t hash = 0;
  for (size_t i = 0; i < sizeof words / sizeof *words; i++) hash = (hash ^ hash >> 32 ^ words[i]) * 0x9E3779B97F4A7C15U;
  return &table->buckets[(hash >> 32) * table->capacity >> 32];
}

static bool same_position(const Entry *one, const Entry *other) {
  return memcmp(one->hands, other->hands, sizeof one->hands) == 0 && one->last == other->last &&
         one->turn == other->turn && one->by == other->by;
}

static void entry_link(Table *table, uint32_t index) {
  uint32_t *bucket = bucket_of(table, &table->entries[index]);
  table->entries[index].next = *bucket;
  *bucket = index + 1;
}

static bool table_grow(Table *table) {
  size_t capacity = FIRST_CAPACITY + 2 * (size_t)table->capacity;
  size_t most = table->memory / (sizeof *table->entries + sizeof *table->buckets);
  if (capacity > most) capacity = most;
  if (capacity <= table->capacity || capacity > UINT32_MAX) return false;

  Entry *entries = realloc(table->entries, capacity * sizeof *entries);
  if (!entries) return false;
  table->entries = entries;
  uint32_t *buckets = realloc(table->buckets, capacity * sizeof *buckets);
  if (!buckets) return false;
  table->buckets = memset(buckets, 0, capacity * sizeof *buckets);
  table->capacity = (uint32_t)capacity;
  for (uint32_t i = 0; i < table->count; i++) entry_link(table, i);
  return true;
}

Entry *table_entry(Table *table, const Position *position) {
  const Cards *hands = position->hands;
  Entry wanted = {{hands[0], hands[1], hands[2]}, position->last.cards, .turn = position->turn, .by = position->by};
  for (uint32_t at = table->count ? *bucket_of(table, &wanted) : 0; at; at = table->entries[at - 1].next)
    if (same_position(&table->entries[at - 1], &wanted)) return &table->entries[at - 1];

  if (table->count == table->capacity && !table_grow(table)) return NULL;
  table->entries[table->count] = wanted;
  entry_link(table, table->count);
  return &table->entries[table->count++];
}

void table_release(Table *table) {
  free(table->entries);
  free(table->buckets);
}
