#include "behaviours.h"

#include "tools/solvers.h"

void behaviours_add(Behaviours *behaviours, const Behaviour *behaviour) {
  Behaviour *known = behaviours->all, *end = known + behaviours->count;
  while (known < end && !(known->lead == behaviour->lead && known->has_ties == behaviour->has_ties &&
                          class_context(known->class) == class_context(behaviour->class)))
    known++;
  if (known == behaviours->all + MOST_BEHAVIOURS) program_fail("there are too many behaviours");
  if (known == end) behaviours->all[behaviours->count++] = *behaviour;
  if (behaviour->fewest_leads < known->fewest_leads) known->fewest_leads = behaviour->fewest_leads;
  if (behaviour->most_leads > known->most_leads) known->most_leads = behaviour->most_leads;
}

/* False if words of these behaviours cannot have from `fewest` to `most` leads together. */
static bool deal_may_reach(const Behaviour *const deal[KINDS_IN_A_DEAL], int fewest, int most) {
  int least_sum = 0, greatest_sum = 0;
  for (int kind = 0; kind < KINDS_IN_A_DEAL; kind++) {
    least_sum += deal[kind]->fewest_leads;
    greatest_sum += deal[kind]->most_leads;
  }
  return (fewest == NEED_NONE || greatest_sum >= fewest) && (most + 1 == NEED_UNMET || least_sum <= most);
}

static bool deal_keeps_step(const Behaviour *const deal[KINDS_IN_A_DEAL], Bound bound) {
  Class total = CLASS_ZERO;
  int by_play = NEED_UNMET;
  for (int led = 0; led < KINDS_IN_A_DEAL; led++) {
    Class rest = total;
    for (int kind = led + 1; kind < KINDS_IN_A_DEAL; kind++) rest = class_add(rest, deal[kind]->class);
    int need = outcome_need(deal[led]->lead, class_context(rest));
    if (need < by_play) by_play = need;
    total = class_add(total, deal[led]->class);
  }
  if (!total.x_holds || !total.y_holds) return true; /* the game is over */

  /* Where the two needs differ, the two verdicts differ for the leads in between. No real deal may have those. */
  int by_formula = class_need(total, TURN_Y);
  if (bound == BOUND_LOWER) return by_play <= by_formula || !deal_may_reach(deal, by_formula, by_play - 1);
  return by_play >= by_formula || !deal_may_reach(deal, by_play, by_formula - 1);
}

/* Completes the deal in report->fault in every way. The order of kinds does not matter, so each behaviour is no newer
 * than the one before. */
static bool deals_keep_step(const Behaviours *behaviours, Bound bound, int newest, int chosen, StepReport *report) {
  int tied = 0;
  for (int kind = 0; kind < chosen; kind++) tied += report->fault[kind]->has_ties;
  if (tied > 2) return true; /* a tie in trios or fours takes more than four cards of a rank */
  if (chosen == KINDS_IN_A_DEAL) {
    report->deals++;
    return deal_keeps_step(report->fault, bound);
  }
  for (int index = 0; index <= newest; index++) {
    report->fault[chosen] = &behaviours->all[index];
    if (!deals_keep_step(behaviours, bound, index, chosen + 1, report)) return false;
  }
  return true;
}

bool behaviours_keep_step(const Behaviours *behaviours, Bound bound, StepReport *report) {
  *report = (StepReport){0};
  return deals_keep_step(behaviours, bound, behaviours->count - 1, 0, report);
}
