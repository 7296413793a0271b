/* Reviews of random games, against the naive solver. */
#include "analysis/cases.h"

enum { MOST_PLAYS = 512, GAMES = 150 };

typedef struct {
  ShedRules rules;
  ShedPosition start;
  ShedCards plays[SHED_MAX_TURNS];
  size_t count;
} Game;

/* Half of the games are broken off. */
static Game game_draw(Random *random) {
  Game game = {.rules = random_rules(random)};
  int seats = 2 + random_below(random, 2);
  ShedPosition position = game.start =
      random_position(random, &game.rules, seats, seats == 3 || game.rules.three_hands ? 4 : 7);
  size_t most = random_below(random, 2) ? SHED_MAX_TURNS : (size_t)random_below(random, 6);
  while (game.count < most && shed_position_finished(&position) == SHED_UNKNOWN) {
    ShedPlay plays[MOST_PLAYS];
    ShedPlay play = plays[random_below(random, (int)naive_legal_plays(&game.rules, &position, plays, MOST_PLAYS))];
    game.plays[game.count++] = play.cards;
    position = naive_after(&position, play);
  }
  return game;
}

static bool play_wins(Naive *naive, const ShedPosition *position, ShedPlay play) {
  ShedPosition next = naive_after(position, play);
  return naive_winner(naive, &next) == shed_side_of(position->turn);
}

static void winning_check(Naive *naive, const ShedRules *rules, const ShedTurn *turn, bool complete) {
  ShedPlay plays[MOST_PLAYS];
  size_t count = naive_legal_plays(rules, &turn->position, plays, MOST_PLAYS), wins = 0;
  for (size_t i = 0; i < count; i++) wins += play_wins(naive, &turn->position, plays[i]);
  for (size_t i = 0; i < turn->winning_count; i++) ck_assert(play_wins(naive, &turn->position, turn->winning[i]));
  ck_assert(!complete || turn->winning_count == wins);
}

/* All that a review says is true, and nothing is left open that follows from a neighbouring verdict. Returns how many
 * verdicts it has. */
static size_t review_check(Naive *naive, const Game *game, const ShedReview *review) {
  ck_assert_uint_eq(review->turn_count, game->count);
  ShedSide before = review->winner;
  ck_assert(before == SHED_UNKNOWN ? !review->complete : before == naive_winner(naive, &game->start));
  size_t known = before != SHED_UNKNOWN;
  for (const ShedTurn *turn = review->turns; turn < review->turns + review->turn_count; before = turn++->winner) {
    ShedSide own = shed_side_of(turn->position.turn);
    ShedPosition next = naive_after(&turn->position, turn->play);
    bool threw = naive_winner(naive, &turn->position) == own && naive_winner(naive, &next) != own;
    ck_assert(turn->winner == SHED_UNKNOWN ? !review->complete : turn->winner == naive_winner(naive, &next));
    ck_assert(turn->judgement == SHED_UNJUDGED ? !review->complete : (turn->judgement == SHED_THREW_WIN) == threw);
    if (turn->winner == own) ck_assert_int_eq(before, own);
    if (before != own && before != SHED_UNKNOWN) ck_assert_int_eq(turn->winner, before);
    if (threw) winning_check(naive, &game->rules, turn, review->complete);
    known += turn->winner != SHED_UNKNOWN;
  }
  return known;
}

START_TEST(a_review_is_true_at_every_stop_and_only_grows) {
  Random random = {15};
  int partial = 0;
  for (int i = 0; i < GAMES; i++) {
    Game game = game_draw(&random);
    Naive *naive = naive_new(&game.rules);
    ShedReviewer *reviewer = NULL;
    ck_assert_int_eq(shed_reviewer_new(solver, &game.rules, &game.start, game.plays, game.count, &reviewer, NULL),
                     SHED_OK);
    size_t known = 0;
    ShedProgress progress = {0};
    for (ShedLimits limits = {.nodes = 1}; !progress.complete; limits.nodes *= 2) {
      ShedReview review;
      ck_assert_int_eq(shed_reviewer_run(reviewer, &limits, &progress, NULL), SHED_OK);
      ck_assert_int_eq(shed_reviewer_read(reviewer, &review, NULL), SHED_OK);
      ck_assert(review.complete == progress.complete);
      size_t known_before = known;
      known = review_check(naive, &game, &review);
      ck_assert_uint_ge(known, known_before);
      partial += known > 0 && known <= game.count;
      shed_review_free(&review);
    }
    shed_reviewer_free(reviewer);
    naive_free(naive);
  }
  ck_assert_int_gt(partial, 10);
}

START_TEST(with_no_time_the_verdict_is_carried_back_from_the_end) {
  ShedRules rules = rules_from("standard");
  ShedPosition start = {.hands = {shed_card(0) + shed_card(12), shed_card(1) + shed_card(2)}, .seats = 2};
  const ShedCards plays[] = {shed_card(12), 0, shed_card(0), 0};
  ShedReview review;
  ck_assert_int_eq(shed_review(solver, &rules, &start, plays, 3, &(ShedLimits){.deadline_ns = 1}, &review, NULL),
                   SHED_OK);
  ck_assert(review.complete && review.winner == SHED_SIDE_A && review.nodes == 0);
  shed_review_free(&review);
  ck_assert_int_eq(shed_review(solver, &rules, &start, plays, 4, NULL, &review, NULL), SHED_ILLEGAL_PLAY);
}

TCase *review_case(void) {
  TCase *tests = tcase_create("review");
  tcase_add_test(tests, a_review_is_true_at_every_stop_and_only_grows);
  tcase_add_test(tests, with_no_time_the_verdict_is_carried_back_from_the_end);
  return tests;
}
