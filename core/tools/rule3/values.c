#include "values.h"

#include <assert.h>
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>

static int lesser(int a, int b) { return a < b ? a : b; }
static int greater(int a, int b) { return a > b ? a : b; }

/* Puts groups on top of the deal, whose highest block is *top. */
static void blocks_add(Blocks *deal, int *top, int owner, int solos, int pairs) {
  if (solos + pairs == 0) return;
  if (*top % 2 != owner) ++*top;
  assert(*top < MOST_BLOCKS);
  deal->solos[*top] += solos;
  deal->pairs[*top] += pairs;
}

Blocks blocks_from(const char *word) {
  Blocks deal = {0};
  for (int top = 0; *word; word++) {
    bool is_pair = *word == 'X' || *word == 'O';
    blocks_add(&deal, &top, *word == 'o' || *word == 'O', !is_pair, is_pair);
  }
  return deal;
}

/* The same cards as the new leader sees them, with empty blocks closed up. */
static Blocks blocks_led_by(Blocks deal, int leader) {
  Blocks seen = {0};
  for (int i = 0, top = 0; i < MOST_BLOCKS; i++)
    blocks_add(&seen, &top, (i + leader) % 2, deal.solos[i], deal.pairs[i]);
  return seen;
}

/* ---- The value ---- */

typedef struct Position {
  Blocks deal;
  uint8_t lowest; /* the lowest block that may be played, which is of the player on turn */
  uint8_t size;   /* of the play on the table, or 0 on lead */
} Position;

static int position_value(Values *values, Position position);

/* A leader that wins without a debt can also pay first, if it wins when the other leads. */
static int lead_value(Values *values, Blocks deal, int leader) {
  int playing = position_value(values, (Position){.deal = blocks_led_by(deal, leader)});
  if (playing < 0) return playing;
  return greater(playing, -position_value(values, (Position){.deal = blocks_led_by(deal, !leader)}));
}

/* A pair can do all that two solos of its block can, so it is split only when the block has no solo. */
static int play_value(Values *values, Blocks deal, int block, int size) {
  if (size == 1 && deal.solos[block]) {
    deal.solos[block]--;
  } else {
    deal.pairs[block]--;
    deal.solos[block] += 2 - size;
  }
  for (int i = block % 2; i < MOST_BLOCKS; i += 2)
    if (deal.solos[i] || deal.pairs[i]) return -1 - position_value(values, (Position){deal, block + 1, size});
  return 0; /* going out wins unless a lead is still owed */
}

/* The value for the player on turn, if it plays or passes now and does not pay. */
static int position_value(Values *values, Position position) {
  int count = values->positions.count, capacity = values->positions.capacity;
  int number = numbering_add(&values->positions, &position);
  if (values->positions.capacity != capacity)
    values->known = array_resize(values->known, values->positions.capacity, sizeof(int));
  if (number < count) return values->known[number];

  Blocks deal = position.deal;
  int best = position.size ? -1 - lead_value(values, deal, !(position.lowest % 2)) : INT_MIN;
  for (int i = position.lowest; i < MOST_BLOCKS; i += 2) {
    if (position.size != 2 && (deal.solos[i] || deal.pairs[i])) best = greater(best, play_value(values, deal, i, 1));
    if (position.size != 1 && deal.pairs[i]) best = greater(best, play_value(values, deal, i, 2));
  }
  return values->known[number] = best;
}

int values_find(Values *values, Blocks deal) {
  values->positions.size = sizeof(Position);
  return lead_value(values, deal, 0);
}

void values_free(Values *values) {
  numbering_free(&values->positions);
  free(values->known);
}

int sandwich_value(int a, int b, int c) {
  if (a <= 1) return lesser(b - 1, c);
  if (c == 0) return -lesser(a - 1, b);
  return c == 1 ? lesser(0, 2 - lesser(a, b)) : lesser(b, c) - 1;
}

/* ---- The counts ---- */

/* mu(X, Y) - mu(Y, X) in one kind: the end of its path, less its highest and its lowest point. */
static int kind_count(const uint8_t *groups) {
  int height = 0, highest = 0, lowest = 0;
  for (int i = 0; i < MOST_BLOCKS; i++) {
    height += i % 2 ? -groups[i] : groups[i];
    highest = greater(highest, height);
    lowest = lesser(lowest, height);
  }
  return height - highest - lowest;
}

/* The owner of this block cuts it and its higher blocks, and then the other player cuts, unless it has. */
static int count_from(Blocks deal, int block, bool other_has_cut) {
  int owner = block % 2;
  if (block >= MOST_BLOCKS)
    return other_has_cut ? kind_count(deal.solos) + kind_count(deal.pairs) : count_from(deal, !owner, true);
  int best = count_from(deal, block + 2, other_has_cut);
  while (deal.pairs[block]) {
    deal.pairs[block]--;
    deal.solos[block] += 2;
    best = (owner ? lesser : greater)(best, count_from(deal, block + 2, other_has_cut));
  }
  return best;
}

int blocks_count(Blocks deal, int cuts_first) { return count_from(deal, cuts_first, false); }
