/* shedsolve batch --resume and --overwrite: no label is lost, and none is taken for another question's. */
#include "api/reply/stored.h"
#include "cli/cases.h"
#include "cli/shell.h"

#include <stdio.h>

#define BATCH "shedsolve batch --memory 16 "
#define RESUME BATCH "in --output out --resume "
#define FULL_DEAL "33456778899TJQKKA22R 3445667TTJJQQKAA2 3455678899TJQKA2r"
#define HANDS "\"hands\":{\"A\":\"3445\",\"B\":\"677\"}"

/* ---- Another run's output ---- */

static const struct {
  const char *line, *flags, *other_line, *other_flags, *fault;
} other_runs[] = {
    {"3445 677", "", "3445 678", "", "another deal"},
    {"3445 677", "", "3445 6778", "", "another deal"},
    {"3445 677", "", "3E 677", "", "another deal"},
    {"3445 677", "", "3445 677", "--turn B", "another deal"},
    {"3445 677", "", "3445 677", "--rules 1", "other rules"},
    {"3445 677", "", "3445 677", "--ban pair", "other rules"},
    {"3445 677", "", "3445 677", "--detail winner", "another --ask, --detail"},
    {"3445 677", "", "3445 677", "--detail moves", "another --ask, --detail"},
    {"3445 677", "--detail moves", "3445 677", "", "another --ask, --detail"},
    {"3445 677", "", "3445 677", "--distance", "--distance"},
    {"3445 677", "--distance", "3445 677", "", "--distance"},
    {"3445 677", "", "3445 677", "--tree-depth 1", "--tree-depth"},
    {"3445 677", "--tree-depth 2", "3445 677", "--tree-depth 1", "--tree-depth"},
    {"3445 677", "--tree-depth 2", "3445 677", "--tree-depth 3", "--tree-depth"},
    {"3445 677", "", "3445 677", "--encoding chinese", "--encoding"},
    {"3445 677", "--encoding rlcard", "3445 677", "", "--encoding"},
    {"TJJQ KAA", "--encoding botzone --rules 3", "TJJQ KAA", "--encoding openspiel --rules 3", "--encoding"},
    {"{\"id\":1," HANDS "}", "", "{\"id\":2," HANDS "}", "", "another id"},
    {"{\"id\":1," HANDS "}", "", "{\"id\":\"1\"," HANDS "}", "", "another id"},
    {"{\"id\":\"x\"," HANDS "}", "", "{" HANDS "}", "", "another id"},
    {"{" HANDS "}", "", "{\"id\":\"x\"," HANDS "}", "", "another id"},
    {"{\"id\":1}", "", "{\"id\":2}", "", "another id"},
    {"3445 677", "", "\n3445 677", "", "another line"},
    {"3445 677", "", "", "", "another line"},
    {"3E 677", "", "3E 677", "--shard 1/2", "another line"},
};

START_TEST(another_runs_output_is_refused_and_left_alone) {
  char script[1024];
  snprintf(script, sizeof script,
           "echo '%s' >in; " RESUME "%s 2>&-; cp out old; " RESUME "%s 2>&- && echo '%s' >in && " RESUME
           "%s; echo $?; cmp out old",
           other_runs[_i].line, other_runs[_i].flags, other_runs[_i].flags, other_runs[_i].other_line,
           other_runs[_i].other_flags);
  assert_session(&(Session){script, 0, "2\n", other_runs[_i].fault});
}

/* As printf writes them. */
static const char *const strangers_files[] = {
    "mine",
    "\\0mine",
    "{\"line\":\"of verse\"}",
    "{\"line\":1,\"text\":\"mine\"}",
    "{\"line\":1,\"winner\":\"Ann\"",
    "{\"line\":2,\"winner\":\"A\"",
    "{\"line\":1,\"id\":7,\"winner\":\"A\"",
    "{\"line\":1,\\0\\0mine",
    "{\"line\":1,\"error\":\"mine\"}\\n",
    "{\\0\"\\0",
    "\\n",
};

START_TEST(a_strangers_file_is_refused_and_left_alone) {
  char script[512];
  snprintf(script, sizeof script, "echo 3 4 >in; printf '%s' >out; cp out old; " RESUME "; echo $?; cmp out old",
           strangers_files[_i]);
  assert_session(&(Session){script, 0, "2\n", "the output"});
}

/* ---- Whole runs ---- */

/* Lines 2 and 4 of `out` are as if time had run out. `clean` has the steady replies of a run with enough. */
#define TIMED_OUT                                                                                                      \
  "printf '3 4\\n34 5\\n3E 4\\n5 67\\n8 9\\n' >in; " BATCH "in --detail winner >full 2>&-; steady full >clean;"        \
  "sed -E '2~2s/\"winner\":\"[AB]\",\"complete\":true/\"winner\":null,\"complete\":false/' full >out; cp out old;"
#define FILL RESUME "--detail winner 2>&-;"
#define IS_CLEAN "steady out | diff clean - && ls | tr '\\n' ' '"

/* The output, put through the filter, is that of the first release to the input. */
#define FIRST_RELEASE(input, name, filter)                                                                             \
  "cp " FIRST_RELEASE_FOLDER "/" input " .; " filter " <" FIRST_RELEASE_FOLDER "/" name ".jsonl >out; cp out old;"
#define CHANGED BATCH "changed.txt --detail winner --ban trio_pair "

static const Session sessions[] = {
    {TIMED_OUT FILL "sed -n '1~2p' old | grep -cFxf - out;" IS_CLEAN, 0, "3\nclean full in old out ", ""},
    {TIMED_OUT "head -n 3 old >out; cat in | " BATCH "--output out --resume --detail winner;" IS_CLEAN, 0,
     "clean full in old out ", "1 of 5 lines got an error"},
    {TIMED_OUT "sed -i 's/$/\\r/' out;" FILL "sed -i 's/\\r//' out;" IS_CLEAN, 0, "clean full in old out ", ""},
    {TIMED_OUT "head -n 4 old | head -c -1 >out;" FILL IS_CLEAN, 0, "clean full in old out ", ""},
    {TIMED_OUT "mv out real; chmod 640 real; ln -s real out;" FILL "stat -c %a%F real out;" IS_CLEAN, 0,
     "640regular file\n777symbolic link\nclean full in old out real ", ""},
    {"echo 3 4 >in; " BATCH "in | head -c -1 >out; cp out old; echo >>old; " RESUME "; cmp out old", 0, "", ""},
    {"echo 3E 4 >in; " RESUME "2>&-; echo 3 4 >in; " RESUME "--strict; cat out", 0,
     PART("{\"line\":1,\"winner\":\"A\""), ""},
    {"echo " FULL_DEAL " >in; " RESUME
     "--distance --timeout-ms 1 2>&-; sed -i 's/\"winner\":null/\"winner\":\"A\"/' out;"
     "cp out old; " RESUME "--distance --timeout-ms 1 --strict; echo $?; cmp out old",
     0, "3\n", "time ran out on 1 of 1 lines; allow more with --timeout-ms, and --resume"},

    /* A run is killed after it has filled in one line. The next run has no time to, and yet has that label. */
    {"printf '34 5\\n" FULL_DEAL "\\n' >in; " BATCH "in --detail moves --distance --timeout-ms 50 2>&- |"
     "sed '1s/\"winner\":\"B\",\"complete\":true/\"winner\":null,\"complete\":false/' >out; cp out old;" RESUME
     "--detail moves --distance --timeout-ms 200000 & until [ -s out.shedsolve-patch ]; do sleep 0.02; done;"
     "kill -9 $!; wait; cmp out old; cp out.shedsolve-patch patch; printf 'r 0 1' >>out.shedsolve-patch;"
     "echo half >out.shedsolve-copy;" RESUME "--detail moves --distance --timeout-ms 1 2>&-;"
     "cut -d ' ' -f 5- patch | grep -cFxf - out; wc -l <out; head -n 1 out >first;"
     /* As if the kill had come between the renaming and the removal of the patch. */
     "mv patch out.shedsolve-patch;" RESUME "--detail moves --distance --timeout-ms 1 2>&-;"
     "head -n 1 out | cmp - first; wc -l <out; ls | tr '\\n' ' '",
     0, "1\n2\n2\nfirst in old out ", ""},

    {FIRST_RELEASE("unchanged.txt", "unchanged", "cat") BATCH "unchanged.txt --output out --resume; cmp out old", 0, "",
     "1 of 6 lines got an error"},
    {FIRST_RELEASE("unchanged.txt", "unchanged", "head -c -99") BATCH
     "unchanged.txt --output out --resume; head -n 5 old | grep -cFxf - out; wc -l <out",
     0, "5\n6\n", "1 of 6"},
    /* Every old label is still there, and the output holds only replies to the lines as they are now read. */
    {FIRST_RELEASE("changed.txt", "changed", "cat") CHANGED
     "2>&- | cut -d , -f 1,2 >clean;" CHANGED "--output out --resume; cut -d , -f 1,2 out | diff clean -;"
     "cat out out.replaced | grep -Fxf old | grep -c winner; grep -c '\"base\":\"botzone\"' out; cp out new;" CHANGED
     "--output out --resume; cmp out new",
     0, "6\n1\n", "the old replies move to"},
    {FIRST_RELEASE("hands.tsv", "hands", "cat") BATCH
     "hands.tsv --detail winner --output out --resume; cat out.replaced out | cmp - old; wc -l <out",
     0, "1\n", "the old replies move to"},
    {FIRST_RELEASE("table.tsv", "table", "cat") BATCH
     "table.tsv --detail winner --output out --resume; cut -c 1-20 out; grep winner old | grep -vFxf out.replaced",
     1, "{\"line\":2,\"id\":\"3\",\"\n{\"line\":3,\"id\":\"10\",\n", "the old replies move to"},
    {FIRST_RELEASE("changed.txt", "changed", "cat") "sed -i 's/^34 5/89 5/' changed.txt;" CHANGED
                                                    "--output out --resume; cmp out old",
     0, "", "line 8 of the output is about another deal"},

    {"echo old >out; " BATCH ". --output out --overwrite; cat out", 0, "old\n", "Is a directory"},
    {"echo old >out; " BATCH "--output out --overwrite <.; cat out", 0, "old\n", "Is a directory"},
    {"echo old >out; " BATCH "missing --output out --overwrite; cat out", 0, "old\n", "No such file"},
    {"echo old >out; " BATCH "--output out --overwrite <&-; cat out", 0, "old\n", "cannot read standard input"},
    {"echo old >out; echo id,x,y >in.csv; " BATCH "in.csv --output out --overwrite; cat out", 0, "old\n", "a header"},
};

START_TEST(no_label_is_lost) { assert_session(&sessions[_i]); }

/* ---- Which of two unfinished replies is kept ---- */

#define UNFINISHED(winner, first_move, second_move, line)                                                              \
  "{\"line\":1,\"winner\":" winner                                                                                     \
  ",\"complete\":false,\"best\":null,\"position\":{\"hands\":{}},\"tree\":{\"line\":[" line                            \
  "]},\"moves\":[" first_move "," second_move "]}"
#define MOVE(play, winner) "{\"play\":\"" play "\",\"winner\":" winner "}"

START_TEST(a_reply_gives_way_only_to_one_that_has_all_its_proofs) {
  static const char *const texts[] = {
      UNFINISHED("null", MOVE("3", "null"), MOVE("4", "null"), ""),
      UNFINISHED("\"A\"", MOVE("3", "\"A\""), MOVE("4", "null"), ""),
      UNFINISHED("\"A\"", MOVE("4", "\"A\""), MOVE("3", "null"), ""),
      UNFINISHED("\"A\"", MOVE("4", "\"A\""), MOVE("3", "null"), "{}"),
      "{\"line\":1,\"complete\":true,\"position\":{\"hands\":{}}}",
      "{\"line\":1,\"error\":{\"code\":\"internal\"}}",
  };
  static const char *const fuller_than[] = {"", "0", "0", "02", "0123", ""};
  for (int i = 0; i < COUNT(texts); i++) {
    for (int j = 0; j < COUNT(texts) - 1; j++) {
      StoredReply one, other;
      ck_assert(stored_read(texts[i], strlen(texts[i]), &one) && stored_read(texts[j], strlen(texts[j]), &other));
      ck_assert_msg(stored_is_fuller(&one, &other) == (strchr(fuller_than[i], '0' + j) != NULL), "%d and %d", i, j);
      stored_free(&one);
      stored_free(&other);
    }
  }
}

void resume_tests_add(TCase *tests) {
  tcase_add_loop_test(tests, another_runs_output_is_refused_and_left_alone, 0, COUNT(other_runs));
  tcase_add_loop_test(tests, a_strangers_file_is_refused_and_left_alone, 0, COUNT(strangers_files));
  tcase_add_loop_test(tests, no_label_is_lost, 0, COUNT(sessions));
  tcase_add_test(tests, a_reply_gives_way_only_to_one_that_has_all_its_proofs);
}
