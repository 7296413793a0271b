/* Puzzles, against the naive solver. Which deals a seed gives depends on the search, so no test names one. */
#include "analysis/cases.h"
#include "search/engine.h"

enum { MOST_PLAYS = 256, PUZZLES = 4 };

/* A position with its choices. */
typedef struct {
  ShedPosition position;
  ShedPlay plays[MOST_PLAYS];
  bool wins[MOST_PLAYS]; /* for A */
  size_t count, win_count;
} Turn;

static Turn turn_at(Naive *naive, const ShedRules *rules, const ShedPosition *position) {
  Turn turn = {.position = *position};
  turn.count = naive_legal_plays(rules, position, turn.plays, MOST_PLAYS);
  for (size_t i = 0; i < turn.count; i++) {
    ShedPosition next = naive_after(position, turn.plays[i]);
    turn.win_count += turn.wins[i] = naive_winner(naive, &next) == SHED_SIDE_A;
  }
  return turn;
}

/* How many losing choices, up to three, come before the first win by falling score and then rising cards. */
static int traps_by(const Turn *turn, const int *scores) {
  int traps = 0;
  for (size_t i = 0; i < turn->count; i++) {
    bool first = true;
    for (size_t win = 0; win < turn->count; win++)
      if (turn->wins[win])
        first &= scores[i] != scores[win] ? scores[i] > scores[win] : turn->plays[i].cards < turn->plays[win].cards;
    traps += first;
  }
  return traps < 3 ? traps : 3;
}

static int traps_by_length(const Turn *turn) {
  int scores[MOST_PLAYS];
  for (size_t i = 0; i < turn->count; i++) {
    ShedPlay play = turn->plays[i];
    int on_lead = 100 * shed_cards_size(play.cards), following = play.kind >= SHED_BOMB ? 100 : 200;
    scores[i] = play.cards ? (turn->position.last.cards ? following : on_lead) - play.rank : 0;
  }
  return traps_by(turn, scores);
}

static int traps_by_guide(const ShedRules *rules, const Turn *turn) {
  int16_t odds[MOST_PLAYS];
  int scores[MOST_PLAYS];
  engine_portable.estimate(rules, &turn->position, turn->plays, turn->count, odds);
  for (size_t i = 0; i < turn->count; i++) scores[i] = odds[i];
  return traps_by(turn, scores);
}

static bool goes_out(const ShedRules *rules, const ShedPosition *position) {
  ShedPosition copy = *position;
  return position->turn == 0 && shed_position_play(rules, &copy, position->hands[0], NULL, NULL) == SHED_OK;
}

/* A defender lets A go out at once only if every choice does. */
static void defence_check(const ShedRules *rules, const Turn *turn, const ShedPosition *next) {
  for (size_t i = 0; goes_out(rules, next) && i < turn->count; i++) {
    ShedPosition other = naive_after(&turn->position, turn->plays[i]);
    ck_assert(goes_out(rules, &other));
  }
}

static void line_check(Naive *naive, const ShedRules *rules, const ShedPuzzleOrder *order, const ShedPuzzle *puzzle) {
  ShedPosition position = puzzle->position;
  int distance = puzzle->distance, difficulty = 0;
  for (const ShedStep *step = puzzle->line; step < puzzle->line + puzzle->line_length; step++) {
    ck_assert_int_eq(naive_distance(naive, &position), distance);
    Turn turn = turn_at(naive, rules, &position);
    if (position.turn == 0 && !goes_out(rules, &position)) {
      ck_assert(!order->one_way || turn.win_count == 1);
      difficulty += traps_by_length(&turn) + traps_by_guide(rules, &turn);
    }
    ck_assert_int_eq(step->by, position.turn);
    ck_assert_int_eq(shed_position_play(rules, &position, step->play.cards, NULL, NULL), SHED_OK);
    ck_assert_int_eq(naive_winner(naive, &position), SHED_SIDE_A);
    if (step->by == 0)
      distance -= step->play.cards != 0;
    else
      defence_check(rules, &turn, &position);
  }
  ck_assert_uint_eq(position.hands[0], 0);
  ck_assert_int_eq(puzzle->difficulty, difficulty);
  ck_assert_int_eq(puzzle->grade, (difficulty >= 5) + (difficulty >= 8));
}

static bool holds_bomb(ShedCards hand) {
  bool held = shed_cards_count(hand, SHED_RANKS - 2) && shed_cards_count(hand, SHED_RANKS - 1);
  for (int rank = 0; rank < SHED_RANKS; rank++) held |= shed_cards_count(hand, rank) == 4;
  return held;
}

static void conditions_check(const ShedPuzzleOrder *order, const ShedPuzzle *puzzle) {
  const ShedPosition *deal = &puzzle->position;
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++)
    ck_assert_int_eq(shed_cards_size(deal->hands[seat]), order->sizes[seat]);
  ck_assert(order->mid_trick == (deal->last.cards != 0));
  ck_assert(!order->with_bomb || holds_bomb(deal->hands[0]) || holds_bomb(deal->hands[1]));
  ck_assert(!order->grades || order->grades >> puzzle->grade & 1);
  ck_assert(!order->solution_kinds || order->solution_kinds >> puzzle->line[0].play.kind & 1);
  ck_assert(puzzle->distance >= order->min_distance &&
            (!order->max_distance || puzzle->distance <= order->max_distance));
}

static const struct {
  const char *rules;
  ShedPuzzleOrder order;
} orders[] = {
    {"1", {.sizes = {6, 6}}},
    {"2", {.sizes = {7, 6}}},
    {"standard", {.sizes = {7, 6}, .grades = 1 << SHED_MEDIUM}},
    {"standard-pair", {.sizes = {6, 6}}},
    {"6", {.sizes = {5, 3, 3}}},
    {"6", {.sizes = {5, 3, 3}, .mid_trick = true, .allow_obvious = true}},
    {"3", {.sizes = {2, 2}, .allow_obvious = true}},
    {"standard", {.sizes = {6, 6}, .mid_trick = true, .solution_kinds = 1 << SHED_PASS}},
    {"standard", {.sizes = {6, 6}, .with_bomb = true, .allow_obvious = true}},
    {"standard", {.sizes = {6, 6}, .one_way = true, .min_distance = 4, .max_distance = 4, .allow_obvious = true}},
};

START_TEST(a_puzzle_has_one_winning_first_play_and_is_as_ordered) {
  ShedRules rules = rules_from(orders[_i].rules);
  Naive *naive = naive_new(&rules);
  for (ShedPuzzleOrder order = orders[_i].order; order.number < PUZZLES; order.number++) {
    ShedPuzzle puzzle;
    ck_assert_int_eq(shed_compose(&rules, &order, NULL, &puzzle, NULL), SHED_OK);
    ck_assert_int_eq(shed_position_check(&rules, &puzzle.position, NULL), SHED_OK);
    Turn first = turn_at(naive, &rules, &puzzle.position);
    ck_assert(first.win_count == 1 && first.count > 1 && first.count == puzzle.choices && puzzle.distance > 1);
    ck_assert(order.allow_obvious || (traps_by_length(&first) > 0 && traps_by_guide(&rules, &first) > 0));
    conditions_check(&order, &puzzle);
    line_check(naive, &rules, &order, &puzzle);
  }
  naive_free(naive);
}

/* Equal counts of nodes show that the budgets, too, fall alike. */
START_TEST(a_puzzle_does_not_depend_on_where_its_runs_stop) {
  ShedRules rules = rules_from("standard");
  const ShedPuzzleOrder order = {.sizes = {11, 11}, .seed = 3, .allow_obvious = true};
  ShedPuzzle puzzles[2];
  ShedProgress progress[2] = {0};
  for (int halting = 0; halting < 2; halting++) {
    ShedComposer *composer = NULL;
    ck_assert_int_eq(shed_composer_new(&rules, &order, &composer, NULL), SHED_OK);
    int runs = 0;
    for (; !progress[halting].complete; runs++)
      ck_assert_int_eq(shed_composer_run(composer, &(ShedLimits){.nodes = halting}, &progress[halting], NULL), SHED_OK);
    ck_assert(halting == (runs > 1));
    shed_composer_read(composer, &puzzles[halting]);
    shed_composer_free(composer);
  }
  ck_assert(puzzles[0].line_length > 0 && puzzles[0].line_length == puzzles[1].line_length);
  ck_assert_mem_eq(puzzles[0].position.hands, puzzles[1].position.hands, sizeof puzzles->position.hands);
  ck_assert_uint_eq(progress[0].nodes, progress[1].nodes);
}

START_TEST(an_order_that_cannot_be_met_ends) {
  ShedRules rules = rules_from("standard");
  ShedPuzzle puzzle;
  ck_assert_int_eq(shed_compose(&rules, &(ShedPuzzleOrder){.sizes = {1, 1}, .attempts = 9}, NULL, &puzzle, NULL),
                   SHED_OK);
  ck_assert(puzzle.line_length == 0 && puzzle.deals == 9);
  ck_assert_int_eq(shed_compose(&rules, &(ShedPuzzleOrder){.sizes = {8}}, NULL, &puzzle, NULL), SHED_BAD_DEAL);
  ck_assert_int_eq(shed_compose(&rules, &(ShedPuzzleOrder){.sizes = {28, 8}}, NULL, &puzzle, NULL), SHED_BAD_DEAL);
}

TCase *puzzles_case(void) {
  TCase *tests = tcase_create("puzzles");
  tcase_add_loop_test(tests, a_puzzle_has_one_winning_first_play_and_is_as_ordered, 0, sizeof orders / sizeof *orders);
  tcase_add_test(tests, a_puzzle_does_not_depend_on_where_its_runs_stop);
  tcase_add_test(tests, an_order_that_cannot_be_met_ends);
  return tests;
}
