/* Checks a position from outside. Whatever passes is safe for the generator and the searches. */
#include "game/cards.h"
#include "game/fault.h"
#include "game/position.h"
#include "game/rules.h"

#include <stdio.h>

static ShedValue value_seats(const ShedPosition *position) {
  return value_list("choices", position->seats == 2 ? "A B" : "A B C");
}

static ShedStatus seats_check(const ShedRules *rules, const ShedPosition *position, ShedFault *fault) {
  if (position->seats < 2 || position->seats > SHED_MAX_SEATS)
    return FAULT(fault, SHED_PART_HANDS, REASON_bad_seat_count, value_number("count", position->seats));
  if (position->seats == 2 && rules->three_hands) return FAULT(fault, SHED_PART_HAND_C, REASON_needs_three_hands);
  if (position->seats == 2 && position->hands[2]) return FAULT(fault, SHED_PART_HAND_C, REASON_hand_without_seat);
  if (position->turn >= position->seats)
    return FAULT(fault, SHED_PART_TURN, REASON_turn_has_no_hand, value_seats(position));
  return SHED_OK;
}

static ShedStatus hand_check(ShedCards hand, int seat, ShedFault *fault) {
  static const char *const holders[SHED_MAX_SEATS] = {"A", "B", "C"};
  ShedPart part = (ShedPart)(SHED_PART_HAND_A + seat);
  if (!hand) return FAULT(fault, part, REASON_empty_hand, value_seat(seat));
  ShedStatus status = cards_check(hand, holders[seat], part, fault);
  if (status != SHED_OK || cards_size(hand) <= SHED_MAX_HAND) return status;
  return FAULT(fault, part, REASON_hand_too_large, value_seat(seat), value_number("count", cards_size(hand)),
               value_number("limit", SHED_MAX_HAND));
}

static ShedStatus last_check_owner(const ShedPosition *position, ShedFault *fault) {
  if (!position->last.cards) {
    if (!position->by) return SHED_OK;
    return FAULT(fault, SHED_PART_LAST_BY, REASON_by_without_last);
  }
  if (position->by >= position->seats)
    return FAULT(fault, SHED_PART_LAST_BY, REASON_last_has_no_hand, value_seats(position));
  if (position->by != position->turn) return SHED_OK;
  return FAULT(fault, SHED_PART_LAST_BY, REASON_follows_own_play, value_seat(position->turn));
}

static ShedStatus last_check_reading(const ShedRules *rules, ShedPlay last, ShedFault *fault) {
  ShedPlay reading = PLAY_PASS;
  if (last.cards && shed_play_read(rules, last.cards, &reading, fault) != SHED_OK) {
    if (fault) fault->part = SHED_PART_LAST_PLAY;
    return SHED_ILLEGAL_PLAY;
  }
  if (last.kind == reading.kind && last.rank == reading.rank && last.length == reading.length) return SHED_OK;
  return FAULT(fault, SHED_PART_LAST_PLAY, REASON_last_misread);
}

/* Names everyone who holds a rank of which the hands and the table have `count` cards, more than a deck. */
static ShedStatus deck_refuse(const ShedPosition *position, int rank, int count, ShedFault *fault) {
  static const char *const hands[] = {"", "A", "B", "A B", "C", "A C", "B C", "A B C"};
  unsigned seats = 0;
  for (int seat = 0; seat < position->seats; seat++)
    if (shed_cards_count(position->hands[seat], rank)) seats |= 1U << seat;
  int in_hands = count - shed_cards_count(position->last.cards, rank);
  bool hands_alone = in_hands > shed_cards_count(CARDS_DECK, rank);
  char holders[sizeof "last A B C"];
  (void)snprintf(holders, sizeof holders, "%s%s", hands_alone ? "" : "last ", hands[seats]);
  return cards_too_many(holders, hands_alone ? in_hands : count, rank,
                        hands_alone ? SHED_PART_HANDS : SHED_PART_LAST_PLAY, fault);
}

static ShedStatus deck_check(const ShedPosition *position, ShedFault *fault) {
  ShedCards left = CARDS_DECK;
  const ShedCards parts[] = {position->hands[0], position->hands[1], position->hands[2], position->last.cards};
  for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
    Ranks excess = cards_beyond(parts[i], left);
    if (excess) {
      int rank = ranks_lowest(excess);
      int count = 0;
      for (size_t j = 0; j < sizeof parts / sizeof *parts; j++) count += shed_cards_count(parts[j], rank);
      return deck_refuse(position, rank, count, fault);
    }
    left -= parts[i];
  }
  return SHED_OK;
}

ShedStatus shed_position_check(const ShedRules *rules, const ShedPosition *position, ShedFault *fault) {
  ShedStatus status = rules_check(rules, fault);
  if (status == SHED_OK) status = seats_check(rules, position, fault);
  for (int seat = 0; status == SHED_OK && seat < position->seats; seat++)
    status = hand_check(position->hands[seat], seat, fault);
  if (status == SHED_OK) status = last_check_reading(rules, position->last, fault);
  if (status == SHED_OK) status = last_check_owner(position, fault);
  return status == SHED_OK ? deck_check(position, fault) : status;
}
