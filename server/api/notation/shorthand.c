#include "api/notation/shorthand.h"

#include "api/notation/tokens.h"

#include <stdlib.h>

enum { THREE = 0, FOUR = 1, TEN = 7, TWO = 12, MOST_OF_A_RANK = 4, WORDS_OF_A_PRODUCT = 3 };

/* Three words in a row. Those before the first and after the last have no text. */
typedef struct {
  Word before, word, after;
} Window;

/* ---- Ranges ---- */

/* The cards of one rank at an end of a word. */
typedef struct {
  int rank, count; /* no count if the word has anything but ranks */
  bool whole;      /* they are all of the word */
} Run;

static Run run_find(Span word, bool last) {
  Run run = {.whole = true};
  bool ended = false;
  while (!span_is_empty(word)) {
    Token token = token_take(&word);
    if (token.kind != TOKEN_RANK) return (Run){0};
    if (run.count > 0 && (int)token.value != run.rank) {
      run.whole = false;
      ended = !last;
      if (last) run.count = 0;
    }
    if (ended) continue;
    run.rank = (int)token.value;
    run.count++;
  }
  return run;
}

static bool has_dash(Word word) { return !span_is_empty(word.text) && span_has_any(word.gap, DASHES); }

/* A range has two ends of the same size, so 333-4 and 3-7-9 are lists; and 3-4 is the same either way. */
static bool range_check(const Window *window, const char *field, ApiError *error) {
  if (!has_dash(window->word) || has_dash(window->before) || has_dash(window->after)) return true;
  Run from = run_find(window->before.text, true), to = run_find(window->word.text, false);
  bool ends = (from.whole && to.whole) || (from.count == 1 && (from.whole || to.whole));
  if (!ends || from.count == 0 || from.count != to.count || from.count > MOST_OF_A_RANK || abs(from.rank - to.rank) < 2)
    return true;
  ShedCards pair = (shed_card(from.rank) + shed_card(to.rank)) * (ShedCards)from.count, range = 0;
  for (int rank = from.rank; rank != to.rank; rank += from.rank < to.rank ? 1 : -1) range += shed_card(rank);
  range = (range + shed_card(to.rank)) * (ShedCards)from.count;
  Span both = {window->before.text.start, window->word.text.end};
  return api_fail(error, API_range_or_ends, field, api_quote(both), api_cards("first", range),
                  api_cards("second", pair));
}

static bool dots_check(Span gap, const char *field, ApiError *error) {
  for (; !span_is_empty(gap); span_take(&gap))
    if (span_skip(&gap, "..") || span_skip(&gap, "。。") || span_skip(&gap, "··"))
      return api_fail(error, API_row_of_dots, field);
  return true;
}

/* ---- Counts ---- */

static bool is_count(Token token) { return token.value == TWO || token.value == THREE || token.value == FOUR; }

/* A hand has at most four of a rank, but any number of hidden cards. */
static bool may_multiply(Token left, Token x, Token right, bool cards_apart) {
  if (right.kind != TOKEN_RANK || !(token_is_joker(x, JOKER_X) || token_is_joker(x, JOKER_LOWER_X))) return false;
  if (left.kind != TOKEN_RANK) return left.kind == TOKEN_HIDDEN;
  return (is_count(left) || is_count(right)) && !(cards_apart && x.value == JOKER_X);
}

/* An X between two cards, one of which could be a count. A comma beside it shows that it is a card, and so does a
 * capital in a longer row of cards that all stand apart. */
static bool times_check(Span text, const char *field, ApiError *error) {
  bool cards_apart = words_of_one_card(text) > WORDS_OF_A_PRODUCT;
  Token older = {TOKEN_UNKNOWN, 0}, old = older;
  const char *older_start = text.start, *old_start = text.start;
  for (span_skip_spaces(&text); !span_is_empty(text); span_skip_spaces(&text)) {
    const char *start = text.start;
    Token token = token_take(&text);
    if (may_multiply(older, old, token, cards_apart))
      return api_fail(error, API_times_or_joker, field, api_quote((Span){older_start, text.start}));
    older = old;
    older_start = old_start;
    old = token;
    old_start = start;
  }
  return true;
}

/* A number in brackets, after cards that have none. */
static bool bracket_check(const Window *window, const char *field, ApiError *error) {
  Span rest = window->word.text;
  Token token = token_take(&rest);
  if (!span_is_empty(rest) || token.kind != TOKEN_RANK || (token.value > TEN && token.value != TWO)) return true;
  if (span_is_empty(window->before.text) || span_has_any(window->word.gap, U")]")) return true;
  if (!span_has_any(window->word.gap, U"([") || !span_has_any(window->after.gap, U")]")) return true;
  return api_fail(error, API_count_or_card, field, api_quote(window->word.text));
}

static bool decimal_check(const Window *window, const char *field, ApiError *error) {
  Span rest = window->word.text;
  while (span_skip(&rest, "0")) continue;
  if (!span_is_empty(rest) || !span_is(window->word.gap, ".")) return true;
  return api_fail(error, API_ten_or_decimal, field);
}

/* "2) 445R" starts with the number of a line, or with a 2. */
static bool numbering_check(Span text, const char *field, ApiError *error) {
  Word first, second;
  word_take(&text, &first);
  word_take(&text, &second);
  if (span_first(second.gap) != ')' || span_has_any(first.gap, U"(")) return true;
  return api_fail(error, API_list_number_or_cards, field, api_quote(first.text));
}

/* ---- The whole ---- */

bool shorthand_check(Span text, const char *field, ApiError *error) {
  if (!span_has_any(text, DASHES U".。·xX()[")) return true;
  if (!times_check(text, field, error) || !numbering_check(text, field, error)) return false;
  Window window = {0};
  word_take(&text, &window.after);
  if (!dots_check(window.after.gap, field, error)) return false;
  while (!span_is_empty(window.after.text)) {
    window.before = window.word;
    window.word = window.after;
    word_take(&text, &window.after);
    if (!dots_check(window.after.gap, field, error) || !range_check(&window, field, error) ||
        !bracket_check(&window, field, error) || !decimal_check(&window, field, error))
      return false;
  }
  return true;
}
