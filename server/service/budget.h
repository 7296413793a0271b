/* A limit on the memory that many holders take together. Any thread may claim from it. */
#ifndef SERVICE_BUDGET_H
#define SERVICE_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
  atomic_size_t used;
  size_t limit;
} Budget;

/* One holder's part of a budget. All zeros is no part. */
typedef struct {
  Budget *budget;
  size_t bytes;
} Claim;

/* A claim of at most this many bytes is not counted, so small things go on when large ones have used the budget up. */
enum { BUDGET_FREE_BYTES = 4096 };

static inline void claim_drop(Claim *claim) {
  if (claim->bytes) claim->budget->used -= claim->bytes;
  claim->bytes = 0;
}

/* Raises the claim to `bytes`, if that leaves `spare` bytes of the budget free or nobody else uses any. Otherwise
 * false, with nothing changed. */
static inline bool claim_raise_leaving(Claim *claim, Budget *budget, size_t bytes, size_t spare) {
  if (bytes <= BUDGET_FREE_BYTES || bytes <= claim->bytes) return true;
  size_t more = bytes - claim->bytes, used = budget->used;
  do {
    if (more + (used > claim->bytes ? spare : 0) > budget->limit - used) return false;
  } while (!atomic_compare_exchange_weak(&budget->used, &used, used + more));
  *claim = (Claim){budget, bytes};
  return true;
}

static inline bool claim_raise(Claim *claim, Budget *budget, size_t bytes) {
  return claim_raise_leaving(claim, budget, bytes, 0);
}

#endif
