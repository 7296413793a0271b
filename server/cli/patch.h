/* Replacing replies in the middle of an output, so that a kill at any moment loses none, old or new.
 *
 * New replies are first appended to a patch, a file beside the output. Then the output is copied with them in place,
 * and the copy is renamed over it. A record names the old reply by its place and a hash of its bytes, so a patch that
 * was applied already, or that has outlived its output, changes nothing. */
#ifndef CLI_PATCH_H
#define CLI_PATCH_H

#include "cli/output.h"

typedef enum {
  CHANGE_KEEP = 'k',     /* the new reply was no fuller */
  CHANGE_REPLACE = 'r',  /* with no new reply, the old one is dropped */
  CHANGE_SET_ASIDE = 's' /* the old reply is a label for another question, and moves to OUTPUT.replaced */
} Change;

#define PATCH_ASIDE_SUFFIX ".replaced"

/* Where a reply is in the output, with its line end. */
typedef struct {
  uint64_t offset, size;
} Place;

/* Opens a new patch for writing. Negative after a failure. */
int patch_open(const Output *output, ApiError *error);

/* Appends a record. `old` is the text at `place`, and `reply` is a whole line or empty. */
void patch_write(Buffer *out, Change change, Place place, const Buffer *old, const Buffer *reply);

/* Applies the patch, if there is one, and removes it. `output->file` may be another file afterwards. */
bool patch_apply(Output *output, ApiError *error);

/* Removes the patch unapplied. */
void patch_discard(const Output *output);

#endif
