#include "advice/cases.h"

#include <string.h>

static bool view_equal(const ShedView *a, const ShedView *b) {
  return memcmp(a->position.hands, b->position.hands, sizeof a->position.hands) == 0 && a->unseen == b->unseen &&
         memcmp(a->hidden, b->hidden, sizeof a->hidden) == 0 && a->history_length == b->history_length;
}

START_TEST(a_seat_uses_its_named_cards_first) {
  ShedRules rules = rules_from("standard");
  ShedView view = view_from("55K??? 3QQ", "5678");
  view_play_all(&rules, &view, "555");
  ShedView wanted = view_from("K?? 3QQ", "678");
  wanted.history_length = 1;
  ck_assert(view_equal(&view, &wanted) && view.history[0] == cards_from("555") && view.position.turn == 1);
}
END_TEST

/* Whatever is hidden, the true plays are accepted, the view stays valid, and it ends as the game does. */
START_TEST(a_whole_game_can_be_played_in_a_view) {
  Random random = {8};
  for (int round = 0; round < 200; round++) {
    ShedRules rules = random_rules(&random);
    ShedPosition truth = random_position(&random, &rules, 2 + round % 2, 17);
    /* Without splitting, a seat cannot have kept cards of the rank that it played last. */
    if (!rules.split)
      truth =
          (ShedPosition){{truth.hands[0], truth.hands[1], truth.hands[2]}, .seats = truth.seats, .turn = truth.turn};
    ShedView view = view_hiding(&random, &truth, 17);
    while (shed_position_finished(&truth) == SHED_UNKNOWN) {
      ShedPlay plays[64];
      size_t count = naive_legal_plays(&rules, &truth, plays, 64);
      ShedPlay play = plays[random_below(&random, count < 64 ? (int)count : 64)];
      ShedFault fault;
      if (shed_view_play(&rules, &view, play.cards, &fault) != SHED_OK)
        ck_abort_msg("round %d: %s", round, fault.message);
      truth = naive_after(&truth, play);
      if (shed_view_finished(&view) != shed_position_finished(&truth)) ck_abort_msg("round %d", round);
    }
    ck_assert_int_eq(shed_view_play(&rules, &view, 0, NULL), SHED_ILLEGAL_PLAY);
  }
}
END_TEST

static const struct {
  const char *rules, *hands, *unseen;
  ShedPart part;
  const char *words;
} BAD_VIEWS[] = {
    {"standard", "3? 45", NULL, SHED_PART_HAND_A, "on turn"},
    {"standard", "3 ??? ??", "4567", SHED_PART_UNSEEN, "hide 5, and 4"},
    {"standard", "333 ??", "334", SHED_PART_UNSEEN, "five 3s"},
    {"standard", "333 33?", NULL, SHED_PART_HANDS, "five 3s"},
    {"standard", "3 4???????????????????????????", NULL, SHED_PART_HAND_B, "28 cards"},
    {"standard", "3 ??????????????????????????? ???????????????????????????", NULL, SHED_PART_HANDS, "53"},
    {"6", "3 ??", NULL, SHED_PART_HAND_C, "three hands"},
};

START_TEST(a_bad_view_is_refused_with_its_cause) {
  ShedRules rules = rules_from(BAD_VIEWS[_i].rules);
  ShedView view = view_from(BAD_VIEWS[_i].hands, BAD_VIEWS[_i].unseen);
  ShedAdvice advice;
  ShedFault fault;
  ck_assert_int_eq(shed_advise(&rules, &view, NULL, NULL, &advice, &fault), SHED_BAD_DEAL);
  ck_assert_msg(fault.part == BAD_VIEWS[_i].part && strstr(fault.message, BAD_VIEWS[_i].words), "%s", fault.message);
}
END_TEST

static const struct {
  const char *rules, *hands, *unseen, *plays, *refused, *words;
} BAD_PLAYS[] = {
    {"standard", "5? 4", "55", "", "555", "lacks 2"},        {"standard", "??? 4", "556", "", "555", "only two 5s"},
    {"standard", "??? 4", "556", "", "7", "no 7"},           {"standard", "??? 4", "556", "", "56", "56"},
    {"standard", "89 ??", "556", "8", "6", "does not beat"}, {"2", "??? 4", "5567", "5 pass", "5", "no 5"},
    {"2", "??? 4", "556", "", "5", "leaves too few"},
};

START_TEST(a_play_that_the_hidden_cards_cannot_make_is_refused) {
  ShedRules rules = rules_from(BAD_PLAYS[_i].rules);
  ShedView view = view_from(BAD_PLAYS[_i].hands, BAD_PLAYS[_i].unseen);
  view_play_all(&rules, &view, BAD_PLAYS[_i].plays);
  ShedView before = view;
  ShedFault fault;
  ck_assert_int_eq(shed_view_play(&rules, &view, cards_from(BAD_PLAYS[_i].refused), &fault), SHED_ILLEGAL_PLAY);
  ck_assert_msg(strstr(fault.message, BAD_PLAYS[_i].words), "%s", fault.message);
  ck_assert(view_equal(&view, &before));
}
END_TEST

/* Each spoils the history "5 7 pass", after which A has to beat B's 7. */
static const struct {
  int turn;
  const char *cards;
} BAD_HISTORIES[] = {{0, ""}, {0, "9"}, {0, "56"}, {0, "3"}, {1, "8"}, {2, "9"}};

START_TEST(a_history_has_to_lead_to_the_view) {
  ShedRules rules = rules_from("standard");
  ShedView view = view_from("33335 ??? ???", "7TTJJQQ");
  view_play_all(&rules, &view, "5 7 pass");
  ck_assert_int_eq(shed_view_check(&rules, &view, NULL), SHED_OK);
  view.history[BAD_HISTORIES[_i].turn] = cards_from(BAD_HISTORIES[_i].cards);
  ShedFault fault;
  ck_assert_int_ne(shed_view_check(&rules, &view, &fault), SHED_OK);
  ck_assert_int_eq(fault.part, SHED_PART_HISTORY);
}
END_TEST

TCase *views_case(void) {
  TCase *tests = tcase_create("views");
  tcase_add_test(tests, a_seat_uses_its_named_cards_first);
  tcase_add_test(tests, a_whole_game_can_be_played_in_a_view);
  tcase_add_loop_test(tests, a_bad_view_is_refused_with_its_cause, 0, sizeof BAD_VIEWS / sizeof *BAD_VIEWS);
  tcase_add_loop_test(tests, a_play_that_the_hidden_cards_cannot_make_is_refused, 0,
                      sizeof BAD_PLAYS / sizeof *BAD_PLAYS);
  tcase_add_loop_test(tests, a_history_has_to_lead_to_the_view, 0, sizeof BAD_HISTORIES / sizeof *BAD_HISTORIES);
  return tests;
}
