#include "advice/cases.h"

#include <math.h>
#include <string.h>

static Dealt dealt;

/* The allocation that is to fail, counted from 1; 0 for none. */
static long failing;

static bool allocation_fails(void) { return failing && --failing == 0; }

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size) { return allocation_fails() ? NULL : __real_malloc(size); }
void *__wrap_calloc(size_t count, size_t size) { return allocation_fails() ? NULL : __real_calloc(count, size); }
void *__wrap_realloc(void *memory, size_t size) { return allocation_fails() ? NULL : __real_realloc(memory, size); }

/* What is said to be proved must be true, and where all is proved the chance is exact. Returns the estimates. */
static uint32_t advice_judge(const ShedRules *rules, const ShedView *view, const ShedAdvice *advice) {
  dealt_find(&dealt, view);
  ck_assert(advice->exhaustive && advice->complete && advice->layouts == dealt.count);
  Naive *naive = naive_new(rules);
  uint32_t estimated = 0;
  for (const ShedAdvisedMove *move = advice->moves; move < advice->moves + advice->move_count; move++) {
    uint32_t wins = 0;
    double ways = 0;
    for (size_t i = 0; i < dealt.count; i++) {
      ShedPosition next = naive_after(&dealt.layouts[i], move->play);
      if (naive_winner(naive, &next) != shed_side_of(view->position.turn)) continue;
      wins++;
      ways += dealt.ways[i];
    }
    if (move->wins > wins || move->losses > dealt.count - wins) ck_abort_msg("a false proof");
    if (!move->estimated && fabs(move->chance - ways / dealt.all_ways) > 1e-9) ck_abort_msg("a wrong chance");
    estimated += move->estimated;
  }
  naive_free(naive);
  return estimated;
}

START_TEST(small_endgames_are_exact) {
  Random random = {2};
  for (int round = 0; round < 300; round++) {
    ShedRules rules = random_rules(&random);
    int seats = rules.three_hands ? 3 : 2 + round % 2;
    ShedPosition position = random_position(&random, &rules, seats, seats == 2 ? 7 : 4);
    ShedView view = view_hiding(&random, &position, 3);
    ShedAdvice advice = advised(&rules, &view, (ShedSampling){.layouts = 1000}, (ShedLimits){0});
    ck_assert_uint_eq(advice_judge(&rules, &view, &advice), 0);
    shed_advice_free(&advice);
  }
}
END_TEST

START_TEST(proofs_in_larger_positions_are_true) {
  Random random = {3};
  uint64_t nodes = 0, estimated = 0;
  for (int round = 0; round < 50; round++) {
    ShedRules rules = rules_from(round % 2 ? "standard" : "5-trio_pair");
    ShedPosition position = random_deal(&random, (const int[]){10, 9, 0});
    ShedView view = view_hiding(&random, &position, 2);
    ShedAdvice advice = advised(&rules, &view, (ShedSampling){0}, (ShedLimits){0});
    estimated += advice_judge(&rules, &view, &advice);
    nodes += advice.nodes - advice.layouts;
    shed_advice_free(&advice);
  }
  ck_assert(nodes > 0 && estimated > 0);
}
END_TEST

static const char FULL_GAME[] = "3345567789TTJQKKA22R ????????????????? ?????????????????";

static bool advice_equal(const ShedAdvice *a, const ShedAdvice *b) {
  const ShedProspect *ours = shed_advice_prospects(a), *theirs = shed_advice_prospects(b);
  for (size_t i = 0; i < a->move_count; i++) {
    if (a->moves[i].play.cards != b->moves[i].play.cards || a->moves[i].chance != b->moves[i].chance) return false;
    if (ours[i].table_chance != theirs[i].table_chance || ours[i].points != theirs[i].points) return false;
  }
  return true;
}

START_TEST(the_advice_depends_on_its_arguments_alone) {
  ShedRules rules = rules_from("standard");
  ShedView view = view_from(_i ? "3557TQKK ?????? ??????" : FULL_GAME, NULL);
  ShedAdvice first = advised(&rules, &view, (ShedSampling){0}, (ShedLimits){0});
  ShedAdvice other = advised(&rules, &view, (ShedSampling){.seed = 1}, (ShedLimits){0});
  ShedAdvice again = advised(&rules, &view, (ShedSampling){0}, (ShedLimits){0});
  ck_assert(first.complete && !first.exhaustive && first.layouts == SHED_DEFAULT_LAYOUTS);
  ck_assert(advice_equal(&first, &again) && !advice_equal(&first, &other));
  shed_advice_free(&first);
  shed_advice_free(&other);
  shed_advice_free(&again);
}
END_TEST

START_TEST(many_short_runs_give_the_advice_of_one) {
  Random random = {9};
  ShedRules rules = rules_from("standard");
  for (int round = 0; round < 12; round++) {
    ShedPosition position = random_deal(&random, (const int[]){4 + round / 2, 4 + round / 3, 5});
    ShedView view = view_hiding(&random, &position, 6);
    ShedAdviser *adviser;
    ShedAdvice parts, whole = advised(&rules, &view, (ShedSampling){.layouts = 40}, (ShedLimits){0});
    ck_assert_int_eq(shed_adviser_new(&rules, &view, &(ShedSampling){.layouts = 40}, &adviser, NULL), SHED_OK);
    for (ShedProgress progress = {0}; !progress.complete;) {
      ck_assert_int_eq(shed_adviser_read(adviser, &parts, NULL), SHED_OK);
      shed_advice_free(&parts);
      ck_assert_int_eq(shed_adviser_run(adviser, &(ShedLimits){.nodes = 1}, &progress, NULL), SHED_OK);
    }
    ck_assert_int_eq(shed_adviser_read(adviser, &parts, NULL), SHED_OK);
    ck_assert(advice_equal(&whole, &parts) && whole.nodes == parts.nodes);
    shed_adviser_free(adviser);
    shed_advice_free(&parts);
    shed_advice_free(&whole);
  }
}
END_TEST

static bool always(void *context) { return context == NULL; }

START_TEST(a_limit_leaves_the_advice_of_the_layouts_done) {
  const ShedLimits limits[] = {{.deadline_ns = 1}, {.cancelled = always}, {.nodes = 1}};
  ShedRules rules = rules_from("standard");
  ShedView view = view_from("3557K ???? ????", "44689TJQ");
  ShedAdvice advice = advised(&rules, &view, (ShedSampling){0}, limits[_i]);
  ck_assert(!advice.complete && !advice.exhaustive && advice.layouts == 1);
  shed_advice_free(&advice);
}
END_TEST

START_TEST(the_largest_hand_is_advised) {
  ShedRules rules = rules_from("douzero");
  ShedView view = view_from("333444555666777888999TJQKA2 ???????????????????????????", NULL);
  ShedAdvice advice = advised(&rules, &view, (ShedSampling){.layouts = 2}, (ShedLimits){0});
  ck_assert(advice.move_count > 1000);
  shed_advice_free(&advice);
}
END_TEST

START_TEST(any_allocation_may_fail) {
  ShedRules rules = rules_from("standard");
  ShedView view = view_from(_i ? "33344455566789TJQ ???" : "3557K ??? ???", NULL);
  ShedStatus status = SHED_NO_MEMORY;
  for (long allocation = 1; status == SHED_NO_MEMORY; allocation++) {
    ShedAdvice advice;
    failing = allocation;
    status = shed_advise(&rules, &view, &(ShedSampling){.layouts = 3}, NULL, &advice, NULL);
    bool failed = failing == 0;
    failing = 0;
    ck_assert_int_eq(status, failed ? SHED_NO_MEMORY : SHED_OK);
    ck_assert((advice.moves == NULL) == failed);
    shed_advice_free(&advice);
  }
}
END_TEST

TCase *advice_case(void) {
  TCase *tests = tcase_create("advice");
  tcase_add_test(tests, small_endgames_are_exact);
  tcase_add_test(tests, proofs_in_larger_positions_are_true);
  tcase_add_loop_test(tests, the_advice_depends_on_its_arguments_alone, 0, 2);
  tcase_add_loop_test(tests, a_limit_leaves_the_advice_of_the_layouts_done, 0, 3);
  tcase_add_test(tests, many_short_runs_give_the_advice_of_one);
  tcase_add_test(tests, the_largest_hand_is_advised);
  tcase_add_loop_test(tests, any_allocation_may_fail, 0, 2);
  return tests;
}
