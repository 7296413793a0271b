#ifndef SHED_RULES_H
#define SHED_RULES_H

#include "shedsolve.h"

/* Whether bans and kicker switches turn that named rule set into these rules. */
bool rules_come_from(const ShedRules *rules, const ShedRules *preset);

/* Checks that some named rule set gives these rules, with bans and kicker switches. */
ShedStatus rules_check(const ShedRules *rules, ShedFault *fault);

#endif
