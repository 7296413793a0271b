/* derive_tied_states: writes core/linear/tied_states.inc to standard output, without using the old one.
 *
 * The class of a word with a tied top is the first candidate with which the induction step holds beside all the
 * words met so far. Nothing here needs to be trusted: verify_rule2 checks the result. */
#include "habits.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LETTERS_BELOW_TOP = LONGEST_TIED_WORD - 1, MOST_STATES = 4096, MOST_PRECEDENTS = 1024, STATES_A_LINE = 4 };

/* Three values each for the leads, the two counts of halves and the nudge. */
enum { CANDIDATES = 81 };

/* A candidate is tried beside two other words. A third would only take longer. */
enum { KINDS_IN_A_TRIAL = 3 };

/* ---- The class of each word ---- */

/* Words that agree in all that the induction step looks at get the same candidate. */
typedef struct Precedent {
  Outlook x_lead, y_lead;
  int context;
  int candidate;
} Precedent;

static Habits habits;
static Precedent precedents[MOST_PRECEDENTS];
static int precedent_count;

/* What its tied top adds to each word, by the length and number of the letters below the top. */
static uint8_t *candidates[LETTERS_BELOW_TOP + 1];

/* Simpler candidates come first. */
static Class candidate_top(int candidate) {
  static const int8_t signs[] = {0, 1, -1};
  Class top = CLASS_ZERO;
  top.x_halves = candidate % 3;
  top.y_halves = candidate / 3 % 3;
  top.leads = signs[candidate / 9 % 3];
  top.nudge = signs[candidate / 27];
  return top;
}

static int candidate_mirror(int candidate) {
  static const int opposite[] = {0, 2, 1};
  return candidate / 3 % 3 + 3 * (candidate % 3) + 9 * opposite[candidate / 9 % 3] + 27 * opposite[candidate / 27];
}

static void habits_add_both(Habits *known, Opening of_x, Opening of_y, Class class) {
  habits_add(known, of_x, class);
  habits_add(known, of_y, class_mirror(class));
}

static int candidate_that_fits(Opening of_x, Opening of_y, Class matched) {
  static Habits trial;
  for (int candidate = 0; candidate < CANDIDATES; candidate++) {
    trial = habits;
    habits_add_both(&trial, of_x, of_y, class_add(matched, candidate_top(candidate)));
    StepReport report;
    if (habits_keep_step(&trial, KINDS_IN_A_TRIAL, &report)) return candidate;
  }
  induction_abandon("no class fits a word");
}

static int candidate_for(Opening of_x, Opening of_y, Class matched) {
  Precedent sought = {outlook_raise(of_x.lead, matched.leads), outlook_raise(of_y.lead, -matched.leads),
                      summary_context((Summary){.class = matched}), 0};
  for (const Precedent *known = precedents; known < precedents + precedent_count; known++)
    if (known->x_lead == sought.x_lead && known->y_lead == sought.y_lead && known->context == sought.context)
      return known->candidate;
  if (precedent_count == MOST_PRECEDENTS) induction_abandon("there are too many precedents");
  sought.candidate = candidate_that_fits(of_x, of_y, matched);
  precedents[precedent_count++] = sought;
  return sought.candidate;
}

static void candidate_store(Word word, int candidate) {
  int length = ranks_highest(word.x);
  Word below_top = {word.x & ranks_below(length), word.y & ranks_below(length)};
  candidates[length][word_number(below_top)] = (uint8_t)candidate;
}

static Class class_by_play(Opening of_x, Opening of_y) {
  Class matched = word_matched_class(of_x.word);
  int candidate = candidate_for(of_x, of_y, matched);
  candidate_store(of_x.word, candidate);
  candidate_store(of_y.word, candidate_mirror(candidate));
  return class_add(matched, candidate_top(candidate));
}

static Class judge_by_play(Opening of_x, Opening of_y) {
  Class class = word_top_is_tied(of_x.word) ? class_by_play(of_x, of_y) : word_class(of_x.word);
  habits_add_both(&habits, of_x, of_y, class);
  return class;
}

/* ---- The automaton ---- */

/* The letters read so far, from the top down. */
typedef struct Reading {
  int length;
  long number;
} Reading;

static Reading states[MOST_STATES];
static int state_count;

/* Whether no way to go on, as far as a deck allows after `later`, tells the two readings apart. */
static bool readings_agree(Reading earlier, Reading later) {
  for (int more = 0; later.length + more <= LETTERS_BELOW_TOP; more++) {
    long ways = words_of_length(more);
    if (memcmp(candidates[earlier.length + more] + earlier.number * ways,
               candidates[later.length + more] + later.number * ways, (size_t)ways) != 0)
      return false;
  }
  return true;
}

/* States are made shortest first, so an earlier one is right for at least as many further letters. */
static int state_for(Reading reading) {
  for (int state = 0; state < state_count; state++)
    if (readings_agree(states[state], reading)) return state;
  if (state_count == MOST_STATES) induction_abandon("there are too many states");
  states[state_count] = reading;
  return state_count++;
}

static void automaton_print(void) {
  printf("/* Written by derive_tied_states (core/tools/rule2). The first state is that of the word \"=\". */");
  state_for((Reading){0, 0});
  for (int state = 0; state < state_count; state++) {
    Reading reading = states[state];
    int next[3];
    for (int letter = 0; letter < 3; letter++)
      next[letter] = state_for((Reading){reading.length + 1, 3 * reading.number + letter});
    Class top = candidate_top(candidates[reading.length][reading.number]);
    printf("%s{{%3d,%3d,%3d},%2d,%d,%d,%2d},", state % STATES_A_LINE ? " " : "\n", next[0], next[1], next[2], top.leads,
           top.x_halves, top.y_halves, top.nudge);
  }
  printf("\n");
}

int main(void) {
  for (int length = 0; length <= LETTERS_BELOW_TOP; length++) {
    candidates[length] = malloc((size_t)words_of_length(length));
    if (!candidates[length]) induction_abandon("memory ran out");
  }
  outlooks_start();
  /* The words without ties go first, so that even the shortest tied word has many to be measured against. */
  words_judge_all(LONGEST_TIED_WORD, false, judge_by_play);
  words_judge_all(LONGEST_TIED_WORD, true, judge_by_play);
  automaton_print();
  fprintf(stderr, "%d states\n", state_count);
  return ferror(stdout) || fflush(stdout) != 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
