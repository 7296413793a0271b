/* Writing the fitted tables that the library includes. */
#ifndef SHED_TOOLS_TABLES_H
#define SHED_TOOLS_TABLES_H

#include "tools/solvers.h"

#include <math.h>

static inline FILE *table_start(const char *path, const char *program) {
  FILE *file = fopen(path, "w");
  if (!file) program_fail("the table cannot be written");
  fprintf(file, "/* Written by core/tools/advice/%s.c. */\n", program);
  return file;
}

static inline void table_finish(FILE *file) {
  if (ferror(file) || fclose(file)) program_fail("the table cannot be written");
}

/* Writes each weight as a whole number of `one`ths, from -`most` to `most`. */
static inline void table_write(const char *path, const char *program, const float *weights, int count, int one,
                               int most) {
  enum { IN_A_LINE = 30 };
  FILE *file = table_start(path, program);
  for (int i = 0; i < count; i++)
    fprintf(file, "%ld,%s", lrint(fmax(-most, fmin(most, (double)weights[i] * one))),
            (i + 1) % IN_A_LINE && i + 1 < count ? "" : "\n");
  table_finish(file);
}

#endif
