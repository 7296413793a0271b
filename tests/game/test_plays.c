/* The generator and the reader, against known counts and against the naive lister. */
#include "game/cases.h"
#include "game/generate.h"
#include "naive/naive.h"
#include "naive/positions.h"

#include <stdlib.h>

enum { MOST_PLAYS = 30000 };

typedef struct {
  ShedPlay plays[MOST_PLAYS];
  size_t count;
} List;

static List found, expected;

static int play_compare(const void *left, const void *right) {
  ShedCards a = ((const ShedPlay *)left)->cards, b = ((const ShedPlay *)right)->cards;
  return (a > b) - (a < b);
}

static bool plays_equal(ShedPlay a, ShedPlay b) {
  return a.cards == b.cards && a.kind == b.kind && a.rank == b.rank && a.length == b.length;
}

static const ShedPlay *expected_find(ShedCards cards) {
  ShedPlay wanted = {.cards = cards};
  return bsearch(&wanted, expected.plays, expected.count, sizeof wanted, play_compare);
}

static void expected_list(const ShedRules *rules, const ShedPosition *position) {
  expected.count = naive_legal_plays(rules, position, expected.plays, MOST_PLAYS);
  qsort(expected.plays, expected.count, sizeof(ShedPlay), play_compare);
}

/* The same plays, and no two of them with the same cards. */
static bool found_as_expected(void) {
  qsort(found.plays, found.count, sizeof(ShedPlay), play_compare);
  for (size_t i = 0; i < found.count; i++)
    if (!plays_equal(found.plays[i], expected.plays[i]) || (i && found.plays[i].cards == found.plays[i - 1].cards))
      return false;
  return found.count == expected.count;
}

static const struct {
  const char *rules;
  size_t plays;
} DECKS[] = {{"1", 15},          {"2", 15},          {"3", 54},           {"4", 2589},
             {"5", 2590},        {"6", 2590},        {"standard", 27471}, {"pagat", 12654},
             {"douzero", 28946}, {"botzone", 13550}, {"openspiel", 25287}};

START_TEST(a_deck_has_the_known_plays) {
  ShedRules rules = rules_from(DECKS[_i].rules);
  found.count = generate_plays(&rules, CARDS_DECK, PLAY_PASS, 0, found.plays, MOST_PLAYS);
  ck_assert_uint_eq(found.count, DECKS[_i].plays);
  expected_list(&rules, &(ShedPosition){.hands = {CARDS_DECK}});
  ck_assert(found_as_expected());

  size_t read_back = 0;
  for (size_t i = 0; i < found.count; i++) {
    ShedPlay play;
    read_back +=
        shed_play_read(&rules, found.plays[i].cards, &play, NULL) == SHED_OK && plays_equal(play, found.plays[i]);
  }
  ck_assert_uint_eq(read_back, found.count);
}
END_TEST

START_TEST(each_kind_has_the_known_plays) {
  static const size_t counts[SHED_KINDS] = {0, 15, 13, 13, 0, 182, 156, 1326, 858, 36, 52, 45, 21822, 2939, 13, 1};
  for (int kind = SHED_SOLO; kind < SHED_KINDS; kind++) {
    ShedRules rules = rules_from("standard");
    rules.kinds &= KIND_BIT(kind);
    ck_assert_uint_eq(generate_plays(&rules, CARDS_DECK, PLAY_PASS, 0, NULL, 0), counts[kind]);
  }
}
END_TEST

START_TEST(legal_plays_equal_the_naive_ones) {
  Random random = {2};
  uint32_t kinds_followed = 0;
  for (int round = 0; round < 30000; round++) {
    ShedRules rules = random_rules(&random);
    ShedPosition position = random_position(&random, &rules, 2 + round % 2, 1 + round % SHED_MAX_HAND);
    found.count = shed_legal_plays(&rules, &position, found.plays, MOST_PLAYS);
    bool pass_in_place = found.count && (found.plays[found.count - 1].cards == 0) == (position.last.cards != 0);
    expected_list(&rules, &position);
    if (!pass_in_place || !found_as_expected()) ck_abort_msg("the plays differ in round %d", round);
    kinds_followed |= KIND_BIT(position.last.kind);
  }
  ck_assert_uint_eq(kinds_followed, KIND_BIT(SHED_KINDS) - 1);
}
END_TEST

START_TEST(a_short_buffer_is_not_overrun) {
  ShedRules rules = rules_from("standard");
  ShedPosition position = deal_following(&rules, deal_from("5678 3"), 0, "4", 1);
  ShedPlay plays[3] = {0};
  ck_assert_uint_eq(shed_legal_plays(&rules, &position, plays, 2), 5);
  ck_assert(plays[1].cards && !plays[2].cards);
  ck_assert_uint_eq(shed_legal_plays(&rules, &position, NULL, 0), 5);
}
END_TEST

static bool positions_equal(const ShedPosition *a, const ShedPosition *b) {
  return a->hands[0] == b->hands[0] && a->hands[1] == b->hands[1] && a->hands[2] == b->hands[2] &&
         plays_equal(a->last, b->last) && a->seats == b->seats && a->turn == b->turn && a->by == b->by;
}

/* A legal choice, as it is or with one card more or less; or any few cards of the hand. */
static ShedCards random_attempt(Random *random, ShedCards hand) {
  if (random_below(random, 4) == 0) return random_draw(random, &hand, random_below(random, 13));
  ShedCards cards = expected.plays[random_below(random, (int)expected.count)].cards;
  if (random_below(random, 2)) random_draw(random, &cards, 1);
  ShedCards rest = (random_below(random, 4) ? hand : CARDS_DECK) - cards;
  return cards + random_draw(random, &rest, random_below(random, 2));
}

START_TEST(just_the_legal_plays_are_accepted) {
  Random random = {3};
  for (int round = 0; round < 10000; round++) {
    ShedRules rules = random_rules(&random);
    ShedPosition position = random_position(&random, &rules, 2 + round % 2, 1 + round % SHED_MAX_HAND);
    expected_list(&rules, &position);
    for (int attempt = 0; attempt < 20; attempt++) {
      ShedCards cards = random_attempt(&random, position.hands[position.turn]);
      const ShedPlay *legal = expected_find(cards);
      ShedPosition wanted = legal ? naive_after(&position, *legal) : position;
      ShedPosition next = position;
      ShedFault fault = {0};
      ShedStatus status = shed_position_play(&rules, &next, cards, NULL, &fault);
      if (status != (legal ? SHED_OK : SHED_ILLEGAL_PLAY) || !positions_equal(&next, &wanted) ||
          (!legal && !fault.message[0]))
        ck_abort_msg("round %d, attempt %d: %s", round, attempt, fault.message);
    }
  }
}
END_TEST

/* Whether the play's kickers skip a loose rank of their size in favour of a higher one. */
static bool skips_a_loose_kicker(ShedCards hand, ShedPlay play, Ranks loose) {
  int width = KIND_SHAPES[play.kind].kicker_width;
  bool skipped = false;
  for (int rank = 0; rank < SHED_RANKS && width; rank++) {
    if (!ranks_has(loose, rank) || shed_cards_count(hand, rank) != width) continue;
    if (skipped && shed_cards_count(play.cards, rank)) return true;
    skipped |= !shed_cards_count(play.cards, rank);
  }
  return false;
}

START_TEST(loose_kickers_are_taken_lowest_first) {
  Random random = {4};
  size_t filtered = 0;
  for (int round = 0; round < 10000; round++) {
    ShedRules rules = random_rules(&random);
    ShedPosition position = random_position(&random, &rules, 2, 8 + round % 20);
    ShedCards hand = position.hands[position.turn];
    Ranks loose = (Ranks)(random_next(&random) | (round % 2 ? 0 : RANKS_ALL)) & RANKS_ALL;
    expected_list(&rules, &position);
    size_t kept = 0;
    for (size_t i = 0; i < expected.count; i++) {
      bool skips = skips_a_loose_kicker(hand, expected.plays[i], loose);
      filtered += skips;
      if (!skips && expected.plays[i].cards) expected.plays[kept++] = expected.plays[i];
    }
    expected.count = kept;
    found.count = generate_plays(&rules, hand, position.last, loose, found.plays, MOST_PLAYS);
    if (!found_as_expected()) ck_abort_msg("the plays differ in round %d", round);
  }
  ck_assert_uint_gt(filtered, 10000);
}
END_TEST

TCase *plays_case(void) {
  TCase *tests = tcase_create("plays");
  tcase_add_loop_test(tests, a_deck_has_the_known_plays, 0, sizeof DECKS / sizeof *DECKS);
  tcase_add_test(tests, each_kind_has_the_known_plays);
  tcase_add_test(tests, legal_plays_equal_the_naive_ones);
  tcase_add_test(tests, a_short_buffer_is_not_overrun);
  tcase_add_test(tests, just_the_legal_plays_are_accepted);
  tcase_add_test(tests, loose_kickers_are_taken_lowest_first);
  return tests;
}
