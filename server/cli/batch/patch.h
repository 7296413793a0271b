/* Replacing replies in the middle of an output, so that a kill at any moment loses none, old or new.
 *
 * New replies are first appended to a patch, a file beside the output. Then the output is copied with them in place,
 * and the copy is renamed over it. A hunk names the old reply by its offset and a hash of its bytes, so a patch that
 * was applied already, or that has outlived its output, changes nothing. */
#ifndef CLI_PATCH_H
#define CLI_PATCH_H

#include "cli/batch/output.h"

typedef enum {
  CHANGE_REPLACE = 'r',   /* with no new reply, the old one is dropped */
  CHANGE_IMPROVE = 'f',   /* the same, for a new reply that is fuller */
  CHANGE_SET_ASIDE = 's', /* the old reply answers another request, and moves to OUTPUT.replaced */
  CHANGE_INSERT = 'i'     /* the new reply goes before the old one */
} Change;

#define PATCH_ASIDE_SUFFIX ".replaced"

/* Opens a new patch for writing. NULL after a failure. */
FILE *patch_open(const Output *output);

/* Appends a hunk. `old` is the line at `offset` of the output, and `reply` is a whole line or empty. */
void patch_write(Buffer *out, Change change, uint64_t offset, const Buffer *old, const Buffer *reply);

/* Applies the patch, if there is one, and removes it. `output->file` may be another file afterwards. */
bool patch_apply(Output *output);

/* Removes the patch unapplied. */
void patch_discard(const Output *output);

#endif
