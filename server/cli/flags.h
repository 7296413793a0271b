/* Command-line flags from a table: parsing, --help and SHEDSOLVE_ variables. */
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "cli/message.h"

#include <stddef.h>
#include <stdint.h>

enum { MAX_FLAGS = 64 };

/* Set one of `on`, `text` and `number`. What it points to is the default, and stays if the flag is absent. */
typedef struct {
  const char *name;  /* "timeout-ms" is --timeout-ms VALUE, --timeout-ms=VALUE and SHEDSOLVE_TIMEOUT_MS */
  const char *value; /* the value's name in --help, such as "N"; NULL for a switch */
  const char *help;  /* says the default itself */
  bool *on;
  const char **text;
  int64_t *number;
  int64_t min, max;                 /* of a number; a `text` with a `max` must be one too */
  const char *(*choice)(int index); /* if not NULL: gives the values for --help to list, and NULL past the last */
} Flag;

typedef struct {
  const char *name;     /* "serve" */
  const char *operands; /* "HAND HAND [HAND]" for the usage line, or NULL if the command takes none */
  const char *about;    /* paragraphs above the flags in --help */
  const char *notes;    /* paragraphs below them, or NULL */
  const Flag *flags;
  size_t flag_count;
  bool variables; /* each flag is also a SHEDSOLVE_ variable, which the flag overrides */
} Command;

/* Reads argv[1] onwards. If the command should run, moves the operands to argv[0] onwards and returns their number.
 * Otherwise prints help or the fault, and returns -1: the exit code is then failure_code(). Call it once. */
int flags_parse(const Command *command, int argc, char **argv);

#endif
