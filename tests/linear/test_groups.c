/* shed_solve_groups: Rule 2 beyond the ranks and sizes of a deck. */
#include "cases.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CARDS = 1024, MOST_SEARCHED_GROUPS = 19 };

typedef struct Deal {
  uint32_t ranks[2][MOST_CARDS];
  size_t sizes[2];
  uint32_t next_rank;
} Deal;

static void deal_add_rank(Deal *deal, int of_x, int of_y) {
  for (int i = 0; i < of_x; i++) deal->ranks[0][deal->sizes[0]++] = deal->next_rank;
  for (int i = 0; i < of_y; i++) deal->ranks[1][deal->sizes[1]++] = deal->next_rank;
  deal->next_rank += 1000;
}

static void deal_add_word(Deal *deal, const char *word, int size) {
  for (; *word; word++) deal_add_rank(deal, *word == 'o' ? 0 : size, *word == 'x' ? 0 : size);
}

static ShedGroupsVerdict deal_verdict(const Deal *deal, int turn, const ShedGroup *table) {
  ShedGroupsVerdict verdict;
  ShedSolos mover = {deal->ranks[turn], deal->sizes[turn]}, other = {deal->ranks[1 - turn], deal->sizes[1 - turn]};
  ck_assert_int_eq(shed_solve_groups(mover, other, table && table->size ? table : NULL, &verdict, NULL), SHED_OK);
  return verdict;
}

/* The group that holds the card at this index. */
static ShedGroup deal_group(const Deal *deal, int seat, size_t index) {
  ShedGroup group = {deal->ranks[seat][index], 0};
  for (size_t i = 0; i < deal->sizes[seat]; i++) group.size += deal->ranks[seat][i] == group.rank;
  return group;
}

static bool group_beats(ShedGroup group, ShedGroup table) {
  return !table.size || (group.size == table.size && group.rank > table.rank);
}

/* ---- A plain search, for more ranks than the naive solver takes ---- */

typedef struct Plain {
  ShedGroup groups[MOST_SEARCHED_GROUPS];
  int count;
  uint32_t of_seat[2];
  uint64_t *known, *wins; /* for each set of groups left, a bit for each turn and table */
} Plain;

/* `table` is the index of a group, or the count of groups on lead. */
static bool plain_wins(Plain *plain, uint32_t left, int turn, int table) {
  if (!(left & plain->of_seat[1 - turn])) return false;
  uint64_t bit = 1ULL << (2 * table + turn);
  if (plain->known[left] & bit) return plain->wins[left] & bit;
  bool leads = table == plain->count, wins = false;
  for (int i = 0; i < plain->count && !wins; i++)
    if ((left & plain->of_seat[turn]) >> i & 1 && (leads || group_beats(plain->groups[i], plain->groups[table])))
      wins = !plain_wins(plain, left - (1U << i), 1 - turn, i);
  wins = wins || (!leads && !plain_wins(plain, left, 1 - turn, plain->count));
  plain->known[left] |= bit;
  plain->wins[left] |= wins ? bit : 0;
  return wins;
}

static Plain plain_of(const Deal *deal) {
  Plain plain = {0};
  for (int seat = 0; seat < 2; seat++)
    for (size_t i = 0; i < deal->sizes[seat]; i += plain.groups[plain.count++].size) {
      ck_assert_int_lt(plain.count, MOST_SEARCHED_GROUPS);
      plain.groups[plain.count] = deal_group(deal, seat, i);
      plain.of_seat[seat] |= 1U << plain.count;
    }
  plain.known = calloc((size_t)2 << plain.count, sizeof *plain.known);
  ck_assert_ptr_nonnull(plain.known);
  plain.wins = plain.known + ((size_t)1 << plain.count);
  return plain;
}

static void verdict_check(Plain *plain, ShedGroupsVerdict verdict, uint32_t left, int table) {
  ck_assert_int_eq(verdict.winner, plain_wins(plain, left, 0, table) ? SHED_SIDE_A : SHED_SIDE_B);
  if (verdict.winner != SHED_SIDE_A) return;
  int play = 0;
  while (play < plain->count && memcmp(&plain->groups[play], &verdict.play, sizeof verdict.play) != 0) play++;
  if (play == plain->count) {
    ck_assert(verdict.play.size == 0 && table != plain->count);
  } else {
    ck_assert(plain->of_seat[0] >> play & 1);
    ck_assert(table == plain->count || group_beats(verdict.play, plain->groups[table]));
    left -= 1U << play;
  }
  ck_assert(!plain_wins(plain, left, 1, play));
}

static void deal_remove(Deal *deal, int seat, ShedGroup group) {
  size_t kept = 0;
  for (size_t i = 0; i < deal->sizes[seat]; i++)
    if (deal->ranks[seat][i] != group.rank) deal->ranks[seat][kept++] = deal->ranks[seat][i];
  ck_assert_uint_eq(kept + group.size, deal->sizes[seat]);
  deal->sizes[seat] = kept;
}

/* Each deal is checked on lead, and after each of the other hand's leads. */
START_TEST(more_ranks_than_a_deck_has_are_decided_as_by_search) {
  static const char *const LETTERS[] = {"x", "o", "x", "o", "x", "o", "x", "o", "x", "o", "x", "o", "x", "o", "="};
  Random random = {2};
  for (int round = 0; round < 14; round++) {
    Deal deal = {0};
    deal_add_word(&deal, round % 2 ? "xo" : "ox", 1 + round % 4);
    for (int groups = 2; groups < MOST_SEARCHED_GROUPS - 1;) {
      const char *letter = LETTERS[random_below(&random, sizeof LETTERS / sizeof *LETTERS)];
      deal_add_word(&deal, letter, random_below(&random, 1 + round % 7) ? 1 : 2);
      groups += *letter == '=' ? 2 : 1;
    }
    Plain plain = plain_of(&deal);
    uint32_t all = plain.of_seat[0] | plain.of_seat[1];
    verdict_check(&plain, deal_verdict(&deal, 0, NULL), all, plain.count);
    for (int lead = 0; lead < plain.count; lead++) {
      if (!(plain.of_seat[1] >> lead & 1)) continue;
      Deal after = deal;
      deal_remove(&after, 1, plain.groups[lead]);
      if (after.sizes[1]) verdict_check(&plain, deal_verdict(&after, 0, &plain.groups[lead]), all - (1U << lead), lead);
    }
    free(plain.known);
  }
}
END_TEST

/* ---- Beyond any search ---- */

/* A deal that is close: pairs of one lead each are added until the next would turn the verdict. */
static Deal deal_close(Random *random) {
  Deal deal = {0};
  for (int rank = 0; rank < 100; rank++) {
    int of_x = random_below(random, 3) ? random_below(random, 2) : random_below(random, 3);
    deal_add_rank(&deal, of_x, of_x && random_below(random, 2) ? 0 : 1 + (random_below(random, 4) == 0));
  }
  ShedSide first = deal_verdict(&deal, 0, NULL).winner;
  for (Deal next = deal; deal_verdict(&next, 0, NULL).winner == first;
       deal_add_word(&next, first == SHED_SIDE_A ? "xo" : "ox", 3)) {
    deal = next;
    if (deal.sizes[0] + 3 > MOST_CARDS || deal.sizes[1] + 3 > MOST_CARDS) break;
  }
  return deal;
}

START_TEST(large_hands_are_played_out_as_promised) {
  Random random = {3};
  for (int game = 0; game < 40; game++) {
    Deal deal = deal_close(&random);
    int winner = deal_verdict(&deal, 0, NULL).winner == SHED_SIDE_B, turn = 0;
    for (ShedGroup table = {0}; deal.sizes[1 - turn]; turn = 1 - turn) {
      ShedGroupsVerdict verdict = deal_verdict(&deal, turn, &table);
      ck_assert_int_eq(verdict.winner, turn == winner ? SHED_SIDE_A : SHED_SIDE_B);
      ShedGroup play = verdict.play;
      for (size_t i = 0; turn != winner && i < deal.sizes[turn] && !play.size; i++) {
        ShedGroup group = deal_group(&deal, turn, i);
        if (group_beats(group, table) && (random_below(&random, 4) || (!table.size && i + 1 == deal.sizes[turn])))
          play = group;
      }
      ck_assert(play.size ? group_beats(play, table) : table.size);
      if (play.size) deal_remove(&deal, turn, play);
      table = play;
    }
    ck_assert_int_eq(1 - turn, winner);
  }
}
END_TEST

/* The shortest race that is in doubt. Y may have a half there, which matters only if X needs a bonus of two halves. */
START_TEST(a_verdict_that_rests_on_an_unproved_half_is_unknown) {
  static const struct {
    const char *pairs, *trios;
    ShedSide winner;
  } CONTEXTS[] = {
      {"", "", SHED_SIDE_B}, {"xo", "", SHED_SIDE_B}, {"oxo", "ooxx", SHED_SIDE_A}, {"xo", "oox", SHED_UNKNOWN}};
  Deal deal = {0};
  deal_add_word(&deal, "xxxx==oooo=xxx==", 1);
  deal_add_word(&deal, CONTEXTS[_i].pairs, 2);
  deal_add_word(&deal, CONTEXTS[_i].trios, 3);
  ck_assert_int_eq(deal_verdict(&deal, 0, NULL).winner, CONTEXTS[_i].winner);
}
END_TEST

START_TEST(bad_hands_are_refused_with_the_cause) {
  ShedSolos trio = {(uint32_t[]){7, 7, 7}, 3}, solo = {(uint32_t[]){7}, 1}, unsorted = {(uint32_t[]){5, 4}, 2};
  ShedGroupsVerdict verdict;
  ShedFault fault;
  ck_assert_int_eq(shed_solve_groups(trio, solo, NULL, &verdict, &fault), SHED_OK);
  ck_assert_int_eq(shed_solve_groups(trio, trio, NULL, &verdict, &fault), SHED_BAD_DEAL);
  ck_assert_str_eq(fault.message, "the hands hold 6 cards of rank 7; a rank has four");
  ck_assert_int_eq(shed_solve_groups(trio, solo, &(ShedGroup){1, 5}, &verdict, &fault), SHED_BAD_DEAL);
  ck_assert_str_eq(fault.message, "the group to beat has 5 cards; a group has one to four");
  ck_assert_int_eq(shed_solve_groups(trio, solo, &(ShedGroup){1, 0}, &verdict, NULL), SHED_BAD_DEAL);
  ck_assert_int_eq(shed_solve_groups(trio, unsorted, NULL, &verdict, &fault), SHED_BAD_DEAL);
  ck_assert_int_eq(fault.part, SHED_PART_HAND_B);
  ck_assert_int_eq(shed_solve_groups((ShedSolos){0}, solo, NULL, &verdict, &fault), SHED_BAD_DEAL);
  ck_assert_int_eq(fault.part, SHED_PART_HAND_A);
}
END_TEST

TCase *groups_case(void) {
  TCase *tcase = tcase_create("groups");
  tcase_add_test(tcase, more_ranks_than_a_deck_has_are_decided_as_by_search);
  tcase_add_test(tcase, large_hands_are_played_out_as_promised);
  tcase_add_loop_test(tcase, a_verdict_that_rests_on_an_unproved_half_is_unknown, 0, 4);
  tcase_add_test(tcase, bad_hands_are_refused_with_the_cause);
  return tcase;
}
