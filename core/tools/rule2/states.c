#include "states.h"

#include "formula.h"
#include "linear/trick.h"
#include "tools/solvers.h"
#include "tools/support/numbering.h"

/* A scan, and the class of the word that led to it. */
typedef struct Reading {
  Scan scan;
  uint8_t class[BOUNDS];
} Reading;

/* Every reading that some word leads to. The first is dead, and the starts follow in the automaton's order. */
typedef struct Readings {
  Numbering all, classes;
  int (*next)[SYMBOLS];
} Readings;

static uint8_t class_number(Numbering *classes, Class class) {
  Class bytes;
  memset(&bytes, 0, sizeof bytes);
  memcpy(&bytes, &class, offsetof(Class, y_holds) + sizeof class.y_holds); /* all but the padding */
  return (uint8_t)numbering_add(classes, &bytes);
}

static int readings_after(Readings *readings, int from, int symbol) {
  Scan below = ((const Reading *)numbering_at(&readings->all, from))->scan;
  Reading reading = {.scan = below};
  if (from == STATE_DEAD || !scan_read(&reading.scan, symbol)) return STATE_DEAD;
  for (int bound = 0; bound < BOUNDS && scan_is_complete(&reading.scan); bound++)
    reading.class[bound] = class_number(&readings->classes, scan_class(&reading.scan, &below, symbol % LETTERS, bound));
  return numbering_add(&readings->all, &reading);
}

static Readings readings_find(int margin) {
  Readings readings = {.all.size = sizeof(Reading), .classes.size = sizeof(Class)};
  class_number(&readings.classes, (Class){0}); /* CLASS_NONE: no word has it, for an empty hand stops the other */
  numbering_add(&readings.all, &(Reading){.scan.band = UINT8_MAX});
  for (int band = 0; band <= 2 * margin; band++)
    for (int level = 0; level <= band; level++) {
      uint8_t class = band ? CLASS_NONE : class_number(&readings.classes, CLASS_ZERO);
      numbering_add(&readings.all, &(Reading){scan_start(band, level, band == 2 * margin), {class, class}});
    }
  for (int from = 0; from < readings.all.count; from++) {
    readings.next = array_resize(readings.next, (size_t)readings.all.capacity, sizeof *readings.next);
    for (int symbol = 0; symbol < SYMBOLS; symbol++)
      readings.next[from][symbol] = readings_after(&readings, from, symbol);
  }
  return readings;
}

/* Moore's algorithm: readings share a state until their classes or their next states tell them apart. States are
 * numbered as they are met, which keeps the order of the starts. Returns how many there are. */
static int readings_merge(const Readings *readings, int *state_of) {
  int count = readings->all.count, states = 0;
  int *finer = array_resize(NULL, (size_t)count, sizeof *finer);
  memset(state_of, 0, (size_t)count * sizeof *state_of);
  for (int before = -1; before != states;) {
    Numbering signs = {.size = (SYMBOLS + 4) * sizeof(int)};
    for (int i = 0; i < count; i++) {
      const Reading *reading = numbering_at(&readings->all, i);
      int sign[SYMBOLS + 4] = {[SYMBOLS] = reading->scan.band,
                               reading->scan.level,
                               reading->class[BOUND_LOWER],
                               reading -> class[BOUND_UPPER]};
      for (int symbol = 0; symbol < SYMBOLS; symbol++) sign[symbol] = state_of[readings->next[i][symbol]];
      finer[i] = numbering_add(&signs, sign);
    }
    memcpy(state_of, finer, (size_t)count * sizeof *state_of);
    before = states;
    states = signs.count;
    numbering_free(&signs);
  }
  free(finer);
  return states;
}

Derived states_derive(int margin) {
  Readings readings = readings_find(margin);
  int *state_of = array_resize(NULL, (size_t)readings.all.count, sizeof *state_of);
  int count = readings_merge(&readings, state_of);
  if (count > 1 << STATE_BITS || readings.classes.count > UINT8_MAX) program_fail("the automaton is too large");

  State *states = array_resize(NULL, (size_t)count, sizeof *states);
  for (int i = 0; i < readings.all.count; i++) {
    State *state = &states[state_of[i]];
    memcpy(state->class, ((const Reading *)numbering_at(&readings.all, i))->class, sizeof state->class);
    for (int symbol = 0; symbol < SYMBOLS; symbol++) state->next[symbol] = (uint16_t)state_of[readings.next[i][symbol]];
  }
  Derived derived = {{margin, states, numbering_at(&readings.classes, 0)}, count, readings.classes.count};
  free(readings.classes.slots); /* its records stay, as the automaton's classes */
  numbering_free(&readings.all);
  free(readings.next);
  free(state_of);
  return derived;
}

void derived_free(Derived *derived) {
  free((void *)derived->automaton.states);
  free((void *)derived->automaton.classes);
}
