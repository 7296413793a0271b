/* The lines of a strategy file, as docs/strategies.md gives them. Each function returns the end of what it wrote. */
#ifndef SHED_STRATEGY_TEXT_H
#define SHED_STRATEGY_TEXT_H

#include "shedsolve.h"

/* More than any one of these functions writes. */
enum { STRATEGY_TEXT_ROOM = 512 };

/* The first four lines. `rules` come from the rule set of that name. */
char *strategy_put_head(char *at, const char *name, const ShedRules *rules, const ShedPosition *start, ShedSide winner);

char *strategy_put_line(char *at, const ShedPosition *position, ShedPlay play);

char *strategy_put_end(char *at, uint64_t lines);

#endif
