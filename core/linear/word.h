/* The groups of one kind as a word, and the automaton that reads its class.
 *
 * A word is also a path, which rises at each group of X and falls at each group of Y. A tie reaches one level up and
 * one down, and leaves the path where it was. The band is the height of the whole path:
 *
 *               x   x   o   =   o   o
 *   level 3           *     |
 *         2       *       * | *            band 3, from level 1 to level 0
 *         1   *             |     *
 *         0                           *
 *
 * X's idle groups number band - start, and Y's number start. */
#ifndef SHED_WORD_H
#define SHED_WORD_H

#include "linear/class.h"

#include <stddef.h>

typedef enum Letter { LETTER_X, LETTER_O, LETTER_TIE, LETTERS } Letter;

static inline int letter_rise(int letter) { return (letter == LETTER_X) - (letter == LETTER_O); }

/* The letters stand lowest rank first. */
typedef struct Word {
  uint8_t *letters;
  size_t length;
} Word;

typedef struct Path {
  int64_t band, start, end;
} Path;

Path word_path(Word word);

/* mu(X, Y) - mu(Y, X). The classes of the automaton leave these leads out. */
static inline int64_t path_matched_leads(Path path) { return path.start + path.end - path.band; }

/* ---- The automaton ---- */

/* A state knows its band and its level, so a path that leaves the band ends in STATE_DEAD. */
enum { STATE_DEAD = 0 };

/* A word that has not reached both edges of its band has CLASS_NONE. */
enum { CLASS_NONE = 0 };

/* Only what happens near the edges matters. A wider band than the automaton's widest is read as that one, with all the
 * levels in between as its middle level. An x or an o that stays there has an entry of its own in `next`. */
enum { LETTER_STAYS = LETTERS, SYMBOLS = LETTERS + 2 };

typedef struct State {
  uint16_t next[SYMBOLS];
  uint8_t class[BOUNDS]; /* indexes into the automaton's classes */
} State;

typedef struct Automaton {
  int margin; /* the levels on each side of the middle one in the widest band */
  const State *states;
  const Class *classes;
} Automaton;

extern const Automaton RULE2_AUTOMATON;

/* The states that words start in come first, by band and then by level. */
static inline int automaton_start(const Automaton *automaton, int64_t band, int64_t level) {
  int margin = automaton->margin;
  if (level < 0 || level > band) return STATE_DEAD;
  if (band > 2 * margin) {
    if (level > margin) level = band - level < margin ? 2 * margin - (band - level) : margin;
    band = 2 * margin;
  }
  return (int)(1 + band * (band + 1) / 2 + level);
}

/* Reads a letter that starts at this level. */
static inline int automaton_read(const Automaton *automaton, int state, int64_t band, int64_t level, int letter) {
  int64_t lower = level - (letter == LETTER_O);
  bool stays = letter != LETTER_TIE && lower >= automaton->margin && band - lower > automaton->margin;
  return automaton->states[state].next[letter + (stays ? LETTER_STAYS : 0)];
}

/* Gives the class of a word under both bounds. */
void word_classes(const Automaton *automaton, Word word, Path path, Class classes[BOUNDS]);

#endif
