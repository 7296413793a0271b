/* An output that is written whole or not at all. The text goes to a new file beside it, which takes its place only at
 * the end. A process has one at a time, since a signal's handler removes that file. */
#ifndef CLI_REPLACEMENT_H
#define CLI_REPLACEMENT_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct {
  const char *name; /* for messages */
  FILE *stream;
  char real_path[PATH_MAX]; /* with links followed; empty for a pipe or a device, which is written directly */
} Replacement;

/* A `path` of NULL or - is standard output. A failure has been reported, and leaves nothing to close. */
bool replacement_open(Replacement *replacement, const char *path);

/* Puts what was written in place if it is to be kept, and else removes it. False, with a message, if it cannot be
 * kept. */
bool replacement_close(Replacement *replacement, bool keep);

#endif
