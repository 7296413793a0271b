/* The critic sees all hands, and estimates how a game ends when each seat sees only its own and plays as the actor
 * does. It reads a position as the search's guide does, and is also told the guide's odds for open hands. */
#ifndef SHED_CRITIC_H
#define SHED_CRITIC_H

#include "advice/value.h"

/* The rules, by the kinds of play that matter most, the number of hands, and the objective. */
enum { GAME_CLASSES = 6 * 2 * 2 };

static inline int game_class(const ShedRules *rules, int seats, ShedObjective objective) {
  int family = rules_allow(rules, SHED_PAIR) ? 1 + rules->split : 0;
  if (rules->kinds & KINDS_WITH_KICKERS) family = 3 + rules_allow(rules, SHED_BOMB);
  if (rules_allow(rules, SHED_SOLO_CHAIN)) family = 5;
  return (family * 2 + seats - 2) * 2 + (int)objective;
}

enum {
  ODDS_CLASSES = 64,

  /* These follow the guide's rows for a position. */
  CRITIC_GAME = POSITION_ROWS,                  /* game class, seat on turn */
  CRITIC_TOPS = CRITIC_GAME + GAME_CLASSES * 3, /* seat, its aces, 2s and jokers */
  CRITIC_BOMBS = CRITIC_TOPS + 3 * 5 * 5 * 4,   /* seat on turn, objective, each seat's bombs */
  CRITIC_TURNS = CRITIC_BOMBS + 3 * 2 * 27,     /* seat on turn, seat, the turns that its hand takes */
  CRITIC_LAST = CRITIC_TURNS + 3 * 3 * 12,      /* seat on turn, the rank to beat */
  CRITIC_POSITION_ROWS = CRITIC_LAST + 3 * SHED_RANKS,

  /* And these its rows for a play. Each is for a seat on turn. */
  CRITIC_ODDS = PLAY_ROWS,                              /* two hands or three, the guide's odds */
  CRITIC_RANK = CRITIC_ODDS + 3 * 2 * ODDS_CLASSES,     /* width, rank */
  CRITIC_TURNS_LEFT = CRITIC_RANK + 3 * 4 * SHED_RANKS, /* the turns that the rest takes */
  CRITIC_BOMBS_LEFT = CRITIC_TURNS_LEFT + 3 * 12,       /* objective, whether it is a bomb, bombs in the rest */
  CRITIC_CHOICE_ROWS = CRITIC_BOMBS_LEFT + 3 * 2 * 2 * 4
};

/* Raise it when a row changes its meaning. */
#define CRITIC_VERSION 1U

#define CRITIC_LAYOUT LAYOUT_MIX4(NET_LAYOUT, FEATURE_LAYOUT, CRITIC_ODDS, CRITIC_POSITION_ROWS, CRITIC_CHOICE_ROWS)

extern const Net critic_net;

/* The critic at work on one position. It points into itself, so it must not be copied. */
typedef struct Critic {
  const Net *net;
  ShedObjective objective;
  Hand hands[SHED_MAX_SEATS];
  FeatureContext context;
  NetPosition position;
} Critic;

/* The rules and the position, which is unfinished, outlast the critic. */
void critic_read(Critic *critic, const Net *net, const ShedRules *rules, const ShedPosition *at,
                 ShedObjective objective);

/* The value of a legal choice for the side on turn. `odds` are from odds_of_choices. `choice` is for the trainer; it
 * has no rows if the play goes out. */
Value critic_value(const Critic *critic, ShedPlay play, int odds, NetChoice *choice);

/* The critic knows games of the actor. The whole advice is stronger: it makes more of a lead, and two peasants gain
 * more by it than the landlord does. This makes a value for the side of `seat` one for such a table. bench_advice and
 * bench_bids show whether the line in the log-odds still holds. */
static inline Value value_among_advisers(Value value, ShedObjective objective, int seats, int seat) {
  const double SLOPE = 1.25, for_peasants = objective == SHED_FOR_POINTS ? 0.45 : 0.66;
  if (value.chance <= 0 || value.chance >= 1) return value;
  double shift = seats == 2 ? 0 : seat ? for_peasants : -for_peasants;
  double chance = logistic(SLOPE * logit(value.chance) + shift);
  return (Value){chance, value.won * chance / value.chance, value.lost * (1 - chance) / (1 - value.chance)};
}

/* How often a hand can still double the stake. */
static inline int hand_doublings(const ShedRules *rules, ShedCards hand) {
  return (rules_allow(rules, SHED_BOMB) ? ranks_count(ranks_at_least(hand, 4)) : 0) +
         (rules_allow(rules, SHED_ROCKET) && (hand & CARDS_JOKERS) == CARDS_JOKERS);
}

#endif
