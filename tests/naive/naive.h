/* The game and a plain memoised minimax, to hold the library against. Its rules are those of core/verify/, so it shares
 * only the public structs with the library. It takes no shortcuts, and aborts when memory runs out. */
#ifndef TESTS_NAIVE_H
#define TESTS_NAIVE_H

#include "shedsolve.h"

/* Writes up to `capacity` choices of the seat on turn, a pass last, and returns how many there are. */
size_t naive_legal_plays(const ShedRules *rules, const ShedPosition *position, ShedPlay *plays, size_t capacity);

ShedPosition naive_after(const ShedPosition *position, ShedPlay play);

/* Remembers every position that it has seen, all under the same rules. */
typedef struct Naive Naive;

Naive *naive_new(const ShedRules *rules);
void naive_free(Naive *naive);

/* The game may be over. */
ShedSide naive_winner(Naive *naive, const ShedPosition *position);

/* The plays that the winning side still makes, passes not counted, when it hurries and the other side delays. */
int naive_distance(Naive *naive, const ShedPosition *position);

#endif
