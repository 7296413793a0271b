/* Plays one version of the advice against another on mirrored decks: each deck twice, with the sides swapped, so that
 * luck cancels out. Each seat sees only its own hand, A's three shown cards and the plays. A game is worth 2 points,
 * doubled for each bomb or rocket.
 *
 *   bench_advice [DECKS [PLAYER [OPPONENT [FIRST_DECK]]]]
 *
 * A version is a name, perhaps with a number of layouts: `advice:50`.
 *   advice      shed_advise
 *   points      the same, playing for points
 *   forgetful   shed_advise without the history
 *   actor       the actor's own choice, with no layouts
 *
 * Against itself, a version plays each deck once, and its table_chance is held against the outcomes. It fails if a bin
 * is off by more than 0.05, or if a play takes 5 ms at the median. */
#include "bench/measures.h"
#include "tools/advice/bins.h"
#include "tools/advice/games.h"

enum { FLOOR_MS = 5, FEWEST_IN_BIN = 300 };

static const double TOLERANCE = 0.05;

typedef enum Version { ADVICE, POINTS, FORGETFUL, ACTOR, VERSIONS } Version;

typedef struct Player {
  Version version;
  uint32_t layouts;
  Sample ms; /* of processor time, for each play that is not forced */
} Player;

static Player player_named(const char *name) {
  static const char *const NAMES[VERSIONS] = {"advice", "points", "forgetful", "actor"};
  size_t length = strcspn(name, ":");
  Player player = {.layouts = name[length] ? (uint32_t)strtoul(name + length + 1, NULL, 10) : SHED_DEFAULT_LAYOUTS};
  while (player.version < VERSIONS &&
         (strlen(NAMES[player.version]) != length || strncmp(name, NAMES[player.version], length) != 0))
    player.version++;
  if (player.version == VERSIONS || !player.layouts)
    program_fail("a version is advice, points, forgetful or actor, perhaps with :LAYOUTS");
  return player;
}

/* The actor has no prospect, and leaves it as it is. */
static ShedPlay player_choose(const Player *player, const HiddenGame *game, ShedProspect *prospect) {
  if (player->version == ACTOR) return hidden_game_choose(game, SHED_FOR_WIN);
  ShedView view = game_view(game);
  if (player->version == FORGETFUL) view.history_length = 0;
  ShedAdvice advice = view_advise(&game->rules, &view, player->version == POINTS ? SHED_FOR_POINTS : SHED_FOR_WIN,
                                  (ShedSampling){.layouts = player->layouts});
  ShedPlay play = advice.moves[0].play;
  *prospect = shed_advice_prospects(&advice)[0];
  shed_advice_free(&advice);
  return play;
}

/* The prospects of all plays, against what came of them. */
typedef struct Calibration {
  Bins chances[3]; /* of the landlord's plays, of the peasants', and of the landlord's 17 cards by shed_bid */
  double points[2]
               [2]; /* the sums of those foretold and of those scored, where more and where less than 0 were foretold */
  double counts[2];
} Calibration;

/* Returns the landlord's points. */
static double game_run(uint64_t deck, Player *landlord, Player *peasants, Calibration *calibration) {
  HiddenGame game = game_deal_full(&(Random){deck});
  ShedProspect prospects[SHED_MAX_TURNS];
  ShedBid bid;
  if (shed_bid(&game.rules, game.truth.hands[0] - game.shown[0], 0, &bid, NULL) != SHED_OK)
    program_fail("a bid was refused");
  while (!game_is_over(&game)) {
    Player *player = game.truth.turn ? peasants : landlord;
    ShedPlay play;
    prospects[game.turns].table_chance = -1;
    if (!game_is_forced(&game, &play)) {
      double start = processor_ms();
      play = player_choose(player, &game, &prospects[game.turns]);
      sample_add(&player->ms, processor_ms() - start);
    }
    hidden_game_play(&game, play);
  }
  double result = position_finished(&game.truth) == SHED_SIDE_A ? 1 : -1;
  bins_add(&calibration->chances[2], bid.landlord.table_chance, result > 0);
  for (int turn = game.turns - 1; turn >= 0; turn--) {
    if (play_is_bomb_or_rocket(game.history[turn].play)) result *= 2;
    if (prospects[turn].table_chance < 0) continue;
    bool peasant = game.history[turn].by, behind = prospects[turn].points < 0;
    bins_add(&calibration->chances[peasant], prospects[turn].table_chance, (result > 0) != peasant);
    calibration->points[behind][0] += prospects[turn].points;
    calibration->points[behind][1] += peasant ? -result : result;
    calibration->counts[behind]++;
  }
  return 2 * result;
}

static bool self_play(long decks, uint64_t first, Player *player) {
  Calibration calibration = {.chances = {{.count = MOST_BINS}, {.count = MOST_BINS}, {.count = MOST_BINS}}};
  for (long i = 0; i < decks; i++) game_run(first + (uint64_t)i, player, player, &calibration);
  printf(
      "| `table_chance` | The landlord's plays | The peasants' plays | 17 cards, as landlord |\n|---|--:|--:|--:|\n");
  double worst = bins_print(calibration.chances, 3, FEWEST_IN_BIN);
  printf("The largest gap of a bin with %d or more is %.3f; within %.2f: %s\n", FEWEST_IN_BIN, worst, TOLERANCE,
         worst <= TOLERANCE ? "yes" : "NO");
  for (int behind = 0; behind < 2; behind++)
    printf("Where `points` are %s 0: %.3f for %.3f\n", behind ? "below" : "above",
           calibration.points[behind][1] / calibration.counts[behind],
           calibration.points[behind][0] / calibration.counts[behind]);
  return worst <= TOLERANCE;
}

static void duel(long decks, uint64_t first, Player *player, Player *opponent) {
  Calibration unused = {.chances = {{.count = MOST_BINS}, {.count = MOST_BINS}, {.count = MOST_BINS}}};
  Sample wins = {0}, points = {0};
  for (long i = 0; i < decks; i++) {
    double as_landlord = game_run(first + (uint64_t)i, player, opponent, &unused);
    double as_peasants = -game_run(first + (uint64_t)i, opponent, player, &unused);
    sample_add(&wins, ((as_landlord > 0) + (as_peasants > 0)) / 2.0);
    sample_add(&points, (as_landlord + as_peasants) / 2);
  }
  printf("%ld decks: wins %.3f ± %.3f, points %.3f ± %.3f\n", decks, sample_mean(&wins), sample_error(&wins),
         sample_mean(&points), sample_error(&points));
  free(wins.values);
  free(points.values);
}

int main(int argc, char **argv) {
  long decks = argc > 1 ? strtol(argv[1], NULL, 10) : 500;
  if (decks < 1 || argc > 5) program_fail("usage: bench_advice [DECKS [PLAYER [OPPONENT [FIRST_DECK]]]]");
  Player player = player_named(argc > 2 ? argv[2] : "advice"), opponent = player_named(argc > 3 ? argv[3] : "actor");
  uint64_t first = argc > 4 ? strtoull(argv[4], NULL, 10) : 0;
  bool good = true;
  if (player.version == opponent.version && player.layouts == opponent.layouts)
    good = self_play(decks, first, &player);
  else
    duel(decks, first, &player, &opponent);

  double median = sample_quantile(&player.ms, 0.5);
  printf("a play that is not forced: mean %.2f ms, 99%% %.1f ms, worst %.1f ms, median %.2f ms; under %d ms: %s\n",
         sample_mean(&player.ms), sample_quantile(&player.ms, 0.99), sample_quantile(&player.ms, 1), median, FLOOR_MS,
         median < FLOOR_MS ? "yes" : "NO");
  free(player.ms.values);
  free(opponent.ms.values);
  return good && median < FLOOR_MS ? EXIT_SUCCESS : EXIT_FAILURE;
}
