/* The store of proofs by itself. It may lose a record, but must never give one under another key, or half written. */
#include "game/random.h"
#include "search/cases.h"
#include "search/table/table.h"

#include <pthread.h>
#include <string.h>

static Key key_numbered(uint64_t number) { return (Key){{number, ~number, number * 3}}; }

/* Each cell is filled with one word, which tells the key and the record. */
static Entry entry_numbered(uint64_t key, uint64_t record) {
  uint64_t word = key << 32 | record, words[] = {word, word, word, word};
  Entry entry = {.record_cells = 1 + (int)(key % MOST_RECORD_CELLS)};
  memcpy(&entry.summary, words, sizeof words);
  entry.record[0] = entry.record[1] = entry.summary;
  return entry;
}

static void add_numbered(Table *table, ReaderLock *lock, uint64_t number, uint64_t record) {
  Key key = key_numbered(number);
  Entry entry = entry_numbered(number, record);
  table_add(table, lock, &key, key_hash(&key), &entry);
}

/* The records under a key, or -1 if one is not what was added there. */
static int count_numbered(Table *table, ReaderLock *lock, uint64_t number) {
  Key key = key_numbered(number);
  int count = 0;
  bool sound = true;
  reader_lock(lock);
  for (Chunk *chunk = table_find(table, &key, key_hash(&key)).chunk; chunk; chunk = table_chunk(table, chunk->older))
    for (int i = chunk_count(chunk) - 1; i >= 0; i--, count++) {
      uint64_t word;
      memcpy(&word, chunk_summary(chunk, i), sizeof word);
      Entry entry = entry_numbered(number, word & UINT32_MAX);
      sound &= !memcmp(chunk_summary(chunk, i), &entry.summary, sizeof(Cell)) &&
               !memcmp(chunk_record(chunk, i), entry.record, sizeof(Cell) * (size_t)entry.record_cells);
    }
  reader_unlock(lock);
  return sound ? count : -1;
}

START_TEST(a_growing_table_keeps_every_record) {
  enum { KEYS = 1000, RECORDS = 70 };
  Table table;
  ck_assert(table_open(&table, 64 << 20));
  uint32_t first_lines = table.lines;
  ReaderLock *lock = table_take_lock(&table);
  for (uint64_t record = 0; record < RECORDS; record++)
    for (uint64_t number = 0; number < KEYS; number++) add_numbered(&table, lock, number, record);
  ck_assert_uint_gt(table.lines, 4 * (uint64_t)first_lines);
  for (uint64_t number = 0; number < KEYS; number++) ck_assert_int_eq(count_numbered(&table, lock, number), RECORDS);
  table_close(&table);
}
END_TEST

/* Laps are told apart only by their remainder, so an old place must not come back to life. */
START_TEST(a_full_table_forgets_the_oldest_for_good) {
  enum { KEYS = 20000, REMEMBERED = 100, FORGOTTEN = 1000 };
  Table table;
  ck_assert(table_open(&table, 1));
  ReaderLock *lock = table_take_lock(&table);
  int kept = 0, revived = 0;
  for (uint64_t number = 0; number < KEYS; number++) {
    add_numbered(&table, lock, number, 0);
    if (number >= REMEMBERED) kept += count_numbered(&table, lock, number - REMEMBERED) == 1;
    for (uint64_t age = FORGOTTEN; age <= number && age < 4 * (uint64_t)FORGOTTEN; age += FORGOTTEN / 4)
      revived += count_numbered(&table, lock, number - age) != 0;
  }
  ck_assert_int_gt(kept, KEYS * 9 / 10);
  ck_assert_int_eq(revived, 0);
  table_close(&table);
}
END_TEST

typedef struct User {
  Table *table;
  Random random;
  int found, unsound;
} User;

static void *user_run(void *context) {
  enum { STEPS = 20000, KEYS = 40 };
  User *user = context;
  ReaderLock *lock = table_take_lock(user->table);
  for (uint64_t step = 0; step < STEPS; step++) {
    add_numbered(user->table, lock, (uint64_t)random_below(&user->random, KEYS), step);
    int count = count_numbered(user->table, lock, (uint64_t)random_below(&user->random, KEYS));
    user->found += count > 0;
    user->unsound += count < 0;
  }
  reader_give_back(lock);
  return NULL;
}

START_TEST(threads_read_only_whole_records_while_the_ring_turns) {
  enum { USERS = 3 };
  Table table;
  ck_assert(table_open(&table, 1));
  User users[USERS];
  pthread_t threads[USERS];
  for (int i = 0; i < USERS; i++) {
    users[i] = (User){.table = &table, .random = {(uint64_t)i}};
    ck_assert_int_eq(pthread_create(&threads[i], NULL, user_run, &users[i]), 0);
  }
  for (int i = 0; i < USERS; i++) {
    pthread_join(threads[i], NULL);
    ck_assert_int_gt(users[i].found, 1000);
    ck_assert_int_eq(users[i].unsound, 0);
  }
  table_close(&table);
}
END_TEST

START_TEST(searches_share_a_door_only_when_all_are_taken) {
  Table table;
  ck_assert(table_open(&table, 1));
  for (int i = 0; i <= TABLE_LOCKS; i++) ck_assert_ptr_eq(table_take_lock(&table), &table.locks[i % TABLE_LOCKS]);
  reader_give_back(&table.locks[5]);
  ck_assert_ptr_eq(table_take_lock(&table), &table.locks[5]);
  table_close(&table);
}
END_TEST

TCase *table_case(void) {
  TCase *tests = tcase_create("table");
  tcase_add_test(tests, a_growing_table_keeps_every_record);
  tcase_add_test(tests, a_full_table_forgets_the_oldest_for_good);
  tcase_add_test(tests, threads_read_only_whole_records_while_the_ring_turns);
  tcase_add_test(tests, searches_share_a_door_only_when_all_are_taken);
  return tests;
}
