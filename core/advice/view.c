/* Checks views from outside, and makes plays in them. The game's own checks do most of it, on a stand-in layout. */
#include "advice/view.h"

#include "game/cards.h"
#include "game/fault.h"
#include "game/generate.h"
#include "game/position.h"

static int history_length(const ShedView *view) {
  return view->history_length < SHED_MAX_TURNS ? view->history_length : SHED_MAX_TURNS;
}

ShedCards shed_view_rest(const ShedView *view) {
  ShedCards rest = view->history_length ? CARDS_DECK : cards_less(CARDS_DECK, view->position.last.cards);
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) rest = cards_less(rest, view->position.hands[seat]);
  for (int i = 0; i < history_length(view); i++)
    if (view->history[i]) rest = cards_less(rest, view->history[i]);
  return rest;
}

ShedSide shed_view_finished(const ShedView *view) {
  ShedPosition sizes = {.seats = view->position.seats};
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) sizes.hands[seat] = view->position.hands[seat] | view->hidden[seat];
  return position_finished(&sizes);
}

Ranks view_ranks_gone(const ShedRules *rules, const ShedView *view, int seat) {
  Ranks gone = 0;
  for (int i = 0; i < view->history_length && !rules->split; i++)
    if (view_seat_at(view, i) == seat) gone |= ranks_at_least(view->history[i], 1);
  return gone;
}

/* Gives a card of `stock` to each hand that names none but is not empty, so that the game's checks accept it. */
static ShedPosition stand_in(const ShedView *view, ShedPosition position, ShedCards stock) {
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) {
    if (position.hands[seat] || !view->hidden[seat] || !stock) continue;
    position.hands[seat] = shed_card(ranks_lowest(ranks_at_least(stock, 1)));
    stock -= position.hands[seat];
  }
  return position;
}

static ShedStatus hands_check(const ShedRules *rules, const ShedView *view, ShedFault *fault) {
  const ShedPosition *named = &view->position;
  ShedCards stock = cards_less(CARDS_DECK, named->last.cards);
  int hidden = 0;
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) {
    stock = cards_less(stock, named->hands[seat]);
    hidden += view->hidden[seat];
    if (view->hidden[seat] && view_size(view, seat) > SHED_MAX_HAND)
      return FAULT(fault, (ShedPart)(SHED_PART_HAND_A + seat), REASON_hand_too_large, value_seat(seat),
                   value_number("count", view_size(view, seat)), value_number("limit", SHED_MAX_HAND));
  }
  if (hidden > cards_size(stock))
    return FAULT(fault, SHED_PART_HANDS, REASON_too_few_unseen, value_number("count", hidden),
                 value_number("limit", cards_size(stock)));
  ShedPosition position = stand_in(view, *named, stock);
  return shed_position_check(rules, &position, fault);
}

/* Replays the history from its first play, which has to end in the view's own trick. */
static ShedStatus history_check(const ShedRules *rules, const ShedView *view, ShedFault *fault) {
  if (view->history_length > SHED_MAX_TURNS)
    return FAULT(fault, SHED_PART_HISTORY, REASON_history_too_long, value_number("limit", SHED_MAX_TURNS));
  const ShedPosition *now = &view->position;
  ShedCards left = CARDS_DECK - now->hands[0] - now->hands[1] - now->hands[2];
  ShedPosition trick = {.seats = now->seats, .turn = (uint8_t)view_seat_at(view, 0)};
  for (int i = 0; i < view->history_length; i++) {
    ShedPlay play = PLAY_PASS;
    ShedCards cards = view->history[i];
    if (cards && shed_play_read(rules, cards, &play, fault) != SHED_OK) {
      if (fault) fault->part = SHED_PART_HISTORY;
      return SHED_ILLEGAL_PLAY;
    }
    if (position_on_lead(&trick) && !cards)
      return FAULT(fault, SHED_PART_HISTORY, REASON_history_passes_on_lead, value_number("index", i));
    if (!position_on_lead(&trick) && cards && !play_beats(play, trick.last))
      return FAULT(fault, SHED_PART_HISTORY, REASON_history_does_not_beat, value_number("index", i),
                   value_cards("cards", cards), value_cards("last", trick.last.cards));
    Ranks excess = cards_beyond(cards, left);
    if (excess) {
      int rank = ranks_lowest(excess);
      int count = shed_cards_count(CARDS_DECK - left, rank) + shed_cards_count(cards, rank);
      return FAULT(fault, SHED_PART_HISTORY, REASON_too_many_in_history, value_number("count", count),
                   value_rank(rank));
    }
    left -= cards;
    trick = position_after(&trick, play);
  }
  if (!view->history_length || (trick.last.cards == now->last.cards && trick.by == now->by)) return SHED_OK;
  return FAULT(fault, SHED_PART_HISTORY, REASON_history_misses_last);
}

/* By Hall's theorem there is a layout if each set of seats has enough unseen cards that one of them may hold. */
static ShedStatus unseen_check(const ShedRules *rules, const ShedView *view, ShedFault *fault) {
  ShedStatus status = cards_check(view->unseen, "", SHED_PART_UNSEEN, fault);
  if (status != SHED_OK) return status;
  ShedCards rest = shed_view_rest(view);
  Ranks excess = cards_beyond(view->unseen, rest);
  if (excess) {
    int rank = ranks_lowest(excess);
    int count = shed_cards_count(CARDS_DECK - rest, rank) + shed_cards_count(view->unseen, rank);
    return FAULT(fault, SHED_PART_UNSEEN, REASON_too_many_unseen, value_number("count", count), value_rank(rank));
  }
  for (unsigned seats = (1U << view->position.seats) - 1; seats; seats--) {
    Ranks gone = RANKS_ALL;
    int hidden = 0;
    for (int seat = 0; seat < view->position.seats; seat++) {
      if (!(seats >> seat & 1)) continue;
      gone &= view_ranks_gone(rules, view, seat);
      hidden += view->hidden[seat];
    }
    int unseen = cards_size(view->unseen & ~(ranks_spread(gone) * 15));
    if (hidden > unseen)
      return FAULT(fault, SHED_PART_UNSEEN, REASON_too_few_unseen, value_number("count", hidden),
                   value_number("limit", unseen));
  }
  return SHED_OK;
}

ShedStatus shed_view_check(const ShedRules *rules, const ShedView *view, ShedFault *fault) {
  ShedStatus status = hands_check(rules, view, fault);
  if (status == SHED_OK) status = history_check(rules, view, fault);
  return status == SHED_OK ? unseen_check(rules, view, fault) : status;
}

ShedStatus shed_view_check_turn(const ShedView *view, ShedFault *fault) {
  int turn = view->position.turn;
  if (turn >= SHED_MAX_SEATS || !view->hidden[turn]) return SHED_OK;
  return FAULT(fault, (ShedPart)(SHED_PART_HAND_A + turn), REASON_hidden_on_turn, value_seat(turn));
}

void view_read_history(const ShedRules *rules, const ShedView *view, ShedStep steps[SHED_MAX_TURNS]) {
  for (int i = 0; i < view->history_length; i++) {
    steps[i] = (ShedStep){PLAY_PASS, (uint8_t)view_seat_at(view, i)};
    if (view->history[i]) shed_play_read(rules, view->history[i], &steps[i].play, NULL);
  }
}

size_t shed_view_choices(const ShedRules *rules, const ShedView *view) {
  const ShedPosition *at = &view->position;
  return generate_plays(rules, at->hands[at->turn], at->last, 0, NULL, 0) + !position_on_lead(at);
}

void view_advance(ShedView *view, ShedPlay play) {
  ShedPosition *position = &view->position;
  /* A history starts with a play, so one that starts in mid-trick takes in the trick so far. */
  if (!view->history_length && !position_on_lead(position))
    for (int seat = position->by; seat != position->turn; seat = (seat + 1) % position->seats)
      view->history[view->history_length++] = seat == position->by ? position->last.cards : 0;
  assert(view->history_length < SHED_MAX_TURNS);
  view->history[view->history_length++] = play.cards;

  ShedCards revealed = cards_less(play.cards, position->hands[position->turn]);
  view->unseen -= revealed;
  view->hidden[position->turn] -= (uint8_t)cards_size(revealed);
  position->hands[position->turn] += revealed;
  *position = position_after(position, play);
}

/* Checks that the hidden cards of the seat on turn can be `revealed`. */
static ShedStatus revealed_check(const ShedRules *rules, const ShedView *view, ShedCards cards, ShedCards revealed,
                                 ShedFault *fault) {
  int seat = view->position.turn;
  if (cards_size(revealed) > view->hidden[seat])
    return FAULT(fault, SHED_PART_NONE, REASON_too_few_hidden, value_seat(seat), value_cards("cards", cards),
                 value_number("count", cards_size(revealed)), value_number("limit", view->hidden[seat]));
  ShedCards stock = view->unseen & ~(ranks_spread(view_ranks_gone(rules, view, seat)) * 15);
  Ranks missing = cards_beyond(revealed, stock);
  if (!missing) return SHED_OK;
  int rank = ranks_lowest(missing);
  int most = shed_cards_count(stock + view->position.hands[seat], rank);
  return FAULT(fault, SHED_PART_NONE, REASON_not_unseen, value_seat(seat), value_cards("cards", cards),
               value_number("count", most), value_rank(rank));
}

ShedStatus shed_view_play(const ShedRules *rules, ShedView *view, ShedCards cards, ShedFault *fault) {
  ShedPosition position = view->position;
  ShedCards revealed = 0;
  ShedPlay play = PLAY_PASS;
  /* In a finished game, shed_position_play has the reason. */
  ShedStatus status = shed_view_finished(view) == SHED_UNKNOWN ? shed_view_check(rules, view, fault) : SHED_OK;
  if (status == SHED_OK && cards && shed_view_finished(view) == SHED_UNKNOWN && view->hidden[position.turn]) {
    revealed = cards_less(cards, position.hands[position.turn]);
    status = shed_play_read(rules, cards, &play, fault);
    if (status == SHED_OK) status = revealed_check(rules, view, cards, revealed, fault);
    position.hands[position.turn] += revealed;
  }
  if (status != SHED_OK) return status;
  position = stand_in(view, position, view->unseen - revealed);
  status = shed_position_play(rules, &position, cards, &play, fault);
  if (status != SHED_OK) return status;

  /* Without splitting, a play may leave too few cards that the seat can still hold. */
  ShedView next = *view;
  view_advance(&next, play);
  if (!rules->split && unseen_check(rules, &next, NULL) != SHED_OK)
    return FAULT(fault, SHED_PART_NONE, REASON_leaves_too_few_unseen, value_cards("cards", cards));
  *view = next;
  return SHED_OK;
}
