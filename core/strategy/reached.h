/* The positions that a strategy has reached: an exact set, which forgets nothing, within a limit on its memory. */
#ifndef SHED_REACHED_H
#define SHED_REACHED_H

#include "shedsolve.h"

/* A whole position, the kickers of its last play included, since a strategy's lines tell those apart. */
typedef struct PackedPosition {
  uint64_t words[2];
} PackedPosition;

/* All zeros is an empty set. */
typedef struct Reached {
  PackedPosition *positions; /* in the order of their adding */
  size_t count, capacity;
  uint32_t *slots; /* open addressing: 0, or 1 + a position's index */
  size_t slot_count;
} Reached;

enum { REACHED_BYTES_EACH = sizeof(PackedPosition) + 2 * sizeof(uint32_t), REACHED_MOST = INT32_MAX };

/* Makes room for `capacity` positions, at REACHED_BYTES_EACH. False, with the set as it was, if memory runs out. */
bool reached_grow(Reached *reached, size_t capacity);

bool reached_has(const Reached *reached, const ShedPosition *position);

/* False if it was there already. There must be room for it. */
bool reached_add(Reached *reached, const ShedPosition *position);

void reached_free(Reached *reached);

#endif
