/* The executable's flags, solve and review. */
#include "cli/cases.h"
#include "cli/shell.h"

#define FOUNDING "445R 3448T --rules 1"
#define FULL_DEAL "33456778899TJQKKA22R 3445667TTJJQQKAA2 3455678899TJQKA2r"

/* Runs a command with a terminal as its standard output. */
#define ON_TERMINAL(command) "TERM=xterm script -qec '" command "' /dev/null"

static const Session sessions[] = {
    {"shedsolve --version", 0, PART("shedsolve 2."), ""},
    {"shedsolve --help", 0, PART("generate"), ""},
    {"shedsolve help batch", 0, PART("--shard I/N"), ""},
    {"shedsolve solve 3 -h", 0, PART("Exit codes"), ""},
    {"shedsolve", 2, "", "Usage"},
    {"shedsolve slove", 2, "", "no command 'slove'"},
    {"shedsolve solve 3 4 --rule 1", 2, "", "no flag --rule"},
    {"shedsolve solve 3 4 --rules", 2, "", "--rules needs a value"},
    {"shedsolve solve 3 4 --threads 2x", 2, "", "--threads takes a whole number from 1"},
    {"shedsolve solve 3 4 --json=maybe", 2, "", "true or false"},
    {"shedsolve solve 3 4 --json --dot", 2, "", "choose one"},
    {"shedsolve generate 8", 2, "", "only flags"},
    {"SHEDSOLVE_PORT=http shedsolve serve", 2, "", "SHEDSOLVE_PORT takes a whole number"},
    {"shedsolve solve 3 4 >/dev/full", 1, "", "could not be written"},

    {"shedsolve solve " FOUNDING, 0,
     PART("Rules: 1\nA: 445R\nB: 3448T\nA leads.\n\nA wins.\nBest play: 4\nLine: A 4, B "), ""},
    {"shedsolve solve " FOUNDING " | tail -n 3", 0,
     "Blocks, with their Bp\n  A  44 (1)  5 (3)  R (5)\n  B  344 (0)  8T (3)\n", ""},
    {"shedsolve solve 445R 3448T | tail -n 1 | cut -c 1-5", 0, "Line:\n", ""},
    {"shedsolve solve --rules=1 -- 445 3448T", 0, PART("B wins.\nBest try: "), ""},
    {"shedsolve solve '4, 4, 5, 大王' '３ ４ ４ ８ １０' --rules 1", 0, PART("A: 445R\nB: 3448T\n"), ""},
    {"shedsolve solve " FULL_DEAL " --rules 1 --timeout-ms 1", 3,
     PART("(not proved; A's side has a win with an estimated chance of "), ""},
    {"shedsolve advise 35 '?' --unseen 449", 0,
     "Rules: standard\nA: 35\nB: ?\nUnseen: 449\nA leads.\n\nAdvised play: 5\n\n"
     "The chance to win if all hands are then open, over all 2 layouts:\n"
     "  5  solo          67%  1 won, 1 lost, 0 estimated\n  3  solo           0%  0 won, 2 lost, 0 estimated\n",
     ""},
    {"shedsolve advise 3,5 '?,?' --encoding douzero --history '7 9' --layouts 4 --json", 0, PART("\"layouts\":4,"), ""},
    {"shedsolve advise '3?' 45", 2, "", "on turn"},
    {"shedsolve solve 35 '4?'", 2, "", "shedsolve advise"},
    /* Its replies are requests, and a batch of them can be resumed, but not with another seed. */
    {"printf 'A,B,unseen\\n35,?,449\\n4K,?,\\n' >in.csv; shedsolve batch in.csv --ask advise >all; head -n 1 all >out;"
     "shedsolve batch in.csv --ask advise --output out --resume; shedsolve batch out --ask advise | cut -d , -f 2,4;"
     "shedsolve batch in.csv --ask advise --output out --resume --seed 1",
     2, "\"best\":\"5\",\"layouts\":2\n\"best\":\"K\",\"layouts\":15\n", "--seed"},
    {"shedsolve solve 34 5 6", 0, PART("B and C win."), ""},
    {"shedsolve solve " FOUNDING " --moves --distance", 0, PART("4  solo         A wins in 4 plays\n"), ""},
    {"shedsolve solve 3R 4 --rules 1 --tree_depth 3", 0, PART("Strategy\n  A R\n    B pass\n      A 3, and is out\n"),
     ""},
    {"shedsolve solve 3 4 5 --turn C --last 9 --by A", 0, PART("C must beat A's 9 or pass."), ""},
    {"shedsolve solve " FOUNDING " --plays '4 8 过'", 0, PART("A: 45R\nB: 344T\nB leads."), ""},
    {"shedsolve solve " FOUNDING " --plays 4,8,pass", 0, PART("A: 45R\nB: 344T\nB leads."), ""},
    {"shedsolve solve 445R 3448T --plays '4,4, pass'", 0, PART("A: 5R\nB: 3448T\nA leads."), ""},
    {"shedsolve solve 3 4 --plays 3", 0, PART("The game is over.\n\nA wins."), ""},
    {"shedsolve solve 3,17,17 '[4, 30]' --encoding douzero --plays '3 []'", 0, PART("Best play: 22 [17,17]\n"), ""},
    {"shedsolve solve 3 4 --ban pair,bomb --both-jokers --repeated-kickers=no --json", 0,
     PART("{\"base\":\"standard\",\"ban\":[\"pair\",\"bomb\"],\"both_jokers\":true,\"repeated_kickers\":false}"), ""},
    {"shedsolve solve " FOUNDING " --json --id 'a\"b' --detail winner", 0,
     PART("{\"id\":\"a\\\"b\",\"winner\":\"A\",\"complete\":true,\"game_over\":false,\"best\":\"4\","), ""},
    {"shedsolve solve " FOUNDING " --dot | dot -Tplain", 0, PART("polygon red"), ""},
    {"shedsolve solve " FULL_DEAL " --timeout-ms 1 --moves --distance", 3, PART("Time ran out"), ""},
    {"shedsolve solve 4 4 5 / 3 8", 0, PART("A: 445\nB: 38\n"), ""},
    {"shedsolve solve '4 4 5' vs '3 8'", 0, PART("A: 445\nB: 38\n"), ""},
    {"shedsolve solve '34 5' 6", 0, PART("A: 345\nB: 6\nA leads"), ""},
    {"shedsolve solve \"$(printf '3\\t4')\" 5", 0, PART("A: 34\nB: 5\nA leads"), ""},
    {"shedsolve solve 农民：38 地主： '4 4 5'", 0, PART("A: 445\nB: 38\n"), ""},
    {"shedsolve solve 3 4 --timeout-ms 9223372036854775807", 0, PART("A wins."), ""},
    {"shedsolve solve 3 4 --plays \"$(shedsolve solve 3 4 | grep Line)\"", 0, PART("The game is over."), ""},
    {"shedsolve generate --count 2 --json | shedsolve batch --memory 16 | grep -c '\"winner\":\"A\"'", 0, "2\n", ""},
    {"shedsolve review " FOUNDING " --plays 5 --json | shedsolve batch --memory 16", 0, PART("\"best\":\"4\""), ""},
    {"shedsolve solve '3 4' vs '5 6' '7 8'", 2, "", "one hand or two"},
    {"shedsolve solve 3, 4, 5", 2, "", "a card or a hand"},
    {"shedsolve solve '3 4 5'", 2, "", "this has 1"},
    {"shedsolve solve 3 '' 5", 2, "", "hand B is empty"},
    {"shedsolve solve", 2, "", "two or three hands"},
    {"shedsolve solve 445R", 2, "", "two or three hands"},
    {"shedsolve solve 3 4 5 6", 2, "", "this has 4"},
    {"shedsolve solve 3E 4", 2, "", "hands.A: \"E\" is no card"},
    {"shedsolve solve 3E 4 --json", 2, PART("{\"error\":{\"code\":\"bad_card\",\"reason\":\"unknown_card\""),
     "no card"},
    {"shedsolve solve " FOUNDING " --plays '5 4'", 2, "", "plays[1]: "},

    {ON_TERMINAL("env -u NO_COLOR shedsolve solve 3 4"), 0, PART("\033[1;32mA wins\033[0m"), ""},
    {ON_TERMINAL("NO_COLOR=1 shedsolve solve 3 4"), 0, PART("\nA wins."), ""},

    {"shedsolve review " FOUNDING " --plays '4 8 pass'", 0, PART("With right play: A wins.\n  1. A 4     A wins\n"),
     ""},
    {"shedsolve review " FOUNDING " --plays 5", 0, PART("  1. A 5     B wins  threw the win away; would have won: 4\n"),
     ""},
    {"shedsolve review 3R 45 --rules 1 --plays 'R pass 3'", 0, PART("threw the win away: 0."), ""},
    {"shedsolve review 3,4 5 --encoding douzero --plays '3 [] 4' --json | sed 's/,\"timing.*//'", 0,
     "{\"winner\":\"B\",\"complete\":true,\"position\":{\"rules\":\"douzero\",\"hands\":{\"A\":\"34\",\"B\":\"5\"},"
     "\"turn\":\"A\",\"last\":null},\"plays\":[{\"by\":\"A\",\"play\":\"3\",\"winner\":\"B\",\"threw_win\":false},"
     "{\"by\":\"B\",\"play\":\"pass\",\"winner\":\"A\",\"threw_win\":true,\"winning\":[\"5\"],\"winning_encoded\":[[5]]"
     "},"
     "{\"by\":\"A\",\"play\":\"4\",\"winner\":\"A\",\"threw_win\":false}]\n",
     ""},
    {"shedsolve review " FULL_DEAL " --rules 6 --plays 4 --timeout-ms 1 --json", 3, PART("\"threw_win\":null"), ""},
    {"shedsolve review " FOUNDING, 2, "", "give the plays"},
    {"shedsolve review " FOUNDING " --plays '4 3'", 2, "", "plays[1]: "},

    {"for command in serve solve advise batch review generate; do shedsolve $command --help; done |"
     " grep -oE '^  --[a-z-]+' | sort -u | sed 's/-/\\\\\\\\-/g' |"
     " while read flag; do grep -qF -e \"$flag\" '" MANUAL_PAGE "' || echo \"the manual lacks $flag\"; done",
     0, "", ""},
};

START_TEST(a_command_does_what_the_manual_says) { assert_session(&sessions[_i]); }

void solve_tests_add(TCase *tests) {
  tcase_add_loop_test(tests, a_command_does_what_the_manual_says, 0, COUNT(sessions));
}
