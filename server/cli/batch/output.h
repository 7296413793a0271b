/* The file that a batch writes. Replies may have cost days, so two runs never share one. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "api/api.h"
#include "cli/message.h"

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

enum { OUTPUT_PATH = PATH_MAX + 32 };

typedef struct {
  const char *name; /* for messages */
  int file;
  bool owned;               /* it is a regular file that this run opened and locked */
  uint64_t size;            /* when it was opened */
  char real_path[PATH_MAX]; /* if owned: with links followed */
} Output;

/* Opens `path` for appending, or takes standard output if it is NULL. Changes no byte. Close it even after a failure.
 */
bool output_open(Output *output, const char *path, const struct stat *input);

/* Puts the next line of an output or a patch in `line`, byte for byte and with a NUL after it. One that is longer than
 * any reply comes in pieces. False at the end, or with ferror or `line->failed`. */
bool output_read_line(FILE *stream, Buffer *line);

/* The path of a file beside the output. Returns `path`. */
char *output_sibling(const Output *output, const char *suffix, char path[OUTPUT_PATH]);

/* Returns 0 or an errno: some file systems report a failed write only now. */
int output_close(Output *output);

#endif
