#include "service/blob.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Blob *blob_new(Bytes bytes) {
  Blob *blob = malloc(sizeof *blob + bytes.size);
  if (!blob) return NULL;
  *blob = (Blob){.size = bytes.size, .owned = true};
  memcpy(blob->bytes, bytes.data, bytes.size);
  return blob;
}

void blob_disown(Blob *blob) {
  blob->owned = false;
  if (blob->borrowers == 0) free(blob);
}

bool blob_borrow(Blob *blob, Budget *budget) {
  if (!reservation_raise(&blob->reservation, budget, blob->size)) return false;
  blob->borrowers++;
  return true;
}

void blob_return(Blob *blob) {
  if (!blob) return;
  assert(blob->borrowers > 0);
  if (--blob->borrowers > 0) return;
  reservation_drop(&blob->reservation);
  if (!blob->owned) free(blob);
}
