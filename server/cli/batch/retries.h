/* The lines of a resumed batch that are answered again. They wait in a nameless file, because the input may be a pipe
 * and memory stays bounded. */
#ifndef CLI_RETRIES_H
#define CLI_RETRIES_H

#include "cli/batch/patch.h"
#include "cli/batch/record.h"

/* What the new reply does to an old one. */
typedef struct {
  Change change;
  uint64_t offset; /* of the old reply in the output */
  Buffer old;
} Retry;

/* Set `output`, and leave the rest zero. */
typedef struct {
  const Output *output;
  FILE *file;
  uint64_t size, offset; /* bytes added, and bytes taken */
  bool failed;
} Retries;

bool retries_add(Retries *retries, const Retry *retry, const Record *record);

/* Gives them back in order; nothing may be added afterwards. False at the end, or with `failed`. */
bool retries_next(Retries *retries, Retry *retry, Record *record);

/* Appends the patch's hunk for a new reply. False, with no hunk, if the old reply is to stay. */
bool retry_write_hunk(const Retry *retry, const Buffer *reply, Buffer *out);

void retries_free(Retries *retries);

#endif
