/* For each soundness rule of soundness.toml, a few positions that the search gets wrong without it. They are solved in
 * turn on one table, so the proofs of the first are offered to the later ones. `weaken` checks that they still bite. */
#include "search/agreement.h"
#include "search/cases.h"

#include <stdio.h>
#include <string.h>

enum { MOST_STEPS = 3 };

/* What a step leaves out is as in the step before. */
typedef struct Step {
  const char *hands;
  const char *turn;  /* "B leads", or "B beats A's 77" */
  const char *rules; /* as for rules_from, perhaps followed by " distinct" for no repeated kickers */
} Step;

typedef struct Guard {
  const char *name;
  Step steps[MOST_STEPS];
} Guard;

// clang-format off
static const Guard GUARDS[] = {
    {"pin-solo-chains", {{"J 789TJK", "B beats A's 8", "pagat-pair"}}},
    {"pin-pair-chains",
     {{"JJ 667788Q", "A leads", "standard-bomb-pair-solo_chain"},
      {.hands = "K 66TTQQ", .turn = "B leads"}}},
    {"pin-trio-runs", {{"333444 666", "A leads", "standard-trio_solo-trio_pair"}, {.hands = "333555 666"}}},
    {"pin-rocket", {{"69rR 33335 57", "C beats B's 4", "5"}}},
    {"pin-jokers-apart", {{"444467 5555", "A leads", "standard-rocket"}, {.hands = "4444rR 5555"}}},
    {"may-beat-by-rocket", {{"rR J22", "B leads", "5-bomb"}}},
    {"may-beat-by-bomb", {{"6R 9 AAAA", "A beats C's 5", "5"}}},
    {"kickers-only-alone", {{"2 356888 4", "B beats A's 7773", "5"}}},
    {"kickers-only-loose", {{"345679JJJ 2", "A beats B's TTT3", "standard"}}},
    {"close-caps-to-keep",
     {{"568899KKK 44477TTJJQQ", "B beats A's 33377", "standard"},
      {.hands = "568822KKK 44477TTJJQQ"}}},
    {"recall-says-presumed", {{"3445566799r 3557", "B leads", "1"}, {.hands = "34455699rR 356"}}},
    {"idle-spares-marked", {{"77Q TTTJ2", "A leads", "3"}, {.hands = "67 3TA"}}},
    {"idle-not-overtaken", {{"JQ 7Q 7788Tr", "C leads", "1"}, {.hands = "8Q 77JJQ 7788Tr"}}},
    {"idle-only-on-lead", {{"TQKA 59TK2r", "B leads", "standard"}}},
    {"presumption-inherited", {{"58TQQA2 6 TTJKA", "B beats C's 2", "4-trio_solo"}}},
    {"pruning-presumes", {{"66667K 7JJQr TTJQR", "B leads", "5"}}},
    {"reason-for-going-out", {{"TQ 2", "A leads", "5"}, {.hands = "T 4", .turn = "B beats A's T"}}},
    {"reason-for-forced-pass", {{"KA K", "A beats B's J", "3"}, {.hands = "KA 2"}}},
    {"reason-for-chosen-pass", {{"3579T2 45Q 5567T", "C beats B's Q", "standard-solo_chain-four_pairs-pair"}}},
    {"verdict-is-proved", {{"88TQQK 889TTTJJQK", "B leads", "standard"}}},
    {"join-caps", {{"4459A 388TT", "A beats B's 8", "standard"}, {.hands = "33779TA 388TT"}}},
    {"join-marks", {{"45r 67 77", "B leads", "standard"}, {.hands = "4r 67 77"}}},
    {"join-other-caps", {{"7TQQKAA 666679TTJQKA", "B leads", "5"}}},
    {"join-stands", {{"K J QQK", "C leads", "1"}, {.hands = "K 2 QQK"}}},
    {"support-adds-up", {{"TTQ 779Q 88", "B leads", "1"}, {.hands = "TTQ 79JQ 88"}}},
    {"cap-beaten-play", {{"r T 8T", "A beats C's 55", "3"}, {.hands = "T T 8T", .turn = "A beats C's 77"}}},
    {"cap-played-group", {{"69r J", "A beats B's K", "5"}, {.hands = "4 QK", .turn = "B leads"}}},
    {"played-group-stands", {{"9 789K 789", "A beats C's 9", "1"}, {.hands = "9 78T 789", .turn = "B leads"}}},
    {"mark-outlasts-play", {{"3Q R Q", "A leads", "3"}, {.hands = "3 R Q"}}},
    {"no-spare-bomb", {{"8 Jr", "B beats A's 2", "5"}, {.hands = "QQQQ Jr"}}},
    {"c-last-play-stands", {{"7 667 56Q", "B leads", "1"}, {.hands = "7 66K 56Q"}}},
    {"cap-too-low", {{"4 57", "B leads", "1"}, {.hands = "Q 57"}}},
    {"cap-spare-answer", {{"667 5 557J", "B beats A's J", "1"}}},
    {"c-idle-lead-stands", {{"Q 8 TJQ", "C leads", "1"}, {.hands = "Q K TJQ"}}},
    {"no-spare-team-lead", {{"Q R 8T", "C leads", "2"}, {.hands = "J R 8TK"}}},
    {"no-spare-for-marked-trio", {{"5556 KKK2", "A leads", "5-trio_solo"}, {.hands = "335556 KKK2"}}},
    {"no-spare-for-four",
     {{"3333556 KK2", "A leads", "5-four_solos-trio_pair-trio_solo-bomb"},
      {.hands = "333355677 KK2"}}},
    {"no-spare-for-plane",
     {{"333444889 KK2", "A leads", "standard-plane_solos-trio_solo-trio_pair"},
      {.hands = "333444889JJ KK2"}}},
    {"no-spare-trio", {{"TJ 8TQ", "A leads", "5"}, {.hands = "48KKK 9"}}},
    {"pinned-keeps-mark-size", {{"3334567 2", "A leads", "standard-pair-trio-trio_solo"}, {.hands = "334567 2"}}},
    {"pinned-under-cap", {{"Q 899TTJQ", "A beats B's 88", "standard"}, {.hands = "T 899TTJQ", .turn = "B leads"}}},
    {"pinned-in-place", {{"89999 QQQKKK", "A leads", "standard"}, {.hands = "89999 QQQKKKK"}}},
    {"jokers-are-one-slot", {{"4444rR 5555", "A leads", "standard-rocket"}, {.hands = "444467 5555"}}},
    {"larger-slot-needs-split", {{"22 8Q", "B leads", "2"}, {.hands = "9 68"}}},
    {"spare-inherits-cap",
     {{"6 599Q", "B beats A's T", "1"},
      {.hands = "7 59R", .turn = "B beats A's J"},
      {.hands = "A 59R"}}},
    {"loose-inherits-cap",
     {{"TJK 9TJKK", "A beats B's QQ", "3"},
      {.hands = "TJK 9TJQK", .turn = "A beats B's K"},
      {.hands = "TJK 9TJKA"}}},
    {"marked-slot-is-usable", {{"44446rR 5555", "A leads", "standard-rocket"}, {.hands = "444467 5555"}}},
    {"marked-under-cap", {{"K 47", "A beats B's K", "3"}, {.hands = "7 47"}}},
    {"marked-inherits-cap", {{"3669TA 367JA", "A leads", "1"}}},
    {"marked-inherits-mark", {{"6AR 72 KA", "B leads", "4"}, {.hands = "7R 72 KA"}}},
    {"mate-keeps-mark-size", {{"JK 6TA TTT", "A leads", "4"}, {.hands = "JK 6TA 8"}}},
    {"mate-slot-needs-split", {{"42 55 AA", "C beats B's J", "2"}, {.hands = "42 R AA"}}},
    {"mate-pinned-in-place", {{"2 346789T 9J", "B leads", "standard"}, {.hands = "2 6789T 9J"}}},
    {"mate-under-cap", {{"9 78 6", "A beats B's KK", "douzero-bomb"}, {.hands = "9 79 5", .turn = "B leads"}}},
    {"mate-pinned-is-no-spare", {{"3445566 56789 K", "A leads", "standard"}, {.hands = "3445566 55667789 K"}}},
    {"c-fills-marks",
     {{"6TQ 47Q 5888", "A beats C's 5", "standard-trio_chain"},
      {.hands = "6TQ 47Q 5", .turn = "C beats B's 7"}}},
    {"mate-inherits-cap", {{"KK J TJ", "C leads", "5"}, {.hands = "KK J TJJ"}, {.hands = "KK 2 TJJ"}}},
    {"mate-inherits-mark", {{"2 Q KA", "C leads", "5-rocket"}, {.hands = "2 Q QQKA"}, {.hands = "2 Q QQA"}}},
    {"team-inherits-stands", {{"7 562 46R", "C beats B's T", "5"}, {.hands = "7 35622 347A"}}},
    {"team-b-stands-over-all", {{"2 JK 7", "B leads", "3"}, {.hands = "2 3K 5"}}},
    {"team-c-stands", {{"7 3 557", "C leads", "1"}, {.hands = "8 J 558"}}},
    {"team-last-play-stands",
     {{"5KR 6A2 9Q2", "C beats B's 8", "1"},
      {.hands = "5KR 5Q2r 6T2", .turn = "C beats B's 2"}}},
    {"team-inherits-last-stands",
     {{"567899 339 5678", "A beats C's 44", "standard"},
      {.hands = "567899 339 445678", .turn = "C leads"},
      {.hands = "567899 559 445678"}}},
    {"key-kinds", {{"K QQ", "B leads", "3"}, {"K QQ", "B leads", "1"}}},
    {"key-which-are-pinned", {{"56789K 88", "A beats B's 8", "standard"}, {.hands = "356789 88"}}},
    {"key-pinned-ranks", {{"56789TT 2", "A beats B's 45678", "standard"}, {.hands = "4567899 2"}}},
    {"key-split", {{"JJ T 782", "B beats A's J", "2"}, {"J T 782", "B beats A's T", "3"}}},
    {"key-both-jokers", {{"3333rR 4444", "A leads", "standard-rocket"}, {"3333rR 4444", "A leads", "douzero-rocket"}}},
    {"key-repeated-kickers", {{"333344 5555", "A leads", "pagat"}, {"333344 5555", "A leads", "standard"}}},
    {"key-last-kind", {{"66Q 99", "A leads", "5-bomb-trio"}, {.hands = "Q 99", .turn = "B beats A's 4"}}},
    {"key-last-length",
     {{"3456789 2", "A beats B's 345678", "standard"},
      {.hands = "3456789 2", .turn = "A beats B's 34567"}}},
    {"key-chain-rank",
     {{"4567899 2", "A beats B's 34567", "standard"},
      {.hands = "4567899 2", .turn = "A beats B's 45678"}}},
    {"key-own-play-rank", {{"K TT 89", "B beats C's 88", "4"}, {.hands = "R TT 89", .turn = "B beats C's TT"}}},
    {"key-turn", {{"J T T", "B leads", "standard"}, {.hands = "JJ T T", .turn = "C beats B's T"}}},
    {"key-by", {{"8TR 89 79Tr", "B leads", "5"}, {.hands = "8TR 89K 69T2"}}},
    {"key-side", {{"9QK JQK T", "A beats B's TT", "5"}, {.hands = "9K JQ TK", .turn = "B leads"}}},
    {"key-turn-of-two", {{"J A", "B leads", "2"}, {.hands = "JR A", .turn = "A leads"}}},
    {"record-gives-other-caps", {{"8TQQK 8TJJ2", "B leads", "4-four_pairs-four_solos"}}},
    {"summary-last-level", {{"TJQ 8JK", "A leads", "2"}}},
    {"bound-rocket-is-a-bomb", {{"6AA rR", "A leads", "5"}}},
    {"bound-trios-take-singles", {{"5A 8999JR", "A leads", "5"}}},
    {"bound-fours-take-two", {{"47JAA 345666689TR", "B leads", "5"}}},
    {"bound-chain-hand-rocket", {{"88889 34567rR", "A leads", "standard"}}},
    {"bound-chain-hand-last-card", {{"7899TTJ 77889TJR", "A leads", "botzone"}}},
    {"bound-targets-are-loose", {{"56789R QK", "B leads", "botzone-bomb"}}},
    {"bound-last-card", {{"7r Q JA", "C leads", "2"}}},
    {"bound-mate-bombs", {{"2 3477 55556689TJ", "B leads", "5"}}},
    {"bound-mate-raises", {{"8A JQ2 8QA", "A leads", "3"}}},
    {"bound-mate-spoils", {{"2 45QQQQ 77TKR", "B beats A's 88", "4"}}},
    {"bound-both-have-targets", {{"55JQQ K JJ", "A leads", "5"}}},
    {"bound-control-of-one-kind", {{"34446789TAAA 5789TJKKK2", "A leads", "standard"}}},
    {"bound-control-needs-targets", {{"3344AA 77", "A leads", "2"}}},
    {"bound-cap-beaters", {{"4 58K", "B beats A's 6", "standard"}, {.hands = "K 58K", .turn = "B beats A's 5"}}},
    {"bound-cap-spare-beaters", {{"Q JK", "A beats B's QQQ", "2"}, {.hands = "A JK"}}},
    {"bound-mark-chains", {{"TJJQQKA 2", "A leads", "standard"}, {.hands = "2 2"}}},
    {"bound-cap-chain-targets", {{"8J 33456772", "A leads", "standard"}, {.hands = "38 44577T2r"}}},
    {"bound-mark-lowest", {{"A 46 45", "B leads", "2"}, {.hands = "A 6 5"}}},
    {"bound-mark-targets", {{"J 67", "A beats B's J", "3-four"}, {.hands = "J 6"}}},
    {"bound-cap-targets", {{"9TQ A2", "B beats A's KK", "pagat"}, {.hands = "8Tr A2"}}},
    {"bound-cap-mate", {{"5J 67R 67T", "A leads", "1"}, {.hands = "5T 67R 57T"}}},
    {"bound-cap-mate-spares", {{"7Q2 9TJAAA 8TKK2", "A beats C's K", "1"}}},
    {"bound-no-spare-bomb", {{"T J2", "B leads", "5"}, {.hands = "8888 J2"}}},
    {"bound-cap-under-controls", {{"446699 88A", "A leads", "4"}, {.hands = "446699 QQr"}}},
    {"bound-cap-spares-under-controls",
     {{"88TJJ 99J", "A leads", "standard-four_solos-solo_chain-bomb"},
      {.hands = "88TJJ JJQ"}}},
    {"bound-no-spare-trio", {{"392 K22", "B leads", "4"}, {.hands = "79TTT2 K22"}}},
    {"bound-one-last-play", {{"6JJJR QQ 2r", "C beats A's AA", "3-trio"}}},
    {"bound-four-solos-allowed", {{"789999 r", "A leads", "2"}}},
    {"bound-four-solos-repeat", {{"333344 5555", "A leads", "4-trio_pair distinct"}}},
    {"bound-trio-solo-allowed", {{"K 9TJJJ", "B leads", "3"}}},
    {"bound-trio-pair-allowed", {{"446QQQ 558", "A leads", "2"}}},
    {"bound-group-allowed", {{"T 33TJ", "B leads", "1"}}},
    {"bound-break-needs-split", {{"JK 22", "A leads", "2"}}},
    {"bound-chain-beaten", {{"345679 45678 K", "A leads", "standard"}}},
    {"bound-chain-beaten-by-c", {{"345679 K 45678", "A leads", "standard"}}},
    {"bound-chain-allowed", {{"R 789TJ", "B leads", "1"}}},
    {"bound-hunt-needs-split", {{"22 345", "B leads", "2"}}},
    {"bound-hunt-spares", {{"TR 444482", "A leads", "standard-rocket"}, {.hands = "TR 444488892"}}},
    {"bound-last-play-may-be-beaten", {{"8T QQQ", "A beats B's 5", "3"}}},
    {"bound-bombs-take-leads", {{"rR 899 8", "B leads", "standard"}}},
    {"bound-needs-the-lead", {{"K A 99", "C leads", "1"}, {.hands = "K 5 8"}}},
};
// clang-format on

static ShedRules step_rules(Step step) {
  char name[SHED_CARDS_TEXT * 2];
  snprintf(name, sizeof name, "%.*s", (int)strcspn(step.rules, " "), step.rules);
  ShedRules rules = rules_from(name);
  if (strstr(step.rules, " distinct")) rules.repeated_kickers = false;
  return rules;
}

static ShedPosition step_position(Step step, const ShedRules *rules) {
  ShedPosition position = deal_from(step.hands);
  position.turn = (uint8_t)(step.turn[0] - 'A');
  const char *owner = strstr(step.turn, "'s ");
  return owner ? deal_following(rules, position, position.turn, owner + strlen("'s "), owner[-1] - 'A') : position;
}

/* These change which proof is found, so each guard is run with every choice of them off. */
static const char *const STEERING[] = {"bound", "guide", "rounds", "support", "idle_leads"};

enum { STEERING_COUNT = sizeof STEERING / sizeof *STEERING, CHOICES = 1 << STEERING_COUNT };

START_TEST(no_proof_claims_too_much) {
  ShedSolver *solvers[CHOICES];
  for (int choice = 0; choice < CHOICES; choice++) {
    ShedOptions options = {.memory = 1};
    for (int i = 0; i < STEERING_COUNT; i++) options.without |= choice >> i & 1 ? shortcut_bit(STEERING[i]) : 0;
    solvers[choice] = searcher_new(options);
  }
  Step step = GUARDS[_i].steps[0];
  for (const Step *next = GUARDS[_i].steps; next < GUARDS[_i].steps + MOST_STEPS && next->hands; next++) {
    step = (Step){next->hands, next->turn ? next->turn : step.turn, next->rules ? next->rules : step.rules};
    ShedRules rules = step_rules(step);
    ShedPosition position = step_position(step, &rules);
    Naive *naive = naive_new(&rules);
    for (int choice = 0; choice < CHOICES; choice++) expect_agreement(solvers[choice], naive, &rules, &position);
    naive_free(naive);
  }
  for (int choice = 0; choice < CHOICES; choice++) shed_solver_free(solvers[choice]);
}
END_TEST

/* A's eleven pairs are one too many for a chain. B answers any shorter chain with a higher one, and any solo or pair
 * with its aces, and then goes out. The deal is too large for the naive solver. */
START_TEST(the_bound_plays_no_chain_that_is_too_long) {
  ShedRules rules = rules_from("standard-solo_chain");
  ShedPosition deal = deal_from("33445566778899TTJJQQKK 5566778899TTJJQQKKAA");
  const uint32_t withouts[] = {shortcut_bit("bound"), shortcut_bit("guide")};
  ShedSolver *solver = searcher_new((ShedOptions){.without = withouts[_i]});
  ck_assert_int_eq(verdict_of(solver, &rules, &deal, NULL).winner, SHED_SIDE_B);
  shed_solver_free(solver);
}
END_TEST

/* Only a wrong guess of the guide's leaves a false presumption, so no fixed position is sure to. */
START_TEST(no_presumption_passes_for_a_proof) {
  Random random = {6};
  ShedRules rules = rules_from("standard");
  ShedSolver *solver = searcher_new((ShedOptions){0});
  ShedSolver *judge = searcher_new((ShedOptions){.without = shortcut_bit("rounds")});
  for (int round = 0; round < 1000 * test_scale(); round++) {
    ShedPosition deal = random_deal(&random, round % 3 ? (const int[]){9, 9, 0} : (const int[]){7, 6, 6});
    deal.turn = (uint8_t)(round % 2);
    expect_verdict_upheld(verdict_of(solver, &rules, &deal, NULL), judge, &rules, &deal);
  }
  shed_solver_free(solver);
  shed_solver_free(judge);
}
END_TEST

TCase *guards_case(void) {
  TCase *tests = tcase_create("guards");
  tcase_set_tags(tests, "one_thread");
  tcase_add_loop_test(tests, no_proof_claims_too_much, 0, sizeof GUARDS / sizeof *GUARDS);
  return tests;
}

TCase *large_guards_case(void) {
  TCase *tests = tcase_create("large_guards");
  tcase_set_tags(tests, "one_thread");
  tcase_add_loop_test(tests, the_bound_plays_no_chain_that_is_too_long, 0, 2);
  tcase_add_test(tests, no_presumption_passes_for_a_proof);
  return tests;
}
