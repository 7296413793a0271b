#include "api/notation/tokens.h"

#include "api/text/utf8.h"

#include <ctype.h>

enum { TEN = 7, LONGEST_JOKER_NAME = 3 };

/* Round brackets are here for OpenSpiel's (BWJ)(CJ), square ones and quotes for Python's lists, and 带 for 333带4. */
static const char32_t separators[] = COMMAS DASHES QUOTES U";+带帶.。｡·()[]";

static const char *const passes[] = {"pass", "p", "过", "過", "过牌", "不出", "不要", "要不起"};

/* The names that count anywhere in a word. xw and dw are short for xiǎo wáng and dà wáng. */
static const struct {
  const char *name;
  Token token;
} names[] = {
    // clang-format off
    {"小王", {TOKEN_JOKER, JOKER_SMALL}}, {"小鬼", {TOKEN_JOKER, JOKER_SMALL}}, {"xw", {TOKEN_JOKER, JOKER_SMALL}},
    {"大王", {TOKEN_JOKER, JOKER_BIG}},   {"大鬼", {TOKEN_JOKER, JOKER_BIG}},   {"dw", {TOKEN_JOKER, JOKER_BIG}},
    {"王炸", {TOKEN_BOTH_JOKERS, 0}}, {"火箭", {TOKEN_BOTH_JOKERS, 0}},
    {"大小王", {TOKEN_BOTH_JOKERS, 0}}, {"双王", {TOKEN_BOTH_JOKERS, 0}}, {"雙王", {TOKEN_BOTH_JOKERS, 0}},
    {"大小鬼", {TOKEN_BOTH_JOKERS, 0}}, {"双鬼", {TOKEN_BOTH_JOKERS, 0}}, {"雙鬼", {TOKEN_BOTH_JOKERS, 0}},
    {"黑桃", {TOKEN_SUIT_SIGN, 0}}, {"红桃", {TOKEN_SUIT_SIGN, 0}}, {"红心", {TOKEN_SUIT_SIGN, 0}},
    {"梅花", {TOKEN_SUIT_SIGN, 0}}, {"草花", {TOKEN_SUIT_SIGN, 0}},
    {"方块", {TOKEN_SUIT_SIGN, 0}}, {"方片", {TOKEN_SUIT_SIGN, 0}},
    // clang-format on
};

/* With the selectors that make a sign plain or an emoji. */
static const char32_t suit_signs[] = U"♠♡♢♣♤♥♦♧❤\uFE0E\uFE0F";

static int rank_of(uint32_t character) {
  if (character == '0') return TEN;
  if (character >= 0x80) return -1;
  static const char letters[] = RANK_LETTERS;
  const char *letter = memchr(letters, toupper((int)character), SMALL_JOKER);
  return letter ? (int)(letter - letters) : -1;
}

Token token_take(Span *word) {
  Span whole = *word;
  uint32_t character = span_take(word);
  int rank = character == '1' && span_skip(word, "0") ? TEN : rank_of(character);
  if (rank >= 0) return (Token){TOKEN_RANK, (uint32_t)rank};
  if (character == '?') return (Token){TOKEN_HIDDEN, character};
  bool may_start_name = character >= 0x80 || character_is_any(character, U"xdXD");
  for (size_t i = 0; may_start_name && i < sizeof names / sizeof *names; i++) {
    if (!span_skip(&whole, names[i].name)) continue;
    *word = whole;
    return names[i].token;
  }
  if (character_is_any(character, suit_signs)) return (Token){TOKEN_SUIT_SIGN, character};
  if (character_is_any(character, U"SHCshc")) return (Token){TOKEN_SUIT_LETTER, character};
  JokerName name = character < 0x80 ? joker_find((char[]){(char)character, '\0'}) : JOKER_NAMES;
  return name == JOKER_NAMES ? (Token){TOKEN_UNKNOWN, character} : (Token){TOKEN_JOKER, name};
}

static bool is_separator(uint32_t character) {
  if (character < 0x80 && (character == ',' || isalnum((int)character))) return character == ',';
  return utf8_is_space(character) || character_is_any(character, separators);
}

static Span run_take(Span *text, bool of_separators) {
  const char *start = text->start;
  for (Span rest = *text; !span_is_empty(rest) && is_separator(span_take(&rest)) == of_separators;) *text = rest;
  return (Span){start, text->start};
}

bool word_take(Span *text, Word *word) {
  word->gap = run_take(text, true);
  word->text = run_take(text, false);
  return !span_is_empty(word->text);
}

JokerName word_joker(Span word) {
  if (character_is_any(span_first(word), U"TJQKA")) return JOKER_NAMES; /* no name starts with a rank */
  char spelling[LONGEST_JOKER_NAME + 1] = {0};
  for (int size = 0; !span_is_empty(word); size++) {
    uint32_t character = span_take(&word);
    if (size == LONGEST_JOKER_NAME || character < 'A' || character > 'z') return JOKER_NAMES;
    spelling[size] = (char)character;
  }
  /* rJ is how our own notation writes a small joker and a jack. */
  return strcmp(spelling, "rJ") == 0 ? JOKER_NAMES : joker_find(spelling);
}

bool word_is_pass(Span word) {
  uint32_t first = span_first(word);
  if (first < 0x80 && first != 'p' && first != 'P') return false; /* as most words do, and no pass does */
  for (size_t i = 0; i < sizeof passes / sizeof *passes; i++)
    if (span_is(word, passes[i])) return true;
  return false;
}

bool word_is_one_card(Span word) {
  if (word_joker(word) != JOKER_NAMES) return true;
  int cards = 0;
  while (!span_is_empty(word)) {
    TokenKind kind = token_take(&word).kind;
    cards += kind != TOKEN_SUIT_SIGN && kind != TOKEN_SUIT_LETTER;
  }
  return cards == 1;
}

int words_of_one_card(Span text) {
  int count = 0;
  for (Word word; word_take(&text, &word); count++)
    if (!word_is_one_card(word.text)) return 0;
  return count;
}
