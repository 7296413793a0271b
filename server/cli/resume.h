/* Going on from the replies of an earlier run. They are its only record: there is no checkpoint to get out of step. */
#ifndef CLI_RESUME_H
#define CLI_RESUME_H

#include "cli/crew.h"

/* Reads the replies in the output, and steps `source` past the lines that they answer. Those that stand are counted in
 * `tally`, and the others added to `retries`. Only if all are replies to those lines does it cut off a half-written
 * last one. */
bool resume_check(const Output *output, Source *source, bool by_nodes, Retries *retries, Tally *tally, ApiError *error);

#endif
