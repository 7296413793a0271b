#include "rules.h"

#include <string.h>

/* ---- Names ---- */

#define BIT(kind) ((uint32_t)1 << (kind))

bool rules_named(const char *name, Rules *rules) {
  enum {
    GROUPS = BIT(SOLO) | BIT(PAIR) | BIT(TRIO) | BIT(FOUR),
    KICKERS = GROUPS | BIT(TRIO_SOLO) | BIT(TRIO_PAIR) | BIT(FOUR_SOLOS) | BIT(FOUR_PAIRS),
    BOMBS = (KICKERS & ~BIT(FOUR)) | BIT(BOMB) | BIT(ROCKET),
    CHAINS = BOMBS | BIT(SOLO_CHAIN) | BIT(PAIR_CHAIN) | BIT(TRIO_CHAIN) | BIT(PLANE_SOLOS) | BIT(PLANE_PAIRS)
  };
  static const struct {
    const char *name;
    Rules rules;
  } sets[] = {
      {"1", {BIT(SOLO), .split = true, .both_jokers = true, .repeated_kickers = true}},
      {"2", {GROUPS, .both_jokers = true, .repeated_kickers = true}},
      {"3", {GROUPS, .split = true, .both_jokers = true, .repeated_kickers = true}},
      {"4", {KICKERS, .split = true, .both_jokers = true, .repeated_kickers = true}},
      {"5", {BOMBS, .split = true, .both_jokers = true, .repeated_kickers = true}},
      {"6", {BOMBS, .split = true, .both_jokers = true, .repeated_kickers = true, .three_hands = true}},
      {"standard", {CHAINS, .split = true, .repeated_kickers = true}},
      {"pagat", {CHAINS, .split = true}},
      {"douzero", {CHAINS, .split = true, .both_jokers = true, .repeated_kickers = true}},
      {"botzone", {CHAINS, .split = true, .both_jokers = true}},
      {"openspiel", {CHAINS & ~BIT(FOUR_SOLOS) & ~BIT(FOUR_PAIRS), .split = true, .repeated_kickers = true}},
  };
  for (size_t i = 0; i < sizeof sets / sizeof *sets; i++) {
    if (strcmp(sets[i].name, name) != 0) continue;
    *rules = sets[i].rules;
    return true;
  }
  return false;
}

Kind kind_named(const char *name) {
  static const char *const names[KINDS] = {
      "pass",       "solo",       "pair",       "trio",       "four",        "trio_solo",   "trio_pair", "four_solos",
      "four_pairs", "solo_chain", "pair_chain", "trio_chain", "plane_solos", "plane_pairs", "bomb",      "rocket"};
  for (Kind kind = SOLO; kind < KINDS; kind++)
    if (strcmp(names[kind], name) == 0) return kind;
  return PASS;
}

/* ---- Plays ---- */

typedef struct {
  const Rules *rules;
  Cards hand;
  Play last;
  Visit *visit;
  void *context;
} Lister;

static bool beats(Play play, Play last) {
  if (last.kind == PASS) return true;
  if (last.kind == ROCKET) return false;
  if (play.kind == ROCKET) return true;
  if (play.kind == BOMB && last.kind != BOMB) return true;
  return play.kind == last.kind && play.length == last.length && play.rank > last.rank;
}

/* How many kickers of `width` cards one rank may give to a play. */
static int kicker_limit(const Lister *lister, Play play, int rank, int width) {
  if (rank >= play.rank && rank < play.rank + play.length) return 0;
  if (rank == BIG_JOKER && count_in(play.cards, SMALL_JOKER) && !lister->rules->both_jokers) return 0;
  if (width == 2 || !lister->rules->repeated_kickers) return 1;
  bool next_to_body = rank == play.rank - 1 || rank == play.rank + play.length;
  return next_to_body && rank <= ACE ? 2 : 3;
}

/* Lists the play with each way to add `needed` kickers of the ranks from `from` up. */
static void list_with_kickers(const Lister *lister, Play play, int width, int needed, int from) {
  if (needed == 0) {
    lister->visit(lister->context, play);
    return;
  }
  for (int rank = from; rank < RANKS; rank++) {
    for (int taken = 1; taken <= needed && taken * width <= count_in(lister->hand, rank); taken++) {
      if (taken > kicker_limit(lister, play, rank, width)) break;
      Play longer = play;
      longer.cards += cards_of(taken * width, rank);
      list_with_kickers(lister, longer, width, needed - taken, rank + 1);
    }
  }
}

/* Lists a body as a play of this kind, if the rules have the kind and it beats the table. */
static void offer(const Lister *lister, Play body, Kind kind, int kicker_width, int kickers) {
  body.kind = (uint8_t)kind;
  if ((lister->rules->kinds & BIT(kind)) && beats(body, lister->last))
    list_with_kickers(lister, body, kicker_width, kickers, 0);
}

static void list_group(const Lister *lister, Play body, int width) {
  static const Kind bare[] = {SOLO, PAIR, TRIO, FOUR};
  offer(lister, body, bare[width - 1], 0, 0);
  if (width == 3) {
    offer(lister, body, TRIO_SOLO, 1, 1);
    offer(lister, body, TRIO_PAIR, 2, 1);
  } else if (width == 4) {
    offer(lister, body, BOMB, 0, 0);
    offer(lister, body, FOUR_SOLOS, 1, 2);
    offer(lister, body, FOUR_PAIRS, 2, 2);
  }
}

static void list_chain(const Lister *lister, Play body, int width) {
  int length = body.length;
  if (width * length > LARGEST_PLAY) return;
  if (width == 1 && length >= 5) offer(lister, body, SOLO_CHAIN, 0, 0);
  if (width == 2 && length >= 3) offer(lister, body, PAIR_CHAIN, 0, 0);
  if (width != 3) return;
  offer(lister, body, TRIO_CHAIN, 0, 0);
  if (4 * length <= LARGEST_PLAY) offer(lister, body, PLANE_SOLOS, 1, length);
  if (5 * length <= LARGEST_PLAY) offer(lister, body, PLANE_PAIRS, 2, length);
}

/* Lists the plays whose body has `width` cards of each rank, from `start` up. */
static void list_bodies_from(const Lister *lister, int start, int width) {
  Play body = {.cards = cards_of(width, start), .rank = (uint8_t)start, .length = 1};
  if (width <= 4) list_group(lister, body, width); /* some tests deal more of a rank than a deck has */
  for (int rank = start + 1; rank <= ACE && count_in(lister->hand, rank) >= width; rank++) {
    body.cards += cards_of(width, rank);
    body.length++;
    list_chain(lister, body, width);
  }
}

void for_each_choice(const Rules *rules, const Position *position, Visit *visit, void *context) {
  const Lister lister = {rules, position->hands[position->turn], position->last, visit, context};
  for (int rank = 0; rank < RANKS; rank++) {
    int held = count_in(lister.hand, rank);
    for (int width = 1; width <= held; width++)
      if (rules->split || width == held) list_bodies_from(&lister, rank, width);
  }
  Play jokers = {.cards = cards_of(1, SMALL_JOKER) + cards_of(1, BIG_JOKER), .rank = SMALL_JOKER, .length = 1};
  if (count_in(lister.hand, SMALL_JOKER) && count_in(lister.hand, BIG_JOKER)) offer(&lister, jokers, ROCKET, 0, 0);
  if (position->last.kind != PASS) visit(context, (Play){0});
}

/* ---- Turns ---- */

Position after_play(const Position *position, Play play) {
  Position next = *position;
  next.hands[position->turn] -= play.cards;
  next.turn = (uint8_t)((position->turn + 1) % position->seats);
  if (play.kind != PASS) {
    next.last = play;
    next.by = position->turn;
  } else if (next.turn == position->by) {
    next.last = (Play){0};
    next.by = 0;
  }
  return next;
}
