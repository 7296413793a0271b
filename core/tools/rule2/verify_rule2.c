/* verify_rule2 [MARGIN]: proves the library's Rule 2 formula for words of any length, by induction on the number of
 * cards. With a larger margin than the library's, it proves the closed form with the race decided in wider bands. */
#include "states.h"
#include "tools/solvers.h"
#include "tools/support/numbering.h"
#include "tricks.h"

enum { MOST_MARGIN = 8 };

static Behaviours behaviours[BOUNDS];

static bool classes_are_equal(Class a, Class b) { return a.leads == b.leads && class_context(a) == class_context(b); }

static void library_check(const Derived *derived) {
  const Automaton *library = &RULE2_AUTOMATON, *fresh = &derived->automaton;
  for (int state = 0; state < derived->state_count; state++)
    if (library->margin != fresh->margin || memcmp(&library->states[state], &fresh->states[state], sizeof(State)) != 0)
      program_fail("the library's states are not those of the closed form: run derive_states");
  for (int i = 0; i < derived->class_count; i++)
    if (!classes_are_equal(library->classes[i], fresh->classes[i]))
      program_fail("the library's classes are not those of the closed form: run derive_states");
}

/* The induction looks at Y's leads from Y's side, so a word's mirror image must have the mirror image of its class. */
static void mirror_check(const Automaton *automaton) {
  static const int MIRRORED[SYMBOLS] = {LETTER_O, LETTER_X, LETTER_TIE, LETTER_STAYS + LETTER_O,
                                        LETTER_STAYS + LETTER_X};
  Numbering pairs = {.size = 2 * sizeof(int)};
  for (int band = 0; band <= 2 * automaton->margin; band++)
    for (int level = 0; level <= band; level++)
      numbering_add(&pairs,
                    (int[]){automaton_start(automaton, band, level), automaton_start(automaton, band, band - level)});
  for (int i = 0; i < pairs.count; i++) {
    const int *pair = numbering_at(&pairs, i);
    State state = automaton->states[pair[0]], image = automaton->states[pair[1]];
    if (!classes_are_equal(automaton->classes[state.class[BOUND_LOWER]],
                           class_mirror(automaton->classes[image.class[BOUND_UPPER]])))
      program_fail("a class depends on the side that it is seen from");
    for (int symbol = 0; symbol < SYMBOLS; symbol++)
      numbering_add(&pairs, (int[]){state.next[symbol], image.next[MIRRORED[symbol]]});
  }
  numbering_free(&pairs);
}

/* The length of the shortest word whose class is not the same under both bounds. */
static int doubt_length(const Automaton *automaton) {
  Numbering met = {.size = sizeof(int)};
  int widest = 2 * automaton->margin, last_start = automaton_start(automaton, widest, widest);
  for (int state = 0; state <= last_start; state++) numbering_add(&met, &state);
  int length = 0;
  for (int i = 0, end_of_length = met.count; i < met.count; i++) {
    if (i == end_of_length) {
      length++;
      end_of_length = met.count;
    }
    State state = automaton->states[*(const int *)numbering_at(&met, i)];
    if (state.class[BOUND_LOWER] != state.class[BOUND_UPPER]) break;
    for (int symbol = 0; symbol < SYMBOLS; symbol++) numbering_add(&met, &(int){state.next[symbol]});
  }
  numbering_free(&met);
  return length;
}

static bool bound_holds(Bound bound) {
  StepReport report;
  bool holds = behaviours_keep_step(&behaviours[bound], bound, &report);
  printf("%s by the formula, %d behaviours: ", bound == BOUND_LOWER ? "wins" : "losses", behaviours[bound].count);
  if (holds) printf("the step holds in all %ld deals of four", report.deals);
  for (int kind = 0; !holds && kind < KINDS_IN_A_DEAL; kind++)
    printf("%s [%s]", kind ? "" : "the step FAILS for the behaviours of", report.fault[kind]->example);
  printf("\n");
  return holds;
}

int main(int argc, char **argv) {
  long margin = count_argument(argc, argv, LIBRARY_MARGIN);
  if (margin < LIBRARY_MARGIN || margin > MOST_MARGIN) program_fail("the margin is from 3 to 8");
  Derived derived = states_derive((int)margin);
  if (margin == LIBRARY_MARGIN) library_check(&derived);
  mirror_check(&derived.automaton);
  int in_doubt = doubt_length(&derived.automaton);
  printf("%d states; a race is in doubt from band %ld, which takes %d letters\n", derived.state_count, 2 * margin,
         in_doubt);
  if (in_doubt <= SHED_RANKS) program_fail("a word of one deck is in doubt");

  TrickCounts counts = tricks_find_behaviours(&derived.automaton, behaviours);
  printf("all words have %ld tables, and at most %d courses meet at a letter\n", counts.tables, counts.most_courses);
  if (margin == LIBRARY_MARGIN && counts.most_courses > MOST_COURSES) program_fail("MOST_COURSES is too small");
  derived_free(&derived);

  bool wins_hold = bound_holds(BOUND_LOWER), losses_hold = bound_holds(BOUND_UPPER);
  return wins_hold && losses_hold ? EXIT_SUCCESS : EXIT_FAILURE;
}
