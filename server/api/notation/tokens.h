/* The vocabulary of a hand or a play. Separators cut its text into words, and a word is a run of tokens. */
#ifndef API_TOKENS_H
#define API_TOKENS_H

#include "api/notation/jokers.h"
#include "api/text/span.h"

#define RANK_LETTERS "3456789TJQKA2rR"

/* Most texts have nothing but these, and so no suit, no pass and no shorthand to look for. */
#define PLAIN_CHARACTERS RANK_LETTERS ","

/* Editors replace a hyphen with any of these. */
#define DASHES U"-‐‑‒–—―−"
#define COMMAS U",、､"
#define QUOTES U"'\"‘’“”"

typedef enum {
  TOKEN_RANK,  /* `value` is a rank below the jokers */
  TOKEN_JOKER, /* `value` is a JokerName. JOKER_D is also the letter for diamonds */
  TOKEN_BOTH_JOKERS,
  TOKEN_HIDDEN, /* a ? */
  TOKEN_SUIT_SIGN,
  TOKEN_SUIT_LETTER, /* `value` is the character */
  TOKEN_UNKNOWN      /* likewise */
} TokenKind;

typedef struct {
  TokenKind kind;
  uint32_t value;
} Token;

/* Steps over the first token of a word. An empty word gives TOKEN_UNKNOWN. */
Token token_take(Span *word);

static inline bool token_is_joker(Token token, JokerName name) {
  return token.kind == TOKEN_JOKER && token.value == name;
}

typedef struct {
  Span gap; /* the separators before it */
  Span text;
} Word;

/* Steps over the next word. At the end it returns false, and `word` has only a gap. */
bool word_take(Span *text, Word *word);

/* The joker that a whole word names, or JOKER_NAMES. */
JokerName word_joker(Span word);

bool word_is_pass(Span word);

/* True if the word is one card, with or without a suit. */
bool word_is_one_card(Span word);

/* How many words the text has if each is one card, as in "K 5 X 4 8"; otherwise 0. */
int words_of_one_card(Span text);

#endif
