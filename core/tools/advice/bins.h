/* Chances, sorted into bins and held against what came of them. */
#ifndef SHED_TOOLS_BINS_H
#define SHED_TOOLS_BINS_H

#include <math.h>
#include <stdio.h>

enum { MOST_BINS = 10 };

typedef struct Bin {
  double count, chances, wins;
} Bin;

/* A column of a table. Set `count`, and leave the rest zero. */
typedef struct Bins {
  int count;
  Bin items[MOST_BINS];
} Bins;

static inline void bins_add(Bins *bins, double chance, double won) {
  Bin *bin = &bins->items[(int)fmin(bins->count - 1, chance * bins->count)];
  *bin = (Bin){bin->count + 1, bin->chances + chance, bin->wins + won};
}

/* Prints the rows of a table whose columns have equally many bins: the share of wins, the mean chance, and their
 * number. Returns the largest gap between the first two in a bin that has at least `fewest`. */
static inline double bins_print(const Bins *columns, int column_count, int fewest) {
  double worst = 0;
  for (int i = 0, count = columns->count; i < count; i++) {
    printf("| %.1f to %.1f |", (double)i / count, (i + 1.0) / count);
    for (const Bins *column = columns; column < columns + column_count; column++) {
      Bin bin = column->items[i];
      printf(" %.2f for %.2f (%.0f) |", bin.wins / fmax(1, bin.count), bin.chances / fmax(1, bin.count), bin.count);
      if (bin.count >= fewest) worst = fmax(worst, fabs(bin.wins - bin.chances) / bin.count);
    }
    printf("\n");
  }
  return worst;
}

#endif
