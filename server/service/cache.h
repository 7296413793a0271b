/* Bytes stored under bytes, bounded in size: the least recently used go first. For one thread at a time. */
#ifndef SERVICE_CACHE_H
#define SERVICE_CACHE_H

#include "service/blob.h"

typedef struct Cache Cache;

typedef struct {
  size_t entries;
  size_t bytes; /* keys, values and the bookkeeping for each */
  uint64_t hits, misses, evictions;
} CacheCounts;

/* Everything that the cache allocates fits in `capacity` bytes; with 0 it stores nothing. NULL if memory ran out. */
Cache *cache_new(size_t capacity);
void cache_free(Cache *cache);

/* NULL if there is none. The value stays valid until the next cache_put, or for as long as it is borrowed. */
Blob *cache_get(Cache *cache, Bytes key);

/* Stores copies, in place of what the key held. Stores nothing if they cannot fit or memory ran out. */
void cache_put(Cache *cache, Bytes key, Bytes value);

CacheCounts cache_counts(const Cache *cache);

#endif
