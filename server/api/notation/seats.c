#include "api/notation/seats.h"

#include "api/notation/tokens.h"

#include <ctype.h>
#include <string.h>

/* A name has two parts, with perhaps a space, a dash or an underscore between them. One that starts another comes after
 * it. DouZero's landlord_down plays after the landlord, as 下家 does, and landlord_up before. */
static const struct {
  const char *first, *second;
  int seat;
} names[] = {
    // clang-format off
    {"B", "", 1}, {"landlord", "down", 1}, {"peasant", "down", 1}, {"farmer", "down", 1}, {"peasant", "1", 1},
    {"farmer", "1", 1}, {"地主", "下家", 1}, {"下家", "农民", 1}, {"下家", "農民", 1}, {"农民", "下家", 1},
    {"下家", "", 1}, {"农民", "1", 1}, {"農民", "1", 1}, {"you,", "peasant 1", 1}, {"我(", "下家农民)", 1},

    {"C", "", 2}, {"landlord", "up", 2}, {"peasant", "up", 2}, {"farmer", "up", 2}, {"peasant", "2", 2},
    {"farmer", "2", 2}, {"地主", "上家", 2}, {"上家", "农民", 2}, {"上家", "農民", 2}, {"农民", "上家", 2},
    {"上家", "", 2}, {"农民", "2", 2}, {"農民", "2", 2}, {"you,", "peasant 2", 2}, {"我(", "上家农民)", 2},

    {"A", "", 0}, {"landlord", "", 0}, {"lord", "", 0}, {"地主", "", 0}, {"you,", "landlord", 0}, {"我(", "地主)", 0},
    {"you", "", 0}, {"me", "", 0}, {"我方", "", 0}, {"我", "", 0},

    {"peasant", "", SEAT_PEASANT}, {"farmer", "", SEAT_PEASANT}, {"农民", "", SEAT_PEASANT}, {"農民", "", SEAT_PEASANT},
    {"opponent", "", SEAT_PEASANT}, {"对手", "", SEAT_PEASANT}, {"對手", "", SEAT_PEASANT}, {"对方", "", SEAT_PEASANT},
    // clang-format on
};

enum { NAMES = sizeof names / sizeof *names };

static bool name_skip(Span *text, int row) {
  if (!span_skip(text, names[row].first)) return false;
  if (*names[row].second) span_skip_any(text, U" _-");
  return span_skip(text, names[row].second);
}

int seat_named(Span name) {
  /* Every request names some seats, and nearly always by their letters. */
  if (name.end == name.start + 1 && *name.start >= 'A' && *name.start <= 'C') return *name.start - 'A';
  for (int row = 0; row < NAMES; row++) {
    Span rest = name;
    if (name_skip(&rest, row) && span_is_empty(rest)) return names[row].seat;
  }
  return NO_SEAT;
}

/* A label needs no colon, unless it ends like a card. */
static bool needs_colon(int row) {
  const char *second = names[row].second;
  return !names[row].first[1] || (*second && isdigit((unsigned char)second[strlen(second) - 1]));
}

int seat_label_take(Span *text) {
  /* Most texts are cards, and these start no name. */
  uint32_t first = span_first(*text);
  if (first < 'A' || character_is_any(first, U"TJQKrR")) return NO_SEAT;
  for (int row = 0; row < NAMES; row++) {
    Span rest = *text;
    /* This runs at every character of a text, so the first byte rules out most rows. */
    int initial = (unsigned char)*names[row].first;
    if ((first < 0x80 ? tolower((int)first) != tolower(initial) : initial < 0x80) || !name_skip(&rest, row)) continue;
    bool spaced = span_skip_spaces(&rest);
    if (!span_skip_any(&rest, U":=") && (!spaced || needs_colon(row))) continue;
    span_skip_spaces(&rest);
    *text = rest;
    return names[row].seat;
  }
  return NO_SEAT;
}

Span seat_label_seek(Span *text) {
  const char *start = text->start;
  for (Span rest = *text; !span_is_empty(rest) && seat_label_take(&rest) == NO_SEAT; *text = rest) span_take(&rest);
  return (Span){start, text->start};
}

Span seat_label_unknown(Span text) {
  for (Span label = {text.start, text.start}; !span_is_empty(text);) {
    if (span_skip_spaces(&text) || seat_label_take(&text) != NO_SEAT) {
      if (!character_is_any(span_first(text), U":=")) label.start = text.start;
    } else if (character_is_any(span_take(&text), U":=")) {
      return (Span){label.start, text.start};
    }
  }
  return text;
}

int seat_pair_take(Span *text) {
  Span rest = *text;
  Word name;
  if (!character_is_any(span_first(rest), U"([") || !word_take(&rest, &name)) return NO_SEAT;
  bool quoted = span_skip_any(&rest, QUOTES);
  if (!span_skip(&rest, ",")) return NO_SEAT;
  span_skip_spaces(&rest);
  bool list = span_first(rest) == '[';
  if (!list && !character_is_any(span_first(rest), QUOTES)) return NO_SEAT;
  Span after_first = name.text;
  uint32_t first = span_take(&after_first);
  int seat = seat_named(name.text);
  /* In ['A', 'A'] and ['2', '2'] the first is a card. */
  if (span_is_empty(after_first) && !list) seat = NO_SEAT;
  if (span_is_empty(after_first) && !quoted && first >= '0' && first <= '2') seat = (int)(first - '0');
  if (seat != NO_SEAT) *text = rest;
  return seat;
}
