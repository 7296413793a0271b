#include "habits.h"

void habits_add(Habits *habits, Opening opening, Class class) {
  Word word = opening.word;
  Habit habit = {.summary = {class, word.x != 0, word.y != 0},
                 .lead = outlook_raise(opening.lead, class.leads),
                 .has_ties = word.x & word.y,
                 .fewest_leads = class.leads,
                 .most_leads = class.leads,
                 .example = word};
  habit.summary.class.leads = 0;

  int index = 0;
  for (; index < habits->count; index++) {
    const Habit *known = &habits->all[index];
    if (known->lead == habit.lead && known->has_ties == habit.has_ties &&
        summary_context(known->summary) == summary_context(habit.summary))
      break;
  }
  if (index == MOST_HABITS) induction_abandon("there are too many habits");
  if (index == habits->count) habits->all[habits->count++] = habit;
  if (class.leads < habits->all[index].fewest_leads) habits->all[index].fewest_leads = class.leads;
  if (class.leads > habits->all[index].most_leads) habits->all[index].most_leads = class.leads;
}

/* The first `kinds` habits of `all`, side by side. */
typedef struct Deal {
  const Habit *all[KINDS_IN_A_DEAL];
  int kinds;
} Deal;

/* False if words of these habits cannot have from `fewest` to `most` leads together. */
static bool deal_may_reach(const Deal *deal, int fewest, int most) {
  for (int kind = 0; kind < deal->kinds; kind++) {
    fewest -= deal->all[kind]->most_leads;
    most -= deal->all[kind]->fewest_leads;
  }
  return fewest <= 0 && most >= 0;
}

static bool deal_keeps_step(const Deal *deal) {
  Summary total = SUMMARY_ZERO;
  int by_play = NEED_UNMET;
  for (int led = 0; led < deal->kinds; led++) {
    Summary rest = total;
    for (int kind = led + 1; kind < deal->kinds; kind++) rest = summary_add(rest, deal->all[kind]->summary);
    int need = outlook_need(deal->all[led]->lead, summary_context(rest));
    if (need < by_play) by_play = need;
    total = summary_add(total, deal->all[led]->summary);
  }
  if (!total.x_holds || !total.y_holds) return true; /* the game is over */

  /* Where the two needs differ, the two verdicts differ for the leads in between. No real deal may have those. */
  int by_formula = class_need(total.class);
  if (by_play == by_formula) return true;
  if (by_play < by_formula) return !deal_may_reach(deal, by_play, by_formula - 1);
  return !deal_may_reach(deal, by_formula, by_play - 1);
}

/* Completes a deal in every way. The order of kinds does not matter, so each habit is no newer than the one before.
 * The newest go first, as a fault is likeliest with them. */
static bool deals_keep_step(const Habits *habits, int newest, Deal *deal, int chosen, StepReport *report) {
  int tied = 0;
  for (int kind = 0; kind < chosen; kind++) tied += deal->all[kind]->has_ties;
  if (tied > 2) return true; /* a tie in trios or fours takes more cards than a deck has */
  if (chosen == deal->kinds || chosen == KINDS_IN_A_DEAL) {
    report->deals++;
    if (deal_keeps_step(deal)) return true;
    for (int kind = 0; kind < deal->kinds; kind++) report->fault[kind] = deal->all[kind]->example;
    return false;
  }
  for (int index = newest; index >= 0; index--) {
    deal->all[chosen] = &habits->all[index];
    if (!deals_keep_step(habits, index, deal, chosen + 1, report)) return false;
  }
  return true;
}

bool habits_keep_step(const Habits *habits, int kinds, StepReport *report) {
  *report = (StepReport){0};
  return deals_keep_step(habits, habits->count - 1, &(Deal){.kinds = kinds}, 0, report);
}
