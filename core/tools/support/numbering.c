#include "tools/support/numbering.h"

#include "tools/solvers.h"

void *array_resize(void *array, size_t count, size_t size) {
  array = realloc(array, count * size + 1);
  if (!array) program_fail("memory ran out");
  return array;
}

/* The slot that holds this record, or the empty one where it belongs. */
static int *numbering_slot(const Numbering *numbering, const char *record) {
  uint64_t hash = 0;
  for (size_t i = 0; i < numbering->size; i++) hash = (hash ^ (uint8_t)record[i]) * 0x100000001B3ULL;
  for (hash = hash * 0x9E3779B97F4A7C15ULL >> 32;; hash++) {
    int *slot = &numbering->slots[hash & (2 * (size_t)numbering->capacity - 1)];
    if (!*slot || memcmp(numbering_at(numbering, *slot - 1), record, numbering->size) == 0) return slot;
  }
}

static void numbering_grow(Numbering *numbering) {
  numbering->capacity = numbering->capacity ? 2 * numbering->capacity : 16;
  size_t capacity = (size_t)numbering->capacity;
  numbering->records = array_resize(numbering->records, capacity, numbering->size);
  numbering->slots = array_resize(numbering->slots, 2 * capacity, sizeof(int));
  memset(numbering->slots, 0, 2 * capacity * sizeof(int));
  for (int number = 0; number < numbering->count; number++)
    *numbering_slot(numbering, numbering_at(numbering, number)) = number + 1;
}

int numbering_add(Numbering *numbering, const void *record) {
  if (numbering->count == numbering->capacity) numbering_grow(numbering);
  int *slot = numbering_slot(numbering, record);
  if (!*slot) {
    memcpy(numbering_at(numbering, numbering->count), record, numbering->size);
    *slot = ++numbering->count;
  }
  return *slot - 1;
}

void numbering_free(Numbering *numbering) {
  free(numbering->records);
  free(numbering->slots);
  *numbering = (Numbering){.size = numbering->size};
}
