/* Analyses that are cut short: by nodes, by the clock, by the caller and by failed allocations. */
#include "analysis/cases.h"

static const ShedQuestion EVERYTHING = {.line = true, .moves = true, .distance = true, .tree_depth = 4};

/* The analysis allocates with realloc alone. The call with this number fails, counting from 1. */
static int failing_allocation;
static int allocations;

void *__real_realloc(void *memory, size_t size);
void *__wrap_realloc(void *memory, size_t size);
void *__wrap_realloc(void *memory, size_t size) {
  return ++allocations == failing_allocation ? NULL : __real_realloc(memory, size);
}

START_TEST(what_a_cut_analysis_says_is_true) {
  Random random = {31};
  int cut_after_the_winner = 0, cut_after_the_distance = 0;
  for (int round = 0; round < 1500; round++) {
    ShedRules rules = random_rules(&random);
    ShedPosition position = random_position(&random, &rules, 2, rules.three_hands ? 4 : 7);
    ShedLimits limits = {.nodes = 1 + (uint64_t)random_below(&random, 2 << round % 10)};
    ShedAnalysis analysis;
    ShedStatus status = shed_analyse(solver, &rules, &position, &EVERYTHING, &limits, &analysis, NULL);
    Naive *naive = naive_new(&rules);
    const char *fault = status ? "refused" : analysis_fault(naive, &rules, &position, &EVERYTHING, &analysis);
    /* A formula counts a few nodes too, and always runs to its end. */
    if (analysis.method == SHED_BY_SEARCH && analysis.nodes > limits.nodes + 1) fault = "too many nodes";
    if (fault) ck_abort_msg("round %d: %s", round, fault);
    cut_after_the_winner += !analysis.complete && analysis.winner != SHED_UNKNOWN;
    cut_after_the_distance += !analysis.complete && analysis.distance != SHED_NO_DISTANCE;
    naive_free(naive);
    shed_analysis_free(&analysis);
  }
  ck_assert_int_gt(cut_after_the_winner, 100);
  ck_assert_int_gt(cut_after_the_distance, 50);
}
END_TEST

/* The first thing that `before` knew and `after` does not, or NULL. A line or a tree may be chosen anew, if whole. */
static const char *loss_between(const ShedAnalysis *before, const ShedAnalysis *after) {
  if (before->winner != SHED_UNKNOWN && after->winner != before->winner) return "the winner";
  if (before->distance != SHED_NO_DISTANCE && after->distance != before->distance) return "the distance";
  bool anew = after->distance != before->distance || after->best.cards != before->best.cards;
  if (!anew && (after->line_length < before->line_length || after->tree_size < before->tree_size))
    return "a line or tree";
  for (const ShedMove *old = before->moves; old < before->moves + before->move_count; old++) {
    const ShedMove *move = after->moves;
    while (move->play.cards != old->play.cards) move++;
    if (old->winner != SHED_UNKNOWN && move->winner != old->winner) return "a move's winner";
    if (old->distance != SHED_NO_DISTANCE && move->distance != old->distance) return "a move's distance";
  }
  return NULL;
}

/* Some of the runs also fail to allocate. */
START_TEST(short_runs_lose_nothing_and_end_where_one_long_run_does) {
  Random random = {33};
  int runs = 0, failures = 0;
  for (int round = 0; round < 300; round++) {
    ShedRules rules = random_rules(&random);
    ShedPosition position = random_position(&random, &rules, 2, rules.three_hands ? 4 : 7);
    Naive *naive = naive_new(&rules);
    ShedAnalyser *analyser = NULL;
    ShedAnalysis before = {.distance = SHED_NO_DISTANCE}, after;
    ck_assert_int_eq(shed_analyser_new(solver, &rules, &position, &EVERYTHING, &analyser, NULL), SHED_OK);
    for (uint64_t nodes = 1; !before.complete; nodes++, runs++) {
      failing_allocation = nodes % 3 ? 0 : allocations + 1;
      bool failed = shed_analyser_run(analyser, &(ShedLimits){.nodes = nodes}, NULL, NULL) != SHED_OK;
      failing_allocation = 0;
      failures += failed;
      const char *fault = shed_analyser_read(analyser, &after, NULL) ? "refused" : loss_between(&before, &after);
      if (!fault) fault = analysis_fault(naive, &rules, &position, &EVERYTHING, &after);
      if (fault) ck_abort_msg("round %d, %d nodes: %s", round, (int)nodes, fault);
      shed_analysis_free(&before);
      before = after;
    }
    ck_assert_int_eq(shed_analyse(solver, &rules, &position, &EVERYTHING, NULL, &after, NULL), SHED_OK);
    ck_assert(after.best.cards == before.best.cards && after.tree_size == before.tree_size);
    for (size_t i = 0; i < after.move_count; i++) ck_assert(after.moves[i].play.cards == before.moves[i].play.cards);
    shed_analysis_free(&before);
    shed_analysis_free(&after);
    shed_analyser_free(analyser);
    naive_free(naive);
  }
  ck_assert_int_gt(runs, 1500);
  ck_assert_int_gt(failures, 50);
}
END_TEST

static ShedSide winner_within(const ShedRules *rules, const ShedPosition *position, uint64_t nodes) {
  ShedSolver *cold = shed_solver_new(&(ShedOptions){.memory = 1 << 20});
  ShedVerdict verdict = {0};
  shed_solve(cold, rules, position, &(ShedLimits){.nodes = nodes}, &verdict, NULL);
  shed_solver_free(cold);
  return verdict.winner;
}

/* The limit leaves room for the first round of the moves, and little more. */
START_TEST(a_hard_move_does_not_starve_the_easy_ones) {
  Random random = {32};
  ShedRules rules = rules_from("standard");
  int cut = 0;
  for (int round = 0; round < 400 && cut < 3; round++) {
    ShedPosition deal = random_deal(&random, (const int[]){20, 17, 0});
    if (winner_within(&rules, &deal, 2000) != SHED_SIDE_A) continue;
    ShedLimits limits = {.nodes = 30000 + 4200 * shed_legal_plays(&rules, &deal, NULL, 0)};
    ShedAnalysis analysis;
    ck_assert_int_eq(shed_analyse(solver, &rules, &deal, &(ShedQuestion){.moves = true}, &limits, &analysis, NULL),
                     SHED_OK);
    cut += !analysis.complete;
    for (size_t i = 0; i < analysis.move_count; i++) {
      ShedPosition next = shed_position_after(&deal, analysis.moves[i].play);
      if (analysis.moves[i].winner == SHED_UNKNOWN) ck_assert_int_eq(winner_within(&rules, &next, 300), SHED_UNKNOWN);
    }
    shed_analysis_free(&analysis);
  }
  ck_assert_int_eq(cut, 3);
}
END_TEST

static bool always(void *context) {
  (void)context;
  return true;
}

/* A formula never looks at the limits, and this tree would not fit into any memory. */
START_TEST(limits_stop_a_run_of_formula_verdicts) {
  ShedRules rules = rules_from("1");
  ShedPosition position = deal_from("33445566778899TTJJQQKKAA22R 33445566778899TTJJQQKKAA22r");
  ShedQuestion question = {.line = true, .moves = true, .tree_depth = 100, .tree_nodes = SIZE_MAX};
  const ShedLimits limits[] = {{.cancelled = always}, {.deadline_ns = shed_now_ns() + 5000000}};
  ShedAnalysis analysis;
  ck_assert_int_eq(shed_analyse(solver, &rules, &position, &question, &limits[_i], &analysis, NULL), SHED_OK);
  ck_assert(!analysis.complete);
  ck_assert_uint_eq(analysis.move_count, 14);
  shed_analysis_free(&analysis);
}
END_TEST

/* A has over a hundred leads, more than fit a list without allocating. */
static ShedPosition deal_with_many_plays(void) { return deal_from("3456JJJQQQKKK2 789"); }

START_TEST(a_bare_question_allocates_nothing) {
  ShedRules rules = rules_from("standard");
  ShedPosition position = deal_with_many_plays();
  ShedAnalysis analysis;
  int before = allocations;
  ShedStatus status = shed_analyse(solver, &rules, &position, NULL, NULL, &analysis, NULL);
  int made = allocations - before;
  ck_assert(status == SHED_OK && analysis.has_best);
  ck_assert_int_eq(made, 0);
}
END_TEST

START_TEST(each_failed_allocation_fails_one_call) {
  ShedRules rules = rules_from("standard");
  ShedPosition position = deal_with_many_plays();
  Naive *naive = naive_new(&rules);
  int failures = 0;
  for (bool failed = true; failed; failures += failed) {
    ShedAnalysis analysis;
    ShedFault fault = {0};
    failing_allocation = allocations + failures + 1;
    ShedStatus status = shed_analyse(solver, &rules, &position, &EVERYTHING, NULL, &analysis, &fault);
    failed = allocations >= failing_allocation;
    failing_allocation = 0;
    ck_assert_int_eq(status, failed ? SHED_NO_MEMORY : SHED_OK);
    if (failed)
      ck_assert(fault.message[0] && !analysis.moves && !analysis.line && !analysis.tree);
    else
      ck_assert_pstr_eq(analysis_fault(naive, &rules, &position, &EVERYTHING, &analysis), NULL);
    shed_analysis_free(&analysis);
  }
  ck_assert_int_ge(failures, 4); /* the plays, the moves, the line and the tree; more as they grow */
  naive_free(naive);
}
END_TEST

TCase *limits_case(void) {
  TCase *tests = tcase_create("limits");
  tcase_add_test(tests, what_a_cut_analysis_says_is_true);
  tcase_add_test(tests, short_runs_lose_nothing_and_end_where_one_long_run_does);
  tcase_add_test(tests, a_hard_move_does_not_starve_the_easy_ones);
  tcase_add_loop_test(tests, limits_stop_a_run_of_formula_verdicts, 0, 2);
  tcase_add_test(tests, a_bare_question_allocates_nothing);
  tcase_add_test(tests, each_failed_allocation_fails_one_call);
  return tests;
}
