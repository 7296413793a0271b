#ifndef TESTS_LINEAR_CASES_H
#define TESTS_LINEAR_CASES_H

#include "naive/naive.h"
#include "naive/notation.h"
#include "naive/positions.h"
#include "support/suite.h"

TCase *blocks_case(void);
TCase *formulas_case(void);
TCase *groups_case(void);
TCase *lemmas_case(void);
TCase *matchings_case(void);
TCase *rule3_case(void);
TCase *solos_case(void);
TCase *tricks_case(void);

#endif
