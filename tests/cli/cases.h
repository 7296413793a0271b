#ifndef TESTS_CLI_CASES_H
#define TESTS_CLI_CASES_H

#include <check.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

void solve_tests_add(TCase *tests);
void batch_tests_add(TCase *tests);
void resume_tests_add(TCase *tests);
void table_tests_add(TCase *tests);
void process_tests_add(TCase *tests);
void part_tests_add(TCase *tests);
void puzzle_tests_add(TCase *tests);
void label_tests_add(TCase *tests);

#endif
