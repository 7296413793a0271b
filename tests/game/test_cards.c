/* Card text, and the bit arithmetic on sets of cards. */
#include "game/cases.h"
#include "game/random.h"
#include "game/ranks.h"

#include <string.h>

static const char *const SPELLINGS[][2] = {
    {"R544", "445R"}, {"3, 4,4 ,8,10", "3448T"}, {"tjqka2rR", "TJQKA2rR"}, {"1010\t9\r\n", "9TT"}, {"", ""}};

START_TEST(spellings_read_the_same) {
  char text[SHED_CARDS_TEXT];
  ck_assert_str_eq(shed_cards_format(cards_from(SPELLINGS[_i][0]), text), SPELLINGS[_i][1]);
}
END_TEST

static const struct {
  const char *text;
  ShedStatus status;
  const char *message;
} BAD_TEXTS[] = {
    {"34x", SHED_BAD_CARD, "\"x\" is no card; the cards are 3 4 5"},
    {"3331", SHED_BAD_CARD, "\"1\" alone is an ace, a ten or a three"},
    {"3\xE7\x8E\x8B", SHED_BAD_CARD, "the character at byte 2 is no card; the cards are 3456789TJQKA2rR"},
    {"99999", SHED_BAD_DEAL, "there are five 9s; a deck has four"},
    {"RR", SHED_BAD_DEAL, "there are two big jokers; a deck has one"},
    {"3333333333333333", SHED_BAD_DEAL, "there are too many 3s; a deck has four"},
};

START_TEST(bad_text_is_refused) {
  ShedCards cards = 7;
  ShedFault fault;
  ck_assert_int_eq(shed_cards_parse(BAD_TEXTS[_i].text, &cards, &fault), BAD_TEXTS[_i].status);
  ck_assert_msg(strstr(fault.message, BAD_TEXTS[_i].message) == fault.message, "%s", fault.message);
  ck_assert_int_eq(shed_cards_parse(BAD_TEXTS[_i].text, &cards, NULL), BAD_TEXTS[_i].status);
  ck_assert_uint_eq(cards, 7);
}
END_TEST

START_TEST(text_stays_in_its_buffer) {
  char text[SHED_CARDS_TEXT];
  ck_assert_uint_eq(strlen(shed_cards_format(CARDS_DECK, text)), 54);
  ck_assert_uint_eq(strlen(shed_cards_format(UINT64_MAX, text)), SHED_CARDS_TEXT - 1);
}
END_TEST

START_TEST(bit_arithmetic_equals_counting) {
  Random random = {1};
  for (int round = 0; round < 500; round++) {
    ShedCards deck = CARDS_DECK;
    int size = random_below(&random, 55);
    ShedCards cards = random_draw(&random, &deck, size);
    ck_assert_int_eq(cards_size(cards), size);
    ShedCards rebuilt = 0;
    for (int k = 1; k <= 5; k++) {
      Ranks expected = 0;
      for (int rank = 0; rank < SHED_RANKS; rank++) expected |= (Ranks)(shed_cards_count(cards, rank) >= k) << rank;
      ck_assert_uint_eq(ranks_at_least(cards, k), expected);
      rebuilt += ranks_spread(expected);
    }
    ck_assert_uint_eq(rebuilt, cards);
  }
}
END_TEST

START_TEST(runs_stop_at_the_ace) {
  Ranks ranks = ranks_at_least(cards_from("345 9TJQKA2rR"), 1);
  ck_assert_uint_eq(ranks_spread(ranks_run_starts(ranks, 3)), cards_from("39TJQ"));
  ck_assert_uint_eq(ranks_spread(ranks_run_starts(ranks, 6)), cards_from("9"));
  ck_assert_uint_eq(ranks_run_starts(ranks, 7), 0);
}
END_TEST

TCase *cards_case(void) {
  TCase *tests = tcase_create("cards");
  tcase_add_loop_test(tests, spellings_read_the_same, 0, sizeof SPELLINGS / sizeof *SPELLINGS);
  tcase_add_loop_test(tests, bad_text_is_refused, 0, sizeof BAD_TEXTS / sizeof *BAD_TEXTS);
  tcase_add_test(tests, text_stays_in_its_buffer);
  tcase_add_test(tests, bit_arithmetic_equals_counting);
  tcase_add_test(tests, runs_stop_at_the_ace);
  return tests;
}
