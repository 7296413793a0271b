/* The class of a word in closed form, as docs/proofs.md states it. A scan reads the word from its lowest letter up,
 * knowing the band, and keeps the few facts that the class depends on.
 *
 * A point of the path is a place between letters, or a tie. Its depth for X is how far it lies under the top of the
 * band, and for Y how far above the bottom; a tie counts one less for both. A player's peaks are the points of depth 0,
 * and the near peaks those of depth 0 or 1. */
#ifndef SHED_TOOLS_FORMULA_H
#define SHED_TOOLS_FORMULA_H

#include "linear/word.h"

/* Bit p stands for player p, and a player's own letter has the player's number. */
enum { PLAYER_X = LETTER_X, PLAYER_Y = LETTER_O, PLAYERS, BOTH_PLAYERS = 3 };

/* What is known of one player. Every field is a byte, so that scans can be compared as bytes. */
typedef struct Player {
  uint8_t idle; /* idle groups, which is the depth of the start; counted up to 2 */
  bool holds;
  bool saves;    /* the other has a peak above this player's weakest group */
  uint8_t peaks; /* 0, 1 or 2 while they are narrow, and then PEAKS_WIDE */
  bool fell;     /* the other had a letter alone since the first peak */
  uint8_t since_peak;
  uint8_t climb;

  /* The race, which is followed only for a player with one idle group. */
  uint8_t deepest;     /* the greatest depth of the player's groups; one right after a tie counts one more */
  uint8_t early_depth; /* the same, for those below the other's last peak */
  uint8_t late_depth;  /* the least depth since the other's last near peak */
  bool other_was_near; /* the last near peak of one player alone was the other's */
} Player;

typedef struct Scan {
  uint8_t band, level;
  bool is_widest; /* it stands for all wider bands too, so it cannot compare depths */
  Player players[PLAYERS];
  uint8_t last_peak;      /* whose the last peak is: one player's, or in a narrow band that of both */
  uint8_t last_sole_peak; /* the same for the last that was one player's alone */
  bool after_tie;
  bool odd; /* the length, which matters only while there is no such peak */
} Scan;

Scan scan_start(int band, int level, bool is_widest);

/* Reads a letter, or one that stays in the middle of the widest band. False if that leaves the band. */
bool scan_read(Scan *scan, int symbol);

/* Whether the word so far reaches both edges of the band. */
bool scan_is_complete(const Scan *scan);

/* The class of a complete word, less its matched leads. `below` is its scan without the top letter. */
Class scan_class(const Scan *scan, const Scan *below, int top, Bound bound);

#endif
