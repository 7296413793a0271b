#ifndef SERVICE_PROCESSORS_H
#define SERVICE_PROCESSORS_H

/* How many processors this process can keep busy, given its affinity and its cgroup's quota. At least 1. */
unsigned processors_available(void);

#endif
