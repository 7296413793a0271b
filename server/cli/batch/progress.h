/* The progress bar of a batch, on standard error. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

enum { PROGRESS_TEXT = 128 };

typedef struct {
  uint64_t lines;  /* answered in this run */
  double seconds;  /* since it began */
  uint64_t start;  /* bytes of the input that an earlier run answered */
  uint64_t offset; /* bytes answered by now */
  uint64_t size;   /* of the input; 0 if that is not known */
} Progress;

/* Such as "[#####...............]  25%  1200 lines  400/s  0:09 left". Returns `text`. */
const char *progress_format(const Progress *progress, char text[PROGRESS_TEXT]);

#endif
