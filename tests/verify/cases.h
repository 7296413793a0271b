#ifndef TESTS_VERIFY_CASES_H
#define TESTS_VERIFY_CASES_H

#include "naive/naive.h"
#include "naive/notation.h"
#include "naive/positions.h"
#include "support/suite.h"
#include "verify/verify.h"

TCase *prove_case(void);
TCase *changes_case(void);
TCase *reading_case(void);

/* A fresh one for each test. */
extern ShedSolver *solver;

typedef struct {
  const char *name; /* of the rule set that `rules` come from */
  ShedRules rules;
  ShedPosition position;
} Deal;

/* Any rule set with bans and switches, and any position that it may be proved in. */
Deal deal_random(Random *random, int seats, int most_cards);

/* All zeros is empty. Free `data`, which ends with a NUL. */
typedef struct {
  char *data;
  size_t size;
} Text;

/* A `write` for a ShedStrategyOutput. */
bool text_add(void *context, const char *more, size_t size);

/* The whole strategy. */
Text strategy_of(const Deal *deal);

typedef struct {
  Finding finding;
  char report[2048], errors[256];
} Outcome;

Outcome bytes_verify(const char *bytes, size_t size, size_t memory);
Outcome text_verify(const char *text);

#endif
