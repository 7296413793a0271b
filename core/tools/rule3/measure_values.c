/* measure_values [LETTERS]: finds how far the value lies from the two counts, on every word of up to LETTERS ranks.
 * Fails unless the formula for three blocks of pairs is right for all blocks of up to MOST_PAIRS. */
#include "tools/solvers.h"
#include "values.h"

enum { MOST_LETTERS = 11, MOST_PAIRS = 30 };

typedef struct Record {
  const char *name;
  int most;
  char word[MOST_LETTERS + 1];
} Record;

static void record_note(Record *record, int amount, const char *word) {
  if (amount <= record->most) return;
  record->most = amount;
  snprintf(record->word, sizeof record->word, "%s", word);
}

static void words_measure(Values *values, int length) {
  Record records[] = {{.name = "gap"}, {.name = "value above both"}, {.name = "value below both"}};
  for (long code = 0; code < 1L << 2 * length; code++) {
    char word[MOST_LETTERS + 1] = {0};
    for (int i = 0; i < length; i++) word[i] = "xXoO"[code >> 2 * i & 3];
    bool is_repeat = strstr(word, "Xx") || strstr(word, "Oo"); /* the order within a block makes no difference */
    if (is_repeat || !strpbrk(word, "xX") || !strpbrk(word, "oO")) continue;
    Blocks deal = blocks_from(word);
    int value = values_find(values, deal), lower = blocks_count(deal, 0), upper = blocks_count(deal, 1);
    record_note(&records[0], upper - lower, word);
    record_note(&records[1], value - upper, word);
    record_note(&records[2], lower - value, word);
  }
  printf("%2d ranks", length);
  for (int i = 0; i < 3; i++) printf("; %s: %d at %s", records[i].name, records[i].most, records[i].word);
  printf("\n");
}

int main(int argc, char **argv) {
  long longest = count_argument(argc, argv, 10);
  if (longest > MOST_LETTERS) program_fail("the letters number at most 11");
  Values values = {0};
  for (int a = 0; a <= MOST_PAIRS; a++)
    for (int b = 1; b <= MOST_PAIRS; b++)
      for (int c = a == 0; c <= MOST_PAIRS; c++)
        if (values_find(&values, (Blocks){.pairs = {a, b, c}}) != sandwich_value(a, b, c))
          program_fail("the formula for three blocks is wrong");
  printf("The formula for three blocks is right up to %d pairs in each\n", MOST_PAIRS);
  for (int length = 2; length <= longest; length++) words_measure(&values, length);
  values_free(&values);
  return EXIT_SUCCESS;
}
