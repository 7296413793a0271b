/* Chances as they are shown to users, each with the proof of what it was about. They come from seeded games with hidden
 * hands, under every rule set and with bans. */
#ifndef SHED_TOOLS_FORECASTS_H
#define SHED_TOOLS_FORECASTS_H

#include "analysis/odds.h"

typedef struct Forecast {
  EstimateKind kind;
  Family family;
  int rule_set;   /* see game_deal_any */
  bool full_deal; /* of 20, 17 and 17 cards, with kickers and bombs; it then has no rule set */
  int seats, turn;
  int odds;      /* the guide's */
  double chance; /* what is shown; for a layout, what the advice shows for the view of it */
  bool won;
} Forecast;

typedef struct Forecasts {
  Forecast *items;
  size_t count, capacity;
  size_t unproved[ESTIMATE_KINDS]; /* left out */
} Forecasts;

/* Without `advising`, which takes much of the time, the chances of layouts are not filled in. */
Forecasts forecasts_gather(long games, uint64_t seed, bool advising);

#endif
