/* The file that a batch writes. Replies may have cost days, so two runs never share one. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "api/api.h"
#include "cli/message.h"

#include <limits.h>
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
bool output_open(Output *output, const char *path, bool readable, const struct stat *input);

/* Fills `text` with `size` bytes from `offset`. False, with errno, unless all were there. */
bool output_read(const Output *output, uint64_t offset, uint64_t size, Buffer *text);

/* The path of a file beside the output. Returns `path`. */
char *output_sibling(const Output *output, const char *suffix, char path[OUTPUT_PATH]);

/* Returns 0 or an errno: some file systems report a failed write only now. */
int output_close(Output *output);

#endif
