/* Holds a solver's verdicts against the naive solver's. */
#ifndef TESTS_SEARCH_AGREEMENT_H
#define TESTS_SEARCH_AGREEMENT_H

#include "game/random.h"
#include "naive/naive.h"

/* The bit of ShedOptions.without for a shortcut. */
uint32_t shortcut_bit(const char *name);

/* A solver that searches under all rules, also where a formula would do. */
ShedSolver *searcher_new(ShedOptions options);

ShedVerdict verdict_of(ShedSolver *solver, const ShedRules *rules, const ShedPosition *position,
                       const ShedLimits *limits);

/* Fails the test unless the winner is the naive solver's, and the verdict's play is legal and wins. */
void expect_agreement(ShedSolver *solver, Naive *naive, const ShedRules *rules, const ShedPosition *position);

/* Likewise for a position that is too large for the naive solver, with another solver as the judge. */
void expect_verdict_upheld(ShedVerdict verdict, ShedSolver *judge, const ShedRules *rules,
                           const ShedPosition *position);

/* The same position with one card of some hand taken away, added or changed; or unchanged, if that is not valid. */
ShedPosition position_nearby(Random *random, const ShedRules *rules, ShedPosition position);

/* The `should_stop` of a SearchTask that runs to its end. */
bool never_stop(void *context, uint64_t nodes);

/* How many times the usual number of rounds to run: SHEDSOLVE_TEST_SCALE, or 1. */
int test_scale(void);

#endif
