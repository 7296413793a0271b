/* One trick of Rule 2, solved in time linear in the length of its word.
 *
 * A trick climbs the word, and at each of its own groups the player on turn either plays it or leaves it. All that
 * matters of the choices so far is who is on turn, and the state of the automaton on the letters that were left. That
 * is a Course, and however long the word, only a bounded number of them meet at one letter. */
#ifndef SHED_TRICK_H
#define SHED_TRICK_H

#include "linear/word.h"

#include <assert.h>

/* X is on turn first. A leader has not played yet, and may not pass. */
typedef enum Turn { TURN_X, TURN_Y, TURN_LEADER } Turn;

/* While a group of X lies on the table, the path of the letters that are left runs one level lower. So each edge of
 * the band ends up where it was or one lower, and the letters are read under all four guesses. Just one comes true. */
enum { GUESS_BOTTOM_FALLS = 1, GUESS_TOP_FALLS = 2, GUESSES = 4 };

/* The state under each guess, and then the turn:
 *
 *   bits 61-60  59-45    44-30    29-15    14-0
 *        turn   guess 3  guess 2  guess 1  guess 0 */
typedef uint64_t Course;

enum { STATE_BITS = 15 };

/* No more courses meet at one letter. verify_rule2 checks that for words of any length. */
enum { MOST_COURSES = 512 };

static inline Turn course_turn(Course course) { return (Turn)(course >> GUESSES * STATE_BITS); }

static inline int course_state(Course course, int guess) {
  return (int)(course >> guess * STATE_BITS & ((1U << STATE_BITS) - 1));
}

static inline int guess_bottom_fall(int guess) { return (guess & GUESS_BOTTOM_FALLS) != 0; }
static inline int guess_top_fall(int guess) { return (guess & GUESS_TOP_FALLS) != 0; }
static inline int64_t guess_band(int guess, int64_t band) {
  return band + guess_bottom_fall(guess) - guess_top_fall(guess);
}

/* A place between two letters of the word as it was before the trick. */
typedef struct Cursor {
  const Automaton *automaton;
  int64_t band, level;
} Cursor;

static inline Course course_start(Cursor cursor, Turn turn) {
  Course course = (Course)turn << GUESSES * STATE_BITS;
  for (int guess = 0; guess < GUESSES; guess++)
    course |= (Course)automaton_start(cursor.automaton, guess_band(guess, cursor.band),
                                      cursor.level + guess_bottom_fall(guess))
              << guess * STATE_BITS;
  return course;
}

static inline Course course_with_turn(Course course, Turn turn) {
  return course ^ (Course)(course_turn(course) ^ turn) << GUESSES * STATE_BITS;
}

/* The course goes on, with this letter left in the word. */
static inline Course course_leave(Course course, Cursor cursor, int letter) {
  int64_t level = cursor.level - (course_turn(course) == TURN_Y);
  Course next = (Course)course_turn(course) << GUESSES * STATE_BITS;
  for (int guess = 0; guess < GUESSES; guess++)
    next |= (Course)automaton_read(cursor.automaton, course_state(course, guess), guess_band(guess, cursor.band),
                                   level + guess_bottom_fall(guess), letter)
            << guess * STATE_BITS;
  return next;
}

static inline bool course_may_play(Course course, int letter) {
  return letter != (course_turn(course) == TURN_Y ? LETTER_X : LETTER_O);
}

/* The player on turn plays its group of this letter. Of a tie, the other's group is left. */
static inline Course course_play(Course course, Cursor cursor, int letter) {
  bool by_y = course_turn(course) == TURN_Y;
  if (letter == LETTER_TIE) course = course_leave(course, cursor, by_y ? LETTER_X : LETTER_O);
  return course_with_turn(course, by_y ? TURN_X : TURN_Y);
}

/* The class of what a course leaves of the whole word, less the matched leads of the word before the trick. */
static inline Class course_class(Course course, const Automaton *automaton, Bound bound) {
  int guess = 0;
  while (automaton->states[course_state(course, guess)].class[bound] == CLASS_NONE) {
    guess++;
    assert(guess < GUESSES);
  }
  Class class = automaton->classes[automaton->states[course_state(course, guess)].class[bound]];
  class.leads += guess_bottom_fall(guess) + guess_top_fall(guess) - (course_turn(course) == TURN_Y);
  return class;
}

/* Whether X wins when the player on turn plays no more, and all kinds come to `total`. A course runs on after a player
 * has gone out, so if both have, the one who did not play last was first. */
static inline bool trick_end_wins(Class total, Turn turn) {
  if (turn == TURN_LEADER) return false;
  if (!total.x_holds || !total.y_holds) return turn == TURN_X ? !total.x_holds : total.y_holds;
  return turn == TURN_Y ? class_leader_wins(total) : !class_leader_wins(class_mirror(total));
}

typedef struct Trick {
  Word word;
  Path path;
  Turn turn;          /* TURN_X or TURN_LEADER */
  size_t first;       /* the lowest letter that X may play */
  Class rest[BOUNDS]; /* the sum of the other kinds */
} Trick;

/* Bit b is set if X wins under Bound b. */
typedef uint8_t Wins;

enum { WINS_SURELY = 1 << BOUND_LOWER, WINS_PERHAPS = 1 << BOUND_UPPER };

/* Finds whether X wins, and if surely so, the lowest letter that does, or the word's length if only a pass does.
 * False if memory ran out. */
bool trick_solve(const Trick *trick, Wins *wins, size_t *letter);

#endif
