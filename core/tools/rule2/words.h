/* Solves one trick in every word of a deck, in every context at once, with the formula at the trick's end. */
#ifndef TESTS_WORDS_H
#define TESTS_WORDS_H

#include "outlook.h"

/* Nobody ties in jokers, so only the lowest letters of a word can be tied. */
enum { LONGEST_WORD = SHED_RANKS, LONGEST_TIED_WORD = RANK_SMALL_JOKER };

/* A word on the ranks from 0 up, and how X fares by leading in it. */
typedef struct Opening {
  Word word;
  Outlook lead;
} Opening;

/* Gives the class of a word, knowing how each player fares by leading in it. */
typedef Class (*Judge)(Opening of_x, Opening of_y);

/* Shows the judge each word or its mirror image, after all the words that play can turn it into.
 * Returns how many words that covers. Without `ties` it leaves out the words that have one. */
long words_judge_all(int longest, bool ties, Judge judge);

/* Words of one length are numbered in base 3, lowest letter last, with x = 0, o = 1 and '=' = 2. */
long words_of_length(int length);
Word word_numbered(int length, long number);
long word_number(Word word);

static inline int word_length(Word word) { return word.x | word.y ? ranks_highest(word.x | word.y) + 1 : 0; }

/* Returns `text`. */
char *word_format(Word word, char text[LONGEST_WORD + 1]);

#endif
