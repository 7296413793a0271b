#ifndef TESTS_ANALYSIS_CASES_H
#define TESTS_ANALYSIS_CASES_H

#include "naive/naive.h"
#include "naive/notation.h"
#include "naive/positions.h"
#include "support/suite.h"

TCase *answers_case(void);
TCase *distance_case(void);
TCase *limits_case(void);
TCase *review_case(void);
TCase *puzzles_case(void);

/* A fresh one for each test. */
extern ShedSolver *solver;

/* Holds an analysis against the naive solver, and returns its first fault or NULL. An incomplete one may leave things
 * out, but all that it says must be true. */
const char *analysis_fault(Naive *naive, const ShedRules *rules, const ShedPosition *position,
                           const ShedQuestion *question, const ShedAnalysis *analysis);

#endif
