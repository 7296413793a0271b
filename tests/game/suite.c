#include "game/cases.h"

Suite *make_suite(void) {
  Suite *suite = suite_create("game");
  TCase *cases[] = {cards_case(), plays_case(), faults_case(), disputes_case()};
  for (size_t i = 0; i < sizeof cases / sizeof(TCase *); i++) {
    tcase_set_timeout(cases[i], 300);
    suite_add_tcase(suite, cases[i]);
  }
  return suite;
}
