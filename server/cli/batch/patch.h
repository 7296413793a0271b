/* Replacing replies in the middle of an output, so that a kill at any moment loses none, old or new.
 *
 * New replies are first appended to a patch, a file beside the output. Then the output is copied with them in place,
 * and the copy is renamed over it. A hunk names the old reply by its extent and a hash of its bytes, so a patch that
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

/* Where a reply is in the output, with its line end. */
typedef struct {
  uint64_t offset, size;
} Extent;

/* Opens a new patch for writing. Negative after a failure. */
int patch_open(const Output *output);

/* Appends a hunk. `old` is the text at `extent`, and `reply` is a whole line or empty. */
void patch_write(Buffer *out, Change change, Extent extent, const Buffer *old, const Buffer *reply);

/* Applies the patch, if there is one, and removes it. `output->file` may be another file afterwards. */
bool patch_apply(Output *output);

/* Removes the patch unapplied. */
void patch_discard(const Output *output);

#endif
