#include "strategy/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static char *cards_put(char *at, ShedCards cards) { return at + strlen(shed_cards_format(cards, at)); }

static char *seat_put(char *at, int seat) {
  *at++ = ' ';
  *at++ = (char)('A' + seat);
  return at;
}

static char *position_put(char *at, const ShedPosition *position) {
  for (int seat = 0; seat < position->seats; seat++) at = cards_put(seat ? stpcpy(at, "/") : at, position->hands[seat]);
  at = seat_put(at, position->turn);
  if (!position->last.cards) return stpcpy(at, " - -");
  return seat_put(cards_put(stpcpy(at, " "), position->last.cards), position->by);
}

static char *switch_put(char *at, const char *name, bool on) {
  return stpcpy(stpcpy(at, name), on ? "=true" : "=false");
}

static char *rules_put(char *at, const char *name, const ShedRules *rules) {
  ShedRules base = *rules;
  shed_rules_named(name, &base, NULL);
  at = stpcpy(at, name);
  const char *before = " ban=";
  for (uint32_t banned = base.kinds & ~rules->kinds; banned; banned &= banned - 1, before = ",")
    at = stpcpy(stpcpy(at, before), shed_kind_name((ShedKind)__builtin_ctz(banned)));
  if (rules->both_jokers != base.both_jokers) at = switch_put(at, " both_jokers", rules->both_jokers);
  if (rules->repeated_kickers != base.repeated_kickers)
    at = switch_put(at, " repeated_kickers", rules->repeated_kickers);
  return at;
}

char *strategy_put_head(char *at, const char *name, const ShedRules *rules, const ShedPosition *start,
                        ShedSide winner) {
  at = rules_put(stpcpy(at, "shedsolve strategy 1\nrules "), name, rules);
  at = position_put(stpcpy(at, "\nstart "), start);
  if (winner == SHED_SIDE_A) return stpcpy(at, "\nwinner A\n");
  return stpcpy(at, start->seats == 2 ? "\nwinner B\n" : "\nwinner BC\n");
}

char *strategy_put_line(char *at, const ShedPosition *position, ShedPlay play) {
  at = stpcpy(position_put(at, position), " ");
  return stpcpy(play.cards ? cards_put(at, play.cards) : stpcpy(at, "pass"), "\n");
}

char *strategy_put_end(char *at, uint64_t lines) {
  return at + snprintf(at, STRATEGY_TEXT_ROOM, "end %" PRIu64 "\n", lines);
}
