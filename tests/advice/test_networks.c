/* Each test fails if the weights that it is about are lost or misread. */
#include "advice/cases.h"
#include "advice/discriminator.h"
#include "advice/layouts.h"
#include "analysis/heuristics.h"
#include "tools/advice/games.h"

enum { GAMES = 400 };

static ShedPlay by_rule_of_thumb(const HiddenGame *game) {
  ShedPlay plays[MOST_QUICK_CHOICES];
  int best = 0;
  for (int i = hidden_game_choices(game, true, plays) - 1; i > 0; i--)
    if (play_cost_to_loser(&game->rules, &game->truth, plays[i]) <
        play_cost_to_loser(&game->rules, &game->truth, plays[best]))
      best = i;
  return plays[best];
}

START_TEST(the_actor_beats_a_rule_of_thumb) {
  int wins = 0;
  for (int round = 0; round < GAMES; round++) {
    HiddenGame game = game_deal_full(&(Random){(uint64_t)round / 2});
    ShedSide side = shed_side_of(round % 2);
    while (!game_is_over(&game))
      hidden_game_play(&game, shed_side_of(game.truth.turn) == side ? hidden_game_choose(&game, SHED_FOR_WIN)
                                                                    : by_rule_of_thumb(&game));
    wins += position_finished(&game.truth) == side;
  }
  ck_assert_int_gt(wins, GAMES * 7 / 10);
}
END_TEST

/* A guess of one half each time would have a squared error of 0.25. */
START_TEST(the_critic_foretells_games_of_the_actor_and_playouts_end_as_they_do) {
  double errors = 0, foretold = 0, scored = 0;
  for (int round = 0; round < GAMES; round++) {
    HiddenGame game = game_deal_full(&(Random){(uint64_t)round});
    ShedPlay first = hidden_game_choose(&game, SHED_FOR_POINTS);
    Value guess = hidden_game_value(&game, SHED_FOR_POINTS, first),
          end = playout_value(&game, SHED_FOR_POINTS, first, SHED_MAX_TURNS);
    double stake = 1;
    while (!game_is_over(&game)) {
      ShedPlay play = hidden_game_choose(&game, SHED_FOR_POINTS);
      if (play_is_bomb_or_rocket(play)) stake *= 2;
      hidden_game_play(&game, play);
    }
    ck_assert_double_eq(value_points(end), position_finished(&game.truth) == SHED_SIDE_A ? stake : -stake);
    errors += (guess.chance - end.chance) * (guess.chance - end.chance);
    foretold += guess.won + guess.lost;
    scored += stake;
  }
  ck_assert_double_lt(errors / GAMES, 0.16);
  ck_assert_double_eq_tol(foretold / scored, 1, 0.08);
}
END_TEST

static ShedPosition layout_drawn(const HiddenGame *game, const ShedView *view, const Beliefs *beliefs) {
  Layouts layouts;
  ck_assert(layouts_open(&layouts, &game->rules, view, beliefs, 1, view->unseen));
  ShedPosition drawn = layouts_get(&layouts, 0).position;
  layouts_close(&layouts);
  return drawn;
}

/* By chance, the true layout would beat a drawn one half of the time. */
START_TEST(the_beliefs_and_then_the_discriminator_favour_the_true_layout) {
  int believed = 0, discriminated = 0, turns = 0;
  for (int round = 0; round < GAMES; round++) {
    HiddenGame game = game_deal_full(&(Random){(uint64_t)round});
    while (game.turns < 12 && !game_is_over(&game)) hidden_game_play(&game, hidden_game_choose(&game, SHED_FOR_WIN));
    if (game_is_over(&game)) continue;
    Observation seen = hidden_game_observe(&game, SHED_FOR_WIN, 0);
    ShedView view = game_view(&game);
    Actor actor;
    Beliefs beliefs;
    actor_read(&actor, &actor_net, &seen);
    actor_believe(&actor, &beliefs);
    ShedPosition dealt = layout_drawn(&game, &view, NULL), drawn = layout_drawn(&game, &view, &beliefs);
    Discriminator discriminator;
    NetChoice choice;
    discriminator_read(&discriminator, &discriminator_net, &seen);
    believed += belief_in(&beliefs, &view, &game.truth) > belief_in(&beliefs, &view, &dealt);
    discriminated += discriminator_score(&discriminator, &game.rules, &game.truth, &choice) >
                     discriminator_score(&discriminator, &game.rules, &drawn, &choice);
    turns++;
  }
  ck_assert_msg(believed > turns * 2 / 3 && discriminated > turns * 2 / 3, "%d and %d of %d", believed, discriminated,
                turns);
}
END_TEST

/* A wins unless B's last card is the king, which B would have played. */
START_TEST(a_pass_speaks_against_a_card_that_would_have_gone_out) {
  ShedRules rules = rules_from("standard");
  ShedView view = view_from("3789 ?", "4K");
  view_play_all(&rules, &view, "7 pass");
  double chances[2];
  for (int told = 1; told >= 0; told--, view.history_length = 0) {
    ShedAdvice advice = advised(&rules, &view, (ShedSampling){0}, (ShedLimits){0});
    chances[told] = advice.moves[0].chance;
    shed_advice_free(&advice);
  }
  ck_assert(chances[0] == 0.5 && chances[1] > 0.8 && chances[1] < 1);
}
END_TEST

START_TEST(every_processor_gives_the_same_outputs) {
  const Net *const NETS[] = {&actor_net, &critic_net};
  const Engine *const engines[] = {&engine_portable, engine_for(0), engine_for(1U << SHORTCUT_AVX512)};
  Random random = {5};
  for (int round = 0; round < 50; round++) {
    const Net *net = NETS[round % 2];
    NetPosition position = {0};
    NetChoice choices[3] = {0};
    int16_t beliefs[3][NET_BELIEFS];
    for (int i = 0; i < 2 * round; i++) rows_add(&position.rows, random_below(&random, net->position_rows));
    for (int i = 0; i < 12; i++) rows_add(&choices->rows, random_below(&random, net->choice_rows));
    for (int i = 0; i < 3; i++) {
      choices[i].rows = choices->rows;
      engines[i]->net_position(net, &position);
      engines[i]->net_choice(net, &position, &choices[i]);
      engines[i]->net_beliefs(net, &position, beliefs[i]);
      ck_assert_mem_eq(choices[i].outputs, choices->outputs, sizeof choices->outputs);
      ck_assert_mem_eq(beliefs[i], beliefs[0], sizeof beliefs[0]);
    }
  }
}
END_TEST

START_TEST(playing_for_points_doubles_fewer_games_that_it_expects_to_lose) {
  int doubled[2] = {0};
  for (int round = 0; round < 250; round++) {
    HiddenGame game = game_deal_full(&(Random){(uint64_t)round});
    for (; !game_is_over(&game); hidden_game_play(&game, hidden_game_choose(&game, SHED_FOR_WIN))) {
      if (!hand_doublings(&game.rules, game.truth.hands[game.truth.turn])) continue;
      ShedView view = game_view(&game);
      for (int points = 0; points < 2; points++) {
        ShedAdvice advice = view_advise(&game.rules, &view, (ShedObjective)points, (ShedSampling){.layouts = 4});
        const ShedProspect *prospects = shed_advice_prospects(&advice);
        for (size_t i = 1; i < advice.move_count && points; i++)
          ck_assert(prospects[i].points <= prospects[i - 1].points);
        doubled[points] += play_is_bomb_or_rocket(advice.moves[0].play) && prospects[0].points < 0;
        shed_advice_free(&advice);
      }
    }
  }
  ck_assert_msg(doubled[SHED_FOR_POINTS] < doubled[SHED_FOR_WIN], "%d and %d", doubled[0], doubled[1]);
}
END_TEST

START_TEST(two_hands_can_play_for_points) {
  ShedRules rules = rules_from("standard");
  ShedView view = view_from("3rR ??", NULL);
  ShedAdvice advice = view_advise(&rules, &view, SHED_FOR_POINTS, (ShedSampling){0});
  ck_assert_double_eq(shed_advice_prospects(&advice)->points, 2);
  shed_advice_free(&advice);
}
END_TEST

START_TEST(other_rules_have_no_points) {
  ShedRules rules = rules_from(_i ? "6" : "standard-bomb");
  ShedView view = view_from(_i ? "34 ? ?" : "34 ?", NULL);
  ShedAdviser *adviser;
  ShedFault fault;
  ck_assert_int_eq(shed_adviser_new(&rules, &view, NULL, &adviser, NULL), SHED_OK);
  ck_assert_int_eq(shed_adviser_aim(adviser, SHED_FOR_POINTS, &fault), SHED_BAD_RULES);
  ck_assert_str_eq(fault.reason, "no_prospects");
  shed_adviser_free(adviser);
}
END_TEST

TCase *networks_case(void) {
  TCase *tests = tcase_create("networks");
  tcase_add_test(tests, the_actor_beats_a_rule_of_thumb);
  tcase_add_test(tests, the_critic_foretells_games_of_the_actor_and_playouts_end_as_they_do);
  tcase_add_test(tests, the_beliefs_and_then_the_discriminator_favour_the_true_layout);
  tcase_add_test(tests, a_pass_speaks_against_a_card_that_would_have_gone_out);
  tcase_add_test(tests, every_processor_gives_the_same_outputs);
  tcase_add_test(tests, playing_for_points_doubles_fewer_games_that_it_expects_to_lose);
  tcase_add_test(tests, two_hands_can_play_for_points);
  tcase_add_loop_test(tests, other_rules_have_no_points, 0, 2);
  return tests;
}
