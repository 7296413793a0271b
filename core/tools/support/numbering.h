/* Numbers records of one size from 0 up, in the order in which they are first met. */
#ifndef SHED_TOOLS_NUMBERING_H
#define SHED_TOOLS_NUMBERING_H

#include <stddef.h>

/* Start from (Numbering){.size = ...}. Records are compared byte by byte, so they must have no padding. */
typedef struct Numbering {
  size_t size;
  int count;
  int capacity;
  char *records;
  int *slots; /* a hash table of twice the capacity; each holds a number plus one, or 0 */
} Numbering;

/* The record's number, which is the old count if the record is new. */
int numbering_add(Numbering *numbering, const void *record);

/* Valid until the next record is added. */
static inline void *numbering_at(const Numbering *numbering, int number) {
  return numbering->records + (size_t)number * numbering->size;
}

void numbering_free(Numbering *numbering);

/* realloc for `count` items of `size` bytes, which ends the program if memory runs out. */
void *array_resize(void *array, size_t count, size_t size);

#endif
