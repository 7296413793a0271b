/* The arithmetic that the trainers spend their time in. */
#ifndef SHED_TOOLS_FLOATS_H
#define SHED_TOOLS_FLOATS_H

#include "search/hand.h"

#include <string.h>

/* Left to itself, the compiler vectorises the loops around these two, which is slower. */
typedef float Floats __attribute__((vector_size(64), aligned(4), may_alias));
typedef float Quarter __attribute__((vector_size(16)));

enum { FLOATS = sizeof(Floats) / sizeof(float) };

SEARCH_INLINE void add_scaled(float *restrict sums, const float *restrict values, float scale, int count) {
  for (int i = 0; i < count; i += FLOATS) *(Floats *)(sums + i) += scale * *(const Floats *)(values + i);
}

SEARCH_INLINE float dot(const float *a, const float *b, int count) {
  Floats sums = {0};
  for (int i = 0; i < count; i += FLOATS) sums += *(const Floats *)(a + i) * *(const Floats *)(b + i);
  Quarter quarters[4];
  memcpy(quarters, &sums, sizeof sums);
  Quarter sum = (quarters[0] + quarters[2]) + (quarters[1] + quarters[3]);
  return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}

#endif
