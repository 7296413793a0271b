/* What a game is worth to one side, in units of the stake so far. Each bomb or rocket doubles the stake. */
#ifndef SHED_VALUE_H
#define SHED_VALUE_H

#include "analysis/numbers.h"
#include "search/net/net.h"

/* Each member is a mean over the ways that the game may go on, so values can be averaged. */
typedef struct Value {
  double chance;    /* to win */
  double won, lost; /* the stake at the end, with 0 for a game that ends the other way */
} Value;

#define VALUE_OF_WIN ((Value){1, 1, 0})

static inline Value value_of_opponent(Value value) { return (Value){1 - value.chance, value.lost, value.won}; }

static inline Value value_add(Value sum, Value value, double weight) {
  return (Value){sum.chance + weight * value.chance, sum.won + weight * value.won, sum.lost + weight * value.lost};
}

/* From the value just after a play to that just before it. */
static inline Value value_before(Value value, ShedPlay play) {
  return play_is_bomb_or_rocket(play) ? (Value){value.chance, 2 * value.won, 2 * value.lost} : value;
}

static inline double value_points(Value value) { return value.won - value.lost; }

static const double UTILITY_OF_POINT = 0.35, UTILITY_OF_SPARE_POINT = 0.004;

/* What a player seeks, on about the scale of a chance. One who plays to win still takes a double that costs nothing. */
static inline double value_utility(Value value, ShedObjective objective) {
  return objective == SHED_FOR_POINTS ? UTILITY_OF_POINT * value_points(value)
                                      : value.chance + UTILITY_OF_SPARE_POINT * value_points(value);
}

/* A network tells a value as the logarithms of the odds, of the stake if the game is won, and of it if it is lost. */
enum { OUTPUT_ODDS, OUTPUT_STAKE_WON, OUTPUT_STAKE_LOST };

static inline Value value_of_outputs(const NetChoice *choice) {
  const double MOST_DOUBLINGS = 4; /* as a logarithm: more than five bombs */
  double chance = logistic(net_output(choice, OUTPUT_ODDS));
  return (Value){chance, chance * exponential(clamped(net_output(choice, OUTPUT_STAKE_WON), -1, MOST_DOUBLINGS)),
                 (1 - chance) * exponential(clamped(net_output(choice, OUTPUT_STAKE_LOST), -1, MOST_DOUBLINGS))};
}

#endif
