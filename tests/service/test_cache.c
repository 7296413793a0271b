#include "game/random.h"
#include "service/cache.h"
#include "support/suite.h"

#include <string.h>

static Bytes text(const char *string) { return (Bytes){string, strlen(string)}; }

static bool holds(Cache *cache, Bytes key, Bytes wanted) {
  const Blob *value = cache_get(cache, key);
  return value && value->size == wanted.size && memcmp(value->bytes, wanted.data, value->size) == 0;
}

START_TEST(stores_copies_and_counts_lookups) {
  Cache *cache = cache_new(1 << 16);
  char key[] = "key", value[] = "value";
  cache_put(cache, text(key), text(value));
  key[0] = value[0] = 'x';
  ck_assert(holds(cache, text("key"), text("value")));
  ck_assert(!cache_get(cache, text("ke")));
  ck_assert(!cache_get(cache, text("keyv")));
  CacheCounts counts = cache_counts(cache);
  ck_assert(counts.entries == 1 && counts.hits == 1 && counts.misses == 2 && counts.evictions == 0);
  cache_free(cache);
}
END_TEST

START_TEST(a_key_holds_its_latest_value) {
  Cache *cache = cache_new(1 << 16);
  cache_put(cache, text("key"), text("older"));
  size_t bytes = cache_counts(cache).bytes;
  cache_put(cache, text("key"), text("new"));
  ck_assert(holds(cache, text("key"), text("new")));
  ck_assert_uint_eq(cache_counts(cache).entries, 1);
  ck_assert_uint_eq(cache_counts(cache).bytes, bytes - 2);
  cache_free(cache);
}
END_TEST

START_TEST(what_cannot_fit_evicts_nothing) {
  static const char big[4096];
  Cache *cache = cache_new(sizeof big);
  cache_put(cache, text("small"), text("value"));
  cache_put(cache, text("big"), (Bytes){big, sizeof big});
  ck_assert(holds(cache, text("small"), text("value")));
  ck_assert_uint_eq(cache_counts(cache).entries, 1);
  cache_free(cache);
}
END_TEST

START_TEST(no_capacity_stores_nothing) {
  Cache *cache = cache_new(0);
  cache_put(cache, text("key"), text("value"));
  ck_assert(!holds(cache, text("key"), text("value")));
  cache_free(cache);
}
END_TEST

enum { KEYS = 300, CAPACITY = 20000 };

/* How many keys have been used since this one. */
static size_t age_of(const int used_at[KEYS], int key) {
  size_t age = 0;
  for (int other = 0; other < KEYS; other++) age += used_at[other] > used_at[key];
  return age;
}

/* At every moment the cache must hold exactly the most recently used keys, each with its own value. */
START_TEST(holds_the_most_recently_used_within_its_capacity) {
  Cache *cache = cache_new(CAPACITY);
  Random random = {1};
  int used_at[KEYS] = {0};
  for (int time = 1; time <= 20000; time++) {
    int key = random_below(&random, KEYS);
    unsigned char bytes[KEYS];
    memset(bytes, key, sizeof bytes);
    Bytes name = {&key, sizeof key}, value = {bytes, (size_t)key};
    bool expected = used_at[key] && age_of(used_at, key) < cache_counts(cache).entries;
    if (holds(cache, name, value) != expected) ck_abort_msg("key %d at time %d", key, time);
    if (!expected) cache_put(cache, name, value);
    used_at[key] = time;
    if (cache_counts(cache).bytes > CAPACITY) ck_abort_msg("over capacity at time %d", time);
  }
  CacheCounts counts = cache_counts(cache);
  ck_assert_uint_gt(counts.bytes, CAPACITY * 9 / 10);
  ck_assert_uint_gt(counts.hits, 1000);
  ck_assert_uint_eq(counts.misses, counts.entries + counts.evictions);
  cache_free(cache);
}
END_TEST

Suite *make_suite(void) {
  Suite *suite = suite_create("cache");
  TCase *tests = tcase_create("cache");
  tcase_set_timeout(tests, 60);
  tcase_add_test(tests, stores_copies_and_counts_lookups);
  tcase_add_test(tests, a_key_holds_its_latest_value);
  tcase_add_test(tests, what_cannot_fit_evicts_nothing);
  tcase_add_test(tests, no_capacity_stores_nothing);
  tcase_add_test(tests, holds_the_most_recently_used_within_its_capacity);
  suite_add_tcase(suite, tests);
  return suite;
}
