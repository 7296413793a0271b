#include "support/suite.h"

#include "api/ask.h"
#include "api/cases.h"

static void case_add(Suite *suite, const char *name, void (*tests_add)(TCase *)) {
  TCase *tests = tcase_create(name);
  tcase_set_timeout(tests, 120);
  tcase_add_checked_fixture(tests, NULL, ask_end);
  tests_add(tests);
  suite_add_tcase(suite, tests);
}

Suite *make_suite(void) {
  Suite *suite = suite_create("api");
  case_add(suite, "notation", notation_tests_add);
  case_add(suite, "requests", request_tests_add);
  case_add(suite, "texts", text_tests_add);
  case_add(suite, "round_trips", round_trip_tests_add);
  case_add(suite, "replies", reply_tests_add);
  case_add(suite, "errors", error_tests_add);
  case_add(suite, "questions", question_tests_add);
  case_add(suite, "advise", advise_tests_add);
  case_add(suite, "bid", bid_tests_add);
  case_add(suite, "review", review_tests_add);
  case_add(suite, "plays", plays_tests_add);
  case_add(suite, "puzzle", puzzle_tests_add);
  case_add(suite, "memory", memory_tests_add);
  return suite;
}
