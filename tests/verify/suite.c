#include "verify/cases.h"

ShedSolver *solver;

static void solver_open(void) {
  solver = shed_solver_new(&(ShedOptions){.memory = 32 << 20});
  ck_assert_ptr_nonnull(solver);
}

static void solver_close(void) { shed_solver_free(solver); }

Suite *make_suite(void) {
  Suite *suite = suite_create("verify");
  TCase *cases[] = {prove_case(), changes_case(), reading_case()};
  for (size_t i = 0; i < sizeof cases / sizeof(TCase *); i++) {
    tcase_add_checked_fixture(cases[i], solver_open, solver_close);
    tcase_set_timeout(cases[i], 120);
    suite_add_tcase(suite, cases[i]);
  }
  return suite;
}
