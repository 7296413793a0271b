#include "strategy/reached.h"

#include "game/ranks.h"

#include <stdlib.h>
#include <string.h>

/* Two counts of a rank add up to four at most, so they fit in four bits: two bits each, and a count of 4 is written as
 * 3 with 2 for the other, which no deck has. */
static uint64_t cards_pack(ShedCards first, ShedCards second) {
  const ShedCards ones = CARDS_ONE_OF_EACH;
  return (first & 3 * ones) | (second & 3 * ones) << 2 | (first >> 2 & ones) * 0xB | (second >> 2 & ones) * 0xE;
}

static PackedPosition position_pack(const ShedPosition *position) {
  return (PackedPosition){{cards_pack(position->hands[0], position->hands[1]) | (uint64_t)position->turn << 60,
                           cards_pack(position->hands[2], position->last.cards) | (uint64_t)position->by << 60}};
}

static size_t slot_first(const Reached *reached, PackedPosition packed) {
  uint64_t hash = 0;
  for (int i = 0; i < 2; i++) {
    hash = (hash ^ packed.words[i]) * 0x9E3779B97F4A7C15ULL;
    hash ^= hash >> 32;
  }
  return (size_t)((hash * 0x9E3779B97F4A7C15ULL >> 32) * reached->slot_count >> 32);
}

static size_t slot_next(const Reached *reached, size_t slot) { return slot + 1 < reached->slot_count ? slot + 1 : 0; }

/* The slot of this position, or the empty one where it belongs. */
static uint32_t *slot_find(const Reached *reached, PackedPosition packed) {
  size_t slot = slot_first(reached, packed);
  while (reached->slots[slot] && memcmp(&reached->positions[reached->slots[slot] - 1], &packed, sizeof packed) != 0)
    slot = slot_next(reached, slot);
  return &reached->slots[slot];
}

bool reached_grow(Reached *reached, size_t capacity) {
  assert(capacity > reached->capacity && capacity <= REACHED_MOST);
  PackedPosition *positions = realloc(reached->positions, capacity * sizeof *positions);
  if (!positions) return false;
  reached->positions = positions;
  uint32_t *slots = realloc(reached->slots, 2 * capacity * sizeof *slots);
  if (!slots) return false;
  *reached = (Reached){positions, reached->count, capacity, slots, 2 * capacity};
  memset(slots, 0, reached->slot_count * sizeof *slots);
  for (size_t i = 0; i < reached->count; i++) {
    size_t slot = slot_first(reached, positions[i]);
    while (slots[slot]) slot = slot_next(reached, slot);
    slots[slot] = (uint32_t)(i + 1);
  }
  return true;
}

bool reached_has(const Reached *reached, const ShedPosition *position) {
  return reached->count && *slot_find(reached, position_pack(position));
}

bool reached_add(Reached *reached, const ShedPosition *position) {
  assert(reached->count < reached->capacity);
  PackedPosition packed = position_pack(position);
  uint32_t *slot = slot_find(reached, packed);
  if (*slot) return false;
  reached->positions[reached->count++] = packed;
  *slot = (uint32_t)reached->count;
  return true;
}

void reached_free(Reached *reached) {
  free(reached->positions);
  free(reached->slots);
}
