/* Legal plays, and making them. */
#include "game/position.h"

#include "game/cards.h"
#include "game/fault.h"
#include "game/generate.h"

ShedPosition shed_position_after(const ShedPosition *position, ShedPlay play) { return position_after(position, play); }

ShedSide shed_position_finished(const ShedPosition *position) { return position_finished(position); }

size_t shed_legal_plays(const ShedRules *rules, const ShedPosition *position, ShedPlay *plays, size_t capacity) {
  if (shed_position_check(rules, position, NULL) != SHED_OK) return 0;
  size_t count = generate_plays(rules, position->hands[position->turn], position->last, 0, plays, capacity);
  if (position_on_lead(position)) return count;
  if (count < capacity) plays[count] = PLAY_PASS;
  return count + 1;
}

static ShedStatus play_check_held(const ShedRules *rules, const ShedPosition *position, ShedCards cards,
                                  ShedFault *fault) {
  ShedCards hand = position->hands[position->turn];
  Ranks missing = cards_beyond(cards, hand);
  if (missing) {
    int rank = ranks_lowest(missing);
    return FAULT(fault, SHED_PART_NONE, REASON_not_held, value_seat(position->turn), value_cards("cards", cards),
                 value_cards("hand", hand), value_number("count", shed_cards_count(hand, rank)), value_rank(rank));
  }
  Ranks split = ranks_at_least(cards, 1) & ranks_at_least(hand - cards, 1);
  if (!split || rules->split) return SHED_OK;
  int rank = ranks_lowest(split);
  return FAULT(fault, SHED_PART_NONE, REASON_splits_group, value_seat(position->turn),
               value_number("count", shed_cards_count(hand, rank)), value_rank(rank));
}

static Reason reason_for_not_beating(ShedPlay play, ShedPlay last) {
  if (last.kind == SHED_ROCKET) return REASON_follows_rocket;
  if (play.kind != last.kind) return REASON_wrong_kind;
  if (play.length != last.length) return REASON_wrong_length;
  return KIND_SHAPES[last.kind].kickers ? REASON_body_too_low : REASON_too_low;
}

static ShedStatus play_refuse_reply(ShedPlay play, ShedPlay last, ShedFault *fault) {
  return FAULT(fault, SHED_PART_NONE, reason_for_not_beating(play, last), value_cards("cards", play.cards),
               value_cards("last", last.cards), value_text("kind", shed_kind_name((ShedKind)play.kind)),
               value_text("last_kind", shed_kind_name((ShedKind)last.kind)),
               value_number("count", cards_size(last.cards)));
}

static ShedStatus play_check(const ShedRules *rules, const ShedPosition *position, ShedCards cards, ShedPlay *play,
                             ShedFault *fault) {
  if (!cards && position_on_lead(position))
    return FAULT(fault, SHED_PART_NONE, REASON_pass_on_lead, value_seat(position->turn));
  ShedStatus status = shed_play_read(rules, cards, play, fault);
  if (status == SHED_OK) status = play_check_held(rules, position, cards, fault);
  if (status != SHED_OK || !cards || position_on_lead(position) || play_beats(*play, position->last)) return status;
  return play_refuse_reply(*play, position->last, fault);
}

ShedStatus shed_position_play(const ShedRules *rules, ShedPosition *position, ShedCards cards, ShedPlay *play,
                              ShedFault *fault) {
  for (int seat = 0; seat < position->seats && seat < SHED_MAX_SEATS; seat++)
    if (!position->hands[seat]) return FAULT(fault, SHED_PART_NONE, REASON_game_over, value_seat(seat));
  ShedPlay reading = PLAY_PASS;
  ShedStatus status = shed_position_check(rules, position, fault);
  if (status == SHED_OK) status = play_check(rules, position, cards, &reading, fault);
  if (status != SHED_OK) return status;
  *position = position_after(position, reading);
  if (play) *play = reading;
  return SHED_OK;
}
