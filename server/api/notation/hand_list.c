#include "api/notation/hand_list.h"

#include "api/notation/items.h"
#include "api/notation/names.h"
#include "api/notation/seats.h"
#include "api/notation/tokens.h"

enum { LONGEST_NUMBER = 6 };

typedef struct {
  Span texts[SHED_MAX_SEATS];
  int seats[SHED_MAX_SEATS];
  int count; /* those beyond the seats are only counted */
  bool labelled;
} HandList;

static void hand_add(HandList *list, int seat, Span text) {
  if (list->count < SHED_MAX_SEATS) {
    list->texts[list->count] = text;
    list->seats[list->count] = seat;
  }
  list->count++;
}

/* ---- What could be read in two ways ---- */

static bool digits_skip(Span *text) {
  int count = 0;
  while (span_skip_any(text, U"0123456789")) count++;
  return count > 0 && count <= LONGEST_NUMBER;
}

/* Steps over the number of a line in a list: "2)", "(2) " or "2. ". A mark that comes again is one between cards. */
static bool number_skip(Span *text, ApiError *error) {
  Span rest = *text;
  bool bracketed = span_skip(&rest, "(");
  if (!digits_skip(&rest)) return true;
  const char32_t mark[] = {span_take(&rest), 0};
  if (!character_is_any(mark[0], bracketed ? U")" : U").、") ||
      (span_has_any(rest, mark) && (bracketed || mark[0] != ')')))
    return true;
  Span number = {text->start, rest.start};
  if (span_skip_spaces(&rest) || (mark[0] == ')' && !bracketed)) {
    *text = rest;
    return true;
  }
  if (word_is_one_card(item_take(&rest, CUT_AT_SPACES))) return true;
  return api_fail(error, API_line_number_or_card, "hands", api_quote(number));
}

static bool split_refuse(Span hand, ApiError *error) {
  return api_fail(error, API_one_hand_or_two, "hands", api_quote(hand));
}

/* In "445R / 3448T 567" the space could stand between two hands. In "3 4 / 5" it is plainly one between cards. */
static bool space_check(Span spaced, Span other, ApiError *error) {
  Span rest = spaced, first = item_take(&rest, CUT_AT_SPACES), second = item_take(&rest, CUT_AT_SPACES);
  if (span_is_empty(second) || !span_is_empty(rest) || items_have_cut(other, CUT_AT_SPACES)) return true;
  if (character_is_any(span_last(first), COMMAS) || (word_is_one_card(first) && word_is_one_card(second))) return true;
  return split_refuse(spaced, error);
}

/* In "3/4 5/6" either the marks or the spaces could stand between the hands. */
static bool marks_check(Span text, ApiError *error) {
  int words = 0, marked = 0;
  for (Span rest = text; !span_is_empty(rest); words++)
    marked += items_have_cut(items_trim(item_take(&rest, CUT_AT_SPACES)), CUT_AT_MARKS);
  if (words == 1 || words > SHED_MAX_SEATS || marked < words - 1) return true;
  return api_fail(error, API_marks_or_spaces, "hands", api_quote(text));
}

/* The seat whose letter stands apart at the start of a hand, as in "A 445R" or "(B) 38". */
static int letter_seat(Span hand) {
  Word first, second;
  word_take(&hand, &first);
  return word_take(&hand, &second) && !span_has_any(second.gap, COMMAS) ? seat_named(first.text) : NO_SEAT;
}

/* In "A 445R / B 3448T" the letters are labels with no colon, or an ace and a joker. */
static bool letters_check(const HandList *list, ApiError *error) {
  int first = letter_seat(list->texts[0]), second = letter_seat(list->texts[1]);
  if (!(first == 0 && second == 1) && !(first == 1 && second == 0)) return true;
  return api_fail(error, API_seats_or_cards, "hands");
}

/* ---- The ways to tell hands apart, from the plainest down ---- */

static bool labels_cut(Span text, HandList *list, ApiError *error) {
  list->labelled = true;
  Span stray = items_trim(seat_label_seek(&text));
  if (!span_is_empty(stray)) return api_fail(error, API_missing_label, "hands", api_quote(stray));
  while (!span_is_empty(text)) {
    int seat = seat_label_take(&text);
    hand_add(list, seat, items_trim(seat_label_seek(&text)));
  }
  for (int i = 0; i < 2 && list->count == 2; i++)
    if (list->seats[i] == SEAT_PEASANT && !space_check(list->texts[i], list->texts[1 - i], error)) return false;
  return true;
}

static void items_cut(Span text, Cut cut, HandList *list) {
  while (!span_is_empty(text)) hand_add(list, list->count, item_take(&text, cut));
}

static bool marks_cut(Span text, HandList *list, ApiError *error) {
  items_cut(text, CUT_AT_MARKS, list);
  /* A plays alone, so only the other side could be two hands. */
  return marks_check(text, error) && (list->count != 2 || space_check(list->texts[1], list->texts[0], error));
}

static bool tabs_cut(Span text, HandList *list, ApiError *error) {
  items_cut(text, CUT_AT_BREAKS, list);
  return list->count != 2 ||
         (space_check(list->texts[0], list->texts[1], error) && space_check(list->texts[1], list->texts[0], error));
}

/* In "3, 4, 5" the spaces are within one hand. */
static bool spaces_cut(Span text, HandList *list, ApiError *error) {
  Span inside = items_unwrap(text);
  if (span_first(inside) == '[') text = inside;
  while (!span_is_empty(text)) {
    Span hand = item_take(&text, CUT_AT_SPACES);
    if (!span_is_empty(text) && (character_is_any(span_last(hand), COMMAS DASHES U"+") ||
                                 character_is_any(span_first(text), COMMAS DASHES U"+")))
      return api_fail(error, API_space_beside_comma, "hands");
    hand_add(list, list->count, hand);
  }
  return true;
}

/* True if two or three lines have no other mark than semicolons between single cards. */
static bool lines_are_hands(Span text) {
  int count = 0;
  for (; !span_is_empty(text); count++) {
    Span line = item_take(&text, CUT_AT_BREAKS);
    if (items_have_cut(line, CUT_AT_MARKS) &&
        (words_of_one_card(line) < 2 || span_has_any(line, U"/|") || span_first(line) == ';' || span_last(line) == ';'))
      return false;
  }
  return count > 1 && count <= SHED_MAX_SEATS;
}

static bool hands_cut(Span text, HandList *list, ApiError *error) {
  if (span_has_only(text, RANK_LETTERS " ")) { /* most lines are, and have nothing else to look for */
    items_cut(text, CUT_AT_SPACES, list);
    return true;
  }
  bool has_line_end = span_has_any(text, U"\n");
  text = items_trim(text);
  if (!number_skip(&text, error)) return false;
  Span unknown = seat_label_unknown(text);
  if (!span_is_empty(unknown)) return api_fail(error, API_unknown_label, "hands", api_quote(unknown));
  if (seat_label_seek(&(Span){text.start, text.end}).end != text.end) return labels_cut(text, list, error);
  if (items_have_cut(text, CUT_AT_MARKS) && !(has_line_end && lines_are_hands(text)))
    return marks_cut(text, list, error);
  if (has_line_end) {
    items_cut(text, CUT_AT_BREAKS, list);
    return true;
  }
  return (items_have_cut(text, CUT_AT_BREAKS) ? tabs_cut : spaces_cut)(text, list, error);
}

bool hand_list_read(Span text, cJSON *hands, ApiError *error) {
  HandList list = {0};
  if (!hands_cut(text, &list, error)) return false;
  if (list.count < 2 || list.count > SHED_MAX_SEATS)
    return api_fail(error, API_hand_count, "hands", api_number("count", list.count));
  if (!list.labelled && !letters_check(&list, error)) return false;
  for (int i = 0; i < list.count; i++) {
    if (items_have_cut(list.texts[i], CUT_AT_BREAKS)) return split_refuse(list.texts[i], error);
    const char *key = list.seats[i] == SEAT_PEASANT ? "peasant" : seat_names[list.seats[i]];
    if (!json_add(hands, key, json_string(list.texts[i]), error)) return false;
  }
  return true;
}

bool hand_list_read_one(Span text, cJSON *object, ApiError *error) {
  text = items_trim(text);
  return number_skip(&text, error) && json_add(object, "hand", json_string(text), error);
}
