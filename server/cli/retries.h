/* The lines of a resumed batch that are answered again. They wait in a nameless file, because the input may be a pipe
 * and memory stays bounded. */
#ifndef CLI_RETRIES_H
#define CLI_RETRIES_H

#include "cli/entry.h"
#include "cli/patch.h"

#include <stdio.h>

typedef enum {
  RETRY_TIMED_OUT, /* the new reply counts only if it is fuller */
  RETRY_ERROR,     /* the error may no longer hold */
  RETRY_MISREAD    /* the first release answered another question than the line now asks */
} RetryCause;

typedef struct {
  RetryCause cause;
  Place place; /* of the old reply */
} Retry;

/* Set `output`, and leave the rest zero. */
typedef struct {
  const Output *output;
  FILE *file;
  uint64_t size, offset; /* bytes added, and bytes taken */
  uint64_t misread;      /* how many have that cause */
  int fault;             /* errno, if the file failed */
} Retries;

/* False with `fault`. */
bool retries_add(Retries *retries, const Retry *retry, const Entry *entry);

/* Gives them back in order; nothing may be added afterwards. False at the end, or with `fault`. */
bool retries_next(Retries *retries, Retry *retry, Entry *entry);

/* Appends the patch's record of a new reply. Returns whether that takes the old one's place. Any thread may call it.
 */
bool retries_record(const Retries *retries, const Retry *retry, const Buffer *reply, Buffer *record);

void retries_free(Retries *retries);

#endif
