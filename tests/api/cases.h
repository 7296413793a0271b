#ifndef TESTS_API_CASES_H
#define TESTS_API_CASES_H

#include <check.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

void notation_tests_add(TCase *tests);
void request_tests_add(TCase *tests);
void text_tests_add(TCase *tests);
void round_trip_tests_add(TCase *tests);
void reply_tests_add(TCase *tests);
void error_tests_add(TCase *tests);
void question_tests_add(TCase *tests);
void advise_tests_add(TCase *tests);
void bid_tests_add(TCase *tests);
void plays_tests_add(TCase *tests);
void review_tests_add(TCase *tests);
void puzzle_tests_add(TCase *tests);
void memory_tests_add(TCase *tests);

#endif
