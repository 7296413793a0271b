/* shed_solve_solos: Rule 1 beyond the ranks and sizes of a deck. */
#include "cases.h"

#include <stdlib.h>

enum { MOST_CARDS = 7, RANKS_IN_USE = 6 };

/* The naive solver counts up to 15 cards of a rank, though no deck has them. Ranks are spread over all 32 bits. */
static uint32_t rank_spread(int rank) { return (uint32_t)rank * (UINT32_MAX / (RANKS_IN_USE - 1)); }

static ShedSolos solos_draw(Random *random, uint32_t ranks[MOST_CARDS], ShedCards *cards) {
  for (int left = 1 + random_below(random, MOST_CARDS); left > 0; left--)
    *cards += shed_card(random_below(random, RANKS_IN_USE));
  size_t size = 0;
  for (int rank = 0; rank < RANKS_IN_USE; rank++)
    for (int copy = 0; copy < shed_cards_count(*cards, rank); copy++) ranks[size++] = rank_spread(rank);
  return (ShedSolos){ranks, size};
}

static ShedPlay solo_of(uint32_t spread) {
  int rank = (int)(spread / rank_spread(1));
  return (ShedPlay){shed_card(rank), SHED_SOLO, (uint8_t)rank, 1};
}

START_TEST(any_ranks_and_counts_are_decided_as_by_the_naive_solver) {
  ShedRules rules = rules_from("1");
  Naive *naive = naive_new(&rules);
  Random random = {1};
  for (int deal = 0; deal < 3000; deal++) {
    ShedPosition position = {.seats = 2};
    uint32_t ranks[2][MOST_CARDS];
    ShedSolos mover = solos_draw(&random, ranks[0], &position.hands[0]);
    ShedSolos other = solos_draw(&random, ranks[1], &position.hands[1]);
    uint32_t table = rank_spread(random_below(&random, RANKS_IN_USE));
    position.by = (uint8_t)random_below(&random, 2);
    if (position.by) position.last = solo_of(table);

    ShedSolosVerdict verdict;
    ck_assert_int_eq(shed_solve_solos(mover, other, position.by ? &table : NULL, &verdict, NULL), SHED_OK);
    ck_assert_int_eq(verdict.mover_wins, naive_winner(naive, &position) == SHED_SIDE_A);
    if (!verdict.mover_wins) continue;
    bool passes = verdict.play == mover.size;
    ck_assert(position.by ? passes || mover.ranks[verdict.play] > table : !passes);
    ShedPosition next = naive_after(&position, passes ? (ShedPlay){0} : solo_of(mover.ranks[verdict.play]));
    ck_assert_int_eq(naive_winner(naive, &next), SHED_SIDE_A);
  }
  naive_free(naive);
}
END_TEST

/* With the same million ranks each, the leader wins. One card more, at the very bottom, and the leader loses. */
START_TEST(one_card_in_a_million_decides) {
  enum { SIZE = 1000000 };
  uint32_t *ranks = malloc((SIZE + 1) * sizeof *ranks);
  ck_assert_ptr_nonnull(ranks);
  for (uint32_t i = 0; i <= SIZE; i++) ranks[i] = i;
  ShedSolos equal = {ranks + 1, SIZE};
  ShedSolosVerdict verdict;
  ck_assert_int_eq(shed_solve_solos(equal, equal, NULL, &verdict, NULL), SHED_OK);
  ck_assert(verdict.mover_wins);
  ck_assert_int_eq(shed_solve_solos((ShedSolos){ranks, SIZE + 1}, equal, NULL, &verdict, NULL), SHED_OK);
  ck_assert(!verdict.mover_wins);
  free(ranks);
}
END_TEST

START_TEST(bad_hands_are_refused_with_the_cause) {
  ShedSolos good = {(uint32_t[]){1, 2}, 2};
  ShedSolos unsorted = {(uint32_t[]){1, 5, 4}, 3};
  ShedSolosVerdict verdict;
  ShedFault fault;
  ck_assert_int_eq(shed_solve_solos((ShedSolos){0}, good, NULL, &verdict, &fault), SHED_BAD_DEAL);
  ck_assert_int_eq(fault.part, SHED_PART_HAND_A);
  ck_assert_str_eq(fault.reason, "empty_hand");
  ck_assert_int_eq(shed_solve_solos(good, unsorted, NULL, &verdict, &fault), SHED_BAD_DEAL);
  ck_assert_int_eq(fault.part, SHED_PART_HAND_B);
  ck_assert_str_eq(fault.message, "hand B is not in rising order at index 2");
  ck_assert_int_eq(shed_solve_solos(unsorted, good, NULL, &verdict, NULL), SHED_BAD_DEAL);
}
END_TEST

TCase *solos_case(void) {
  TCase *tcase = tcase_create("solos");
  tcase_add_test(tcase, any_ranks_and_counts_are_decided_as_by_the_naive_solver);
  tcase_add_test(tcase, one_card_in_a_million_decides);
  tcase_add_test(tcase, bad_hands_are_refused_with_the_cause);
  return tcase;
}
