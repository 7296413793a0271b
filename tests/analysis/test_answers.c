/* Complete analyses: true on random positions, and sensible on chosen ones. */
#include "analysis/cases.h"

#include <stdio.h>

static ShedAnalysis analysis_of(const ShedRules *rules, const ShedPosition *position, const ShedQuestion *question) {
  ShedAnalysis analysis;
  if (shed_analyse(solver, rules, position, question, NULL, &analysis, NULL) != SHED_OK || !analysis.complete)
    ck_abort_msg("the analysis is not complete");
  return analysis;
}

START_TEST(every_answer_agrees_with_the_naive_solver) {
  Random random = {11};
  for (int round = 0; round < 1200; round++) {
    ShedRules rules = random_rules(&random);
    bool team = rules.three_hands || round % 3 == 0;
    ShedPosition position = random_position(&random, &rules, team ? 3 : 2, team ? 4 : 7);
    ShedQuestion question = {.line = random_below(&random, 3),
                             .moves = random_below(&random, 2),
                             .distance = random_below(&random, 2),
                             .tree_depth = (unsigned)random_below(&random, 7),
                             .tree_nodes = random_below(&random, 2) ? 0 : (size_t)random_below(&random, 30)};
    ShedAnalysis analysis = analysis_of(&rules, &position, &question);
    Naive *naive = naive_new(&rules);
    const char *fault = analysis_fault(naive, &rules, &position, &question, &analysis);
    if (fault) ck_abort_msg("round %d: %s", round, fault);
    naive_free(naive);
    shed_analysis_free(&analysis);
  }
}
END_TEST

static bool play_spends_a_treasure(const ShedRules *rules, ShedCards hand, ShedPlay play) {
  bool bombs = rules->kinds >> SHED_BOMB & 1;
  for (int rank = 0; rank < SHED_RANKS; rank++)
    if (shed_cards_count(play.cards, rank) && (rank >= 13 || (bombs && shed_cards_count(hand, rank) == 4))) return true;
  return false;
}

enum { MOST_PLAYS = 512, NEVER = 99 };

static bool play_is_opposed(const ShedRules *rules, const ShedPosition *position, ShedPlay play) {
  for (int seat = 0; seat < position->seats; seat++) {
    ShedPosition asked = {.hands = {position->hands[seat]}, .last = play};
    if (shed_side_of(seat) != shed_side_of(position->turn) && naive_legal_plays(rules, &asked, NULL, 0) > 1)
      return true;
  }
  return false;
}

static int runout_plays(const ShedRules *rules, const ShedPosition *position);

/* The plays of the quickest run-out that starts with `play`, or NEVER. */
static int runout_plays_from(const ShedRules *rules, const ShedPosition *position, ShedPlay play) {
  ShedPosition next = *position;
  next.hands[next.turn] -= play.cards;
  next.last = (ShedPlay){0};
  if (!next.hands[next.turn]) return 1;
  return !play.cards || play_is_opposed(rules, position, play) ? NEVER : 1 + runout_plays(rules, &next);
}

/* Tries every order of every split. */
static int runout_plays(const ShedRules *rules, const ShedPosition *position) {
  ShedPlay plays[MOST_PLAYS];
  int fewest = NEVER;
  for (size_t i = naive_legal_plays(rules, position, plays, MOST_PLAYS); i-- > 0;) {
    int count = runout_plays_from(rules, position, plays[i]);
    if (count < fewest) fewest = count;
  }
  return fewest;
}

START_TEST(a_hand_that_can_run_out_takes_the_quickest_way) {
  Random random = {13};
  int runouts = 0;
  for (int round = 0; round < 3000; round++) {
    ShedRules rules = random_rules(&random);
    ShedPosition position = random_position(&random, &rules, 2 + round % 2, round % 2 ? 5 : 7);
    int fewest = runout_plays(&rules, &position);
    if (fewest == NEVER) continue;
    runouts += fewest > 1;
    ShedQuestion question = {.line = round % 3, .moves = round % 3 == 2, .distance = round % 5 == 0};
    ShedAnalysis analysis = analysis_of(&rules, &position, &question);
    bool fight_is_quicker = question.distance && analysis.distance < fewest;
    if (!analysis.has_best || (!fight_is_quicker && runout_plays_from(&rules, &position, analysis.best) != fewest))
      ck_abort_msg("round %d dawdles", round);
    shed_analysis_free(&analysis);
  }
  ck_assert_int_gt(runouts, 300);
}
END_TEST

START_TEST(best_spends_a_bomb_or_joker_only_when_it_must) {
  Random random = {12};
  int musts = 0;
  for (int round = 0; round < 20000; round++) {
    ShedRules rules = random_rules(&random);
    ShedPosition position = random_position(&random, &rules, 2, rules.three_hands ? 4 : 9);
    ShedCards hand = position.hands[position.turn];
    ShedAnalysis analysis = analysis_of(&rules, &position, &(ShedQuestion){.line = round % 2, .moves = true});
    if (analysis.has_best && play_spends_a_treasure(&rules, hand, analysis.best) &&
        runout_plays(&rules, &position) == NEVER) {
      musts++;
      for (size_t i = 0; i < analysis.move_count; i++)
        if (analysis.moves[i].winner == analysis.winner &&
            !play_spends_a_treasure(&rules, hand, analysis.moves[i].play))
          ck_abort_msg("round %d wastes", round);
    }
    shed_analysis_free(&analysis);
  }
  ck_assert_int_gt(musts, 20);
}
END_TEST

/* Rules, hands, B's play on the table, best. */
static const char *const BEST_PLAYS[][4] = {
    {"1", "445R 3448T", "", "4"},          {"standard", "TJQKA 34", "", "TJQKA"},
    {"standard", "6666A 34", "", "A"},     {"standard", "2rR 45", "3", "2"},
    {"standard", "rR 45", "3", "rR"},      {"standard", "4AAAR 56", "3QQQ", "4AAA"},
    {"standard", "35555 4", "QQ", "5555"}, {"standard", "3KR 45", "Q", "K"},
    {"standard", "4rR 7", "", "rR"},       {"standard", "58888 9J", "44", "8888"},
};

START_TEST(the_best_play_is_sensible_at_every_detail) {
  const char *const *row = BEST_PLAYS[_i];
  ShedRules rules = rules_from(row[0]);
  ShedPosition position = deal_following(&rules, deal_from(row[1]), 0, row[2], row[2][0] ? 1 : 0);
  for (int detail = 0; detail < 3; detail++) {
    ShedAnalysis analysis = analysis_of(&rules, &position, &(ShedQuestion){.line = detail > 0, .moves = detail > 1});
    char text[SHED_CARDS_TEXT];
    ck_assert(analysis.has_best);
    ck_assert_str_eq(shed_cards_format(analysis.best.cards, text), row[3]);
    shed_analysis_free(&analysis);
  }
}
END_TEST

START_TEST(the_loser_tries_hard) {
  ShedRules rules = rules_from("standard");
  /* B goes out on any solo, so A leads its pairs first, though it loses all the same. */
  ShedPosition position = deal_from("344557 2");
  ShedAnalysis analysis = analysis_of(&rules, &position, &(ShedQuestion){.line = true});
  char line[128] = "", text[SHED_CARDS_TEXT];
  for (size_t i = 0, length = 0; i < analysis.line_length; i++)
    length += (size_t)snprintf(line + length, sizeof line - length, "%s,",
                               shed_cards_format(analysis.line[i].play.cards, text));
  ck_assert_str_eq(line, "44,,55,,3,2,");
  shed_analysis_free(&analysis);
}
END_TEST

START_TEST(a_tree_is_truncated_just_when_it_does_not_fit) {
  ShedRules rules = rules_from("1");
  ShedPosition position = deal_from("445R 3448T");
  ShedAnalysis whole = analysis_of(&rules, &position, &(ShedQuestion){.tree_depth = 1000});
  ck_assert(!whole.tree_truncated);
  for (size_t most = whole.tree_size - 1; most <= whole.tree_size; most++) {
    ShedAnalysis cut = analysis_of(&rules, &position, &(ShedQuestion){.tree_depth = 1000, .tree_nodes = most});
    ck_assert(cut.tree_truncated == (most < whole.tree_size));
    shed_analysis_free(&cut);
  }
  shed_analysis_free(&whole);
}
END_TEST

START_TEST(a_bad_position_is_refused) {
  ShedRules rules = rules_from("standard");
  ShedPosition position = deal_from("999 99");
  ShedAnalysis analysis;
  ShedFault fault;
  ck_assert_int_eq(shed_analyse(solver, &rules, &position, NULL, NULL, &analysis, &fault), SHED_BAD_DEAL);
  ck_assert_int_eq(fault.part, SHED_PART_HANDS);
}
END_TEST

TCase *answers_case(void) {
  TCase *tests = tcase_create("answers");
  tcase_add_test(tests, every_answer_agrees_with_the_naive_solver);
  tcase_add_test(tests, a_hand_that_can_run_out_takes_the_quickest_way);
  tcase_add_test(tests, best_spends_a_bomb_or_joker_only_when_it_must);
  tcase_add_loop_test(tests, the_best_play_is_sensible_at_every_detail, 0, sizeof BEST_PLAYS / sizeof *BEST_PLAYS);
  tcase_add_test(tests, the_loser_tries_hard);
  tcase_add_test(tests, a_tree_is_truncated_just_when_it_does_not_fit);
  tcase_add_test(tests, a_bad_position_is_refused);
  return tests;
}
