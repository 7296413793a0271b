#include "search/agreement.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

uint32_t shortcut_bit(const char *name) {
  for (int i = 0; shed_shortcut_name(i); i++)
    if (strcmp(shed_shortcut_name(i), name) == 0) return 1U << i;
  ck_abort_msg("no shortcut is called %s", name);
  return 0;
}

ShedSolver *searcher_new(ShedOptions options) {
  options.without |= shortcut_bit("formulas");
  ShedSolver *solver = shed_solver_new(&options);
  ck_assert_ptr_nonnull(solver);
  return solver;
}

ShedVerdict verdict_of(ShedSolver *solver, const ShedRules *rules, const ShedPosition *position,
                       const ShedLimits *limits) {
  ShedVerdict verdict;
  ShedFault fault;
  if (shed_solve(solver, rules, position, limits, &verdict, &fault) != SHED_OK) ck_abort_msg("%s", fault.message);
  return verdict;
}

static void report(const char *what, const ShedRules *rules, const ShedPosition *at) {
  char text[SHED_MAX_SEATS + 1][SHED_CARDS_TEXT];
  ck_abort_msg("%s: %s %s %s, %c to beat '%s' by %c; kinds %#x, split %d, both jokers %d, repeated kickers %d", what,
               shed_cards_format(at->hands[0], text[0]), shed_cards_format(at->hands[1], text[1]),
               shed_cards_format(at->hands[2], text[2]), 'A' + at->turn, shed_cards_format(at->last.cards, text[3]),
               'A' + at->by, rules->kinds, rules->split, rules->both_jokers, rules->repeated_kickers);
}

void expect_agreement(ShedSolver *solver, Naive *naive, const ShedRules *rules, const ShedPosition *position) {
  ShedVerdict verdict = verdict_of(solver, rules, position, NULL);
  if (verdict.winner != naive_winner(naive, position)) report("wrong winner", rules, position);
  if (verdict.winner != shed_side_of(position->turn)) return;
  ShedPosition next = *position;
  if (shed_position_play(rules, &next, verdict.play.cards, NULL, NULL) != SHED_OK)
    report("illegal play", rules, position);
  if (naive_winner(naive, &next) != verdict.winner) report("losing play", rules, position);
}

void expect_verdict_upheld(ShedVerdict verdict, ShedSolver *judge, const ShedRules *rules,
                           const ShedPosition *position) {
  if (verdict.winner != verdict_of(judge, rules, position, NULL).winner) report("wrong winner", rules, position);
  if (verdict.winner != shed_side_of(position->turn)) return;
  ShedPosition next = *position;
  if (shed_position_play(rules, &next, verdict.play.cards, NULL, NULL) != SHED_OK)
    report("illegal play", rules, position);
  if (shed_position_finished(&next) == SHED_UNKNOWN && verdict_of(judge, rules, &next, NULL).winner != verdict.winner)
    report("losing play", rules, position);
}

ShedPosition position_nearby(Random *random, const ShedRules *rules, ShedPosition position) {
  ShedPosition changed = position;
  ShedCards *hand = &changed.hands[random_below(random, position.seats)];
  ShedCards others = CARDS_DECK - position.hands[0] - position.hands[1] - position.hands[2] - position.last.cards;
  int change = random_below(random, 5);
  if (change != 0) random_draw(random, hand, 1);
  if (change != 1) *hand += random_draw(random, &others, 1);
  return shed_position_check(rules, &changed, NULL) == SHED_OK ? changed : position;
}

bool never_stop(void *context, uint64_t nodes) {
  (void)context;
  (void)nodes;
  return false;
}

int test_scale(void) {
  const char *scale = getenv("SHEDSOLVE_TEST_SCALE");
  return scale ? (int)strtol(scale, NULL, 10) : 1;
}
