/* The plays on which a tool and the rule set of its name differ. The expected values follow the tools' sources. */
#include "game/cases.h"

static ShedPosition position_of(const ShedRules *rules, const char *hands, const char *last) {
  return last ? deal_following(rules, deal_from(hands), 0, last, 1) : deal_from(hands);
}

static const struct {
  const char *tool, *rules, *hands, *last, *disputed;
} DEALS[] = {
    {"botzone", "botzone", "33334444 5555", NULL, "33334444"},
    {"botzone", "botzone", "5 6 7KKKKAAAA", NULL, "KKKKAAAA"},
    {"botzone", "botzone", "33335555 AAAA2222", NULL, NULL},
    {"botzone", "botzone", "333444555666 7777", NULL, NULL},
    {"douzero", "douzero", "333444555KKK 6", NULL, "333444555KKK"},
    {"douzero", "douzero", "6 QQQKKKAAA222", NULL, "QQQKKKAAA222"},
    {"douzero", "douzero", "333444555666 7", NULL, "333444555666"},
    {"douzero", "douzero", "333777888999 44445555", NULL, NULL},
    {"douzero", "douzero", "666777888TJQ 3", "333444555KKK", "333444555KKK"},
    {"douzero", "douzero", "666777888TJ 3", "333444555KKK", NULL},
    {"douzero", "douzero", "666777888TJQ 3", "3334445559KK", NULL},
    {"douzero", "douzero-plane_solos", "333444555KKK 6", NULL, NULL},
    {"openspiel", "openspiel", "33334567 8", NULL, "34567"},
    {"openspiel", "openspiel", "8 33334455", NULL, "334455"},
    {"openspiel", "openspiel", "3333444 8", NULL, "333444"},
    {"openspiel", "openspiel", "333444555666 8", NULL, "333444555666"},
    {"openspiel", "openspiel", "34444567 888999TTTKKK", NULL, NULL},
    {"openspiel", "openspiel-solo_chain", "33334567 8", NULL, NULL},
    {"standard", "standard", "33334444555666 7", NULL, NULL},
};

START_TEST(a_deal_is_refused_just_if_it_can_bring_up_a_disputed_play) {
  ShedRules rules = rules_from(DEALS[_i].rules);
  ShedPosition position = position_of(&rules, DEALS[_i].hands, DEALS[_i].last);
  ShedFault fault;
  ShedStatus status = shed_tool_check(DEALS[_i].tool, &rules, &position, &fault);
  ck_assert_int_eq(status, DEALS[_i].disputed ? SHED_BAD_DEAL : SHED_OK);
  if (DEALS[_i].disputed) ck_assert_str_eq(fault.values[1].text, DEALS[_i].disputed);
}
END_TEST

static const struct {
  const char *tool, *hands, *last, *play;
  bool forbidden;
} PLAYS[] = {
    {"openspiel", "33334567 8", NULL, "34567", true},
    {"openspiel", "33334455 8", NULL, "334455", true},
    {"openspiel", "34444567 8", NULL, "34567", false},
    {"openspiel", "333344456 8", NULL, "33344456", false},
    {"douzero", "666777888TJQ 3", "333444555KKK", "666777888TJQ", true},
    {"douzero", "666777888AAA 3", "333444555KKK", "666777888AAA", false},
    {"douzero", "4568TTTJJJQQQ 3", "333777888999", "456TTTJJJQQQ", false},
    {"douzero", "7TTTJJJQQQKKKA22 3", "3334445556668889", "7TTTJJJQQQKKKA22", true},
    {"douzero", "2222 3", "3334445556668889", "2222", false},
    {"botzone", "33334567 8", NULL, "34567", false},
};

START_TEST(a_tool_forbids_some_plays_of_its_rule_set) {
  ShedRules rules = rules_from(PLAYS[_i].tool);
  ShedPosition position = position_of(&rules, PLAYS[_i].hands, PLAYS[_i].last), after = position;
  ShedPlay play;
  ck_assert_int_eq(shed_position_play(&rules, &after, cards_from(PLAYS[_i].play), &play, NULL), SHED_OK);
  ck_assert(shed_tool_forbids(PLAYS[_i].tool, &position, play) == PLAYS[_i].forbidden);
}
END_TEST

TCase *disputes_case(void) {
  TCase *tests = tcase_create("disputes");
  tcase_add_loop_test(tests, a_deal_is_refused_just_if_it_can_bring_up_a_disputed_play, 0,
                      sizeof DEALS / sizeof *DEALS);
  tcase_add_loop_test(tests, a_tool_forbids_some_plays_of_its_rule_set, 0, sizeof PLAYS / sizeof *PLAYS);
  return tests;
}
