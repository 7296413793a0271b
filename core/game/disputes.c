#include "game/disputes.h"

#include "game/cards.h"
#include "game/fault.h"
#include "game/kinds.h"

#include <string.h>

enum { TRIOS_THAT_CARRY_A_TRIO = 3 };

/* ---- Each of these returns a disputed play that the hand can form, or 0. A part of a hand has no more of them. ----
 */

/* Botzone has chains of fours. */
static ShedCards botzone_dispute(const ShedRules *rules, ShedCards hand) {
  (void)rules;
  Ranks starts = ranks_run_starts(ranks_at_least(hand, 4), 2);
  return starts ? cards_run(ranks_lowest(starts), 2, 4) : 0;
}

/* DouZero ranks a plane by its highest trio, kicker or not, and also reads four trios in a row as a plane. Every longer
 * plane has those four. */
static ShedCards douzero_dispute(const ShedRules *rules, ShedCards hand) {
  Ranks trios = ranks_at_least(hand, 3), starts = ranks_run_starts(trios, TRIOS_THAT_CARRY_A_TRIO);
  if (!starts || !rules_allow(rules, SHED_PLANE_SOLOS)) return 0;
  int start = ranks_lowest(starts);
  Ranks higher = trios & ~ranks_below(start + TRIOS_THAT_CARRY_A_TRIO);
  return higher ? cards_run(start, TRIOS_THAT_CARRY_A_TRIO, 3) + 3 * shed_card(ranks_lowest(higher)) : 0;
}

/* OpenSpiel also reads four trios in a row as a plane, and starts no chain at a rank that is held four times. */
static ShedCards openspiel_dispute(const ShedRules *rules, ShedCards hand) {
  Ranks starts = ranks_run_starts(ranks_at_least(hand, 3), TRIOS_THAT_CARRY_A_TRIO + 1);
  if (starts && rules_allow(rules, SHED_PLANE_SOLOS))
    return cards_run(ranks_lowest(starts), TRIOS_THAT_CARRY_A_TRIO + 1, 3);
  for (ShedKind kind = SHED_SOLO_CHAIN; kind <= SHED_TRIO_CHAIN; kind++) {
    KindShape shape = KIND_SHAPES[kind];
    starts = ranks_run_starts(ranks_at_least(hand, shape.width), shape.shortest) & ranks_at_least(hand, 4);
    if (starts && rules_allow(rules, kind)) return cards_run(ranks_lowest(starts), shape.shortest, shape.width);
  }
  return 0;
}

/* ---- Each of these is given a play that the rule set allows ---- */

static bool douzero_forbids(ShedCards hand, ShedPlay last, ShedPlay play) {
  (void)hand;
  if (last.kind != SHED_PLANE_SOLOS || play.kind != SHED_PLANE_SOLOS) return false;
  Ranks trios = ranks_at_least(last.cards, 3);
  /* It takes a longer plane with a trio among its kickers for no kind at all. */
  if (last.length > TRIOS_THAT_CARRY_A_TRIO && ranks_count(trios) > last.length) return true;
  return ranks_highest(ranks_at_least(play.cards, 3)) <= ranks_highest(trios);
}

static bool openspiel_forbids(ShedCards hand, ShedPlay last, ShedPlay play) {
  (void)last;
  return play.kind >= SHED_SOLO_CHAIN && play.kind <= SHED_TRIO_CHAIN && shed_cards_count(hand, play.rank) == 4;
}

/* ---- The tools ---- */

typedef struct Tool {
  const char *name; /* of its rule set */
  ShedCards (*dispute)(const ShedRules *rules, ShedCards hand);
  bool (*forbids)(ShedCards hand, ShedPlay last, ShedPlay play); /* NULL if it has every play of the rule set */
} Tool;

static const Tool TOOLS[] = {{"botzone", botzone_dispute, NULL},
                             {"douzero", douzero_dispute, douzero_forbids},
                             {"openspiel", openspiel_dispute, openspiel_forbids}};

enum { TOOL_COUNT = sizeof TOOLS / sizeof *TOOLS };

static const Tool *tool_named(const char *name) {
  for (const Tool *tool = TOOLS; name && tool < TOOLS + TOOL_COUNT; tool++)
    if (strcmp(tool->name, name) == 0) return tool;
  return NULL;
}

/* True if the hand has a plane that beats the last play here, but not in the tool. Its kickers make no difference. */
static bool answer_is_disputed(const Tool *tool, ShedCards hand, ShedPlay last) {
  if (!tool->forbids || last.kind != SHED_PLANE_SOLOS || cards_size(hand) < cards_size(last.cards)) return false;
  EACH_RANK(start, ranks_run_starts(ranks_at_least(hand, 3), last.length) & ranks_above(last.rank)) {
    ShedPlay body = {cards_run(start, last.length, 3), SHED_PLANE_SOLOS, (uint8_t)start, last.length};
    if (tool->forbids(hand, last, body)) return true;
  }
  return false;
}

ShedStatus shed_tool_check(const char *name, const ShedRules *rules, const ShedPosition *position, ShedFault *fault) {
  const Tool *tool = tool_named(name);
  for (int seat = 0; tool && seat < SHED_MAX_SEATS; seat++) {
    ShedCards hand = position->hands[seat], cards = tool->dispute(rules, hand);
    if (!cards && seat != position->by && answer_is_disputed(tool, hand, position->last)) cards = position->last.cards;
    if (cards)
      return FAULT(fault, (ShedPart)(SHED_PART_HAND_A + seat), REASON_tool_differs, value_text("text", tool->name),
                   value_cards("cards", cards));
  }
  return SHED_OK;
}

bool shed_tool_forbids(const char *name, const ShedPosition *position, ShedPlay play) {
  const Tool *tool = tool_named(name);
  return tool && tool->forbids && tool->forbids(position->hands[position->turn], position->last, play);
}

bool position_is_disputed(const ShedRules *rules, const ShedPosition *position) {
  for (const Tool *tool = TOOLS; tool < TOOLS + TOOL_COUNT; tool++) {
    ShedRules own;
    if (shed_tool_check(tool->name, rules, position, NULL) == SHED_OK) continue;
    shed_rules_named(tool->name, &own, NULL);
    if (rules->both_jokers == own.both_jokers && rules->repeated_kickers == own.repeated_kickers &&
        !(rules->kinds & ~own.kinds))
      return true;
  }
  return false;
}
