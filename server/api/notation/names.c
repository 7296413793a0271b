#include "api/notation/names.h"

const char *const seat_names[] = {"A", "B", "C", NULL};

const char *side_name(ShedSide side, int seats) {
  if (side == SHED_UNKNOWN) return NULL;
  if (side == SHED_SIDE_A) return "A";
  return seats == SHED_MAX_SEATS ? "BC" : "B";
}

const char *play_name(ShedCards cards, char text[SHED_CARDS_TEXT]) {
  return cards ? shed_cards_format(cards, text) : "pass";
}

const char *hand_name(ShedCards cards, int hidden, char text[SHED_CARDS_TEXT]) {
  shed_cards_format(cards, text);
  if (!hidden) return text;
  char *end = text + shed_cards_size(cards);
  for (; hidden > 0; hidden--) *end++ = '?';
  *end = '\0';
  return text;
}
