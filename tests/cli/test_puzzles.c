/* shedsolve generate. */
#include "cli/cases.h"
#include "cli/shell.h"

/* Which deals a seed gives depends on the search, so no test names one. */
static const Session sessions[] = {
    {"shedsolve generate --sizes 6,6 --count 1 --mid-trick | head -n 1", 0,
     "A       B       last    solution  choices  distance  difficulty  grade\n", ""},
    {"shedsolve generate --count 3 --mid-trick --json >made; shedsolve batch made --detail winner --memory 16 |"
     "grep -o '\"best\":\"[^\"]*' | cut -d '\"' -f 4 >best; grep -o '\"solution\":\"[^\"]*' made | cut -d '\"' -f 4 |"
     "cmp - best; wc -l <best",
     0, "3\n", ""},
    {"shedsolve generate --json --threads 1 --memory 1 >one; shedsolve generate --json --threads 3 | cmp - one; wc -l "
     "<one",
     0, "10\n", ""},
    {"shedsolve generate --seed 1 >one; shedsolve generate --seed 2 | sort - one | uniq -d | wc -l", 0, "1\n", ""},
    {"shedsolve generate --grade medium --count 3 --sizes 7v7 | grep -c medium", 0, "3\n", ""},
    {"shedsolve generate --sizes 2,1 --count 150 --allow-obvious | sort -u | wc -l", 0, "151\n", ""},
    {"shedsolve generate --sizes 1,1 --attempts 50", 3, "", "made 0 of 10"},
    {"shedsolve generate --seed 9223372036854775807 --count 1 | wc -l", 0, "2\n", ""},
    {"shedsolve generate --rules 1 --with-bomb", 2, "", "can meet with_bomb"},
    {"shedsolve generate --solution-kind pass", 2, "", "can meet solution_kind"},
    {"shedsolve generate --min-distance 5 --max-distance 4", 2, "", "from 5 up"},
    {"shedsolve batch --ask puzzle", 2, "", "no question"},
    {"shedsolve generate --sizes 8", 2, "", "two or three hand sizes"},
    {"shedsolve generate --sizes 20,20,20", 2, "", "54 cards"},
    {"shedsolve generate --rules 6", 2, "", "three hands"},
    {"shedsolve generate --grade evil", 2, "", "easy, medium or hard"},
};

START_TEST(generate_does_what_the_manual_says) { assert_session(&sessions[_i]); }

void puzzle_tests_add(TCase *tests) {
  tcase_add_loop_test(tests, generate_does_what_the_manual_says, 0, COUNT(sessions));
}
