#ifndef TESTS_SEARCH_CASES_H
#define TESTS_SEARCH_CASES_H

#include "naive/notation.h"
#include "support/suite.h"

TCase *verdicts_case(void);
TCase *traps_case(void);
TCase *corners_case(void);
TCase *guards_case(void);
TCase *large_guards_case(void);
TCase *claims_case(void);
TCase *reasons_case(void);
TCase *embedding_case(void);
TCase *limits_case(void);
TCase *signature_case(void);
TCase *table_case(void);

#endif
