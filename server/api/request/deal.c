#include "api/request/deal.h"

#include "api/notation/names.h"
#include "api/notation/seats.h"
#include "api/request/plays.h"

#include <stdio.h>

/* The deal as written: the hands, the play on the table, and the cards that are unseen or out of the game. */
enum { TABLE = SHED_MAX_SEATS, UNSEEN, PLAYED, PLACES };

static const char *const place_fields[PLACES] = {"hands.A", "hands.B", "hands.C", "last.play", "unseen", "played"};
static const char *const place_holders[PLACES] = {"A", "B", "C", "last", NULL, NULL};
static const WrittenRole place_roles[PLACES] = {WRITTEN_HAND, WRITTEN_HAND, WRITTEN_HAND,
                                                WRITTEN_PLAY, WRITTEN_PILE, WRITTEN_PILE};

/* ---- Which value is which ---- */

static bool hand_seat(const cJSON *hand, const char *key, int seat, const cJSON **values, ApiError *error) {
  if (seat == NO_SEAT || values[seat]) return json_refuse_key("hands", key, seat_names, seat != NO_SEAT, error);
  values[seat] = hand;
  return true;
}

static bool named_hands_find(const cJSON *hands, const cJSON **values, ApiError *error) {
  const cJSON *hand = NULL;
  cJSON_ArrayForEach(hand, hands) {
    int seat = seat_named(span_of(hand->string));
    if (seat != SEAT_PEASANT && !hand_seat(hand, hand->string, seat, values, error)) return false;
  }
  /* The peasants take the seats that are left. */
  cJSON_ArrayForEach(hand, hands) {
    if (seat_named(span_of(hand->string)) == SEAT_PEASANT &&
        !hand_seat(hand, hand->string, values[1] ? 2 : 1, values, error))
      return false;
  }
  return true;
}

static bool hands_find(const cJSON *hands, const cJSON **values, ShedPosition *position, ApiError *error) {
  if (cJSON_IsObject(hands)) {
    if (!named_hands_find(hands, values, error)) return false;
  } else if (cJSON_IsArray(hands) && cJSON_GetArraySize(hands) <= SHED_MAX_SEATS) {
    for (int seat = 0; seat < SHED_MAX_SEATS; seat++) values[seat] = cJSON_GetArrayItem(hands, seat);
  } else {
    return api_fail(error, hands ? API_bad_hands : API_missing_hands, "hands");
  }
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++)
    if (cJSON_IsNull(values[seat])) values[seat] = NULL;
  for (int seat = 0; seat < 2; seat++)
    if (!values[seat]) return api_fail(error, API_missing_hand, place_fields[seat], api_text("seat", seat_names[seat]));
  position->seats = values[2] ? 3 : 2;
  return true;
}

static bool last_find(const cJSON *last, const cJSON **play, ShedPosition *position, ApiError *error) {
  enum { PLAY, BY, KEYS };
  static const char *const keys[] = {"play", "by", NULL};
  const cJSON *values[KEYS];
  if (!cJSON_IsObject(last)) return api_fail(error, API_bad_last, "last");
  if (!json_members(last, "last", keys, values, error)) return false;
  if (!values[PLAY]) return api_fail(error, API_missing_last_play, "last.play");
  int by = (position->turn + position->seats - 1) % position->seats;
  if (!written_read_seat(values[BY], "last.by", &by, error)) return false;
  /* An empty list is how other tools say that there is nothing to beat. */
  if (written_is_empty_list(values[PLAY])) return true;
  *play = values[PLAY];
  position->by = (uint8_t)by;
  return true;
}

/* ---- The cards ---- */

static bool place_read(const cJSON *value, int seat, const Dialect *dialect, Written *written, ApiError *error) {
  int label = NO_SEAT;
  if (!written_read(value, dialect, written, &label, error)) return false;
  if (label != NO_SEAT && written->role == WRITTEN_PILE) return api_fail(error, API_label_on_unseen, written->field);
  if (label == NO_SEAT || seat_fits(label, seat)) return true;
  return api_fail(error, API_wrong_label, written->field, api_text("seat", seat_names[seat]));
}

/* A joker called BJ or BWJ with no partner leaves it open whether SJ or CJ is that partner. */
static bool jacks_check(const Written *written, JokerSet used, ApiError *error) {
  if (!written->jacks || (used != 1U << JOKER_BJ && used != 1U << JOKER_BWJ)) return true;
  return api_fail(error, API_jack_or_joker, written->field,
                  api_text("text", joker_spelling((JokerName)__builtin_ctz(written->jacks))));
}

/* A hand that is just "RJ" or "BJ" is one joker, or a joker and a jack. Only a second such name shows which. */
static bool hand_check(const cJSON *value, const Written *hand, JokerSet used, ApiError *error) {
  if (hand->passes) return api_fail(error, API_pass_in_hand, hand->field);
  bool doubtful = hand->names == 1U << JOKER_RJ || hand->names == 1U << JOKER_BJ;
  if (!doubtful || hand->words > 1 || hand->suits != SUITS_NONE || cJSON_IsArray(value) ||
      (used & ~hand->names) >> JOKER_SJ)
    return true;
  const char *name = joker_spelling((JokerName)__builtin_ctz(hand->names));
  return api_fail(error, API_joker_and_jack, hand->field, api_text("text", name),
                  api_text("first", (char[]){name[0], '\0'}), api_text("second", (char[]){'J', name[0], '\0'}));
}

/* Adds the ids that a position of ours lists beside its hands. Without a suited encoding they mean nothing. */
static bool listed_ids_read(const cJSON *card_ids, Written written[PLACES], ApiError *error) {
  const cJSON *lists[SHED_MAX_SEATS] = {0}, *item = NULL;
  if (!card_ids || !encoding_is_suited(written->encoding)) return true;
  bool good = cJSON_IsObject(card_ids);
  if (good && !json_members(card_ids, "card_ids", seat_names, lists, error)) return false;
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) {
    good &= !lists[seat] || cJSON_IsArray(lists[seat]);
    cJSON_ArrayForEach(item, lists[seat]) {
      int64_t id = 0;
      good &= json_is_integer(item, &id) && id >= 0 && id < CARD_IDS;
      if (good) written[seat].ids |= (CardIds)1 << id;
    }
  }
  return good || api_fail(error, API_bad_card_ids, "card_ids");
}

/* Gives every card an id, so that replies can name it: the one it came with, or else the lowest that is free. */
static bool ids_deal(const Written written[PLACES], const ShedCards cards[PLACES], ApiRequest *request,
                     ApiError *error) {
  CardIds free_ids = ((CardIds)1 << CARD_IDS) - 1;
  for (int place = 0; place < PLACES; place++) {
    CardIds repeated = written[place].ids & ~free_ids;
    if (repeated)
      return api_fail(error, API_id_dealt_twice, place_fields[place], api_number("integer", __builtin_ctzll(repeated)));
    free_ids &= ~written[place].ids;
  }
  for (int seat = 0; seat < request->position.seats; seat++) {
    free_ids |= written[seat].ids;
    request->card_ids[seat] = encoding_take(request->encoding, cards[seat], written[seat].ids, &free_ids);
  }
  return true;
}

static bool table_set(const Written *written, ShedCards cards, ApiRequest *request, ApiError *error) {
  ShedFault fault;
  if (!cards) return api_fail(error, API_last_is_pass, "last.play");
  if (shed_play_read(&request->rules, cards, &request->position.last, &fault) == SHED_OK)
    return notation_check_play(written, request->position.last, error);
  return api_fail_fault(error, &fault, "last.play");
}

static bool position_check(const ApiRequest *request, ApiError *error) {
  ShedFault fault;
  return shed_position_check(&request->rules, &request->position, &fault) == SHED_OK || api_fail_part(error, &fault);
}

/* The name that the encoding gives the small joker, or JOKER_NAMES. */
static JokerName small_joker_of(Encoding encoding) {
  if (encoding == ENCODING_RLCARD) return JOKER_B;
  return encoding == ENCODING_DOUZERO_TEXT ? JOKER_X : JOKER_NAMES;
}

/* Counts the ? of each hand, and settles the jokers that they leave in doubt. */
static bool hidden_read(const Written written[PLACES], JokerSet used, ApiRequest *request, Dialect *dialect,
                        ApiError *error) {
  bool any = false;
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) {
    const Written *hand = &written[seat];
    if (hand->hidden && !request->question->has_hidden_cards) return api_fail(error, API_hidden_cards, hand->field);
    if (hand->hidden > SHED_MAX_HAND)
      return api_fail(error, API_hand_too_large, hand->field, api_text("seat", seat_names[seat]),
                      api_number("count", hand->hidden), api_number("limit", SHED_MAX_HAND));
    request->hidden[seat] = (uint8_t)hand->hidden;
    any |= hand->hidden > 0;
  }
  JokerName small = small_joker_of(request->encoding);
  return !any || jokers_settle_unseen(used, small, !dialect->names_unseen, &dialect->jokers, error);
}

/* Too many of a rank in a pile are not worded as those of a play. */
static bool place_cards(const Written *written, int place, const Dialect *dialect, ShedCards *cards, ApiError *error) {
  if (notation_cards(written, &dialect->jokers, 0, place_holders[place], cards, error)) return true;
  if (written->role != WRITTEN_PILE || strcmp(error->fault.reason, "too_many_in_play") != 0) return false;
  ShedFault excess = error->fault;
  return api_fail_with(error, place == UNSEEN ? API_too_many_unseen : API_too_many_played, written->field,
                       excess.values, excess.value_count);
}

static bool position_read(const cJSON *const values[PLACES], const cJSON *tree, ApiRequest *request, Dialect *dialect,
                          ApiError *error) {
  SuitSurvey surveys[PLACES];
  for (int place = 0; place < PLACES; place++) surveys[place] = written_survey(values[place], place_roles[place]);
  dialect->suits = suits_of_deal(surveys, PLACES);
  Written written[PLACES];
  JokerSet used = 0;
  for (int place = 0; place < PLACES; place++) {
    written[place] = (Written){.field = place_fields[place], .encoding = request->encoding, .role = place_roles[place]};
    int seat = place == TABLE ? request->position.by : place;
    if (values[place] && !place_read(values[place], seat, dialect, &written[place], error)) return false;
    used |= written[place].names;
  }
  if (!jokers_settle(used, &dialect->jokers, error)) return false;
  if (!hidden_read(written, used, request, dialect, error)) return false;
  ShedCards cards[PLACES] = {0};
  for (int place = 0; place < PLACES; place++) {
    if (!values[place]) continue;
    if (!jacks_check(&written[place], used, error)) return false;
    if (place != TABLE && !hand_check(values[place], &written[place], used, error)) return false;
    if (!place_cards(&written[place], place, dialect, &cards[place], error)) return false;
  }
  memcpy(request->position.hands, cards, sizeof request->position.hands);
  request->unseen = cards[UNSEEN];
  request->played = cards[PLAYED];
  if (values[TABLE] && !table_set(&written[TABLE], cards[TABLE], request, error)) return false;
  bool good = request->question->has_hidden_cards ? history_read(json_field(tree, "history"), dialect, request, error)
                                                  : position_check(request, error);
  return good && listed_ids_read(json_field(tree, "card_ids"), written, error) &&
         ids_deal(written, cards, request, error);
}

bool deal_read(const cJSON *tree, bool typed, ApiRequest *request, ApiError *error) {
  const cJSON *values[PLACES] = {[UNSEEN] = json_field(tree, "unseen"), [PLAYED] = json_field(tree, "played")};
  const cJSON *last = json_field(tree, "last");
  Dialect dialect = {.integer_texts = typed && encoding_has_integers(request->encoding),
                     .names_unseen = values[UNSEEN]};
  if (!hands_find(json_field(tree, "hands"), values, &request->position, error)) return false;
  if (last && !last_find(last, &values[TABLE], &request->position, error)) return false;
  if (!position_read(values, tree, request, &dialect, error)) return false;
  request->start = request->position;
  memcpy(request->start_card_ids, request->card_ids, sizeof request->card_ids);
  return plays_make(json_field(tree, "plays"), &dialect, request, error);
}

/* ---- One hand ---- */

/* It is read as a hand beside hidden ones. No seat has a role yet, so any label will do. */
static bool lone_hand_read(const cJSON *hand, bool typed, ApiRequest *request, ApiError *error) {
  SuitSurvey survey = written_survey(hand, WRITTEN_HAND);
  Dialect dialect = {.integer_texts = typed && encoding_has_integers(request->encoding),
                     .suits = suits_of_deal(&survey, 1)};
  Written written = {.field = "hand", .encoding = request->encoding, .role = WRITTEN_HAND};
  if (!written_read(hand, &dialect, &written, &(int){NO_SEAT}, error)) return false;
  if (written.hidden) return api_fail(error, API_hidden_in_bid, written.field);
  return jokers_settle(written.names, &dialect.jokers, error) &&
         jokers_settle_unseen(written.names, small_joker_of(request->encoding), true, &dialect.jokers, error) &&
         jacks_check(&written, written.names, error) && hand_check(hand, &written, written.names, error) &&
         place_cards(&written, 0, &dialect, &request->position.hands[0], error);
}

bool deal_read_hand(const cJSON *hand, bool typed, ApiRequest *request, ApiError *error) {
  if (!hand) return api_fail(error, API_missing_bid_hand, "hand");
  request->position.seats = 1;
  if (lone_hand_read(hand, typed, request, error)) return true;
  snprintf(error->field, sizeof error->field, "hand"); /* a doubt about the jokers is put down to "hands" */
  return false;
}
