/* shedsolve batch on CSV and TSV, as spreadsheets save them. */
#include "cli/cases.h"
#include "cli/shell.h"

#include <stdio.h>

#define BATCH "shedsolve batch --memory 16 --detail winner "

/* Each reply as its line, id and hands, such as "2 x 34 5;", or as "2 error;". */
#define BRIEF                                                                                                          \
  "| sed -E 's/\"error\".*/error/; s/\"winner\".*\"hands\"//; s/,\"turn\".*//; s/\"(line|id|A|B|C)\"://g;"             \
  "s/[{}\":]//g; s/,/ /g' | tr '\\n' ';'"

static const struct {
  const char *name, *text, *replies;
} tables[] = {
    {"t.csv", "A,B\n445R,3448T\n", "2 445R 3448T;"},
    {"T.CSV", "445R,3448T\r\n\"4,4,5\",\"3,4,10\"\r\n3,4,5", "1 445R 3448T;2 445 34T;3 3 4 5;"},
    {"t.csv", "4,4,5;3,4\n6,7\n", "1 445 34;2 error;"},
    {"t.csv", "\uFEFF\"b\";\" Id \";Notes;a\r\n5;x;\"hard; \"\"two\"\"\r\n\r\nways\";34\r\n;;;\r\n\r\n6;y;;7\r\n",
     "2 x 34 5;7 y 7 6;"},
    {"t.csv", "A,B,C,,\n3,4,,,\n3,4,5\n3,4\n", "2 3 4;3 3 4 5;4 3 4;"},
    {"t.csv", ",A,B\n0,34,5\n", "2 34 5;"},
    {"t.csv", "#,A,B\n#1,34,5\n# 2,34,6\n", "2 34 5;"},
    {"t.csv", "A,B\n#34,5\n", ""},
    {"t.csv", "A,B,plays,turn\n345,67,6 pass,B\n", "2 345 7;"},
    {"t.csv", "sep=;\nWeek;12\n;\nid;A;B\n1;34;5\n", "5 1 34 5;"},
    {"t.csv", "A,B\n3,4\n\uFEFFA,B\n5,6\nid,B,A\nx,3,4\n", "2 3 4;4 5 6;6 x 4 3;"},
    {"t.csv", "id,A,B\nx,3,B\ny,a,B\nz,3,4\n", "2 x 3 r;3 y A r;4 z 3 4;"},
    {"t.txt", "B\tA\n3\t4\n", "2 4 3;"},
    {"t.csv", "A\tB\n3,4\t5\n", "2 34 5;"},
    {"t.csv", "A,B,\"two\nlines\"\n3,4,x\n", "3 3 4;"},
    {"t.csv", "34 5\n{\"hands\":{\"A\":\"3\",\"B\":\"4\"}}\n", "1 34 5;2 3 4;"},
    {"t.tsv", "id\tA\tB\tnote\n3\t4 4 5\t3,4\t5\" wide\n", "2 3 445 34;"},
    {"t.tsv", "3 4\t5\n6 7\n", "1 34 5;2 6 7;"},
    {"t.txt", "id\tA\tB\n3\t445K\t3448T\n", "2 3 445K 3448T;"},
    {"t.txt", "id  A  B\n3   445K  3448T\n", "2 3 445K 3448T;"},
    {"t.txt", "# id A B\n3 4 5\n", "2 3 4 5;"},
    {"t.txt", "Deals for A and B\n3 4\n", "1 error;2 3 4;"},

    /* None of these may be taken for another deal. */
    {"t.csv", "A,B\n4,4,5\n3,4\n", "2 error;3 3 4;"},
    {"t.csv", "4,4,5,6\n", "1 error;"},
    {"t.csv", "34,,5\n", "1 error;"},
    {"t.csv", "1,34,5\n2,34,5\n3,34,5\n", "1 error;2 error;3 error;"},
    {"t.csv", "no,first,second\n3,34,5\n", "1 error;2 error;"},
    {"t.csv", "id,A,B\nx,2026-03-04,5\ny,5,04.03.2026\n2026-03-04,3,4\n", "2 error;3 error;4 2026-03-04 3 4;"},
    {"t.csv", "A,B\n3.3445E+11,5\n", "2 error;"},
    {"t.csv", "A,B\n\"3\"4,5\n6,7\n", "2 error;3 6 7;"},
    {"t.csv", "A,B\n\"3,5\n6,7\n", "2 error;"},
    {"t.csv", "A,3E\nA2,3\n", "1 error;2 A2 3;"},
};

START_TEST(a_table_gives_the_deals_that_were_meant) {
  char script[512];
  FILE *file = fopen(tables[_i].name, "w");
  ck_assert_ptr_nonnull(file);
  fputs(tables[_i].text, file);
  fclose(file);
  snprintf(script, sizeof script, BATCH "%s" BRIEF, tables[_i].name);
  ck_assert_str_eq(shell(script).out, tables[_i].replies);
}

#define TABLE "printf 'id,A,B,Note\\nx,34,5,\"a\\nb\"\\ny,6,7,\\nz,8,9,\\n' >t.csv; "

static const Session sessions[] = {
    {"echo 34,5 | " BATCH "--format csv" BRIEF, 0, "1 34 5;", ""},
    {TABLE BATCH "<t.csv" BRIEF, 0, "2 x 34 5;4 y 6 7;5 z 8 9;", "columns are not used: Note\n"},
    {TABLE "iconv -f UTF-8 -t UTF-16 t.csv >u.csv; " BATCH "u.csv" BRIEF, 0, "2 x 34 5;4 y 6 7;5 z 8 9;", "Note"},
    {TABLE BATCH "t.csv --shard 0/2" BRIEF "; echo .", 0, "5 z 8 9;.\n", "Note"},
    {TABLE BATCH "t.csv | head -n 2 | head -c -9 >out; " BATCH "t.csv --output out --resume; cat out" BRIEF, 0,
     "2 x 34 5;4 y 6 7;5 z 8 9;", "Note"},
    {"echo 4,5 3,6 >t.csv; " BATCH "t.csv --format lines" BRIEF, 0, "1 45 36;", ""},
    {"printf 'A,B,Rules\\n3,4,2\\n3,4,\\n' | " BATCH "--rules 1 | grep -o 'rules\":.' | tr -d '\\n'", 0,
     "rules\":2rules\":1", ""},
    {"printf 'A,B\\n3\\0004,5\\n' | " BATCH, 0, PART("zero byte"), "error"},
    {"(printf 'A,B\\n\"'; yes 3 | head -n 40000; echo 3,4) | " BATCH "| sed -n '1p; $p'", 0, PART("is not closed"),
     "error"},
    {"mkfifo in out; " BATCH "--format csv <in >out & exec 3>in 4<out; echo 3,4 >&3; head -n 1 <&4; exec 3>&-; wait", 0,
     PART("winner"), ""},
    {"printf 'id,mine,theirs\\n3,4,5\\n' | " BATCH "--format csv", 2, "",
     "line 1 of standard input looks like a header"},
    {"printf 'A,B,b\\n3,4,5\\n' | " BATCH, 2, "", "two columns in line 1 of standard input mean B"},
    {"printf 'A,B\\n3,4\\nB,A\\n3,4\\n' | " BATCH, 2, PART("\"line\":2"),
     "line 3 of standard input could be a header or a deal"},
    {"printf 'id;A;B\\nx,3,4\\n' | " BATCH, 0, PART("the row has only one cell"), "error"},
    {"shedsolve generate --count 3 --sizes 5,5 | " BATCH "| grep -c 'winner\":\"A'", 0, "3\n", "not used: solution"},
    {BATCH "--format xlsx", 2, "", "lines, csv or tsv"},
};

START_TEST(tables_work_with_every_flag) { assert_session(&sessions[_i]); }

void table_tests_add(TCase *tests) {
  tcase_add_loop_test(tests, a_table_gives_the_deals_that_were_meant, 0, COUNT(tables));
  tcase_add_loop_test(tests, tables_work_with_every_flag, 0, COUNT(sessions));
}
