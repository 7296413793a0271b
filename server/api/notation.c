#include "api/notation.h"

#include "api/utf8.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

enum { TEN = 7, SUITS = 4, SHORT_WORD = 16 };

#define CARDS_HINT "the cards are 3 4 5 6 7 8 9 T (or 10) J Q K A 2, r for the small joker and R for the big one"

static const char rank_letters[] = "3456789TJQKA2rR";

/* ---- Characters ---- */

/* Reads one character and steps over it. Full-width forms become ASCII. */
static uint32_t character_take(const char **text) {
  uint32_t character = 0;
  size_t length = utf8_decode(*text, &character);
  *text += length ? length : 1;
  if (length == 0) return UTF8_REPLACEMENT;
  return character >= U'！' && character <= U'～' ? character - U'！' + '!' : character;
}

/* Steps over the next character if it is this one. */
static bool character_follows(const char **text, uint32_t wanted) {
  const char *after = *text;
  if (character_take(&after) != wanted) return false;
  *text = after;
  return true;
}

/* Brackets are here for OpenSpiel's (BWJ)(CJ), and dashes for editors that replace a hyphen. */
static bool is_separator(uint32_t character) {
  return character == ',' || character == '-' || character == '+' || character == '(' || character == ')' ||
         character == U'、' || character == U'､' || (character >= U'‐' && character <= U'—') ||
         utf8_is_space(character);
}

/* A suit sign, filled or hollow, or the selector that makes it an emoji. */
static bool is_suit(uint32_t character) {
  return (character >= U'♠' && character <= U'♧') || character == 0xFE0E || character == 0xFE0F;
}

static int rank_of(uint32_t character) {
  if (character == '0') return TEN;
  if (character >= 0x80) return -1;
  const char *letter = memchr(rank_letters, toupper((int)character), SMALL_JOKER);
  return letter ? (int)(letter - rank_letters) : -1;
}

/* ---- Words ---- */

static void joker_add(Written *written, JokerName name) {
  written->jokers[name]++;
  written->names |= 1U << name;
}

static bool character_refuse(const Written *written, uint32_t character, ApiError *error) {
  const char *field = written->field;
  if (character == '1')
    return api_fail(
        error, API_BAD_CARD, field,
        "\"1\" in %s is an ace, a ten or a three in different tools; write A, T (or 10) or 3. Integers such "
        "as 11 or 17 need an encoding, and go in an array",
        field);
  if (character < ' ' || (character >= 0x7F && character < 0xA0))
    return api_fail(error, API_BAD_CARD, field, "\"U+%04X\" in %s is no card; " CARDS_HINT, character, field);
  char text[UTF8_MAX + 1] = {0};
  utf8_encode(character, text);
  const char *hint = strchr("SHCshc", text[0]) ? "leave out letters for suits" : CARDS_HINT;
  if (character == U'王') hint = "write 小王 or 大王";
  return api_fail(error, API_BAD_CARD, field, "\"%s\" in %s is no card; %s", text, field, hint);
}

/* Reads one card, or a suit sign, and steps over it. */
static bool card_take(Written *written, const char **text, ApiError *error) {
  uint32_t character = character_take(text);
  int rank = character == '1' && character_follows(text, '0') ? TEN : rank_of(character);
  if (rank >= 0) {
    written->counts[rank]++;
  } else if ((character == U'小' || character == U'大') && character_follows(text, U'王')) {
    joker_add(written, character == U'小' ? JOKER_SMALL : JOKER_BIG);
  } else if (character == U'王' && character_follows(text, U'炸')) {
    joker_add(written, JOKER_SMALL);
    joker_add(written, JOKER_BIG);
  } else if (!is_suit(character)) {
    JokerName name = character < 0x80 ? joker_find((char[]){(char)character, '\0'}) : JOKER_NAMES;
    if (name == JOKER_NAMES) return character_refuse(written, character, error);
    joker_add(written, name);
  }
  return true;
}

/* Finds the end of the word at `text`. `word` gets its characters, or stays empty if they are too many for a name. */
static const char *word_find(const char *text, char word[SHORT_WORD]) {
  size_t size = 0;
  for (const char *after = text; *text; text = after) {
    uint32_t character = character_take(&after);
    if (is_separator(character)) break;
    size += size + UTF8_MAX < SHORT_WORD ? utf8_encode(character, word + size) : SHORT_WORD;
  }
  word[size < SHORT_WORD ? size : 0] = '\0';
  return text;
}

static bool is_pass(const char *word) {
  static const char *const passes[] = {"pass", "过", "過", "不出", "不要", "要不起"};
  for (size_t i = 0; i < sizeof passes / sizeof *passes; i++)
    if (strcasecmp(word, passes[i]) == 0) return true;
  return false;
}

/* Takes a word that means something as a whole, and notes one that looks like an integer. */
static bool word_add(Written *written, const char *word) {
  if (isdigit((unsigned char)word[0])) {
    char *end = NULL;
    long integer = strtol(word, &end, 10);
    if (*end == '\0' && integer < CARD_IDS) written->id_words++;
    if (*end == '\0' && (integer == 20 || integer == 30)) written->doubt = integer == 20 ? "20" : "30";
    return false;
  }
  if (is_pass(word)) {
    written->passes++;
    return true;
  }
  /* rJ is how our own notation writes a small joker and a jack. */
  JokerName name = strcmp(word, "rJ") == 0 ? JOKER_NAMES : joker_find(word);
  if (name != JOKER_NAMES) joker_add(written, name);
  return name != JOKER_NAMES;
}

bool notation_add_text(Written *written, const char *text, ApiError *error) {
  /* Part of a text in GBK may pass for UTF-8, so this cause goes before any one character's. */
  if (strstr(text, "\uFFFD"))
    return api_fail(error, API_BAD_CARD, written->field, "%s is not UTF-8 text; save it as that", written->field);
  while (*text) {
    char word[SHORT_WORD];
    const char *end = word_find(text, word);
    if (end == text) {
      character_take(&text);
      continue;
    }
    written->words++;
    if (word_add(written, word)) text = end;
    while (text < end)
      if (!card_take(written, &text, error)) return false;
  }
  return true;
}

bool notation_add_integer(Written *written, int64_t integer, ApiError *error) {
  const char *field = written->field;
  if (!encoding_has_integers(written->encoding))
    return api_fail(error, API_BAD_CARD, field,
                    "\"%" PRId64 "\" in %s is an integer, which tools read differently; write cards as strings, or set "
                    "encoding to douzero, botzone, openspiel or sequential",
                    integer, field);
  bool suited = encoding_is_suited(written->encoding);
  int rank = encoding_rank(written->encoding, integer);
  if (rank < 0)
    return api_fail(error, API_BAD_CARD, field, "\"%" PRId64 "\" in %s is no card; %s has %s", integer, field,
                    encoding_names[written->encoding - 1], encoding_integers(written->encoding));
  if (suited && written->ids >> integer & 1)
    return api_fail(error, API_BAD_DEAL, field, "%s holds card %" PRId64 " twice; a deck has one", field, integer);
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
  unsigned cards = written->names;
  for (int rank = 0; rank < SMALL_JOKER; rank++) cards |= written->counts[rank];
  if (written->passes > 1 || (written->passes && cards))
    return api_fail(error, API_BAD_CARD, field, "\"pass\" in %s must stand alone; give each turn its own item", field);
  if (written->words < 2) return true;
  if (written->doubt)
    return api_fail(error, API_BAD_CARD, field,
                    "\"%s\" in %s is a %c and a ten, or DouZero's integer for a joker; write %cT, or send an array of "
                    "integers with encoding douzero",
                    written->doubt, field, written->doubt[0], written->doubt[0]);
  if (encoding_is_suited(written->encoding) && written->id_words == written->words)
    return api_fail(error, API_BAD_CARD, field,
                    "the text in %s could be ranks or card ids; send ids as an array of integers, or ranks with no "
                    "separators",
                    field);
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

static bool excess_refuse(const char *field, ApiCode code, int rank, unsigned count, ApiError *error) {
  static const char *const numbers[] = {"no", "one", "two", "three", "four", "five", "six", "seven", "eight"};
  const char *number = count < sizeof numbers / sizeof *numbers ? numbers[count] : "too many";
  if (rank < SMALL_JOKER)
    return api_fail(error, code, field, "%s holds %s %cs; a deck has four", field, number, rank_letters[rank]);
  return api_fail(error, code, field, "%s holds %s %s jokers; a deck has one small joker, r, and one big one, R", field,
                  number, rank == SMALL_JOKER ? "small" : "big");
}

bool notation_cards(const Written *written, const Jokers *jokers, ShedCards held, ApiCode excess, ShedCards *cards,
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
    return api_fail(error, API_BAD_CARD, field, "\"%s\" in %s could be either joker; write it as the hands do",
                    joker_spelling(doubtful), field);
  *cards = 0;
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    if (counts[rank] > (rank < SMALL_JOKER ? SUITS : 1)) return excess_refuse(field, excess, rank, counts[rank], error);
    *cards += counts[rank] * shed_card(rank);
  }
  return true;
}
