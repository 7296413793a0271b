#include "linear/word.h"

#include <assert.h>

/* Defines MARGIN, CLASSES and STATES. */
#include "linear/states.inc"

const Automaton RULE2_AUTOMATON = {MARGIN, STATES, CLASSES};

Path word_path(Word word) {
  int64_t height = 0, highest = 0, lowest = 0;
  for (size_t i = 0; i < word.length; i++) {
    int64_t up = height + (word.letters[i] != LETTER_O), down = height - (word.letters[i] != LETTER_X);
    highest = up > highest ? up : highest;
    lowest = down < lowest ? down : lowest;
    height += letter_rise(word.letters[i]);
  }
  return (Path){highest - lowest, -lowest, height - lowest};
}

void word_classes(const Automaton *automaton, Word word, Path path, Class classes[BOUNDS]) {
  int64_t level = path.start;
  int state = automaton_start(automaton, path.band, level);
  for (size_t i = 0; i < word.length; i++) {
    state = automaton_read(automaton, state, path.band, level, word.letters[i]);
    level += letter_rise(word.letters[i]);
  }
  for (int bound = 0; bound < BOUNDS; bound++) {
    assert(automaton->states[state].class[bound] != CLASS_NONE);
    classes[bound] = automaton->classes[automaton->states[state].class[bound]];
    classes[bound].leads += path_matched_leads(path);
  }
}
