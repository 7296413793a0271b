/* The distance search against the naive one, with each shortcut on and off. */
#include "analysis/canonical.h"
#include "analysis/cases.h"
#include "analysis/distance.h"

#include <string.h>

/* All, none, and then for each shortcut: it alone, and all but it. */
static unsigned shortcuts_numbered(int number) {
  if (number < 2) return number ? 0 : DISTANCE_ALL_SHORTCUTS;
  unsigned one = 1U << (number / 2 - 1);
  return number % 2 ? one : DISTANCE_ALL_SHORTCUTS & ~one;
}

enum { GROUP = 8 };

/* Positions for one search, so that each meets the entries of the others. */
typedef struct {
  ShedRules rules;
  ShedPosition positions[GROUP];
  ShedSide winners[GROUP];
  int distances[GROUP];
} Group;

/* One long hand, with room for planes and a choice of kickers, against short ones that keep the naive solver quick. */
static ShedPosition random_lopsided(Random *random, const ShedRules *rules, int seats) {
  ShedPosition position = random_position(random, rules, seats, seats == 2 ? 12 : 8);
  int long_seat = random_below(random, seats);
  for (int seat = 0; seat < seats; seat++) {
    ShedCards hand = position.hands[seat];
    if (seat != long_seat) position.hands[seat] = random_draw(random, &hand, 1 + random_below(random, 3));
  }
  return position;
}

static Group random_group(Random *random) {
  Group group = {.rules = random_rules(random)};
  bool team = group.rules.three_hands || random_below(random, 4) == 0;
  Naive *naive = naive_new(&group.rules);
  for (int i = 0; i < GROUP; i++) {
    group.positions[i] = i % 2 ? random_lopsided(random, &group.rules, team ? 3 : 2)
                               : random_position(random, &group.rules, team ? 3 : 2, team ? 4 : 7);
    group.winners[i] = naive_winner(naive, &group.positions[i]);
    group.distances[i] = naive_distance(naive, &group.positions[i]);
  }
  naive_free(naive);
  return group;
}

static bool group_agrees(const Group *group, ShedSolver *oracle, unsigned shortcuts) {
  Prover prover = {.solver = oracle, .rules = &group->rules, .pause_at = PROVER_UNLIMITED};
  DistanceSearch search;
  distance_open(&search, &prover, shortcuts);
  bool agrees = true;
  for (int i = 0; i < GROUP; i++)
    agrees &= distance_of(&search, &group->positions[i], group->winners[i]) == group->distances[i];
  distance_close(&search);
  return agrees;
}

START_TEST(shortcuts_keep_the_distance) {
  Random random = {20};
  for (int round = 0; round < 70; round++) {
    Group group = random_group(&random);
    for (int number = 0; number < 2 + 2 * ranks_count(DISTANCE_ALL_SHORTCUTS); number++)
      if (!group_agrees(&group, solver, shortcuts_numbered(number)))
        ck_abort_msg("round %d is wrong with shortcuts %x", round, shortcuts_numbered(number));
  }
}
END_TEST

/* Deals in which the lowest kicker is the wrong one. Random positions seldom are. */
static const struct {
  const char *hands;
  int turn;
  const char *last; /* by A, or by B if A is on turn */
} HIGH_KICKERS[] = {
    {"8K 566679 569A", 1, ""},    /* a low card lets the partner in */
    {"8Q 469QQQ 35TA", 1, ""},    /* likewise */
    {"34567999K 8", 0, "5556"},   /* the low card is part of a chain */
    {"334455999KK 8", 0, "66677"} /* of a chain of pairs */
};

START_TEST(a_high_kicker_is_tried_where_it_may_be_better) {
  ShedRules rules = rules_from("standard");
  int turn = HIGH_KICKERS[_i].turn;
  ShedPosition position = deal_following(&rules, deal_from(HIGH_KICKERS[_i].hands), turn, HIGH_KICKERS[_i].last, !turn);
  ShedAnalysis analysis;
  ck_assert_int_eq(shed_analyse(solver, &rules, &position, &(ShedQuestion){.distance = true}, NULL, &analysis, NULL),
                   SHED_OK);
  Naive *naive = naive_new(&rules);
  ck_assert_int_eq(analysis.distance, naive_distance(naive, &position));
  naive_free(naive);
  shed_analysis_free(&analysis);
}
END_TEST

START_TEST(a_solver_with_no_memory_to_lend_gives_the_same) {
  ShedSolver *tiny = shed_solver_new(&(ShedOptions){.memory = 1});
  Random random = {21};
  for (int round = 0; round < 30; round++) {
    Group group = random_group(&random);
    ck_assert(group_agrees(&group, tiny, DISTANCE_ALL_SHORTCUTS));
  }
  shed_solver_free(tiny);
}
END_TEST

static const struct {
  const char *rules, *one, *other;
  bool alike;
} CANONICALES[] = {
    {"standard", "35 4", "7R K", true},          {"standard", "344 9", "334 9", true},
    {"standard", "355 4", "335 4", false},       {"standard", "34 4", "34 5", false},
    {"standard", "34567 9", "34568 9", false},   {"5", "34567 9", "34568 9", true},
    {"standard", "TJQKA 3", "JQKA2 3", false},   {"standard", "rR 3", "2R 3", false},
    {"standard", "334455 9", "334466 9", false}, {"standard-trio_chain", "333444 9", "333555 9", false},
};

START_TEST(like_positions_share_a_key) {
  ShedRules rules = rules_from(CANONICALES[_i].rules);
  ShedPosition one = deal_from(CANONICALES[_i].one), other = deal_from(CANONICALES[_i].other);
  MemoKey a = position_canonical_key(&rules, &one), b = position_canonical_key(&rules, &other);
  ck_assert((a.state == b.state && memcmp(a.words, b.words, sizeof a.words) == 0) == CANONICALES[_i].alike);
}
END_TEST

TCase *distance_case(void) {
  TCase *tests = tcase_create("distance");
  tcase_add_test(tests, shortcuts_keep_the_distance);
  tcase_add_loop_test(tests, a_high_kicker_is_tried_where_it_may_be_better, 0,
                      sizeof HIGH_KICKERS / sizeof *HIGH_KICKERS);
  tcase_add_test(tests, a_solver_with_no_memory_to_lend_gives_the_same);
  tcase_add_loop_test(tests, like_positions_share_a_key, 0, sizeof CANONICALES / sizeof *CANONICALES);
  return tests;
}
