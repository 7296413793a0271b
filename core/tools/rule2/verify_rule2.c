/* verify_rule2 [LETTERS]: proves the library's Rule 2 formula for every lead that one deck can deal, or for those
 * with at most LETTERS ranks in each kind. The proof is by induction on the number of cards. */
#include "habits.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Habits habits;

static Class judge_by_library(Opening of_x, Opening of_y) {
  Class class = word_class(of_x.word);
  Class mirrored = class_mirror(word_class(of_y.word));
  if (memcmp(&class, &mirrored, sizeof class) != 0) induction_abandon("a class depends on the side it is seen from");
  habits_add(&habits, of_x, class);
  habits_add(&habits, of_y, class_mirror(class));
  return class;
}

int main(int argc, char **argv) {
  char *end = "";
  long longest = argc > 1 ? strtol(argv[1], &end, 10) : LONGEST_WORD;
  if (argc > 2 || *end || longest < 1 || longest > LONGEST_WORD) {
    fprintf(stderr, "usage: verify_rule2 [LETTERS], from 1 to %d\n", LONGEST_WORD);
    return EXIT_FAILURE;
  }

  outlooks_start();
  long words = words_judge_all((int)longest, true, judge_by_library);
  printf("%ld words of up to %ld letters have %d habits\n", words, longest, habits.count);

  StepReport report;
  if (habits_keep_step(&habits, KINDS_IN_A_DEAL, &report)) {
    printf("the formula holds for all %ld deals of four habits\n", report.deals);
    return EXIT_SUCCESS;
  }
  printf("the formula FAILS for words with the habits of");
  char text[LONGEST_WORD + 1];
  for (int kind = 0; kind < KINDS_IN_A_DEAL; kind++) printf(" [%s]", word_format(report.fault[kind], text));
  printf("\n");
  return EXIT_FAILURE;
}
