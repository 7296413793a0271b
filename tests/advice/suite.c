#include "advice/cases.h"

Suite *make_suite(void) {
  Suite *suite = suite_create("advice");
  TCase *cases[] = {advice_case(),     bids_case(), layouts_case(), networks_case(),
                    suggestion_case(), sure_case(), views_case()};
  for (size_t i = 0; i < sizeof cases / sizeof(TCase *); i++) {
    tcase_set_timeout(cases[i], 600);
    suite_add_tcase(suite, cases[i]);
  }
  return suite;
}
