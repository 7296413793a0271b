#include "game/rules.h"

#include "game/fault.h"
#include "game/kinds.h"

#include <string.h>

#define GROUPS (KIND_BIT(SHED_SOLO) | KIND_BIT(SHED_PAIR) | KIND_BIT(SHED_TRIO))
#define FOURS_WITH_KICKERS (KIND_BIT(SHED_FOUR_SOLOS) | KIND_BIT(SHED_FOUR_PAIRS))
#define KICKERS (KIND_BIT(SHED_TRIO_SOLO) | KIND_BIT(SHED_TRIO_PAIR) | FOURS_WITH_KICKERS)
#define BOMBS (KIND_BIT(SHED_BOMB) | KIND_BIT(SHED_ROCKET))
#define CHAINS                                                                                                         \
  (KIND_BIT(SHED_SOLO_CHAIN) | KIND_BIT(SHED_PAIR_CHAIN) | KIND_BIT(SHED_TRIO_CHAIN) | KIND_BIT(SHED_PLANE_SOLOS) |    \
   KIND_BIT(SHED_PLANE_PAIRS))
#define DOU_DIZHU (GROUPS | KICKERS | BOMBS | CHAINS)

static const struct {
  const char *name;
  ShedRules rules; /* kinds, split, both_jokers, repeated_kickers, three_hands */
} PRESETS[] = {
    {"1", {KIND_BIT(SHED_SOLO), true, true, true, false}},
    {"2", {GROUPS | KIND_BIT(SHED_FOUR), false, true, true, false}},
    {"3", {GROUPS | KIND_BIT(SHED_FOUR), true, true, true, false}},
    {"4", {GROUPS | KIND_BIT(SHED_FOUR) | KICKERS, true, true, true, false}},
    {"5", {GROUPS | KICKERS | BOMBS, true, true, true, false}},
    {"6", {GROUPS | KICKERS | BOMBS, true, true, true, true}},
    {"standard", {DOU_DIZHU, true, false, true, false}},
    {"pagat", {DOU_DIZHU, true, false, false, false}},
    {"douzero", {DOU_DIZHU, true, true, true, false}},
    {"botzone", {DOU_DIZHU, true, true, false, false}},
    {"openspiel", {DOU_DIZHU & ~FOURS_WITH_KICKERS, true, false, true, false}},
};

enum { PRESET_COUNT = sizeof PRESETS / sizeof *PRESETS };

const char *shed_kind_name(ShedKind kind) {
  static const char *const names[SHED_KINDS] = {
      "pass",       "solo",       "pair",       "trio",       "four",        "trio_solo",   "trio_pair", "four_solos",
      "four_pairs", "solo_chain", "pair_chain", "trio_chain", "plane_solos", "plane_pairs", "bomb",      "rocket"};
  return (unsigned)kind < SHED_KINDS ? names[kind] : NULL;
}

const char *shed_rules_name(int index) { return (unsigned)index < PRESET_COUNT ? PRESETS[index].name : NULL; }

ShedStatus shed_rules_named(const char *name, ShedRules *rules, ShedFault *fault) {
  for (int i = 0; name && i < PRESET_COUNT; i++) {
    if (strcmp(name, PRESETS[i].name) != 0) continue;
    *rules = PRESETS[i].rules;
    return SHED_OK;
  }
  return FAULT(fault, SHED_PART_RULES, REASON_unknown_rules);
}

ShedStatus shed_rules_ban(ShedRules *rules, ShedKind kind, ShedFault *fault) {
  if (kind == SHED_PASS || !shed_kind_name(kind)) return FAULT(fault, SHED_PART_RULES, REASON_ban_of_no_kind);
  if (kind == SHED_SOLO) return FAULT(fault, SHED_PART_RULES, REASON_ban_of_solo);
  if (!rules->split) return FAULT(fault, SHED_PART_RULES, REASON_ban_under_rule_2);
  rules->kinds &= ~KIND_BIT(kind);
  return SHED_OK;
}

bool rules_come_from(const ShedRules *rules, const ShedRules *preset) {
  if (rules->split != preset->split || rules->three_hands != preset->three_hands) return false;
  if (!rules->split) return rules->kinds == preset->kinds;
  return rules_allow(rules, SHED_SOLO) && !(rules->kinds & ~preset->kinds);
}

ShedStatus rules_check(const ShedRules *rules, ShedFault *fault) {
  for (int i = 0; i < PRESET_COUNT; i++)
    if (rules_come_from(rules, &PRESETS[i].rules)) return SHED_OK;
  return FAULT(fault, SHED_PART_RULES, REASON_made_up_rules);
}
