/* Hands as lists of ranks, which is how the formulas take hands of any size. */
#ifndef SHED_SOLOS_H
#define SHED_SOLOS_H

#include "game/fault.h"

enum { CARDS_OF_A_RANK = 4, SOLOS_ROOM = SHED_MAX_HAND + CARDS_OF_A_RANK };

/* Writes a whole group for every rank and keeps as much of it as the hand has, so that nothing is branched on. */
static inline ShedSolos solos_of(ShedCards cards, uint32_t ranks[SOLOS_ROOM]) {
  size_t size = 0;
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    for (size_t copy = 0; copy < CARDS_OF_A_RANK; copy++) ranks[size + copy] = (uint32_t)rank;
    size += (size_t)shed_cards_count(cards, rank);
  }
  return (ShedSolos){ranks, size};
}

static inline ShedStatus solos_check(ShedSolos hand, int seat, ShedFault *fault) {
  ShedPart part = (ShedPart)(SHED_PART_HAND_A + seat);
  if (hand.size == 0 || !hand.ranks) return FAULT(fault, part, REASON_empty_hand, value_seat(seat));
  for (size_t i = 1; i < hand.size; i++)
    if (hand.ranks[i] < hand.ranks[i - 1])
      return FAULT(fault, part, REASON_solos_out_of_order, value_seat(seat), value_number("index", (int64_t)i));
  return SHED_OK;
}

#endif
