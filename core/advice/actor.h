/* The actor sees what one seat sees. It scores that seat's choices, and reads the other seats' turns for what they say
 * about the hidden cards. */
#ifndef SHED_ACTOR_H
#define SHED_ACTOR_H

#include "advice/critic.h"

/* The two seats that are not on turn; with two hands, the second is C, which has nothing. */
enum { OTHERS = 2, GROUP_SIZES = 5 /* none to four */ };

/* In the order of play. */
static inline int other_seat(const ShedPosition *at, int other) {
  return at->seats == 2 && other ? 2 : (at->turn + 1 + other) % at->seats;
}

/* Each of two hands plays alone, and so takes the role of A. */
static inline int actor_role(const ShedPosition *at) { return at->seats == 2 ? 0 : at->turn; }

/* 0 for a loose group, 2 for one in a run of pairs or trios, and otherwise 1. */
static inline int chain_part(const Hand *hand, int rank) {
  return ranks_has(hand->pair_runs | hand->trio_runs, rank) ? 2 : ranks_has(hand->pinned, rank);
}

/* A view with its history read as plays. The seat on turn has no hidden cards. */
typedef struct Observation {
  const ShedRules *rules;
  ShedObjective objective;
  ShedPosition at; /* its hands have the named cards only */
  ShedCards unseen;
  int sizes[SHED_MAX_SEATS];
  const ShedStep *history;
  int history_length;
} Observation;

enum {
  SHAPES = 5,                  /* solos, pairs, trios, chains and bombs */
  STANCES = 3,                 /* on lead, on an opponent's play and on a partner's */
  GROUP_PLACES = 4 * 3 * 8 * 4 /* size, part in a chain, the others' groups that beat it, own like groups above */
};

/* Each seat on turn has a block of rows for positions. It has a block for each of the other seats within it. */
enum {
  OTHER_SIZE = 0,
  OTHER_NAMED = OTHER_SIZE + 21,                           /* rank, count */
  OTHER_PLAYED = OTHER_NAMED + SHED_RANKS * 4,             /* rank, count */
  OTHER_PASS = OTHER_PLAYED + SHED_RANKS * 4,              /* on whom, whether that seat was nearly out, shape, rank */
  OTHER_PLAY = OTHER_PASS + 2 * 2 * SHAPES * SHED_RANKS,   /* stance, shape, rank */
  OTHER_BEAT = OTHER_PLAY + STANCES * SHAPES * SHED_RANKS, /* on whom, solo or pair, the rank that it beat */
  OTHER_KICKER = OTHER_BEAT + 2 * 2 * SHED_RANKS,          /* width, rank */
  OTHER_CHAIN_END = OTHER_KICKER + 2 * SHED_RANKS,         /* rank */
  OTHER_LATEST_PLAY = OTHER_CHAIN_END + SHED_RANKS,        /* on lead or not, shape, rank */
  OTHER_LATEST_PASS = OTHER_LATEST_PLAY + 2 * SHAPES * SHED_RANKS, /* on an opponent: shape, rank */
  OTHER_ROWS = OTHER_LATEST_PASS + SHAPES * SHED_RANKS,

  SEEN_GAME = 0,                            /* game class */
  SEEN_RECORD = SEEN_GAME + GAME_CLASSES,   /* no history, some or all; whether some cards were not dealt */
  SEEN_RANK = SEEN_RECORD + 3 * 2,          /* rank, own cards, the others' */
  SEEN_GROUP = SEEN_RANK + SHED_RANKS * 15, /* an own group's place */
  SEEN_SIZE = SEEN_GROUP + GROUP_PLACES,
  SEEN_TURNS = SEEN_SIZE + 21,                         /* that the hand takes */
  SEEN_BOMBS = SEEN_TURNS + 12,                        /* objective, own bombs, those that the others may have */
  SEEN_KIND = SEEN_BOMBS + 2 * 4 * 6,                  /* of the last play: whose, kind */
  SEEN_LAST = SEEN_KIND + 2 * SHED_KINDS,              /* whose, shape, rank */
  SEEN_OWN_PASS = SEEN_LAST + 2 * SHAPES * SHED_RANKS, /* what the others have seen of this seat: shape */
  SEEN_OWN_LEAD = SEEN_OWN_PASS + SHAPES,              /* shape */
  SEEN_OTHERS = SEEN_OWN_LEAD + SHAPES,
  SEEN_ROWS = SEEN_OTHERS + OTHERS * OTHER_ROWS,

  ACTOR_POSITION_ROWS = SHED_MAX_SEATS * SEEN_ROWS
};

/* And a block of rows for choices. */
enum {
  CHOICE_KIND = 0,                                            /* stance, kind */
  CHOICE_RANK = CHOICE_KIND + STANCES * SHED_KINDS,           /* stance, shape, rank */
  CHOICE_TAKEN = CHOICE_RANK + STANCES * SHAPES * SHED_RANKS, /* body or kicker, rank, cards taken and left */
  CHOICE_PLACE = CHOICE_TAKEN + 2 * SHED_RANKS * 10,    /* shape, lead, the others' and own bodies above, own below */
  CHOICE_SIZES = CHOICE_PLACE + SHAPES * 2 * 8 * 3 * 3, /* shape, whether it can be beaten, the others' sizes */
  CHOICE_REST = CHOICE_SIZES + SHAPES * 2 * 5 * 5,      /* the place of a group that is left */
  CHOICE_TURNS = CHOICE_REST + GROUP_PLACES,            /* stance, the turns that the rest takes */
  CHOICE_WEAK = CHOICE_TURNS + STANCES * 12, /* whether it can be beaten, groups of the rest that can and cannot */
  CHOICE_LEFT = CHOICE_WEAK + 2 * 8 * 5,     /* cards */
  CHOICE_BOMBS = CHOICE_LEFT + 21,           /* objective, whether it is a bomb, bombs in the rest */
  CHOICE_ROWS = CHOICE_BOMBS + 2 * 2 * 4,

  ACTOR_CHOICE_ROWS = SHED_MAX_SEATS * CHOICE_ROWS
};

/* Raise it when a row changes its meaning. */
#define ACTOR_VERSION 1U

#define ACTOR_LAYOUT LAYOUT_MIX4(NET_LAYOUT, OTHER_ROWS, SEEN_ROWS, CHOICE_REST, CHOICE_ROWS)

extern const Net actor_net;

/* The actor at work on one observation, which outlasts it. */
typedef struct Actor {
  const Net *net;
  const Observation *seen;
  Ranks others[LARGEST_GROUP + 1]; /* [k]: where another seat may have k cards */
  NetPosition position;
} Actor;

void actor_read(Actor *actor, const Net *net, const Observation *seen);

/* The first output, in this unit, is the score. */
static const double SCORE_UNIT = 0.05;

/* The score of a legal choice. Among the better choices, scores differ as their utilities do (value.h). `choice` is for
 * the trainer. */
double actor_score(const Actor *actor, ShedPlay play, NetChoice *choice);

/* [other][rank][count]: how much likelier a layout is, for all that the seat on turn has seen, if the other seat's
 * hidden cards have so many of the rank. Only ratios mean anything. */
typedef struct Beliefs {
  double of[OTHERS][SHED_RANKS][GROUP_SIZES];
} Beliefs;

void actor_believe(const Actor *actor, Beliefs *beliefs);

#endif
