/* What the benchmarks of the advice measure with. */
#ifndef TESTS_BENCH_MEASURES_H
#define TESTS_BENCH_MEASURES_H

#include "tools/solvers.h"

#include <math.h>
#include <time.h>

/* Start from zeros, and free `values`. */
typedef struct Sample {
  double *values;
  size_t count;
  double sum, squares;
} Sample;

static inline void sample_add(Sample *sample, double value) {
  if (!(sample->count & (sample->count - 1))) {
    sample->values = realloc(sample->values, 2 * (sample->count + 1) * sizeof value);
    if (!sample->values) program_fail("memory ran out");
  }
  sample->values[sample->count++] = value;
  sample->sum += value;
  sample->squares += value * value;
}

static inline double sample_mean(const Sample *sample) { return sample->sum / (double)sample->count; }

static inline double sample_error(const Sample *sample) {
  return sqrt((sample->squares - sample->sum * sample_mean(sample))) / (double)sample->count;
}

static inline int values_compare(const void *left, const void *right) {
  double a = *(const double *)left, b = *(const double *)right;
  return (a > b) - (a < b);
}

/* The value that this share of the others does not pass. */
static inline double sample_quantile(Sample *sample, double share) {
  if (!sample->values) return 0;
  qsort(sample->values, sample->count, sizeof *sample->values, values_compare);
  return sample->values[(size_t)(share * (double)(sample->count - 1))];
}

static inline double processor_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

#endif
