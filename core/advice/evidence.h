/* What a seat's turns so far say about its hidden cards. A pass on a 9 speaks against a lone 10, and a low kicker
 * against a lower card. Each turn adds, for each rank, learned weights to the logarithm of the likelihood that the seat
 * holds so many of it. Ranks are judged one by one, so that layouts.h can draw from the likelihood exactly.
 * core/tools/advice/train_evidence.c learns the weights. */
#ifndef SHED_EVIDENCE_H
#define SHED_EVIDENCE_H

#include "advice/situation.h"

enum { GROUP_SIZES = 5 /* none to four */ };

/* Where a rank lies, seen from a play, or for a pass from the play that was let stand. */
typedef enum Region { REGION_TOO_LOW, REGION_PASSED_OVER, REGION_PLAYED, REGION_ABOVE, REGIONS } Region;

enum { PLACES = 10 /* the regions, more finely */, ACTS = 2 * SHAPES /* a play or a pass, by the trick's shape */ };

/* The same turn means something else in each of these games, so each has rows of its own. */
typedef enum Setting { SETTING_THREE_HANDS, SETTING_TWO_HANDS, SETTING_SOLOS, SETTING_WHOLE_GROUPS, SETTINGS } Setting;

/* A row has a weight for each number of cards of the rank that the turn left in the hand. */
enum {
  EVIDENCE_BY_ROLE = 0,
  EVIDENCE_BY_OWN_SIZE = EVIDENCE_BY_ROLE + ROLES * ACTS * PLACES,
  EVIDENCE_BY_OPPONENT_SIZE = EVIDENCE_BY_OWN_SIZE + STANCES * ACTS * SIZE_CLASSES * REGIONS,
  EVIDENCE_BY_RANK = EVIDENCE_BY_OPPONENT_SIZE + STANCES * ACTS * SIZE_CLASSES * REGIONS,
  ROWS_IN_SETTING = EVIDENCE_BY_RANK + STANCES * 4 * HEIGHTS * SHED_RANKS,
  EVIDENCE_ROWS = SETTINGS * ROWS_IN_SETTING,
  ROWS_IN_CLUE = 4,
  EVIDENCE_ONE = 32 /* weights are in 32nds */
};

/* What no one rank shows: players keep their chains whole and shed what is loose, so a hand that has made some plays is
 * tidier than a dealt one. These weights follow the rows, and are for the hand as a whole. */
enum {
  PLAY_COUNTS = 3,  /* one play made, two or three, more */
  HAND_LENGTHS = 7, /* in threes of cards */
  TIDINESS_CLASSES = 10,
  TIDINESS_TRAITS = 2, /* the turns that it takes; its loose solos, with or without a chain */
  FIRST_TIDINESS_WEIGHT = EVIDENCE_ROWS * GROUP_SIZES,
  EVIDENCE_WEIGHTS = FIRST_TIDINESS_WEIGHT + SETTINGS * PLAY_COUNTS * HAND_LENGTHS * TIDINESS_TRAITS * TIDINESS_CLASSES,
  NO_PLAYS_MADE = -1
};

/* The first tidiness weight for a seat of a valid view, or NO_PLAYS_MADE. */
int tidiness_start(const ShedRules *rules, const ShedView *view, int seat);

/* The weights that apply to a hand of that seat. */
void tidiness_list(const ShedRules *rules, int start, ShedCards hand, int weights[TIDINESS_TRAITS]);

/* The factor for a layout in which the seat has this hand. */
double tidiness_weigh(const ShedRules *rules, int start, ShedCards hand);

/* One turn of one seat. */
typedef struct Clue {
  uint16_t rows[SHED_RANKS][ROWS_IN_CLUE];
  ShedCards kept; /* the cards that the seat is known to have held after it */
} Clue;

enum { MOST_CLUES = SHED_MAX_TURNS / 2 };

/* Lists the clues about a seat of a valid view, and returns how many there are. */
int evidence_list(const ShedRules *rules, const ShedView *view, int seat, Clue clues[MOST_CLUES]);

/* [rank][count]: how well it explains the history if the seat's hidden cards have so many of the rank. Only ratios
 * mean anything. It is 0 only for what the rules exclude. */
typedef struct Likelihood {
  double of[SHED_RANKS][GROUP_SIZES];
} Likelihood;

void evidence_weigh(const ShedRules *rules, const ShedView *view, int seat, Likelihood *likelihood);

#endif
