#include "reduction.h"

#include "reduction_deal.h"

#include <assert.h>

/* `size` cards from a group of `group` cards in a run. A size of 0 is a pass, or the empty table. */
typedef struct Play {
  int run, group, size;
} Play;

typedef struct Game {
  Deal deal;
  Play table;
  bool in_opening;
  Choice wanted, taken; /* the vertices whose paid groups X means to play in the opening, and those that it has */
  bool x_skipped;       /* X has answered an item of the left zone from above that zone */
  Marks marks;          /* Y's, once the opening is over */
} Game;

static bool choice_fits(const Graph *graph, Choice choice) {
  return __builtin_popcount(choice.sides[LEFT]) <= graph->budgets[LEFT] &&
         __builtin_popcount(choice.sides[RIGHT]) <= graph->budgets[RIGHT];
}

/* An edge that the choice misses, as left * MOST_VERTICES + right, or -1. */
static int choice_missed_edge(const Graph *graph, Choice choice) {
  for (int i = 0; i < graph->vertices[LEFT]; i++)
    for (int j = 0; j < graph->vertices[RIGHT]; j++)
      if (graph->edges[i][j] && !(choice.sides[LEFT] >> i & 1) && !(choice.sides[RIGHT] >> j & 1))
        return i * MOST_VERTICES + j;
  return -1;
}

bool choice_is_cover(const Graph *graph, Choice choice) {
  return choice_fits(graph, choice) && choice_missed_edge(graph, choice) < 0;
}

/* ---- The strategies ---- */

/* The lowest run of this role, above the run `above`, that can answer the play on the table with a group. */
static Play answer_from(const Game *game, Role role, int above) {
  for (int i = (above > game->table.run ? above : game->table.run) + 1; i < game->deal.count; i++)
    for (int group = SUITS; game->deal.runs[i].role == role && group >= game->table.size; group--) {
      bool is_spent = role == RESERVE_OF_X && group < SUITS;
      if (game->deal.runs[i].held[group] && !is_spent) return (Play){i, group, game->table.size};
    }
  return (Play){0};
}

/* The size of the piece that X plays first from a group, after the opening. */
static int first_piece(const Run *run, int group) {
  return run->zone != TOP && group >= 2 * SMALLEST ? ZONE_SIZES[run->zone] : group;
}

static Play x_lowest_piece(const Game *game) {
  for (int i = game->table.run + 1; i < game->deal.count; i++) {
    const Run *run = &game->deal.runs[i];
    for (int group = SMALLEST; run->role >= BAIT && group <= SUITS; group++)
      if (run->held[group] && (!game->table.size || game->table.size == first_piece(run, group)))
        return (Play){i, group, first_piece(run, group)};
  }
  return (Play){0};
}

static Play x_strategy(const Game *game) {
  Play play = x_lowest_piece(game);
  if (game->in_opening) {
    const Run *last = &game->deal.runs[game->table.run];
    play = answer_from(game, last->role == ITEM && game->wanted.sides[last->zone] >> last->vertex & 1 ? PAID : FREE, 0);
  }
  return play.size || !game->table.size ? play : answer_from(game, RESERVE_OF_X, 0);
}

static Play y_strategy(const Game *game) {
  Play play = {0};
  if (game->in_opening) {
    play = answer_from(game, ITEM, 0);
  } else {
    const Run *last = &game->deal.runs[game->table.run];
    if (game->table.size == LEFT_COIN || game->table.size == RIGHT_COIN) return answer_from(game, COLLECTOR, 0);
    if (last->role != BAIT && last->role != GUARD) return play;
    for (int role = HUNTER; role <= ITEM && last->role == BAIT && !play.size; role++) {
      play = answer_from(game, (Role)role, game->marks.in[last->zone]);
      if (game->deal.runs[play.run].zone != last->zone) play.size = 0;
    }
  }
  return play.size ? play : answer_from(game, RESERVE_OF_Y, 0);
}

static Marks y_marks(const Game *game, const Graph *graph) {
  int edge = choice_missed_edge(graph, game->taken);
  if (edge < 0 || game->x_skipped || !choice_fits(graph, game->taken)) return game->deal.plain;
  return game->deal.of_edge[edge / MOST_VERTICES][edge % MOST_VERTICES];
}

/* ---- Straying ---- */

static Marks random_marks(const Deal *deal, Random *random) {
  Marks marks = {0};
  for (int zone = 0; zone < ZONES; zone++) do
      marks.in[zone] = random_below(random, deal->count);
    while (deal->runs[marks.in[zone]].zone != zone);
  return marks;
}

/* Any legal play, with those that would leave X a small group left out; a pass if there is none. */
static Play random_play(const Game *game, bool of_x, Random *random) {
  Play play = {0};
  int seen = 0;
  for (int i = game->table.run + 1; i < game->deal.count; i++)
    for (int group = SMALLEST; (game->deal.runs[i].role >= BAIT) == of_x && group <= SUITS; group++)
      for (int size = SMALLEST; game->deal.runs[i].held[group] && size <= group; size++) {
        if ((game->table.size && size != game->table.size) || (of_x && size < group && group - size < SMALLEST))
          continue;
        if (random_below(random, ++seen) == 0) play = (Play){i, group, size};
      }
  return play;
}

/* The opening is short and the rest is long, so that a few strays in each leave the game close. */
static bool strays_now(const Game *game, Random *random) { return !random_below(random, game->in_opening ? 5 : 2000); }

/* ---- The referee ---- */

static void game_play(Game *game, Play play) {
  Run *run = &game->deal.runs[play.run];
  assert(play.run > game->table.run && (!game->table.size || play.size == game->table.size));
  assert(run->held[play.group] > 0 && play.size <= play.group);
  assert(run->role < BAIT || play.size == play.group || play.group - play.size >= SMALLEST);
  if (game->in_opening && run->role >= BAIT) {
    if (run->role == PAID) game->taken.sides[run->zone] |= 1U << run->vertex;
    if (game->deal.runs[game->table.run].zone == LEFT && run->zone != LEFT) game->x_skipped = true;
  }
  run->held[play.group]--;
  run->held[play.group - play.size]++;
  game->table = play;
}

bool reduction_x_wins(const Graph *graph, Choice choice, Strays strays, Random *random) {
  Game game = {.table = {.run = -1, .size = OPENING}, .in_opening = true, .wanted = choice};
  deal_build(&game.deal, graph);
  for (;;) {
    Play play = strays == Y_PLAYS_AT_RANDOM && strays_now(&game, random) ? random_play(&game, false, random)
                                                                         : y_strategy(&game);
    if (play.size) {
      game_play(&game, play);
    } else {
      bool any_marks = strays == Y_PICKS_ANY_MARKS || strays == Y_PLAYS_AT_RANDOM;
      if (game.in_opening) game.marks = any_marks ? random_marks(&game.deal, random) : y_marks(&game, graph);
      game.in_opening = false;
      game.table = (Play){.run = -1};
    }
    play =
        strays == X_PLAYS_AT_RANDOM && strays_now(&game, random) ? random_play(&game, true, random) : x_strategy(&game);
    if (!play.size) return !game.table.size; /* X has nothing left to lead, or it has no answer */
    game_play(&game, play);
  }
}

bool reduction_holds(const Graph *graph, int rounds, Random *random) {
  bool has_cover = false, holds = true;
  for (unsigned both = 0; both < 1U << (graph->vertices[LEFT] + graph->vertices[RIGHT]); both++) {
    Choice choice = {{both >> graph->vertices[RIGHT], both & ((1U << graph->vertices[RIGHT]) - 1)}};
    bool is_cover = choice_is_cover(graph, choice);
    has_cover |= is_cover;
    holds &= reduction_x_wins(graph, choice, NOBODY_STRAYS, random) == is_cover;
    for (int i = 0; i < rounds && is_cover; i++)
      holds &= reduction_x_wins(graph, choice, Y_PICKS_ANY_MARKS, random) &&
               reduction_x_wins(graph, choice, Y_PLAYS_AT_RANDOM, random);
  }
  for (int i = 0; i < 8 * rounds && !has_cover; i++) {
    Choice choice = {{random_below(random, 1 << MOST_VERTICES), random_below(random, 1 << MOST_VERTICES)}};
    holds &= !reduction_x_wins(graph, choice, X_PLAYS_AT_RANDOM, random);
  }
  return holds;
}
