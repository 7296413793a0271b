/* Bytes that never change, shared by an owner and any number of borrowers. The last of them to let go frees them.
 * While there are borrowers, the bytes count against a budget, once. For one thread at a time. */
#ifndef SERVICE_BLOB_H
#define SERVICE_BLOB_H

#include "service/budget.h"
#include "service/index.h"

typedef struct {
  size_t size;
  Reservation reservation;
  unsigned borrowers;
  bool owned;
  char bytes[];
} Blob;

/* A copy, which the caller owns. NULL if memory ran out. */
Blob *blob_new(Bytes bytes);
void blob_disown(Blob *blob);

/* False if the budget has no room. */
bool blob_borrow(Blob *blob, Budget *budget);

/* NULL is allowed. */
void blob_return(Blob *blob);

static inline Bytes blob_bytes(const Blob *blob) { return (Bytes){blob->bytes, blob->size}; }

#endif
