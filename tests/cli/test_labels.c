/* shedsolve batch --ask review and --max-nodes. */
#include "cli/cases.h"
#include "cli/shell.h"

#define FULL_DEAL "33456778899TJQKKA22R 3445667TTJJQQKAA2 3455678899TJQKA2r"
#define GAMES(plays) "printf 'id,A,B,plays\\ng1,445R,3448T," plays "\\ng2,34,5,3 4\\ng3,3R,45,R pass 3\\n' >in.csv;"
#define REVIEW "shedsolve batch --ask review --rules 1 --memory 64 --threads 1 "
#define RESUME REVIEW "in.csv --output out --resume "
#define UNTIMED "sed -E 's/\"line\":[0-9]+,//; s/,\"timing\".*//'"

static const Session sessions[] = {
    /* A bad line stops nothing, and a review is a request for itself. */
    {GAMES("5 8") REVIEW "in.csv >all; grep -c threw_win all; grep threw_win all | " UNTIMED " >one;"
                         "grep threw_win all | " REVIEW "| " UNTIMED " | cmp - one",
     0, "2\n", "1 of 3 lines got an error"},
    /* A kill in mid-reply, after a line that ran out. */
    {"echo '{\"hands\":[\"33567789TJK\",\"4456689QQA2\"],\"rules\":5,\"plays\":\"5 6\"}' >in; cat in in >two;" REVIEW
     "two | " UNTIMED " >wanted;" REVIEW
     "two --max-nodes 1 2>&- | head -c -200 >out; grep -c 'complete\":false' out;" REVIEW
     "two --output out --resume --max-nodes 100000000;" UNTIMED " out | cmp - wanted",
     0, "2\n", ""},
    {GAMES("5 8") RESUME "2>&-;" GAMES("5 T") RESUME, 2, "", "another deal"},
    {GAMES("5 8") RESUME "2>&-;" GAMES("5") RESUME, 2, "", "another deal"},
    {GAMES("5 8") RESUME "2>&-;" RESUME "--encoding chinese", 2, "", "--encoding"},
    {GAMES("5 8") RESUME "2>&-;" RESUME "--ask solve", 2, "", "--ask"},
    {GAMES("5 8") RESUME "--ask solve 2>&-;" RESUME, 2, "", "--ask"},

    /* Repeats would find each other's proofs in a shared table, and then count other nodes. */
    {"for i in 1 2 3; do echo " FULL_DEAL "; echo 33567789TJK 4456689QQA2; echo 3456789TJQ 4455 67KK; done >in;"
     "shedsolve batch in --detail moves --max-nodes 2000 --threads 1 | " UNTIMED " >one;"
     "tac in | shedsolve batch --detail moves --max-nodes 2000 --threads 3 --memory 200 | " UNTIMED
     " | tac | cmp - one;"
     "sort -u one | wc -l",
     0, "3\n", "allow more with --max-nodes"},
    {"echo '{\"hands\":[\"33567789TJK\",\"4456689QQA2\"],\"distance\":true,\"detail\":\"moves\",\"timeout_ms\":1}' |"
     "shedsolve batch --max-nodes 100000000 --strict --threads 2 --memory 64 | wc -l",
     0, "1\n", "1 of 2 run"},
    {"shedsolve batch --max-nodes 5 --timeout-ms 5", 2, "", "choose one"},
    {"shedsolve batch --max-nodes 5 --memory 16", 2, "", "64 or more"},
};

START_TEST(labels_are_made_as_the_manual_says) { assert_session(&sessions[_i]); }

void label_tests_add(TCase *tests) {
  tcase_add_loop_test(tests, labels_are_made_as_the_manual_says, 0, COUNT(sessions));
}
