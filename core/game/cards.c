#include "game/cards.h"

#include "game/fault.h"

#include <string.h>

static const char RANK_LETTERS[] = "3456789TJQKA2rR";

int shed_cards_size(ShedCards cards) { return cards_size(cards); }

ShedValue value_cards(const char *name, ShedCards cards) {
  char text[SHED_CARDS_TEXT];
  return value_text(name, shed_cards_format(cards, text));
}

ShedStatus cards_too_many(const char *holders, int count, int rank, ShedPart part, ShedFault *fault) {
  if (!holders) return FAULT(fault, part, REASON_too_many_in_play, value_number("count", count), value_rank(rank));
  return FAULT(fault, part, REASON_too_many_of_rank, value_list("holders", holders), value_number("count", count),
               value_rank(rank));
}

ShedStatus cards_check(ShedCards cards, const char *holder, ShedPart part, ShedFault *fault) {
  if (shed_cards_count(cards, SHED_RANKS)) return FAULT(fault, part, REASON_rank_above_jokers);
  ShedCards eights = cards & 8 * CARDS_ONE_OF_EACH;
  Ranks excess = ranks_at_least(eights, 8) | cards_beyond(cards - eights, CARDS_DECK);
  if (!excess) return SHED_OK;
  int rank = ranks_lowest(excess);
  return cards_too_many(holder, shed_cards_count(cards, rank), rank, part, fault);
}

/* The rank that a letter names, or -1. */
static int rank_of_letter(char letter) {
  if (strchr("tjqka", letter)) letter = (char)(letter - 'a' + 'A');
  const char *found = strchr(RANK_LETTERS, letter);
  return found ? (int)(found - RANK_LETTERS) : -1;
}

static ShedStatus letter_refuse(char letter, size_t offset, ShedFault *fault) {
  if (letter == '1') return FAULT(fault, SHED_PART_NONE, REASON_lone_one);
  if (letter > ' ' && letter <= '~')
    return FAULT(fault, SHED_PART_NONE, REASON_unknown_card, value_text("text", (char[]){letter, '\0'}));
  /* One byte of a longer character would make the message bad UTF-8. */
  return FAULT(fault, SHED_PART_NONE, REASON_unknown_byte, value_number("index", (int64_t)offset + 1));
}

ShedStatus shed_cards_parse(const char *text, ShedCards *cards, ShedFault *fault) {
  int counts[SHED_RANKS] = {0};
  for (const char *at = text; *at; at++) {
    if (strchr(", \t\r\n", *at)) continue;
    bool ten = at[0] == '1' && at[1] == '0';
    int rank = ten ? rank_of_letter('T') : rank_of_letter(*at);
    if (rank < 0) return letter_refuse(*at, (size_t)(at - text), fault);
    if (counts[rank] < INT16_MAX) counts[rank]++;
    at += ten;
  }
  ShedCards found = 0;
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    if (counts[rank] > shed_cards_count(CARDS_DECK, rank))
      return cards_too_many("", counts[rank], rank, SHED_PART_NONE, fault);
    found += shed_card(rank) * (ShedCards)counts[rank];
  }
  *cards = found;
  return SHED_OK;
}

char *shed_cards_format(ShedCards cards, char text[SHED_CARDS_TEXT]) {
  size_t length = 0;
  /* Replies are mostly cards, so this takes one step for each card and none for a rank that is not there. */
  for (cards &= shed_card(SHED_RANKS) - 1; cards && length < SHED_CARDS_TEXT - 1; length++) {
    int rank = __builtin_ctzll(cards) / 4;
    text[length] = RANK_LETTERS[rank];
    cards -= shed_card(rank);
  }
  text[length] = '\0';
  return text;
}
