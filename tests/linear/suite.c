#include "cases.h"

Suite *make_suite(void) {
  Suite *suite = suite_create("linear");
  TCase *cases[] = {blocks_case(),    formulas_case(), groups_case(), lemmas_case(),
                    matchings_case(), rule3_case(),    solos_case(),  tricks_case()};
  for (size_t i = 0; i < sizeof cases / sizeof(TCase *); i++) {
    tcase_set_timeout(cases[i], 300);
    suite_add_tcase(suite, cases[i]);
  }
  return suite;
}
