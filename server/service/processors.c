#include "service/processors.h"

#include "service/allowance.h"

#include <sched.h>
#include <unistd.h>

static long processors_allowed(void) {
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return sysconf(_SC_NPROCESSORS_ONLN);
}

unsigned processors_available(void) {
  int64_t count = processors_allowed(), quota = allowance_read().processors;
  if (quota < count) count = quota;
  return count > 1 ? (unsigned)count : 1;
}
