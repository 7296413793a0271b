#include "search/cases.h"

Suite *make_suite(void) {
  Suite *suite = suite_create("search");
  TCase *cases[] = {verdicts_case(),     traps_case(),     corners_case(), guards_case(),
                    large_guards_case(), claims_case(),    reasons_case(), embedding_case(),
                    limits_case(),       signature_case(), table_case()};
  for (size_t i = 0; i < sizeof cases / sizeof(TCase *); i++) {
    tcase_set_timeout(cases[i], 600);
    suite_add_tcase(suite, cases[i]);
  }
  return suite;
}
