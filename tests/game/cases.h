#ifndef TESTS_GAME_CASES_H
#define TESTS_GAME_CASES_H

#include "naive/notation.h"
#include "support/suite.h"

TCase *cards_case(void);
TCase *plays_case(void);
TCase *faults_case(void);
TCase *disputes_case(void);

#endif
