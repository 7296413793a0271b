#include "api/notation/seats.h"

#include <ctype.h>
#include <string.h>

/* DouZero's landlord_down plays after the landlord, as 下家 does, and landlord_up before. */
static const struct {
  const char *name;
  int seat;
} names[] = {
    // clang-format off
    {"A", 0}, {"landlord", 0}, {"地主", 0},
    {"B", 1}, {"landlord_down", 1}, {"地主下家", 1}, {"下家", 1}, {"农民1", 1}, {"農民1", 1}, {"peasant1", 1},
    {"C", 2}, {"landlord_up", 2}, {"地主上家", 2}, {"上家", 2}, {"农民2", 2}, {"農民2", 2}, {"peasant2", 2},
    {"peasant", SEAT_PEASANT}, {"farmer", SEAT_PEASANT}, {"农民", SEAT_PEASANT}, {"農民", SEAT_PEASANT},
    // clang-format on
};

enum { NAMES = sizeof names / sizeof *names };

int seat_named(Span name) {
  for (int i = 0; i < NAMES; i++)
    if (span_is(name, names[i].name)) return names[i].seat;
  return NO_SEAT;
}

/* A label needs no colon, unless it ends like a card. */
static bool is_plain_word(const char *name) { return name[1] && !isdigit((unsigned char)name[strlen(name) - 1]); }

int seat_label_take(Span *text) {
  /* Most texts are cards, and these start no name. */
  uint32_t first = span_first(*text);
  if (first < 'A' || character_is_any(first, U"TJQKrR")) return NO_SEAT;
  for (int i = 0; i < NAMES; i++) {
    Span rest = *text;
    if (!span_skip(&rest, names[i].name)) continue;
    bool spaced = span_skip_spaces(&rest);
    if (!span_skip_any(&rest, U":=") && !(spaced && is_plain_word(names[i].name))) continue;
    span_skip_spaces(&rest);
    *text = rest;
    return names[i].seat;
  }
  return NO_SEAT;
}

Span seat_label_seek(Span *text) {
  const char *start = text->start;
  for (Span rest = *text; !span_is_empty(rest) && seat_label_take(&rest) == NO_SEAT; *text = rest) span_take(&rest);
  return (Span){start, text->start};
}
