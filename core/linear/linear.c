#include "linear/linear.h"

#include "game/kinds.h"
#include "linear/rule1.h"
#include "linear/rule2.h"

/* Rule 1 may also be reached by banning every other kind of a larger rule set. */
static bool rules_are_rule1(const ShedRules *rules) { return rules->split && rules->kinds == KIND_BIT(SHED_SOLO); }

static bool rules_are_rule2(const ShedRules *rules) {
  return !rules->split &&
         rules->kinds == (KIND_BIT(SHED_SOLO) | KIND_BIT(SHED_PAIR) | KIND_BIT(SHED_TRIO) | KIND_BIT(SHED_FOUR));
}

bool shed_matchings(const ShedRules *rules, const ShedPosition *position, ShedMatching matchings[2]) {
  if (position->seats != 2 || !rules_are_rule1(rules) || shed_position_check(rules, position, NULL) != SHED_OK)
    return false;
  for (int seat = 0; seat < 2; seat++) rule1_match(position, seat, &matchings[seat]);
  return true;
}

bool linear_solve(const ShedRules *rules, const ShedPosition *position, ShedVerdict *verdict) {
  if (position->seats != 2 || !(rules_are_rule1(rules) || rules_are_rule2(rules))) return false;
  if (!rules->split) return rule2_solve(position, verdict);
  *verdict = rule1_solve(position);
  return true;
}
