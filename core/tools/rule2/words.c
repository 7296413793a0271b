#include "words.h"

#include <stdlib.h>

/* For each word and each letter: the outlook of X, on turn, who may pass or play from that letter up.
 * The place after the last letter is that of the pass alone. A play takes at most one letter off a word,
 * so two lengths are kept. */
typedef struct Replies {
  int length;
  Outlook *of_length, *of_shorter;
} Replies;

/* A word, and the outlook of X after playing each letter. */
typedef struct Plays {
  Opening opening;
  Outlook after[LONGEST_WORD];
} Plays;

long words_of_length(int length) { return length == 0 ? 1 : 3 * words_of_length(length - 1); }

Word word_numbered(int length, long number) {
  Word word = {0};
  for (int letter = 0; letter < length; letter++, number /= 3) {
    if (number % 3 != 1) word.x |= ranks_only(letter);
    if (number % 3 != 0) word.y |= ranks_only(letter);
  }
  return word;
}

/* The bits of a set, read as digits in base 3. */
static long ranks_in_base_3(Ranks ranks) {
  static int32_t known[RANKS_ALL + 1];
  if (ranks && !known[ranks]) known[ranks] = (ranks & 1) + 3 * ranks_in_base_3(ranks >> 1);
  return known[ranks];
}

long word_number(Word word) { return ranks_in_base_3(word.y) + ranks_in_base_3(word.x & word.y); }

char *word_format(Word word, char text[LONGEST_WORD + 1]) {
  int length = word_length(word);
  for (int letter = 0; letter < length; letter++)
    text[letter] = "?xo="[ranks_has(word.x, letter) + 2 * ranks_has(word.y, letter)];
  text[length] = '\0';
  return text;
}

static Outlook *replies_in(const Replies *replies, Word word) {
  int length = word_length(word);
  return (length == replies->length ? replies->of_length : replies->of_shorter) + word_number(word) * (length + 1);
}

static Ranks ranks_close_up(Ranks ranks, int gap) {
  return (ranks & ranks_below(gap)) | (ranks & ranks_above(gap)) >> 1;
}

static Outlook word_play(const Replies *replies, Word word, int letter) {
  word.x -= ranks_only(letter);
  int first_higher = letter + 1;
  if (!ranks_has(word.y, letter)) {
    word = (Word){ranks_close_up(word.x, letter), ranks_close_up(word.y, letter)};
    first_higher = letter;
  }
  Outlook outlook = outlook_reverse(replies_in(replies, word_mirror(word))[first_higher]);
  return word.x ? outlook : outlook_either(outlook, outlook_going_out());
}

static Plays word_plays(const Replies *replies, Word word) {
  Plays plays = {.opening = {word, OUTLOOK_LOST}};
  EACH_RANK(letter, word.x) {
    plays.after[letter] = word_play(replies, word, letter);
    plays.opening.lead = outlook_either(plays.opening.lead, plays.after[letter]);
  }
  return plays;
}

static void replies_store(const Replies *replies, const Plays *plays, Class class) {
  Word word = plays->opening.word;
  Outlook *from = replies_in(replies, word);
  int length = word_length(word);
  from[length] = outlook_reverse(outlook_by_formula(class_mirror(class)));
  for (int letter = length - 1; letter >= 0; letter--)
    from[letter] =
        ranks_has(word.x, letter) ? outlook_either(from[letter + 1], plays->after[letter]) : from[letter + 1];
}

/* A play shortens a word or unties a letter, which lowers its number. So rising numbers are an order that works. */
static long words_judge_length(const Replies *replies, Ranks tieable, Judge judge) {
  int length = replies->length;
  long covered = 0;
  for (long number = 0, end = words_of_length(length); number < end; number++) {
    Word word = word_numbered(length, number);
    if (word.x & word.y & ~tieable || word_number(word_mirror(word)) < number) continue;
    Plays of_x = word_plays(replies, word);
    Plays of_y = word_plays(replies, word_mirror(word));
    Class class = judge(of_x.opening, of_y.opening);
    replies_store(replies, &of_x, class);
    replies_store(replies, &of_y, class_mirror(class));
    covered += word.x == word.y ? 1 : 2;
  }
  return covered;
}

long words_judge_all(int longest, bool ties, Judge judge) {
  Replies replies = {0};
  long covered = 0;
  for (int length = 0; length <= longest; length++) {
    free(replies.of_shorter);
    Outlook *fresh = calloc((size_t)words_of_length(length) * (size_t)(length + 1), sizeof *fresh);
    if (!fresh) induction_abandon("memory ran out");
    replies = (Replies){length, fresh, replies.of_length};
    covered += words_judge_length(&replies, ties ? ranks_below(LONGEST_TIED_WORD) : 0, judge);
  }
  free(replies.of_shorter);
  free(replies.of_length);
  return covered;
}
