#include "api/notation/notation.h"

#include "api/notation/seats.h"
#include "api/notation/shorthand.h"
#include "api/notation/tokens.h"
#include "api/text/utf8.h"

#include <stdio.h>

enum { SUITS = 4, TRIO = 3 };

/* ---- Cards ---- */

static void joker_add(Written *written, JokerName name) {
  written->jokers[name]++;
  written->names |= 1U << name;
}

static ApiReason slip_of(uint32_t character) {
  static const struct {
    const char32_t *characters;
    ApiReason reason;
  } slips[] = {{U"1", API_lone_one},          {U"SHCshc", API_stray_suit},          {U"王鬼", API_unnamed_joker},
               {U"~〜…到至", API_range_sign}, {U"*×✕个個张張对對", API_count_sign}, {U"/|;", API_mark_in_cards}};
  for (size_t i = 0; i < sizeof slips / sizeof *slips; i++)
    if (character_is_any(character, slips[i].characters)) return slips[i].reason;
  return API_unknown_card;
}

/* Refuses the one character of `typed`. A full-width one is quoted as ASCII. */
static bool character_refuse(const Written *written, Span typed, ApiError *error) {
  uint32_t character = span_first(typed);
  char text[sizeof "U+0000"] = {(char)character};
  if (utf8_is_control(character)) snprintf(text, sizeof text, "U+%04X", character);
  return api_fail(error, slip_of(character), written->field, api_quote(character < 0xA0 ? span_of(text) : typed));
}

bool notation_add_hidden(Written *written, ApiError *error) {
  written->hidden++;
  return written->role == WRITTEN_HAND || api_fail(error, API_hidden_outside_hand, written->field);
}

/* Steps over the first token of the word. */
static bool token_add(Written *written, Span *word, ApiError *error) {
  const char *start = word->start;
  Token token = token_take(word);
  bool suited = written->suits != SUITS_NONE;
  switch (token.kind) {
  case TOKEN_RANK:
    written->counts[token.value]++;
    return true;
  case TOKEN_JOKER:
    if (!suited || token.value != JOKER_D) joker_add(written, (JokerName)token.value);
    return true;
  case TOKEN_BOTH_JOKERS:
    joker_add(written, JOKER_SMALL);
    joker_add(written, JOKER_BIG);
    return true;
  case TOKEN_HIDDEN:
    return notation_add_hidden(written, error);
  case TOKEN_SUIT_SIGN:
    return true;
  default:
    return (suited && token.kind == TOKEN_SUIT_LETTER) || character_refuse(written, (Span){start, word->start}, error);
  }
}

/* ---- Words ---- */

/* Notes a word that looks like an encoding's integer. */
static void integer_note(Written *written, Span word) {
  unsigned integer = 0;
  while (!span_is_empty(word)) {
    uint32_t digit = span_take(&word) - '0';
    integer = integer * 10 + digit;
    if (digit > 9 || integer >= CARD_IDS) return;
  }
  written->id_words++;
  if (integer == 20 || integer == 30) written->doubtful_integer = integer;
}

/* Notes a word that is a rank and a D. */
static void diamond_note(Written *written, Span word) {
  if (written->suits != SUITS_NONE || !span_has_any(word, U"Dd")) return;
  Span rest = word;
  Token first = token_take(&rest), second = token_take(&rest);
  if (span_is_empty(rest) && ((first.kind == TOKEN_RANK && token_is_joker(second, JOKER_D)) ||
                              (second.kind == TOKEN_RANK && token_is_joker(first, JOKER_D))))
    written->doubtful_diamond = word;
}

/* Notes where a play's body would end if the gap set its kickers apart: at the first of the widest gaps. */
static void gap_note(Written *written, Span gap) {
  bool comma = gap.end == gap.start + 1 && *gap.start == ','; /* the usual gap needs no closer look */
  unsigned width = comma ? 1 : 1 + span_has_any(gap, DASHES) + 2 * span_has_any(gap, U"+带帶(");
  if (width == written->gap_width) written->widest_gaps++;
  if (width <= written->gap_width) return;
  written->gap_width = width;
  written->widest_gaps = 1;
  memcpy(written->before_gap, written->counts, sizeof written->counts);
}

/* The joker that a whole word is. Where suits come first SJ and CJ are jacks, but for OpenSpiel's (CJ). */
static JokerName joker_of(Written *written, Word word) {
  JokerName name = word_joker(word.text);
  if (written->suits != SUITS_BEFORE || (name != JOKER_SJ && name != JOKER_CJ) || span_last(word.gap) == '(')
    return name;
  written->jacks |= 1U << name;
  return JOKER_NAMES;
}

/* Refuses a label or a word of some notation that is not known here. */
static bool word_refuse(const Written *written, Span word, ApiError *error) {
  return api_fail(error, written->role == WRITTEN_PLAY ? API_unknown_log : API_unknown_label, written->field,
                  api_quote(word));
}

/* One wrong letter is a slip among cards, but several make a word of some language. */
static bool word_is_foreign(Span word) {
  int letters = 0;
  while (!span_is_empty(word)) {
    Token token = token_take(&word);
    letters += token.kind == TOKEN_UNKNOWN && token.value >= 'A' && slip_of(token.value) == API_unknown_card;
  }
  return letters > 1;
}

static bool word_add(Written *written, Word word, ApiError *error) {
  if (written->words++ > 0) gap_note(written, word.gap);
  if (word_is_pass(word.text)) {
    written->passes++;
    return true;
  }
  JokerName name = joker_of(written, word);
  if (name != JOKER_NAMES) {
    joker_add(written, name);
    return true;
  }
  integer_note(written, word.text);
  diamond_note(written, word.text);
  for (Span rest = word.text; !span_is_empty(rest);)
    if (!token_add(written, &rest, error)) return word_is_foreign(word.text) && word_refuse(written, word.text, error);
  return true;
}

/* The faults of a text that go before any one character's. */
static bool text_check(const Written *written, Span text, ApiError *error) {
  /* Part of a text in GBK may pass for UTF-8. */
  if (span_has_any(text, U"\uFFFD")) return api_fail(error, API_cards_not_utf8, written->field);
  Span label = seat_label_unknown(text);
  if (!span_is_empty(label)) return word_refuse(written, label, error);
  /* A semicolon also ends a play or a hand, but hardly after every card of one hand. */
  if (!span_has_any(text, U";") || (written->role != WRITTEN_PLAY && words_of_one_card(text))) return true;
  return character_refuse(written, span_of(";"), error);
}

bool notation_add_text(Written *written, Span text, ApiError *error) {
  bool plain = span_has_only(text, PLAIN_CHARACTERS);
  if (!plain && !text_check(written, text, error)) return false;
  Span rest = text;
  for (Word word; word_take(&rest, &word);)
    if (!word_add(written, word, error)) return false;
  return plain || shorthand_check(text, written->field, error);
}

bool notation_add_integer(Written *written, int64_t integer, ApiError *error) {
  const char *field = written->field;
  if (!encoding_has_integers(written->encoding))
    return api_fail(error, API_needs_encoding, field, api_number("integer", integer));
  bool suited = encoding_is_suited(written->encoding);
  int rank = encoding_rank(written->encoding, integer);
  if (rank < 0)
    return api_fail(error, API_unknown_integer, field, api_number("integer", integer),
                    api_text("encoding", encoding_names[written->encoding - 1]),
                    api_list("choices", encoding_integers(written->encoding)));
  if (suited && written->ids >> integer & 1)
    return api_fail(error, API_id_dealt_twice, field, api_number("integer", integer));
  if (suited) written->ids |= (CardIds)1 << integer;
  if (rank < SMALL_JOKER)
    written->counts[rank]++;
  else
    joker_add(written, rank == SMALL_JOKER ? JOKER_SMALL : JOKER_BIG);
  return true;
}

/* ---- The whole ---- */

bool notation_finish(const Written *written, ApiError *error) {
  const char *field = written->field;
  unsigned cards = written->names | written->hidden;
  for (int rank = 0; rank < SMALL_JOKER; rank++) cards |= written->counts[rank];
  if (written->passes > 1 || (written->passes && cards)) return api_fail(error, API_pass_not_alone, field);
  if (written->words < 2) return true;
  if (!span_is_empty(written->doubtful_diamond))
    return api_fail(error, API_diamond_or_joker, field, api_quote(written->doubtful_diamond));
  if (written->doubtful_integer)
    return api_fail(error, API_ten_or_joker, field, api_number("integer", written->doubtful_integer),
                    api_text("rank", written->doubtful_integer == 20 ? "2" : "3"));
  if (encoding_is_suited(written->encoding) && written->id_words == written->words)
    return api_fail(error, API_ranks_or_ids, field);
  return true;
}

/* Gives each unsettled joker a rank that the hand holds and the play does not name. False if that leaves a choice. */
static bool unsettled_place(unsigned unsettled, ShedCards held, unsigned counts[SHED_RANKS]) {
  for (int rank = SMALL_JOKER; rank <= BIG_JOKER; rank++) {
    if (counts[rank] > 0 || shed_cards_count(held, rank) == 0) continue;
    if (unsettled == 0) return false;
    counts[rank]++;
    unsettled--;
  }
  counts[SMALL_JOKER] += unsettled; /* not held, so the play will be refused as such */
  return true;
}

static bool excess_refuse(const char *field, const char *holder, int rank, unsigned count, ApiError *error) {
  return api_fail(error, holder ? API_too_many_of_rank : API_too_many_in_play, field,
                  api_list("holders", (const char *[]){holder, NULL}), api_number("count", count),
                  api_cards("rank", shed_card(rank)));
}

bool notation_cards(const Written *written, const Jokers *jokers, ShedCards held, const char *holder, ShedCards *cards,
                    ApiError *error) {
  const char *field = written->field;
  unsigned counts[SHED_RANKS] = {0}, unsettled = 0;
  JokerName doubtful = JOKER_NAMES;
  memcpy(counts, written->counts, sizeof written->counts);
  for (JokerSet rest = written->names; rest; rest &= rest - 1) {
    JokerName name = (JokerName)__builtin_ctz(rest);
    if (jokers->ranks[name]) {
      counts[jokers->ranks[name]] += written->jokers[name];
    } else {
      unsettled += written->jokers[name];
      doubtful = name;
    }
  }
  if (unsettled && !unsettled_place(unsettled, held, counts))
    return api_fail(error, API_either_joker, field, api_text("text", joker_spelling(doubtful)));
  *cards = 0;
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    if (counts[rank] > (rank < SMALL_JOKER ? SUITS : 1)) return excess_refuse(field, holder, rank, counts[rank], error);
    *cards += counts[rank] * shed_card(rank);
  }
  return true;
}

/* True if the part is some trios, and the play has one more card for each. */
static bool is_body(ShedCards part, ShedCards play) {
  for (int rank = 0; rank < SHED_RANKS; rank++)
    if (shed_cards_count(part, rank) % TRIO != 0) return false;
  return shed_cards_size(part) * (TRIO + 1) == shed_cards_size(play) * TRIO;
}

bool notation_check_play(const Written *written, ShedPlay play, ApiError *error) {
  if (written->widest_gaps == 0 || play.kind == SHED_TRIO_SOLO || play.kind == SHED_PLANE_SOLOS) return true;
  ShedCards body = 0;
  for (int rank = 0; rank < SMALL_JOKER; rank++) body += written->before_gap[rank] * shed_card(rank);
  if (written->widest_gaps == 1 && !is_body(body, play.cards)) body = play.cards - body;
  if (!is_body(body, play.cards)) return true;
  return api_fail(error, API_written_with_kickers, written->field, api_cards("body", body),
                  api_text("kind", shed_kind_name((ShedKind)play.kind)), api_cards("cards", play.cards));
}
