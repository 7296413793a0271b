/* What this process may use. A container or a systemd service sees its whole machine, however little of it is its own.
 */
#ifndef SERVICE_ALLOWANCE_H
#define SERVICE_ALLOWANCE_H

#include <stdint.h>

/* The tightest limits of the process's own cgroup and of those above it, under cgroup v1 or v2. */
typedef struct {
  int64_t processors; /* a quota, rounded up */
  int64_t memory_mb;
} Allowance;

/* Stands for a limit that is not set. */
#define UNLIMITED INT64_MAX

Allowance allowance_read(void);

/* The usual default sizes are chosen to fit in 768 MB together. Returns `usual`, or under a tighter limit as large a
 * part of it as fits beside this many searching threads. At least 1. */
int64_t allowance_scale(Allowance allowance, unsigned threads, int64_t usual);

#endif
