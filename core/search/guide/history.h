/* What one search learns about the guide's errors on its deal. The same cards come up again and again, and so do the
 * errors. Each move has a few contexts, each context has a correction, and their sum is added to the move's odds. When
 * the move has been searched, its corrections take a step towards what happened, as in logistic regression.
 *
 * Each context also counts the move's recent wins. A move that has served has its proofs in the table, so the policy
 * takes these counts as cues. */
#ifndef SHED_HISTORY_H
#define SHED_HISTORY_H

#include "search/engine.h"
#include "search/node.h"

#include <stdlib.h>

enum {
  HISTORY_BITS = 12,
  HISTORY_ONE = 1024, /* corrections are finer than odds */
  MOST_CORRECTION = 8 * HISTORY_ONE,
  CHANCE_ONE = 256
};

/* Each is the move, the seat on turn and the seat that it follows, together with: */
typedef enum Context {
  CONTEXT_NONE,
  CONTEXT_LAST_PLAY,
  CONTEXT_HAND,
  CONTEXT_HAND_LEFT, /* from here on, the hand that the move leaves, and of the move only its kind */
  CONTEXT_OPPONENTS, /* with their hands */
  CONTEXT_OWN_SIDE,  /* with the partner's hand, and the last play's kind */
  CONTEXTS
} Context;

_Static_assert((int)CONTEXTS == HISTORY_CUES, "each context gives a cue");

/* From the top: 12 bits of its context's hash, 4 of wins, and 16 of the correction. A new context takes the place of
 * the one before it, and starts from 0. Threads may overwrite each other's steps, which does no harm. */
typedef _Atomic uint32_t Correction;

enum { WINS_SHIFT = 16, TAG_SHIFT = 20 };

struct History {
  Correction corrections[CONTEXTS][1 << HISTORY_BITS];
};

_Static_assert(sizeof(History) <= HISTORY_BYTES, "the solver lends this much");

/* The part of each context's hash that a node's moves share. */
typedef struct HistoryKeys {
  uint64_t of[CONTEXTS];
} HistoryKeys;

#define HASH_OF_CARDS 0x9E3779B97F4A7C15ULL
#define HASH_OF_KIND 0xC2B2AE3D27D4EB4FULL

SEARCH_INLINE uint64_t hash_mixed(uint64_t value) {
  value *= 0xD6E8FEB86659FD93ULL;
  return (value ^ value >> 32) * 0xBF58476D1CE4E5B9ULL;
}

SEARCH_INLINE HistoryKeys history_keys(const ShedPosition *at) {
  uint64_t turn = hash_mixed(at->turn + 4 * at->seats + 16 * (position_on_lead(at) ? 0 : 1 + at->by));
  ShedCards hand = at->hands[at->turn];
  ShedCards partner = at->turn && at->seats == 3 ? at->hands[3 - at->turn] : 0;
  uint64_t opponents = hash_mixed(turn + (at->turn ? at->hands[0] : at->hands[1] * HASH_OF_CARDS + at->hands[2]));
  uint64_t held = hand * HASH_OF_CARDS;
  return (HistoryKeys){{turn, hash_mixed(3 * turn + at->last.cards), hash_mixed(5 * turn + hand), 7 * turn - held,
                        opponents - held, hash_mixed(9 * turn + partner + at->last.kind * HASH_OF_KIND) - held}};
}

/* The hash is linear in the cards, so that of the hand left is that of the hand less that of the play. */
SEARCH_INLINE uint32_t history_hash(const HistoryKeys *keys, Context context, ShedPlay play, ShedPlay last) {
  bool of_hand_left = context >= CONTEXT_HAND_LEFT;
  uint64_t cards = (play.cards || of_hand_left ? play.cards : ~last.cards) * HASH_OF_CARDS;
  return (keys->of[context] + cards + (of_hand_left ? play.kind * HASH_OF_KIND : 0)) >> 32;
}

SEARCH_INLINE Correction *history_entry(History *history, Context context, uint32_t hash) {
  return &history->corrections[context][hash >> (32 - HISTORY_BITS)];
}

/* Its wins and its correction, or 0 if it belongs to another context. */
SEARCH_INLINE uint32_t correction_read(Correction *correction, uint32_t hash) {
  uint32_t entry = atomic_load_explicit(correction, memory_order_relaxed) ^ hash << TAG_SHIFT;
  return entry & -(uint32_t)(entry >> TAG_SHIFT == 0);
}

/* Asks for the corrections that are seldom in the processor's cache. */
SEARCH_INLINE void history_fetch(History *history, const HistoryKeys *keys, const ShedPlay *plays, int count,
                                 ShedPlay last) {
  for (int i = 0; i < count; i++)
    for (Context context = CONTEXT_HAND; context < CONTEXTS; context++)
      __builtin_prefetch(history_entry(history, context, history_hash(keys, context, plays[i], last)));
}

/* Writes the move's cues, and returns its correction in the unit of the odds. */
SEARCH_INLINE int history_read(History *history, const HistoryKeys *keys, ShedPlay play, ShedPlay last,
                               Cue cues[CONTEXTS]) {
  int sum = 0;
#pragma GCC unroll 6
  for (Context context = 0; context < CONTEXTS; context++) {
    uint32_t hash = history_hash(keys, context, play, last),
             entry = correction_read(history_entry(history, context, hash), hash);
    sum += (int16_t)entry;
    cues[context] = CUE_WINS + context * WIN_COUNTS + (entry >> WINS_SHIFT);
  }
  return sum / (HISTORY_ONE / GUIDE_ONE);
}

/* 1 / (1 + exp(-odds)), from its values in steps of a quarter. */
SEARCH_INLINE int odds_chance(int odds) {
  static const uint8_t CHANCES_TO_LOSE[] = {120, 104, 89, 75, 63, 52, 42, 34, 27, 22, 17, 14,
                                            11,  8,   7,  5,  4,  3,  2,  2,  1,  1,  1,  0};
  int lose = CHANCES_TO_LOSE[at_most(abs(odds) / (GUIDE_ONE / 4), sizeof CHANCES_TO_LOSE - 1)];
  return odds < 0 ? lose : CHANCE_ONE - lose;
}

/* `odds` include the correction. The narrower a context is, the faster it learns. A failure sets the wins to 1, which
 * a first win skips, so that the counts tell a move that failed from one that is new. */
SEARCH_INLINE void history_learn(History *history, const HistoryKeys *keys, ShedPlay play, ShedPlay last, int odds,
                                 bool won) {
  const int rates[CONTEXTS] = {RATE_OF_MOVE,      RATE_OF_LAST_PLAY, RATE_OF_HAND,
                               RATE_OF_HAND_LEFT, RATE_OF_OPPONENTS, RATE_OF_OWN_SIDE};
  int error = won * CHANCE_ONE - odds_chance(odds);
#pragma GCC unroll 6
  for (Context context = 0; context < CONTEXTS; context++) {
    uint32_t hash = history_hash(keys, context, play, last);
    Correction *correction = history_entry(history, context, hash);
    uint32_t entry = correction_read(correction, hash);
    int value = within((int16_t)entry + error * rates[context] / CHANCE_ONE, -MOST_CORRECTION, MOST_CORRECTION);
    uint32_t wins = won ? (uint32_t)within((int)(entry >> WINS_SHIFT) + 1, 2, WIN_COUNTS - 1) : 1;
    atomic_store_explicit(correction, hash << TAG_SHIFT | wins << WINS_SHIFT | (uint16_t)value, memory_order_relaxed);
  }
}

#endif
