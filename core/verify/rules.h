/* The game of docs/rules.md, written a second time. It shares no code with the solver, whose tests it also judges. */
#ifndef VERIFY_RULES_H
#define VERIFY_RULES_H

#include <stdbool.h>
#include <stdint.h>

#define RANK_LETTERS "3456789TJQKA2rR"

enum { ACE = 11, SMALL_JOKER = 13, BIG_JOKER = 14, RANKS = 15, MOST_SEATS = 3, LARGEST_HAND = 27, LARGEST_PLAY = 20 };

/* A count for each rank, in four bits, with the 3s lowest. So sets of cards are joined with + and parted with -. */
typedef uint64_t Cards;

static inline Cards cards_of(int count, int rank) { return (Cards)count << (4 * rank); }
static inline int count_in(Cards cards, int rank) { return (int)(cards >> (4 * rank) & 15); }

// clang-format off
typedef enum {
  PASS, SOLO, PAIR, TRIO, FOUR, TRIO_SOLO, TRIO_PAIR, FOUR_SOLOS, FOUR_PAIRS,
  SOLO_CHAIN, PAIR_CHAIN, TRIO_CHAIN, PLANE_SOLOS, PLANE_PAIRS, BOMB, ROCKET, KINDS
} Kind;
// clang-format on

typedef struct {
  uint32_t kinds;        /* bit k is set if Kind k may be played */
  bool split;            /* a play may take part of the cards of a rank */
  bool both_jokers;      /* r and R may be kickers together */
  bool repeated_kickers; /* solo kickers may repeat a rank */
  bool three_hands;      /* hand C is required */
} Rules;

/* A body of `length` ranks from `rank` up, and perhaps kickers. All zeros is a pass. */
typedef struct {
  Cards cards;
  uint8_t kind, rank, length;
} Play;

/* Seats are numbered from 0: A, who plays alone, and then B and C. */
typedef struct {
  Cards hands[MOST_SEATS];
  Play last; /* the play to beat; a pass when `turn` leads */
  uint8_t seats, turn;
  uint8_t by; /* the seat that played `last`; 0 when `turn` leads */
} Position;

/* False if no rule set has that name. */
bool rules_named(const char *name, Rules *rules);

/* PASS if no other kind has that name. */
Kind kind_named(const char *name);

/* Calls `visit` once with each choice of the seat on turn, a pass last. */
typedef void Visit(void *context, Play play);
void for_each_choice(const Rules *rules, const Position *position, Visit *visit, void *context);

Position after_play(const Position *position, Play play);

#endif
