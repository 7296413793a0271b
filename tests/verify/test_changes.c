/* Good files with one thing changed. The verifier must accept just those that still win. */
#include "verify/cases.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CHOICES = 256, LINE = 256, MOST_LINES = 4096 };

typedef struct {
  ShedPosition position;
  ShedCards play;
} Line;

/* A file to be, written here and not by the library. */
typedef struct {
  Deal deal;
  char rules_line[LINE];
  ShedSide winner;
  Naive *naive;
  Line lines[MOST_LINES];
  int count;
} File;

static void position_print(FILE *out, const ShedPosition *at) {
  char text[SHED_CARDS_TEXT];
  for (int seat = 0; seat < at->seats; seat++)
    fprintf(out, "%s%s", seat ? "/" : "", shed_cards_format(at->hands[seat], text));
  if (at->last.cards)
    fprintf(out, " %c %s %c", 'A' + at->turn, shed_cards_format(at->last.cards, text), 'A' + at->by);
  else
    fprintf(out, " %c - -", 'A' + at->turn);
}

static Outcome file_verify(const File *file) {
  Text text = {0};
  char cards[SHED_CARDS_TEXT];
  FILE *out = open_memstream(&text.data, &text.size);
  fprintf(out, "shedsolve strategy 1\n%s\nstart ", file->rules_line);
  position_print(out, &file->deal.position);
  const char *others = file->deal.position.seats == 2 ? "B" : "BC";
  fprintf(out, "\nwinner %s\n", file->winner == SHED_SIDE_A ? "A" : others);
  for (const Line *line = file->lines; line < file->lines + file->count; line++) {
    position_print(out, &line->position);
    fprintf(out, " %s\n", line->play ? shed_cards_format(line->play, cards) : "pass");
  }
  fprintf(out, "end %d\n", file->count);
  fclose(out);
  Outcome outcome = text_verify(text.data);
  free(text.data);
  return outcome;
}

static const Line *line_find(const File *file, const ShedPosition *at) {
  for (const Line *line = file->lines; line < file->lines + file->count; line++) {
    const ShedPosition *other = &line->position;
    if (memcmp(other->hands, at->hands, sizeof at->hands) == 0 && other->last.cards == at->last.cards &&
        other->turn == at->turn && other->by == at->by)
      return line;
  }
  return NULL;
}

/* Whether the file wins every game from here, by the library's rules and with no table. If it is `filling`, each line
 * that it lacks is first added: a play that the naive solver finds winning, or else any. */
static bool file_wins(File *file, const ShedPosition *at, bool filling) {
  if (shed_position_finished(at) != SHED_UNKNOWN) return shed_position_finished(at) == file->winner;
  ShedPlay plays[MOST_CHOICES];
  size_t count = shed_legal_plays(&file->deal.rules, at, plays, MOST_CHOICES);
  bool chooses = shed_side_of(at->turn) == file->winner && count > 1, wins = !chooses;
  for (size_t i = 0; chooses && i < count; i++)
    if (plays[i].cards == at->hands[at->turn]) return true;
  for (size_t i = 0; i < count; i++) {
    ShedPosition next = shed_position_after(at, plays[i]);
    if (chooses && filling && !line_find(file, at) &&
        (i + 1 == count || naive_winner(file->naive, &next) == file->winner)) {
      ck_assert_int_lt(file->count, MOST_LINES);
      file->lines[file->count++] = (Line){*at, plays[i].cards};
    }
    const Line *line = line_find(file, at);
    if (!chooses) wins = wins && file_wins(file, &next, filling);
    if (chooses && line && line->play == plays[i].cards) return file_wins(file, &next, filling);
  }
  return wins;
}

static void file_read(File *file, char *text) {
  strsep(&text, "\n");
  snprintf(file->rules_line, LINE, "%s", strsep(&text, "\n"));
  strsep(&text, "\n");
  file->winner = strcmp(strsep(&text, "\n"), "winner A") == 0 ? SHED_SIDE_A : SHED_SIDE_B;
  for (file->count = 0; strncmp(text, "end", 3) != 0; file->count++) {
    ck_assert_int_lt(file->count, MOST_LINES);
    ShedPosition at = {.seats = file->deal.position.seats};
    for (int seat = 0; seat < at.seats; seat++) at.hands[seat] = cards_from(strsep(&text, "/ "));
    at.turn = (uint8_t)(*strsep(&text, " ") - 'A');
    const char *last = strsep(&text, " "), *by = strsep(&text, " "), *play = strsep(&text, "\n");
    if (*last != '-') at = deal_following(&file->deal.rules, at, at.turn, last, *by - 'A');
    file->lines[file->count] = (Line){at, strcmp(play, "pass") == 0 ? 0 : cards_from(play)};
  }
}

typedef enum { CHANGE_OF_PLAY, CHANGE_OF_HAND, CHANGE_OF_WINNER, CHANGES } Change;

/* Returns a position that the winner must win for the changed file to be mended. A play may become illegal. */
static ShedPosition file_change(File *file, Change change, Random *random) {
  ShedPosition *start = &file->deal.position;
  if (change == CHANGE_OF_PLAY) {
    Line *line = &file->lines[random_below(random, file->count)];
    ShedPosition next = line->position;
    ShedCards hand = next.hands[next.turn];
    line->play = random_draw(random, &hand, random_below(random, 3));
    if (shed_position_play(&file->deal.rules, &next, line->play, NULL, NULL) != SHED_OK)
      next.hands[file->winner == SHED_SIDE_A] = 0; /* as if the loser had gone out */
    return next;
  }
  if (change == CHANGE_OF_HAND) {
    ShedCards spare = CARDS_DECK - start->hands[0] - start->hands[1] - start->hands[2] - start->last.cards;
    ShedCards *hand = &start->hands[random_below(random, start->seats)];
    random_draw(random, hand, 1);
    if (!*hand || random_below(random, 2)) *hand += random_draw(random, &spare, 1);
  } else {
    file->winner = file->winner == SHED_SIDE_A ? SHED_SIDE_B : SHED_SIDE_A;
  }
  return *start;
}

/* A change mostly leads to positions that have no line. So each file is tried twice: as it is, and with those lines
 * filled in, when it wins just if the naive solver says that the changed position is won. */
START_TEST(the_verifier_agrees_with_the_naive_solver_on_changed_files) {
  static File file;
  Random random = {7 + (uint64_t)_i};
  int accepted[2] = {0}, tried = 0;
  while (tried < 1500) {
    file.deal = deal_random(&random, 2 + tried % 2, 5 - tried % 2);
    Text text = strategy_of(&file.deal);
    file_read(&file, text.data);
    free(text.data);
    if (file.count == 0) continue;
    tried++;
    file.naive = naive_new(&file.deal.rules);
    ShedPosition changed = file_change(&file, (Change)_i, &random);
    bool won = naive_winner(file.naive, &changed) == file.winner;
    for (int filling = 0; filling < 2; filling++) {
      bool wins = file_wins(&file, &file.deal.position, filling);
      Outcome outcome = file_verify(&file);
      ck_assert_msg(outcome.finding == (wins ? STRATEGY_WINS : STRATEGY_FAILS), "%s%s", outcome.report, outcome.errors);
      ck_assert_msg(filling ? wins == won : wins <= won, "%s", outcome.report);
      accepted[filling] += wins;
    }
    naive_free(file.naive);
  }
  if (_i != CHANGE_OF_WINNER) ck_assert(accepted[0] > 0 && accepted[1] > accepted[0] && accepted[1] < tried - 100);
}

TCase *changes_case(void) {
  TCase *tests = tcase_create("changes");
  tcase_add_loop_test(tests, the_verifier_agrees_with_the_naive_solver_on_changed_files, 0, CHANGES);
  return tests;
}
