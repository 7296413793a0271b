/* Going on from the replies of an earlier run. They are all that it left: there is no checkpoint to get out of step. */
#ifndef CLI_RESUME_H
#define CLI_RESUME_H

#include "cli/batch/run.h"

/* Reads the replies in the output, and steps the reader past the lines that they answer. Those that stand are counted
 * in the totals, and the others added to the retries. Only if all are replies to those lines does it cut off a
 * half-written last one. */
bool resume_check(Batch *batch);

#endif
