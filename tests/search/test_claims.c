/* What threads do to each other, played out on one thread so that it is the same every time: whenever a search asks
 * whether to stop, a second search of the same position runs on the same table. */
#include "search/agreement.h"
#include "search/cases.h"
#include "search/engine.h"

enum { TABLE_BYTES = 16 << 20, DEALS = 120, MOST_PLAYS = 512, FEW_NODES = 50, MOST_LOOKS = 6 };

typedef struct Rival {
  SearchTask task;
  bool one_play_ahead;
  int runs;
} Rival;

static ShedVerdict task_run(const SearchTask *task) {
  ShedVerdict verdict = {0};
  ck_assert_int_eq(engine_for(0)->solve(task, &verdict), SHED_OK);
  return verdict;
}

static void children_run(SearchTask task) {
  const ShedPosition *position = task.position;
  ShedPlay plays[MOST_PLAYS];
  size_t count = naive_legal_plays(task.rules, position, plays, MOST_PLAYS);
  for (size_t i = 0; i < count; i++) {
    ShedPosition child = naive_after(position, plays[i]);
    task.position = &child;
    if (shed_position_finished(&child) == SHED_UNKNOWN) task_run(&task);
  }
}

/* A proof that claims too much shows when the losing hands change. These searches are short, so they answer from the
 * table or not at all. */
static void expect_table_right(SharedState *shared, ShedSolver *judge, const ShedRules *rules, ShedPosition position,
                               ShedSide winner) {
  SearchTask task = {shared, rules, &position, FEW_NODES, false, never_stop, NULL, NULL};
  ShedCards *loser = &position.hands[winner == SHED_SIDE_A];
  for (int rank = 0; rank < SHED_RANKS; rank++) {
    ShedCards group = shed_card(rank) * (ShedCards)shed_cards_count(*loser, rank);
    if (!group || group == *loser) continue;
    *loser -= group;
    ShedVerdict verdict = task_run(&task);
    if (verdict.winner != SHED_UNKNOWN || verdict.nodes < FEW_NODES)
      expect_verdict_upheld(verdict, judge, rules, &position);
  }
}

static bool rival_run(void *context, uint64_t nodes) {
  (void)nodes;
  Rival *rival = context;
  rival->runs++;
  if (rival->one_play_ahead)
    children_run(rival->task);
  else
    task_run(&rival->task);
  return false;
}

/* A rival with few nodes settles some node deep on the search's path; one with no limit settles the root, or from one
 * play ahead the nodes under it. One that is joinable meets the search's claims. */
static const struct {
  uint64_t most_nodes;
  bool joinable, one_play_ahead, guided;
} RIVALS[] = {{.most_nodes = 400, .guided = true},
              {.one_play_ahead = true, .guided = true},
              {.joinable = true},
              {.most_nodes = 400}};

START_TEST(a_search_that_is_overtaken_stays_right) {
  static SharedState shared;
  ck_assert(table_open(&shared.table, TABLE_BYTES));
  /* So that small deals last until they are asked. With no guide, every move is claimed and many are bad. */
  shared.without = shortcut_bit("bound") | (RIVALS[_i].guided ? 0 : shortcut_bit("guide") | shortcut_bit("rounds"));
  Random random = {7};
  ShedRules rules = rules_from("standard");
  ShedSolver *judge = searcher_new((ShedOptions){0});
  ShedPosition position;
  Rival rival = {{&shared, &rules, &position, RIVALS[_i].most_nodes, RIVALS[_i].joinable, never_stop, NULL, NULL},
                 RIVALS[_i].one_play_ahead,
                 0};
  SearchTask task = {&shared, &rules, &position, 0, true, rival_run, &rival, NULL};
  int of_two = RIVALS[_i].guided ? 14 : 12, of_three = RIVALS[_i].guided ? 7 : 6;
  for (int deal = 0; deal < DEALS * test_scale(); deal++) {
    position =
        random_deal(&random, deal % 4 ? (const int[]){of_two, of_two, 0} : (const int[]){of_three, of_three, of_three});
    ShedVerdict verdict = task_run(&task);
    expect_verdict_upheld(verdict, judge, &rules, &position);
    expect_table_right(&shared, judge, &rules, position, verdict.winner);
  }
  ck_assert_int_gt(rival.runs, DEALS / 10);
  shed_solver_free(judge);
  table_close(&shared.table);
}
END_TEST

typedef struct Onlooker {
  SearchTask task;
  SharedState *first; /* the table and claims of the search that it watches */
  ShedSolver *judge;
  int runs;
} Onlooker;

static bool onlooker_run(void *context, uint64_t nodes) {
  Onlooker *onlooker = context;
  SharedState *own = onlooker->task.shared;
  for (int i = 0; i < CLAIM_SLOTS; i++) own->claims[i] = onlooker->first->claims[i];
  ck_assert(table_open(&own->table, TABLE_BYTES));
  expect_verdict_upheld(task_run(&onlooker->task), onlooker->judge, onlooker->task.rules, onlooker->task.position);
  table_close(&own->table);
  onlooker->runs++;
  return nodes >= (uint64_t)MOST_LOOKS * NODES_BETWEEN_POLLS;
}

/* The onlooker has the search's claims and none of its proofs, so it meets every claim, also those on winning moves.
 * With no guide and no rounds, all moves are claimed. */
START_TEST(a_claimed_move_is_searched_in_the_end) {
  static SharedState first, second;
  ck_assert(table_open(&first.table, TABLE_BYTES));
  first.without = second.without = shortcut_bit("bound") | shortcut_bit("guide") | shortcut_bit("rounds");
  Random random = {8};
  ShedRules rules = rules_from("standard");
  ShedPosition position;
  Onlooker onlooker = {
      {&second, &rules, &position, 0, true, never_stop, NULL, NULL}, &first, searcher_new((ShedOptions){0}), 0};
  for (int deal = 0; deal < DEALS * test_scale(); deal++) {
    position = random_deal(&random, (const int[]){10, 10, 0});
    task_run(&(SearchTask){&first, &rules, &position, 0, true, onlooker_run, &onlooker, NULL});
  }
  ck_assert_int_gt(onlooker.runs, DEALS / 10);
  shed_solver_free(onlooker.judge);
  table_close(&first.table);
}
END_TEST

TCase *claims_case(void) {
  TCase *tests = tcase_create("claims");
  tcase_set_tags(tests, "one_thread");
  tcase_add_loop_test(tests, a_search_that_is_overtaken_stays_right, 0, sizeof RIVALS / sizeof *RIVALS);
  tcase_add_test(tests, a_claimed_move_is_searched_in_the_end);
  return tests;
}
