#include "naive/positions.h"

#include "naive/naive.h"

#include <stdlib.h>

enum { ORDINARY_RANKS = 13, MOST_PLAYS = 512 };

#define JOKERS (shed_card(13) + shed_card(14))

static bool random_chance(Random *random, int one_in) { return random_below(random, one_in) == 0; }

ShedRules random_rules(Random *random) {
  static const char *const names[] = {"1", "2", "3", "4", "5", "6", "standard", "standard", "pagat", "douzero"};
  ShedRules rules;
  if (shed_rules_named(names[random_below(random, sizeof names / sizeof *names)], &rules, NULL) != SHED_OK) abort();
  if (rules.split && random_chance(random, 3))
    for (int bans = 1 + random_below(random, 5); bans > 0; bans--)
      rules.kinds &= ~(1U << (SHED_PAIR + random_below(random, SHED_KINDS - SHED_PAIR)));
  if (random_chance(random, 6)) rules.both_jokers = !rules.both_jokers;
  if (random_chance(random, 6)) rules.repeated_kickers = !rules.repeated_kickers;
  return rules;
}

/* Part of a deck with at least `size` cards, or all of it. */
static ShedCards random_stock(Random *random, int size) {
  int width = (size + 3) / 4 + random_below(random, 5);
  if (width >= ORDINARY_RANKS || random_chance(random, 5)) return CARDS_DECK;
  int low = random_below(random, ORDINARY_RANKS - width + 1);
  ShedCards band = CARDS_DECK & (shed_card(low + width) - shed_card(low));
  return band + (random_chance(random, 3) ? JOKERS : 0);
}

/* Fair draws seldom give a small hand a chain, a plane or the rocket, so some hands start with one. */
static ShedCards random_core(Random *random, ShedCards stock, int size) {
  if (size >= 2 && (stock & JOKERS) == JOKERS && random_chance(random, 4)) return JOKERS;
  int width = 1 + random_below(random, 4);
  int rank = random_below(random, ORDINARY_RANKS);
  while (rank < ORDINARY_RANKS && shed_cards_count(stock, rank) < width) rank++;
  ShedCards core = 0;
  for (int length = 2 + random_below(random, 8 / width); length > 0 && size >= width; length--, rank++) {
    if (rank >= ORDINARY_RANKS || shed_cards_count(stock, rank) < width) break;
    core += shed_card(rank) * (ShedCards)width;
    size -= width;
  }
  return core;
}

static ShedCards random_hand(Random *random, ShedCards *stock, int size) {
  ShedCards core = random_chance(random, 2) ? random_core(random, *stock, size) : 0;
  *stock -= core;
  return core + random_draw(random, stock, size - shed_cards_size(core));
}

/* A play out of cards that nobody holds, or a pass if there are none. Each kind on offer is about equally likely. */
static ShedPlay random_play(Random *random, const ShedRules *rules, ShedCards spare) {
  ShedPosition leader = {.hands = {random_hand(random, &spare, 1 + random_below(random, 16))}};
  ShedPlay plays[MOST_PLAYS];
  int count = (int)naive_legal_plays(rules, &leader, plays, MOST_PLAYS);
  if (count == 0 || count > MOST_PLAYS) return (ShedPlay){0};
  for (;;) {
    int kind = random_below(random, SHED_KINDS);
    int first = random_below(random, count);
    for (int i = 0; i < count; i++)
      if (plays[(first + i) % count].kind == kind) return plays[(first + i) % count];
  }
}

ShedPosition random_position(Random *random, const ShedRules *rules, int seats, int most_cards) {
  seats = rules->three_hands || seats > 2 ? 3 : 2;
  ShedPosition position = {.seats = (uint8_t)seats, .turn = (uint8_t)random_below(random, seats)};
  if (most_cards * seats > shed_cards_size(CARDS_DECK)) most_cards = shed_cards_size(CARDS_DECK) / seats;
  ShedCards stock = random_stock(random, seats * most_cards);
  for (int seat = 0; seat < seats; seat++) {
    int fewer = random_below(random, 1 + random_below(random, most_cards));
    position.hands[seat] = random_hand(random, &stock, most_cards - fewer);
  }
  if (random_chance(random, 2)) return position;

  if (random_chance(random, 3)) stock = CARDS_DECK - position.hands[0] - position.hands[1] - position.hands[2];
  position.last = random_play(random, rules, stock);
  if (position.last.cards) position.by = (uint8_t)((position.turn + 1 + random_below(random, seats - 1)) % seats);
  return position;
}
