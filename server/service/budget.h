/* A limit on the memory that many holders take together. Any thread may reserve from it. */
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
} Reservation;

/* A reservation of at most this many bytes is not counted, so small things go on when large ones have used the budget
 * up. */
enum { BUDGET_FREE_BYTES = 4096 };

static inline void reservation_drop(Reservation *reservation) {
  if (reservation->bytes) reservation->budget->used -= reservation->bytes;
  reservation->bytes = 0;
}

/* Raises the reservation to `bytes`, if that leaves `spare` bytes of the budget free or nobody else uses any. Otherwise
 * false, with nothing changed. */
static inline bool reservation_raise_leaving(Reservation *reservation, Budget *budget, size_t bytes, size_t spare) {
  if (bytes <= BUDGET_FREE_BYTES || bytes <= reservation->bytes) return true;
  size_t more = bytes - reservation->bytes, used = budget->used;
  do {
    if (more + (used > reservation->bytes ? spare : 0) > budget->limit - used) return false;
  } while (!atomic_compare_exchange_weak(&budget->used, &used, used + more));
  *reservation = (Reservation){budget, bytes};
  return true;
}

static inline bool reservation_raise(Reservation *reservation, Budget *budget, size_t bytes) {
  return reservation_raise_leaving(reservation, budget, bytes, 0);
}

#endif
