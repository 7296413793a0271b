/* A game in which each seat sees only its own hand, the cards that were shown and the turns; and the actor playing it.
 */
#ifndef SHED_PLAYOUT_H
#define SHED_PLAYOUT_H

#include "advice/actor.h"

typedef struct HiddenGame {
  ShedRules rules;
  ShedPosition truth;
  ShedCards shown[SHED_MAX_SEATS]; /* of the cards that each seat still holds */
  ShedCards undealt;               /* cards that nobody holds, though no seat knows it */
  int turns;
  ShedStep history[SHED_MAX_TURNS];
} HiddenGame;

/* Makes a legal play. A seat is taken to play the cards that it has shown first. */
void hidden_game_play(HiddenGame *game, ShedPlay play);

/* What the seat on turn knows, if it was told of the turns from the first play at or after `from`. */
Observation hidden_game_observe(const HiddenGame *game, ShedObjective objective, int from);

enum { MOST_QUICK_CHOICES = 96 };

/* The choices that the actor weighs: only going out if it can. Of like kickers it takes only the lowest, unless
 * `all_kickers` and there is room for them. */
int hidden_game_choices(const HiddenGame *game, bool all_kickers, ShedPlay choices[MOST_QUICK_CHOICES]);

/* The one of them that it scores best. */
ShedPlay hidden_game_choose(const HiddenGame *game, ShedObjective objective);

/* The critic's value of a choice, for the side on turn. */
Value hidden_game_value(const HiddenGame *game, ShedObjective objective, ShedPlay choice);

/* The same, but the critic is asked only after the actor has made so many further choices. The game is left as it was.
 */
Value playout_value(HiddenGame *game, ShedObjective objective, ShedPlay choice, int depth);

#endif
