#include "support/suite.h"

#include "cli/cases.h"
#include "cli/shell.h"

Suite *make_suite(void) {
  static const struct {
    const char *name;
    void (*tests_add)(TCase *);
  } cases[] = {{"solve", solve_tests_add},    {"batch", batch_tests_add},     {"resume", resume_tests_add},
               {"tables", table_tests_add},   {"process", process_tests_add}, {"parts", part_tests_add},
               {"puzzles", puzzle_tests_add}, {"labels", label_tests_add}};
  Suite *suite = suite_create("cli");
  for (int i = 0; i < COUNT(cases); i++) {
    TCase *tests = tcase_create(cases[i].name);
    tcase_set_timeout(tests, 240);
    tcase_add_checked_fixture(tests, shell_begin, shell_end);
    cases[i].tests_add(tests);
    suite_add_tcase(suite, tests);
  }
  return suite;
}
