/* What the verifier makes of a file's text, and what it says. */
#include "verify/cases.h"
#include "verify/rules.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#define VERSION "shedsolve strategy 1\n"
#define HEAD VERSION "rules 3\nstart 35K/46 A - -\nwinner A\n"
#define LINES "5K/6 A 4 B K\n5K/4 A 6 B K\n5K/46 A - - K\n"
#define GOOD HEAD "35K/46 A - - 3\n" LINES "end 4\n"
#define DEAL "Rules: 3\nA: 35K\nB: 46\nA leads.\n\n"

START_TEST(the_verifier_names_the_rules_as_the_library_does) {
  for (int i = 0; shed_rules_name(i); i++) {
    ShedRules wanted = rules_from(shed_rules_name(i));
    Rules rules;
    ck_assert(rules_named(shed_rules_name(i), &rules));
    ck_assert_uint_eq(rules.kinds, wanted.kinds);
    ck_assert(rules.split == wanted.split && rules.both_jokers == wanted.both_jokers &&
              rules.repeated_kickers == wanted.repeated_kickers && rules.three_hands == wanted.three_hands);
  }
  for (int kind = 0; kind < SHED_KINDS; kind++) ck_assert_int_eq(kind_named(shed_kind_name((ShedKind)kind)), kind);
}

START_TEST(a_report_has_the_deal_and_the_finding) {
  static const char *const cases[][2] = {
      {GOOD, DEAL "A wins against every defence: 11 positions checked.\n"},
      {HEAD LINES "end 3\n", DEAL "The strategy fails at once.\nAt 35K/46 A - -, A has a choice and no line.\n"},
      {HEAD "35K/46 A - - 35\nend 1\n",
       DEAL "The strategy fails at once.\nAt 35K/46 A - -, A is told to make the illegal play 35.\n"},
      {HEAD "35K/46 A - - 3\n5K/6 A 4 B pass\nend 2\n",
       DEAL "The strategy fails after A 3, B 4, A pass.\nAt 5K/6 B - -, B goes out with 6.\n"},
      {VERSION "rules  5 ban=pair both_jokers=false\nstart 3/4/K C Q A\nwinner BC\nend 0\n",
       "Rules: 5 ban=pair both_jokers=false\nA: 3\nB: 4\nC: K\nC must beat A's Q or pass.\n\n"
       "B and C win against every defence: 1 position checked.\n"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    Outcome outcome = text_verify(cases[i][0]);
    ck_assert_str_eq(outcome.report, cases[i][1]);
    ck_assert_int_eq(outcome.finding, strstr(cases[i][1], "fails") ? STRATEGY_FAILS : STRATEGY_WINS);
  }
}

START_TEST(bans_and_switches_count) {
  static const char *const cases[][3] = {{"standard", "standard ban=bomb", "3333"},
                                         {"standard both_jokers=true", "standard", "3333rR"},
                                         {"standard", "standard repeated_kickers=false", "333344"}};
  for (size_t i = 0; i < 2 * sizeof cases / sizeof *cases; i++) {
    char text[256];
    snprintf(text, sizeof text, VERSION "rules %s\nstart %s/2 A - -\nwinner A\nend 0", cases[i / 2][i % 2],
             cases[i / 2][2]);
    ck_assert_int_eq(text_verify(text).finding, i % 2 ? STRATEGY_FAILS : STRATEGY_WINS);
  }
}

START_TEST(a_file_reads_the_same_however_it_was_saved) {
  static const char *const forms[][3] = {
      {"", " ", "\r\n"}, {"", " ", "\r"}, {"\xEF\xBB\xBF", " ", "\r\n"}, {"\n\n", "\t", "\n\n"}, {" ", "  ", " \n"}};
  for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
    char text[512], *end = stpcpy(text, forms[i][0]);
    for (const char *at = GOOD; *at; at++)
      end = stpcpy(end, *at == ' ' || *at == '\n' ? forms[i][1 + (*at == '\n')] : (char[]){*at, '\0'});
    Outcome outcome = text_verify(text), clean = text_verify(GOOD);
    ck_assert_str_eq(outcome.report, clean.report);
  }
}

START_TEST(no_start_of_a_good_file_is_accepted) {
  for (size_t size = 0; size < strlen(GOOD) - 1; size++) {
    Outcome outcome = bytes_verify(GOOD, size, 1 << 20);
    ck_assert_int_eq(outcome.finding, STRATEGY_UNCHECKED);
    ck_assert((size > 0 && size < strlen(VERSION)) || strstr(outcome.errors, "cut or unfinished"));
  }
}

static void assert_unread(Outcome outcome, const char *words) {
  ck_assert_msg(outcome.finding == STRATEGY_UNCHECKED && !*outcome.report && strstr(outcome.errors, words),
                "wanted \"%s\", not %s%s", words, outcome.report, outcome.errors);
}

START_TEST(a_damaged_file_is_refused_with_the_line_and_the_cause) {
  static const char *const cases[][2] = {
      {"{\"error\": {}}\n", "line 1: expected \"shedsolve strategy 1\""},
      {"shedsolve strategy 2\n", "line 1: this verifier reads only version 1"},
      {VERSION "rules 7\n", "line 2: expected \"rules\""},
      {VERSION "rules 3 ban=solo\n", "line 2: solo cannot be banned"},
      {VERSION "rules 2 ban=pair\n", "Rule 2 takes no bans"},
      {VERSION "rules 3 ban=pair,\n", "names no kind"},
      {VERSION "rules 3 ban=pass\n", "names no kind"},
      {VERSION "rules 3 both_jokers\n", "true or false"},
      {VERSION "rules 3 both_jokers=true both_jokers=false\n", "given twice"},
      {VERSION "rules 6\nstart 3/4 A - -\n", "line 3: these rules need three hands"},
      {VERSION "rules 3\nwinner A\n", "line 3: expected \"start\""},
      {VERSION "rules 3\nstart 3 A - -\n", "two or three hands"},
      {VERSION "rules 3\nstart 3/4/5/6 A - -\n", "two or three hands"},
      {VERSION "rules 3\nstart 3//4 A - -\n", "a hand is empty"},
      {VERSION "rules 3\nstart 333/3 A 3 B\n", "than a deck"},
      {VERSION "rules 3\nstart 3333333333333333/4 A - -\n", "than a deck"},
      {VERSION "rules 3\nstart 3333444455556666777788889999/K A - -\n", "more than 27"},
      {VERSION "rules 3\nstart 3/4 C - -\n", "a seat is"},
      {VERSION "rules 3\nstart 3/4 A 5 -\n", "a seat is"},
      {VERSION "rules 3\nstart 3/4 A 5 A\n", "its own play"},
      {VERSION "rules 1\nstart 3/4 A 55 B\n", "no play under these rules"},
      {VERSION "rules 3\nstart 3/4/5 A - -\nwinner B\n", "line 4: expected \"winner\""},
      {HEAD "35K/46 A - -\n", "line 5: expected a position and a play"},
      {HEAD "35K/46 A - - 3 5\n", "too many words"},
      {HEAD "35K/46 A - - 10\n", "cards are written with"},
      {HEAD "35K/4/6 A - - 3\n", "another number of hands"},
      {HEAD LINES "K5/6 A 4 B 5\n", "line 8: an earlier line has the same position"},
      {HEAD LINES "end 4\n", "line 8: this is not the number of lines"},
      {GOOD GOOD, "line 10: more text follows"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) assert_unread(text_verify(cases[i][0]), cases[i][1]);
  assert_unread(bytes_verify("\xFF\xFEs\0h\0", 6, 1 << 20), "UTF-16");
}

START_TEST(every_size_has_a_limit) {
  char text[1024];
  assert_unread(bytes_verify(memset(text, '3', sizeof text), sizeof text, 1 << 20), "line 1: it is longer than 500");
  assert_unread(bytes_verify(memset(text, '\n', sizeof text), sizeof text, 1 << 20), "in a row are blank");
  assert_unread(bytes_verify(GOOD, strlen(GOOD), 3 * 52), "line 8: the positions do not fit");
  assert_unread(bytes_verify(GOOD, strlen(GOOD), 10 * 52), "verify: the positions do not fit");
  ck_assert_int_eq(bytes_verify(GOOD, strlen(GOOD), 11 * 52).finding, STRATEGY_WINS);
}

START_TEST(the_stored_files_of_version_1_still_win) {
  glob_t found;
  ck_assert_int_eq(glob(STORED_FILES "/*.txt", 0, NULL, &found), 0);
  ck_assert_uint_ge(found.gl_pathc, 3);
  for (size_t i = 0; i < found.gl_pathc; i++) {
    static char text[1 << 14];
    FILE *file = fopen(found.gl_pathv[i], "r");
    Outcome outcome = bytes_verify(text, fread(text, 1, sizeof text, file), 1 << 20);
    ck_assert_msg(outcome.finding == STRATEGY_WINS, "%s: %s%s", found.gl_pathv[i], outcome.report, outcome.errors);
    fclose(file);
  }
  globfree(&found);
}

TCase *reading_case(void) {
  TCase *tests = tcase_create("reading");
  tcase_add_test(tests, the_verifier_names_the_rules_as_the_library_does);
  tcase_add_test(tests, a_report_has_the_deal_and_the_finding);
  tcase_add_test(tests, bans_and_switches_count);
  tcase_add_test(tests, a_file_reads_the_same_however_it_was_saved);
  tcase_add_test(tests, no_start_of_a_good_file_is_accepted);
  tcase_add_test(tests, a_damaged_file_is_refused_with_the_line_and_the_cause);
  tcase_add_test(tests, every_size_has_a_limit);
  tcase_add_test(tests, the_stored_files_of_version_1_still_win);
  return tests;
}
