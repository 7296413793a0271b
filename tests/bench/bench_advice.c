/* Plays one version of the advice against another on mirrored decks: each deck twice, with the sides swapped, so that
 * luck cancels out. Each seat sees only its own hand, A's three shown cards and the plays.
 *
 *   bench_advice [DECKS [PLAYER [OPPONENT [FIRST_DECK]]]]
 *
 * A version is a name, perhaps with a number of layouts: `advice:50`.
 *   advice      shed_advise
 *   forgetful   shed_advise without the history
 *   plain       the guide's chance, averaged over random layouts
 *
 * It also times the player, and fails if the first play of a game takes 20 ms at the median. */
#include "analysis/odds.h"
#include "tools/advice/games.h"

#include <math.h>
#include <time.h>

enum { MOST_CHOICES = 8192, FLOOR_MS = 20 };

typedef enum Version { ADVICE, FORGETFUL, PLAIN, VERSIONS } Version;

typedef struct Player {
  Version version;
  uint32_t layouts;
  double ms, worst_ms, *first_ms; /* of processor time; the last has one for each deck */
  long plays;
} Player;

static Player player_named(const char *name, long decks) {
  static const char *const NAMES[VERSIONS] = {"advice", "forgetful", "plain"};
  size_t length = strcspn(name, ":");
  Player player = {.layouts = name[length] ? (uint32_t)strtoul(name + length + 1, NULL, 10) : SHED_DEFAULT_LAYOUTS};
  while (player.version < VERSIONS &&
         (strlen(NAMES[player.version]) != length || strncmp(name, NAMES[player.version], length) != 0))
    player.version++;
  if (player.version == VERSIONS || !player.layouts)
    program_fail("a version is advice, forgetful or plain, perhaps with :LAYOUTS");
  player.first_ms = calloc((size_t)decks, sizeof(double));
  if (!player.first_ms) program_fail("memory ran out");
  return player;
}

static ShedPlay plain_choose(const Game *game, const ShedView *view, uint32_t layouts, Random *random) {
  static ShedPlay plays[MOST_CHOICES];
  static int16_t odds[MOST_CHOICES];
  static double sums[MOST_CHOICES];
  size_t count = shed_legal_plays(&game->rules, &game->truth, plays, MOST_CHOICES), best = 0;
  memset(sums, 0, count * sizeof *sums);
  for (uint32_t layout = 0; layout < layouts; layout++) {
    ShedPosition position = view->position;
    ShedCards unseen = view->unseen;
    for (int seat = 0; seat < position.seats; seat++)
      position.hands[seat] += random_draw(random, &unseen, view->hidden[seat]);
    engine_for(0)->estimate(&game->rules, &position, plays, count, odds);
    for (size_t i = 0; i < count; i++) sums[i] += logistic((double)odds[i] / ODDS_ONE);
  }
  for (size_t i = 1; i < count; i++)
    if (sums[i] > sums[best]) best = i;
  return plays[best];
}

static ShedPlay player_choose(const Player *player, const Game *game, Random *random) {
  ShedView view = game_view(game, game->truth.turn);
  if (player->version == PLAIN) return plain_choose(game, &view, player->layouts, random);
  if (player->version == FORGETFUL) view.history_length = 0;
  ShedAdvice advice;
  ShedFault fault;
  if (shed_advise(&game->rules, &view, &(ShedSampling){player->layouts, random_next(random)}, NULL, &advice, &fault) !=
      SHED_OK)
    program_fail(fault.message);
  ShedPlay play = advice.moves[0].play;
  shed_advice_free(&advice);
  return play;
}

static double processor_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static ShedSide game_run(uint64_t deck, long index, Player *landlord, Player *peasants) {
  Random random = {deck};
  Game game = game_deal_full(&random);
  while (!game_is_over(&game)) {
    Player *player = game.truth.turn ? peasants : landlord;
    ShedPlay play;
    if (!game_is_forced(&game, &play)) {
      double start = processor_ms();
      play = player_choose(player, &game, &random);
      double ms = processor_ms() - start;
      if (!game.table.history_length) player->first_ms[index] = ms;
      player->ms += ms;
      player->worst_ms = fmax(player->worst_ms, ms);
      player->plays++;
    }
    game_play(&game, play);
  }
  return position_finished(&game.truth);
}

static int ms_compare(const void *left, const void *right) {
  double a = *(const double *)left, b = *(const double *)right;
  return (a > b) - (a < b);
}

int main(int argc, char **argv) {
  long decks = argc > 1 ? strtol(argv[1], NULL, 10) : 500;
  if (decks < 1 || argc > 5) program_fail("usage: bench_advice [DECKS [PLAYER [OPPONENT [FIRST_DECK]]]]");
  Player player = player_named(argc > 2 ? argv[2] : "advice", decks);
  Player opponent = player_named(argc > 3 ? argv[3] : "plain", decks);
  uint64_t first = argc > 4 ? strtoull(argv[4], NULL, 10) : 0;

  double as_landlord = 0, as_peasants = 0, squares = 0, count = (double)decks;
  for (long i = 0; i < decks; i++) {
    int landlord = game_run(first + (uint64_t)i, i, &player, &opponent) == SHED_SIDE_A;
    int peasants = game_run(first + (uint64_t)i, i, &opponent, &player) == SHED_SIDE_B;
    as_landlord += landlord;
    as_peasants += peasants;
    squares += (landlord + peasants) * (landlord + peasants) / 4.0;
  }
  double mean = (as_landlord + as_peasants) / 2 / count;
  printf("%ld decks: landlord %.3f, peasants %.3f, mean %.3f, standard error %.3f\n", decks, as_landlord / count,
         as_peasants / count, mean, sqrt((squares / count - mean * mean) / count));
  qsort(player.first_ms, (size_t)decks, sizeof(double), ms_compare);
  double median = player.first_ms[decks / 2];
  printf("a play that is not forced: mean %.2f ms, worst %.1f ms; the opponent's: mean %.2f ms\n",
         player.ms / (double)player.plays, player.worst_ms, opponent.ms / (double)opponent.plays);
  printf("the first play of a game: median %.2f ms, under %d ms: %s\n", median, FLOOR_MS,
         median < FLOOR_MS ? "yes" : "NO");
  free(player.first_ms);
  free(opponent.first_ms);
  return median < FLOOR_MS ? EXIT_SUCCESS : EXIT_FAILURE;
}
