#include "linear/trick.h"

#include <stdlib.h>

/* The courses that meet at one letter. The first is the one in which nothing has been played. */
typedef struct Layer {
  size_t count;
  Course courses[MOST_COURSES];
  uint16_t slot_of[MOST_COURSES];
} Layer;

/* A hash table gives a course's index in the layer that is being filled. A slot is in use only if the course that it
 * names points back at it, so the table is never cleared. */
enum { SLOT_BITS = 10, SLOTS = 1 << SLOT_BITS };

/* A course's two ways on, as indexes into the next layer. They are equal if its player has no group there. */
typedef struct Fork {
  uint16_t leave, play;
  bool y_chooses;
  bool is_first; /* of its layer */
} Fork;

typedef struct Forks {
  Fork *all;
  size_t count, capacity;
} Forks;

static uint16_t layer_index(Layer *layer, uint16_t slots[SLOTS], Course course) {
  for (size_t slot = course * 0x9E3779B97F4A7C15ULL >> (64 - SLOT_BITS);; slot = (slot + 1) % SLOTS) {
    if (slots[slot] >= layer->count || layer->slot_of[slots[slot]] != slot) {
      assert(layer->count < MOST_COURSES);
      layer->courses[layer->count] = course;
      layer->slot_of[layer->count] = (uint16_t)slot;
      slots[slot] = (uint16_t)layer->count++;
    }
    if (layer->courses[slots[slot]] == course) return slots[slot];
  }
}

static bool forks_make_room(Forks *forks, size_t more) {
  if (forks->count + more <= forks->capacity) return true;
  size_t capacity = 2 * forks->capacity + more + 128;
  Fork *all = realloc(forks->all, capacity * sizeof *all);
  if (!all) return false;
  *forks = (Forks){all, forks->count, capacity};
  return true;
}

static void layer_read(const Layer *layer, Cursor cursor, int letter, Layer *next, uint16_t slots[SLOTS], Fork *forks) {
  next->count = 0;
  for (size_t i = 0; i < layer->count; i++) {
    Course course = layer->courses[i];
    uint16_t leave = layer_index(next, slots, course_leave(course, cursor, letter));
    uint16_t play =
        course_may_play(course, letter) ? layer_index(next, slots, course_play(course, cursor, letter)) : leave;
    forks[i] = (Fork){leave, play, course_turn(course) == TURN_Y, i == 0};
  }
}

static Wins trick_end(const Trick *trick, Course course) {
  Wins wins = 0;
  for (int bound = 0; bound < BOUNDS; bound++) {
    Class total = class_add(trick->rest[bound], course_class(course, &RULE2_AUTOMATON, bound));
    total.leads += path_matched_leads(trick->path);
    if (trick_end_wins(total, course_turn(course))) wins |= bound == BOUND_LOWER ? WINS_SURELY : WINS_PERHAPS;
  }
  return wins;
}

/* Goes up the word, noting every fork, and judges the courses that reach its top. */
static bool trick_climb(const Trick *trick, Forks *forks, Wins at_top[MOST_COURSES]) {
  Layer layers[2], *layer = layers;
  uint16_t slots[SLOTS] = {0};
  Cursor cursor = {&RULE2_AUTOMATON, trick->path.band, trick->path.start};
  layer->count = 1;
  layer->courses[0] = course_start(cursor, trick->turn);
  for (size_t i = 0; i < trick->word.length; i++) {
    int letter = trick->word.letters[i];
    if (i < trick->first) {
      layer->courses[0] = course_leave(layer->courses[0], cursor, letter);
    } else {
      if (!forks_make_room(forks, layer->count)) return false;
      Layer *next = &layers[layer == layers];
      layer_read(layer, cursor, letter, next, slots, forks->all + forks->count);
      forks->count += layer->count;
      layer = next;
    }
    cursor.level += letter_rise(letter);
  }
  for (size_t i = 0; i < layer->count; i++) at_top[i] = trick_end(trick, layer->courses[i]);
  return true;
}

bool trick_solve(const Trick *trick, Wins *wins, size_t *letter) {
  Forks forks = {0};
  Wins results[2][MOST_COURSES] = {0}, *above = results[0];
  bool climbed = trick_climb(trick, &forks, above);

  /* Comes down again a layer at a time, and each player takes the better way at each fork. */
  *letter = trick->word.length;
  for (size_t i = trick->word.length, end = forks.count; climbed && end > 0;) {
    size_t begin = end - 1;
    while (!forks.all[begin].is_first) begin--;
    const Fork *layer = forks.all + begin;
    Wins *here = results[above == results[0]];
    for (size_t k = 0; k < end - begin; k++) {
      Wins leave = above[layer[k].leave], play = above[layer[k].play];
      here[k] = layer[k].y_chooses ? leave & play : leave | play;
    }
    i--;
    if (trick->word.letters[i] != LETTER_O && above[layer[0].play] & WINS_SURELY) *letter = i;
    above = here;
    end = begin;
  }
  *wins = above[0];
  free(forks.all);
  return climbed;
}
