/* shedsolve batch. Most scripts compare two runs, and print nothing if they agree. */
#include "cli/cases.h"
#include "cli/shell.h"
#include "game/random.h"

#include <stdio.h>

#define BATCH "shedsolve batch --memory 16 "
#define FULL_DEAL "33456778899TJQKKA22R 3445667TTJJQQKAA2 3455678899TJQKA2r"

/* Makes `deals`: 1,500 lines, some blank and some JSON, more than fit in one read. `clean` has their steady replies. */
static void deals_write(void) {
  Random random = {11};
  FILE *file = fopen("deals", "w");
  ck_assert_ptr_nonnull(file);
  for (int line = 1; line <= 1500; line++) {
    char a[SHED_CARDS_TEXT], b[SHED_CARDS_TEXT];
    ShedPosition deal = random_deal(&random, (int[]){1 + line % 6, 4, 0});
    shed_cards_format(deal.hands[0], a);
    shed_cards_format(deal.hands[1], b);
    if (line % 7 == 0)
      fputs("\n", file);
    else if (line % 2)
      fprintf(file, "%s\u3000%s\n", a, b);
    else
      fprintf(file, "{\"id\": \"第%040d🂡\", \"hands\": {\"A\": \"%s\", \"B\": \"%s\"}}\n", line, a, b);
  }
  fclose(file);
  assert_session(&(Session){BATCH "deals --threads 1 | steady >clean; grep -c winner clean", 0, "1286\n", ""});
}

static const char *const same_replies[] = {
    BATCH "deals --threads 5",
    "cat deals | " BATCH "-",
    "sed 's/$/\\r/' deals | " BATCH,
    "tr '\\n' '\\r' <deals | " BATCH,
    "head -c -1 deals | " BATCH,
    "(printf '\\357\\273\\277'; cat deals; printf ' \\t\\n\\n') | " BATCH,
    "sed 's/^/ \\t/; s/$/  /' deals | " BATCH,
    "sed 's/$/\\r/' deals | iconv -f UTF-8 -t UTF-16 >saved; " BATCH "saved",
    "iconv -f UTF-8 -t UTF-16BE deals | dd obs=333 status=none | " BATCH,
    "for i in 0 1 2; do " BATCH "deals --shard $i/3; done | sort -t: -k2n",
    BATCH "deals --output new --resume; cat new",
    "echo old >out; " BATCH "deals --output out --overwrite; cat out",
    BATCH "deals --output out; " BATCH "deals --output out --resume; cat out",
    BATCH "deals | head -n 700 >out; " BATCH "deals --output out --resume; cat out",
    BATCH "deals | head -c 4 >out; " BATCH "deals --output out --resume; cat out",
    BATCH "deals | head -n 9 | head -c -1 >out; " BATCH "--output out --resume <deals; cat out",
    "(" BATCH "deals | head -c 99999; head -c 512 /dev/zero) >out; " BATCH "deals --output out --resume; cat out",
    /* A run is killed while it waits for more input, and a second run is kept out until then. */
    "mkfifo pipe; " BATCH "pipe --output out & exec 3>pipe; head -n 500 deals >&3;"
    "until [ -s out ]; do sleep 0.02; done; " BATCH "deals --output out --resume 2>&1 | grep -v 'another run';"
    "kill -9 $!; wait; " BATCH "deals --output out --resume; cat out",
};

START_TEST(the_replies_are_those_of_a_clean_run) {
  char script[1024];
  deals_write();
  snprintf(script, sizeof script, "(%s) | steady | diff clean -", same_replies[_i]);
  assert_session(&(Session){script, 0, "", ""});
}

#define FEW "printf '3 4\\n\\n3E 4\\n34 5\\n' >few; "

static const Session sessions[] = {
    {BATCH, 0, "", ""},
    {FEW BATCH "few | cut -c 1-22", 0,
     "{\"line\":1,\"winner\":\"A\"\n{\"line\":3,\"error\":{\"co\n{\"line\":4,\"winner\":\"B\"\n",
     "1 of 3 lines got an error, the first at line 3"},
    {FEW BATCH "few --shard 1/2 | cut -c 1-10 | tr -d '\\n'; echo .", 0, "{\"line\":4,.\n", ""},
    {FEW BATCH "few --strict", 2, PART("\"line\":4"), "got an error"},
    {FEW BATCH "few --output out 2>&-; " BATCH "few --output out --resume --strict", 2, "", "1 of 3 lines"},
    {"echo " FULL_DEAL " | " BATCH "--timeout-ms 1 --distance --strict", 3, PART("\"complete\":false"),
     "time ran out on 1 of 1"},
    {"echo 33 4 | " BATCH "--rules 1 --detail winner --turn B", 0,
     PART("{\"rules\":1,\"hands\":{\"A\":\"33\",\"B\":\"4\"},\"turn\":\"B\",\"last\":null},\"timing"), ""},
    {"echo '{\"hands\":{\"A\":\"3\",\"B\":\"4\"},\"rules\":3}' | " BATCH "--ban pair", 0,
     PART("{\"base\":3,\"ban\":[\"pair\"]}"), ""},
    {"echo 20,30 17 | " BATCH "--encoding douzero", 0, PART("\"best\":\"rR\",\"best_encoded\":[20,30]"), ""},
    {"echo '3, 4, 5' | " BATCH, 0, PART("spaces only between hands"), "error"},
    {"echo '445R,3448T' | " BATCH, 0, PART("this has 1"), "error"},
    {"printf '[\\n  \"rules\": 1\\n}, \\n' | " BATCH "| grep -c 'a piece of JSON'", 0, "3\n", "error"},
    {"printf '# 3 4\\n5 6\\n' | " BATCH "| cut -c 1-10 | tr -d '\\n'; echo .", 0, "{\"line\":2,.\n", ""},
    {"printf '3\\0\\0\\330 \\0004\\0\\n\\0005\\0 \\0006\\0' | " BATCH, 0, PART("{\"line\":2,\"winner\""), "1 of 2"},
    {"echo '[{}]' | " BATCH, 0, PART("a line of its own"), "error"},
    {"printf '3 4\\0005\\n' | " BATCH, 0, PART("zero byte"), "error"},
    {"printf '3\\320\\241\\315\\365 4\\n' | " BATCH, 0, PART("not UTF-8"), "error"},
    {"printf '3\\0 \\0004\\0005' | " BATCH, 0, PART("bad_card"), "error"},
    {"(head -c 300000 /dev/zero | tr '\\0' ' '; echo 3 4; echo 3 4) | " BATCH "| cut -c 1-37", 0,
     PART("{\"line\":1,\"error\":{\"code\":\"too_large\"\n{\"line\":2,\"winner\""), "1 of 2"},
    /* The reply must come while the input is still open. */
    {"mkfifo in out; " BATCH "<in >out & exec 3>in 4<out; echo 3 4 >&3; head -n 1 <&4; exec 3>&-; wait", 0,
     PART("winner"), ""},
    {"echo 3 4 >one; " BATCH "one --progress", 0, PART("winner"), "[####################] 100%  1 lines"},
    {"echo 3 4 >one; script -qec '" BATCH "one --output out' /dev/null", 0, PART("100%"), ""},

    {BATCH "missing", 1, "", "cannot read missing: No such file"},
    {BATCH ".", 1, "", "cannot read .: Is a directory"},
    {"yes 3 4 | " BATCH "--output /dev/full", 1, "", "cannot write /dev/full: No space"},
    {BATCH "--shard 2/2", 2, "", "I from 0 to N - 1"},
    {BATCH "--ask nothing", 2, "", "no question"},
    {"echo 3 4 | " BATCH "--ask solve --detail winner | grep -c game_over", 0, "1\n", ""},
    {BATCH "--shard 0/0", 2, "", "I from 0 to N - 1"},
    {BATCH "--rules 9", 2, "", "cannot be \"9\""},
    {BATCH "--resume", 2, "", "needs --output"},
    {FEW BATCH "few --output few --overwrite; cat few", 0, "3 4\n\n3E 4\n34 5\n", "is the input too"},
    {FEW "echo mine >out; " BATCH "few --output out; cat out", 0, "mine\n", "add --resume"},
    {FEW "printf mine >out; " BATCH "few --output out --resume; cat out", 0, "mine", "line 1 of the output"},
    {FEW BATCH "few --output out --shard 1/2; " BATCH "few --output out --resume", 2, "", "line 1 of the output"},
    {"echo 3 4 | " BATCH "--output out; echo 3 5 | " BATCH "--output out --resume", 2, "", "same input"},
    {"echo 3 4 | " BATCH "--output out; echo 3 4 | " BATCH "--output out --resume --rules 1", 2, "", "same input"},
};

START_TEST(batch_does_what_the_manual_says) { assert_session(&sessions[_i]); }

void batch_tests_add(TCase *tests) {
  tcase_add_loop_test(tests, the_replies_are_those_of_a_clean_run, 0, COUNT(same_replies));
  tcase_add_loop_test(tests, batch_does_what_the_manual_says, 0, COUNT(sessions));
}
