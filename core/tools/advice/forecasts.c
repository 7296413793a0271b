#include "tools/advice/forecasts.h"

#include "advice/survey.h"
#include "analysis/suggestion.h"
#include "tools/advice/games.h"

enum {
  NODES_FOR_PROOF = 60000,
  NODES_FOR_LARGE_PROOF = 1000000,
  GAMES_FOR_LARGE_POSITION = 12,
  LAYOUTS_TO_ADVISE = 30,
  MOST_CHOICES = 4096,
  TABLE_BYTES = 64 << 20
};

typedef struct Gatherer {
  Forecasts forecasts;
  Random random;
  HiddenGame game;
  int rule_set;
  bool full_deal, advising;
} Gatherer;

/* Small positions are chosen by their size, so that nearly all can be proved. Choosing those that happen to be proved
 * would favour the ones that the guide gets right. */
static int most_cards_proved(const HiddenGame *game) {
  static const int MOST[2][FAMILIES] = {{30, 30, 32, 32}, {20, 32, 27, 28}};
  return MOST[game->truth.seats - 2][family_of(&game->rules)];
}

static void gatherer_add(Gatherer *gatherer, EstimateKind kind, int odds, double chance, ShedSide winner) {
  Forecasts *forecasts = &gatherer->forecasts;
  const HiddenGame *game = &gatherer->game;
  forecasts->unproved[kind] += winner == SHED_UNKNOWN;
  if (winner == SHED_UNKNOWN) return;
  if (forecasts->count == forecasts->capacity) {
    forecasts->capacity = 2 * forecasts->capacity + 1024;
    forecasts->items = realloc(forecasts->items, forecasts->capacity * sizeof(Forecast));
    if (!forecasts->items) program_fail("memory ran out");
  }
  forecasts->items[forecasts->count++] = (Forecast){kind,
                                                    family_of(&game->rules),
                                                    gatherer->rule_set,
                                                    gatherer->full_deal,
                                                    game->truth.seats,
                                                    game->truth.turn,
                                                    odds,
                                                    chance,
                                                    winner == shed_side_of(game->truth.turn)};
}

static ShedSide winner_within(ShedSolver *solver, const ShedRules *rules, const ShedPosition *position,
                              uint64_t nodes) {
  ShedVerdict verdict = {.winner = position_finished(position)};
  if (verdict.winner == SHED_UNKNOWN &&
      shed_solve(solver, rules, position, &(ShedLimits){.nodes = nodes}, &verdict, NULL) != SHED_OK)
    program_fail("memory ran out");
  return verdict.winner;
}

/* Stops one search before it starts and once for each length, and then lets it go on to a proof. */
static void gatherer_suggest(Gatherer *gatherer, ShedSolver *solver) {
  const HiddenGame *game = &gatherer->game;
  bool large = position_is_large(&game->truth);
  uint64_t stops[MOST_SEARCH_LENGTHS] = {0};
  int odds[MOST_SEARCH_LENGTHS], count = 0;
  double chances[MOST_SEARCH_LENGTHS];
  ShedSide winner = SHED_UNKNOWN;
  for (; count < MOST_SEARCH_LENGTHS && SEARCH_LENGTHS[large][count] < UINT64_MAX; count++) {
    stops[count] = SEARCH_LENGTHS[large][count] << random_below(&gatherer->random, count == 1 ? 5 : 3);
    if (count) winner = winner_within(solver, &game->rules, &game->truth, stops[count]);
    if (winner != SHED_UNKNOWN) break;
    Prover prover = {.solver = count ? solver : NULL, .rules = &game->rules, .nodes = stops[count]};
    ShedPlay play;
    odds[count] = suggestion_likeliest(&prover, &game->truth, &play);
    chances[count] = suggestion_of_odds(&prover, &game->truth, play, odds[count]).chance;
  }
  if (winner == SHED_UNKNOWN)
    winner = winner_within(solver, &game->rules, &game->truth, large ? NODES_FOR_LARGE_PROOF : NODES_FOR_PROOF);
  for (int i = 0; i < count; i++)
    gatherer_add(gatherer, estimate_kind_after(stops[i], &game->truth), odds[i], chances[i], winner);
}

/* Holds the advised play, or else any one, against the proof for the true hands. */
static void gatherer_advise(Gatherer *gatherer, ShedSolver *solver, ShedPlay quick) {
  const HiddenGame *game = &gatherer->game;
  Random *random = &gatherer->random;
  static ShedPlay plays[MOST_CHOICES];
  size_t count = shed_legal_plays(&game->rules, &game->truth, plays, MOST_CHOICES);
  size_t index = random_below(random, 2) ? 0 : (size_t)random_below(random, (int)count);
  ShedAdvisedMove move = {.play = index ? plays[index] : quick};
  if (gatherer->advising) {
    ShedView view = game_view(game);
    ShedAdvice advice =
        view_advise(&game->rules, &view, SHED_FOR_WIN, (ShedSampling){LAYOUTS_TO_ADVISE, random_next(random)});
    move = advice.moves[index];
    shed_advice_free(&advice);
  }
  int16_t odds[2];
  odds_of_choices(&game->rules, &game->truth, (const ShedPlay[]){move.play, move.play}, 2, odds);
  ShedPosition next = position_after(&game->truth, move.play);
  gatherer_add(gatherer, ESTIMATE_IN_LAYOUT, odds[0], move.chance,
               winner_within(solver, &game->rules, &next, NODES_FOR_PROOF));
}

static ShedSolver *solver_fresh(void) {
  ShedSolver *solver = shed_solver_new(&(ShedOptions){.memory = TABLE_BYTES});
  if (!solver) program_fail("memory ran out");
  return solver;
}

/* Takes two or three positions of a game, until it is small enough for the advice to be exact. */
static void gatherer_play(Gatherer *gatherer) {
  HiddenGame *game = &gatherer->game;
  for (int wait = 0; !game_is_over(game);) {
    int cards = cards_size(game->truth.hands[0] + game->truth.hands[1] + game->truth.hands[2]);
    if (cards <= CARDS_OF_SMALL_ENDGAME) return;
    ShedPlay play;
    bool forced = game_is_forced(game, &play);
    if (!forced) play = hidden_game_choose(game, SHED_FOR_WIN);
    if (!forced && cards <= most_cards_proved(game) && wait-- == 0) {
      ShedSolver *solver = solver_fresh();
      gatherer_suggest(gatherer, solver);
      gatherer_advise(gatherer, solver, play);
      shed_solver_free(solver);
      wait = 1 + random_below(&gatherer->random, 4);
    }
    hidden_game_play(game, play);
  }
}

/* Three in four are full deals of Dou Dizhu or Rule 6, and the others any large positions a few turns into a game. */
static void gatherer_suggest_large(Gatherer *gatherer) {
  HiddenGame *game = &gatherer->game;
  Random *random = &gatherer->random;
  gatherer->full_deal = random_below(random, 4);
  if (gatherer->full_deal) {
    *game = game_deal_full(random);
    if (random_below(random, 2)) game->rules = rules_named("6");
  } else {
    do {
      *game = game_deal_any(random, &gatherer->rule_set);
      for (int turns = random_below(random, 12); turns > 0 && !game_is_over(game); turns--)
        hidden_game_play(game, hidden_game_choose(game, SHED_FOR_WIN));
    } while (game_is_over(game) || !position_is_large(&game->truth));
  }
  ShedSolver *solver = solver_fresh();
  gatherer_suggest(gatherer, solver);
  shed_solver_free(solver);
}

Forecasts forecasts_gather(long games, uint64_t seed, bool advising) {
  Gatherer gatherer = {.random = {seed}, .advising = advising};
  for (long i = 0; i < games; i++) {
    gatherer.game = game_deal_any(&gatherer.random, &gatherer.rule_set);
    gatherer_play(&gatherer);
  }
  for (long i = 0; i < games / GAMES_FOR_LARGE_POSITION; i++) gatherer_suggest_large(&gatherer);
  return gatherer.forecasts;
}
