/* Each function that returns a text returns NULL, or else what is wrong with the line. */
#include "read.h"

#include <errno.h>
#include <string.h>

enum { MOST_WORDS = 5, MOST_BLANK_LINES = 100 };

/* ---- Lines ---- */

typedef struct {
  FILE *file;
  size_t number; /* of the line */
  char text[LONGEST_LINE + 1];
  char *words[MOST_WORDS];
  int count; /* of its words */
} Reader;

/* Ends a text at the first of these marks. Returns what follows that, or NULL if there is none. */
static char *cut(char *text, const char *marks) {
  char *mark = strpbrk(text, marks);
  if (mark) *mark++ = '\0';
  return mark;
}

/* A line ends with LF, CRLF, CR or the file. */
static const char *line_read(Reader *reader) {
  size_t size = 0;
  int byte = 0;
  reader->number++;
  while ((byte = getc(reader->file)) != EOF && byte != '\n' && byte != '\r') {
    if (byte == '\0') return "it has a zero byte; a strategy is plain text, neither UTF-16 nor compressed";
    if (size == LONGEST_LINE) return "it is longer than 500 bytes";
    reader->text[size++] = (char)byte;
  }
  reader->text[size] = '\0';
  if (byte == '\r' && (byte = getc(reader->file)) != '\n') ungetc(byte, reader->file);
  return ferror(reader->file) ? strerror(errno) : NULL;
}

/* Reads the words of the next line that has any. At the end of the file there are none. */
static const char *words_read(Reader *reader) {
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  reader->count = 0;
  for (int blank = 0; reader->count == 0 && !feof(reader->file); blank++) {
    const char *fault = blank > MOST_BLANK_LINES ? "more than 100 lines in a row are blank" : line_read(reader);
    if (fault) return fault;
    char *word = reader->text;
    if (reader->number == 1 && strncmp(word, byte_order_mark, 3) == 0) word += 3;
    for (char *rest = NULL; word; word = rest) {
      rest = cut(word, " \t");
      if (*word && reader->count == MOST_WORDS) return "it has too many words";
      if (*word) reader->words[reader->count++] = word;
    }
  }
  return NULL;
}

static bool is(const char *word, const char *wanted) { return strcmp(word, wanted) == 0; }

static bool line_is(const Reader *reader, const char *first, int count) {
  return reader->count == count && is(reader->words[0], first);
}

/* ---- Positions ---- */

static int count_in_deck(int rank) { return rank < SMALL_JOKER ? 4 : 1; }

static const char *cards_read(const char *text, Cards *cards) {
  for (*cards = 0; *text; text++) {
    const char *letter = strchr(RANK_LETTERS, *text);
    if (!letter) return "cards are written with " RANK_LETTERS;
    int rank = RANKS - (int)strlen(letter);
    if (count_in(*cards, rank) == count_in_deck(rank)) return "it has more cards of a rank than a deck";
    *cards += cards_of(1, rank);
  }
  return *cards ? NULL : "a hand is empty";
}

static const char *seat_read(const char *word, int seats, uint8_t *seat) {
  if (word[0] < 'A' || word[0] >= 'A' + seats || word[1]) return "a seat is A, B, or with three hands C";
  *seat = (uint8_t)(word[0] - 'A');
  return NULL;
}

/* From four words. Of the last play it fills in just the cards. */
static const char *position_read(char *const *words, Position *position) {
  const char *fault = NULL;
  *position = (Position){0};
  char *hand = words[0];
  for (char *rest = NULL; !fault && hand && position->seats < MOST_SEATS; hand = rest) {
    rest = cut(hand, "/");
    fault = cards_read(hand, &position->hands[position->seats++]);
  }
  if (!fault && (hand || position->seats < 2)) fault = "a position has two or three hands, with / between them";
  if (!fault) fault = seat_read(words[1], position->seats, &position->turn);
  if (fault || (is(words[2], "-") && is(words[3], "-"))) return fault;
  fault = cards_read(words[2], &position->last.cards);
  return fault ? fault : seat_read(words[3], position->seats, &position->by);
}

static void last_recognise(void *last, Play play) {
  if (play.cards == ((Play *)last)->cards) *(Play *)last = play;
}

/* Checks that a game can have this position, and fills in the rest of its last play. */
static const char *start_check(const Rules *rules, Position *start) {
  if (rules->three_hands && start->seats < 3) return "these rules need three hands";
  int sizes[MOST_SEATS] = {0};
  for (int rank = 0; rank < RANKS; rank++) {
    int dealt = count_in(start->last.cards, rank);
    for (int seat = 0; seat < start->seats; seat++) {
      dealt += count_in(start->hands[seat], rank);
      sizes[seat] += count_in(start->hands[seat], rank);
      if (sizes[seat] > LARGEST_HAND) return "a hand has more than 27 cards";
    }
    if (dealt > count_in_deck(rank)) return "it has more cards of a rank than a deck";
  }
  if (!start->last.cards) return NULL;
  if (start->by == start->turn) return "a seat cannot follow its own play";
  for_each_choice(rules, &(Position){.hands = {start->last.cards}}, last_recognise, &start->last);
  return start->last.kind == PASS ? "the cards to beat are no play under these rules" : NULL;
}

/* ---- The parts of a file ---- */

static const char *version_read(Reader *reader, Strategy *strategy) {
  (void)strategy;
  if (!line_is(reader, "shedsolve", 3) || !is(reader->words[1], "strategy")) return "expected \"shedsolve strategy 1\"";
  return is(reader->words[2], "1") ? NULL : "this verifier reads only version 1 of the format";
}

/* A leader must always have a play: a loser with none would have no defence to try. */
static const char *bans_read(char *name, Rules *rules) {
  for (char *rest = NULL; name; name = rest) {
    rest = cut(name, ",");
    Kind kind = kind_named(name);
    if (kind == PASS) return "a ban names no kind of play";
    if (kind == SOLO || !rules->split) return "solo cannot be banned, and Rule 2 takes no bans";
    rules->kinds &= ~((uint32_t)1 << kind);
  }
  return NULL;
}

static const char *option_read(char *name, Rules *rules) {
  char *value = cut(name, "=");
  if (value && is(name, "ban")) return bans_read(value, rules);
  bool is_switch = is(name, "both_jokers") || is(name, "repeated_kickers");
  if (!is_switch || !value || !(is(value, "true") || is(value, "false")))
    return "expected ban=KIND,... or both_jokers= or repeated_kickers= with true or false";
  *(is(name, "both_jokers") ? &rules->both_jokers : &rules->repeated_kickers) = is(value, "true");
  return NULL;
}

static const char *rules_line_read(Reader *reader, Strategy *strategy) {
  char **words = reader->words;
  if (reader->count < 2 || !is(words[0], "rules") || !rules_named(words[1], &strategy->rules))
    return "expected \"rules\" and the name of a rule set";
  size_t size = 0;
  for (int i = 1; i < reader->count; i++) {
    size += (size_t)snprintf(strategy->rules_text + size, sizeof strategy->rules_text - size, " %s", words[i]);
    const char *fault = i > 1 ? option_read(words[i], &strategy->rules) : NULL;
    for (int earlier = 2; earlier < i; earlier++)
      if (is(words[earlier], words[i])) fault = "an option is given twice";
    if (fault) return fault;
  }
  return NULL;
}

static const char *start_read(Reader *reader, Strategy *strategy) {
  if (!line_is(reader, "start", 5)) return "expected \"start\" and a position, such as 35K/46 A - -";
  const char *fault = position_read(reader->words + 1, &strategy->start);
  return fault ? fault : start_check(&strategy->rules, &strategy->start);
}

static const char *winner_read(Reader *reader, Strategy *strategy) {
  const char *winner = line_is(reader, "winner", 2) ? reader->words[1] : "";
  strategy->a_wins = is(winner, "A");
  if (strategy->a_wins || is(winner, strategy->start.seats == 2 ? "B" : "BC")) return NULL;
  return "expected \"winner\" and A, B, or with three hands BC";
}

/* Whether the play is legal shows when the game reaches its position. */
static const char *play_read(Reader *reader, Strategy *strategy) {
  if (reader->count != 5) return "expected a position and a play, such as 5K/6 A 4 B K";
  Position position;
  Cards play = 0;
  const char *fault = position_read(reader->words, &position);
  if (!fault && !is(reader->words[4], "pass")) fault = cards_read(reader->words[4], &play);
  if (fault) return fault;
  if (position.seats != strategy->start.seats) return "it has another number of hands than the start";
  Entry *entry = table_entry(&strategy->table, &position);
  if (!entry) return NO_MEMORY;
  if (entry->has_line) return "an earlier line has the same position";
  entry->has_line = true;
  entry->play = play;
  return NULL;
}

static const char *parts_read(Reader *reader, Strategy *strategy) {
  static const char *(*const parts[])(Reader *, Strategy *) = {version_read, rules_line_read, start_read, winner_read,
                                                               play_read};
  enum { PLAYS = 4 };
  for (int part = 0;; part += part < PLAYS) {
    const char *fault = words_read(reader);
    if (fault) return fault;
    if (part == PLAYS && line_is(reader, "end", 2)) break;
    fault = parts[part](reader, strategy);
    if (feof(reader->file) && (part > 0 || reader->count == 0))
      return "the file ends before its \"end\" line, so it is cut or unfinished";
    if (fault) return fault;
  }
  char count[sizeof "4294967295"];
  snprintf(count, sizeof count, "%lu", (unsigned long)strategy->table.count);
  if (!is(reader->words[1], count)) return "this is not the number of lines with a play, so the file is damaged";
  const char *fault = words_read(reader);
  return !fault && reader->count ? "more text follows the \"end\" line" : fault;
}

const char *strategy_read(FILE *file, Strategy *strategy, size_t *line) {
  Reader reader = {.file = file};
  const char *fault = parts_read(&reader, strategy);
  *line = reader.number;
  return fault;
}
