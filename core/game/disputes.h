/* The rare plays on which a tool and the rule set of its name differ. docs/rules.md has the sources. */
#ifndef SHED_DISPUTES_H
#define SHED_DISPUTES_H

#include "shedsolve.h"

/* True if the rules are those of some tool, bans aside, and shed_tool_check refuses the position for that tool. */
bool position_is_disputed(const ShedRules *rules, const ShedPosition *position);

#endif
