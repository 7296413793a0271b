/* The seeded deals that the guide is trained on and the search is tuned on. */
#ifndef SHED_TOOLS_GAMES_H
#define SHED_TOOLS_GAMES_H

#include "game/random.h"

/* Each has weights of its own. */
typedef enum Variant { TWO_HANDS, THREE_HANDS, THREE_HANDS_SOLOS } Variant;

typedef struct Game {
  ShedRules rules;
  ShedPosition at;
} Game;

static inline float random_fraction(Random *random) { return (float)(random_next(random) >> 40) / (1 << 24); }

/* Reads 2, 3 or solos. */
bool variant_read(const char *name, Variant *variant);

/* Mostly full deals under the rules that are hardest to search, but every size and rule set, and some bans. */
Game game_deal(Variant variant, Random *random);

#endif
