/* count_runs [LETTERS]: counts the runs of low ranks that some run of high ranks tells apart, under Rules 1, 2 and 3.
 * Each rank is a solo or a pair of one player's. It solves every word of up to LETTERS ranks, of which the top
 * HIGH_LETTERS or fewer are the high run. An algorithm that reads the ranks once, upwards, needs that many states. */
#include "tools/solvers.h"
#include "tools/support/numbering.h"

enum { HIGH_LETTERS = 6, MOST_LETTERS = 14, RULES = 3 };

/* Bit i of each set stands for the i-th lowest rank. X is on turn. */
typedef struct Word {
  int length;
  uint32_t pairs, of_y;
} Word;

/* The plays with which X wins, as sets of ranks: by the size of the play, less one. */
typedef struct Plays {
  uint16_t winning[2];
} Plays;

static Plays *solved[MOST_LETTERS + 1];

static uint32_t word_ranks(Word word) { return (1U << word.length) - 1; }
static Plays *word_plays(Word word) { return &solved[word.length][word.pairs << word.length | word.of_y]; }
static Word word_mirror(Word word) { return (Word){word.length, word.pairs, word.of_y ^ word_ranks(word)}; }

static bool word_leader_wins(Word word) {
  return word.of_y == word_ranks(word) || word_plays(word)->winning[0] || word_plays(word)->winning[1];
}

static uint32_t ranks_close_up(uint32_t ranks, int gap) {
  return (ranks & ((1U << gap) - 1)) | ranks >> (gap + 1) << gap;
}

/* X plays `size` cards of a rank. Y may beat them or pass. */
static bool word_play_wins(Word word, int rank, int size) {
  if (size == 1 && word.pairs >> rank & 1)
    word.pairs -= 1U << rank;
  else
    word = (Word){word.length - 1, ranks_close_up(word.pairs, rank), ranks_close_up(word.of_y, rank)};
  if (word.of_y == word_ranks(word)) return true;
  return word_plays(word_mirror(word))->winning[size - 1] >> rank == 0 && word_leader_wins(word);
}

static Plays word_solve(Word word, int rule) {
  Plays plays = {0};
  for (int rank = 0; rank < word.length && word.of_y; rank++) {
    if (word.of_y >> rank & 1) continue;
    bool is_pair = word.pairs >> rank & 1;
    if (!is_pair || rule != 2) plays.winning[0] |= word_play_wins(word, rank, 1) << rank;
    if (is_pair && rule != 1) plays.winning[1] |= word_play_wins(word, rank, 2) << rank;
  }
  return plays;
}

/* A play shortens the word or takes a pair out of it, so this order meets each word after all that it can become. */
static void words_solve(int longest, int rule) {
  for (Word word = {0}; word.length <= longest; word.length++) {
    solved[word.length] = array_resize(solved[word.length], (size_t)1 << 2 * word.length, sizeof(Plays));
    for (word.pairs = 0; word.pairs <= word_ranks(word); word.pairs++)
      for (word.of_y = 0; word.of_y <= word_ranks(word); word.of_y++) *word_plays(word) = word_solve(word, rule);
  }
}

/* Two low runs are alike if the winner is the same under every high run, whoever leads. */
static int runs_count(int length) {
  enum { VERDICTS = 4 << 2 * HIGH_LETTERS }; /* more than twice the number of high runs */
  Numbering kinds = {.size = VERDICTS / 8};
  for (uint32_t low = 0; low < 1U << 2 * length; low++) {
    uint8_t verdicts[VERDICTS / 8] = {0};
    int count = 0;
    for (int more = 0; more <= HIGH_LETTERS; more++)
      for (uint32_t high = 0; high < 1U << 2 * more; high++, count += 2) {
        Word word = {length + more, low >> length | high >> more << length,
                     (low & ((1U << length) - 1)) | (high & ((1U << more) - 1)) << length};
        verdicts[count / 8] |= (word_leader_wins(word) + 2 * word_leader_wins(word_mirror(word))) << count % 8;
      }
    numbering_add(&kinds, verdicts);
  }
  int count = kinds.count;
  numbering_free(&kinds);
  return count;
}

int main(int argc, char **argv) {
  long longest = count_argument(argc, argv, 13);
  if (longest <= HIGH_LETTERS || longest > MOST_LETTERS) program_fail("the letters number from 7 to 14");
  for (int rule = 1; rule <= RULES; rule++) {
    words_solve((int)longest, rule);
    printf("Rule %d, low runs of 1 to %ld ranks:", rule, longest - HIGH_LETTERS);
    for (int length = 1; length + HIGH_LETTERS <= longest; length++) printf(" %d", runs_count(length));
    printf("\n");
  }
  return EXIT_SUCCESS;
}
