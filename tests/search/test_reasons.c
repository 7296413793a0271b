/* Rules that only a rare order of the moves or a rare guess of the guide's puts to use, so that no position is sure to.
 * These tests set the scene from inside. */
#include "search/agreement.h"
#include "search/cases.h"
#include "search/engine.h"
#include "search/proof/reasons.h"
#include "search/table/recall.h"

/* The search gives only the lower pair as a kicker. While that pair is unmarked, the lead that carries it is skipped as
 * idle, and then nothing has refuted the lead that carries the higher pair. */
START_TEST(a_failure_marks_the_like_groups_under_a_marked_one) {
  ShedRules rules = rules_from("4");
  ShedPosition deal = deal_from("5566TKKK 4992");
  Node node = node_of(&rules, &deal, NULL);
  ShedPlay play;
  ck_assert_int_eq(shed_play_read(&rules, cards_from("6"), &play, NULL), SHED_OK);
  Proof loss = proof_open(), child = proof_open();
  child.marked[0] = ranks_at_least(cards_from("6"), 1);
  reason_for_failure(&loss, &node, play, &child);
  ck_assert_uint_eq(loss.marked[0], ranks_at_least(cards_from("56"), 1));
}
END_TEST

/* A wins, with or without C. The table is made to presume that B wins their duel, as a round that pruned both of A's
 * plays would leave it. Without the guide the duel is always tried. */
START_TEST(a_duel_takes_no_presumption_for_a_proof) {
  static SharedState shared;
  ck_assert(table_open(&shared.table, 1));
  shared.without = shortcut_bit("guide") | shortcut_bit("bound");
  ShedRules rules = rules_from("1");
  ShedPosition duel = deal_from("3K 56"), deal = deal_from("3K 56 47");
  Node node = node_of(&rules, &duel, NULL);
  Proof proof = proof_open();
  reason_for_presuming(&proof, &node);
  Query query;
  query_start(&query, &rules, &duel, node.hands, SHED_SIDE_B);
  ReaderLock *lock = table_take_lock(&shared.table);
  table_remember(&shared.table, lock, &query, NARROWEST, &proof);
  query.least_width = NARROWEST;
  ck_assert_int_eq(table_recall(&shared.table, lock, &query, 0, &proof), NARROWEST);
  reader_give_back(lock);

  ShedVerdict verdict;
  engine_for(0)->solve(&(SearchTask){&shared, &rules, &deal, 0, false, never_stop, NULL, NULL}, &verdict);
  ck_assert_int_eq(verdict.winner, SHED_SIDE_A);
  table_close(&shared.table);
}
END_TEST

TCase *reasons_case(void) {
  TCase *tests = tcase_create("reasons");
  tcase_add_test(tests, a_failure_marks_the_like_groups_under_a_marked_one);
  tcase_add_test(tests, a_duel_takes_no_presumption_for_a_proof);
  return tests;
}
