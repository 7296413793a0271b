#ifndef TESTS_ADVICE_CASES_H
#define TESTS_ADVICE_CASES_H

#include "naive/naive.h"
#include "naive/notation.h"
#include "naive/positions.h"
#include "support/suite.h"

TCase *advice_case(void);
TCase *bids_case(void);
TCase *layouts_case(void);
TCase *networks_case(void);
TCase *suggestion_case(void);
TCase *sure_case(void);
TCase *views_case(void);

/* Hands with A on lead, a ? for each hidden card: "2R?? 357 ???". Without `unseen`, the rest of the deck is. */
ShedView view_from(const char *hands, const char *unseen);

/* Makes plays that have to be legal: "3 pass 55". */
void view_play_all(const ShedRules *rules, ShedView *view, const char *plays);

/* Hides some cards of the seats that are not on turn, and perhaps adds a card that nobody holds. */
ShedView view_hiding(Random *random, const ShedPosition *position, int most_hidden);

/* The advice to win, after checking what holds for every advice. */
ShedAdvice advised(const ShedRules *rules, const ShedView *view, ShedSampling sampling, ShedLimits limits);

enum { MOST_DEALT = 2048 };

/* The distinct layouts of a view, found by dealing the cards themselves in every way. */
typedef struct Dealt {
  ShedPosition layouts[MOST_DEALT];
  double ways[MOST_DEALT], all_ways;
  size_t count;
} Dealt;

void dealt_find(Dealt *dealt, const ShedView *view);

/* The index of a layout, or the count if it is none. */
size_t dealt_index(const Dealt *dealt, const ShedPosition *layout);

#endif
