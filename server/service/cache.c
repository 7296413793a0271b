#include "service/cache.h"

#include "service/list.h"

#include <stdlib.h>
#include <string.h>

enum {
  TYPICAL_ITEM_BYTES = 512,
  ALLOCATOR_BYTES = 24 /* what malloc adds to a block, at most: its header and its rounding */
};

typedef struct {
  IndexEntry entry;
  Link use;
  Blob *value;
  unsigned char key[];
} Item;

struct Cache {
  Index index;
  Link uses; /* least recent first */
  size_t room;
  CacheCounts counts;
};

static size_t item_cost(size_t key_size, size_t value_size) {
  return 2 * ALLOCATOR_BYTES + sizeof(Item) + sizeof(Blob) + key_size + value_size;
}

Cache *cache_new(size_t capacity) {
  Cache *cache = calloc(1, sizeof *cache);
  if (!cache || !index_init(&cache->index, capacity / TYPICAL_ITEM_BYTES)) {
    free(cache);
    return NULL;
  }
  size_t fixed = sizeof *cache + cache->index.size * sizeof(IndexEntry *);
  cache->room = capacity > fixed ? capacity - fixed : 0;
  list_init(&cache->uses);
  return cache;
}

/* The item must have left the list of uses. */
static void item_drop(Cache *cache, Item *item) {
  index_remove(&cache->index, &item->entry);
  cache->counts.entries--;
  cache->counts.bytes -= item_cost(item->entry.key.size, item->value->size);
  blob_disown(item->value);
  free(item);
}

static void cache_evict(Cache *cache) {
  item_drop(cache, OWNER_OF(list_pop(&cache->uses), Item, use));
  cache->counts.evictions++;
}

void cache_free(Cache *cache) {
  if (!cache) return;
  while (!list_empty(&cache->uses)) cache_evict(cache);
  index_free(&cache->index);
  free(cache);
}

/* Finds an item and takes it out of the list of uses. */
static Item *item_lift(Cache *cache, Bytes key) {
  IndexEntry *entry = index_find(&cache->index, key);
  if (!entry) return NULL;
  Item *item = OWNER_OF(entry, Item, entry);
  list_remove(&item->use);
  return item;
}

Blob *cache_get(Cache *cache, Bytes key) {
  Item *item = item_lift(cache, key);
  if (!item) {
    cache->counts.misses++;
    return NULL;
  }
  cache->counts.hits++;
  list_append(&cache->uses, &item->use);
  return item->value;
}

void cache_put(Cache *cache, Bytes key, Bytes value) {
  Item *old = item_lift(cache, key);
  if (old) item_drop(cache, old);

  size_t cost = item_cost(key.size, value.size);
  if (cost > cache->room) return;
  while (cache->counts.bytes + cost > cache->room) cache_evict(cache);

  Item *item = malloc(sizeof *item + key.size);
  if (item) item->value = blob_new(value);
  if (!item || !item->value) {
    free(item);
    return;
  }
  index_add(&cache->index, &item->entry, (Bytes){memcpy(item->key, key.data, key.size), key.size});
  list_append(&cache->uses, &item->use);
  cache->counts.entries++;
  cache->counts.bytes += cost;
}

CacheCounts cache_counts(const Cache *cache) { return cache->counts; }
