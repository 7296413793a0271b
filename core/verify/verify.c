#include "verify.h"

#include "read.h"

/* A play takes at least one of the 54 cards, and no more than two passes follow it or start a game. */
enum { MOST_TURNS = 2 + 3 * 54 };

typedef enum { LOSER_GOES_OUT, ILLEGAL_PLAY, NO_LINE } Failure;

typedef struct {
  Strategy strategy;
  Finding finding;
  size_t positions;       /* met so far */
  Cards game[MOST_TURNS]; /* from the start to the position in hand; 0 is a pass */
  int turns;
  Position failed_at;
  Failure failure;
  Cards failed_with; /* the play that it is about */
} Check;

/* ---- The check ---- */

/* One position, while its choices are visited. */
typedef struct {
  Check *check;
  const Position *at;
  Entry entry;
  int choices;
  bool can_go_out, line_is_legal;
  Play play; /* that of its line if that is legal, and otherwise the last choice */
} Turn;

static void position_check(Check *check, const Position *at);

static void choice_note(void *context, Play play) {
  Turn *turn = context;
  turn->choices++;
  turn->can_go_out |= play.cards == turn->at->hands[turn->at->turn];
  if (turn->line_is_legal) return;
  turn->line_is_legal = turn->entry.has_line && play.cards == turn->entry.play;
  turn->play = play;
}

static void choice_follow(void *context, Play play) {
  const Turn *turn = context;
  Check *check = turn->check;
  if (check->finding != STRATEGY_WINS) return;
  Position next = after_play(turn->at, play);
  check->game[check->turns++] = play.cards;
  position_check(check, &next);
  if (check->finding == STRATEGY_WINS) check->turns--;
}

static void turn_fail(const Turn *turn, Failure failure, Cards cards) {
  turn->check->finding = STRATEGY_FAILS;
  turn->check->failure = failure;
  turn->check->failed_at = *turn->at;
  turn->check->failed_with = cards;
}

/* Plays on from a position of an unfinished game, and changes the finding unless the winner wins every game from there.
 * A position that was met before is passed over. It is not in the present game, since a play takes cards away and
 * passes end in a lead. So its check has ended, and found nothing. */
static void position_check(Check *check, const Position *at) {
  Strategy *strategy = &check->strategy;
  Entry *entry = table_entry(&strategy->table, at);
  if (!entry) check->finding = STRATEGY_UNCHECKED;
  if (!entry || entry->met) return;
  entry->met = true;
  check->positions++;

  Turn turn = {.check = check, .at = at, .entry = *entry};
  for_each_choice(&strategy->rules, at, choice_note, &turn);
  bool winner_on_turn = (at->turn == 0) == strategy->a_wins;
  if (turn.can_go_out) {
    if (!winner_on_turn) turn_fail(&turn, LOSER_GOES_OUT, at->hands[at->turn]);
  } else if (turn.choices == 1 || (winner_on_turn && turn.line_is_legal)) {
    choice_follow(&turn, turn.play);
  } else if (!winner_on_turn) {
    for_each_choice(&strategy->rules, at, choice_follow, &turn);
  } else {
    turn_fail(&turn, turn.entry.has_line ? ILLEGAL_PLAY : NO_LINE, turn.entry.play);
  }
}

/* ---- The report ---- */

static void cards_print(FILE *out, Cards cards) {
  if (!cards) fputs("pass", out);
  for (int rank = 0; rank < RANKS; rank++)
    for (int i = 0; i < count_in(cards, rank); i++) putc(RANK_LETTERS[rank], out);
}

/* As in a file. */
static void position_print(FILE *out, const Position *at) {
  for (int seat = 0; seat < at->seats; seat++) {
    cards_print(out, at->hands[seat]);
    putc(seat + 1 < at->seats ? '/' : ' ', out);
  }
  fprintf(out, "%c %s", 'A' + at->turn, at->last.cards ? "" : "- -");
  if (!at->last.cards) return;
  cards_print(out, at->last.cards);
  fprintf(out, " %c", 'A' + at->by);
}

/* A good file proves nothing about another deal, so the report always says which one this was. */
static void deal_print(FILE *out, const Strategy *strategy) {
  const Position *start = &strategy->start;
  fprintf(out, "Rules:%s", strategy->rules_text);
  for (int seat = 0; seat < start->seats; seat++) {
    fprintf(out, "\n%c: ", 'A' + seat);
    cards_print(out, start->hands[seat]);
  }
  if (start->last.cards) {
    fprintf(out, "\n%c must beat %c's ", 'A' + start->turn, 'A' + start->by);
    cards_print(out, start->last.cards);
    fputs(" or pass.\n\n", out);
  } else {
    fprintf(out, "\n%c leads.\n\n", 'A' + start->turn);
  }
}

static void failure_print(FILE *out, const Check *check) {
  static const char *const words[] = {[LOSER_GOES_OUT] = "goes out with ",
                                      [ILLEGAL_PLAY] = "is told to make the illegal play ",
                                      [NO_LINE] = "has a choice and no line"};
  const Position *start = &check->strategy.start;
  fputs(check->turns ? "The strategy fails after" : "The strategy fails at once", out);
  for (int i = 0; i < check->turns; i++) {
    fprintf(out, "%s %c ", i ? "," : "", 'A' + (start->turn + i) % start->seats);
    cards_print(out, check->game[i]);
  }
  fputs(".\nAt ", out);
  position_print(out, &check->failed_at);
  fprintf(out, ", %c %s", 'A' + check->failed_at.turn, words[check->failure]);
  if (check->failure != NO_LINE) cards_print(out, check->failed_with);
  fputs(".\n", out);
}

static void report_print(FILE *out, const Check *check) {
  const Strategy *strategy = &check->strategy;
  const char *others_win = strategy->start.seats == 2 ? "B wins" : "B and C win";
  deal_print(out, strategy);
  if (check->finding == STRATEGY_FAILS)
    failure_print(out, check);
  else
    fprintf(out, "%s against every defence: %zu position%s checked.\n", strategy->a_wins ? "A wins" : others_win,
            check->positions, check->positions == 1 ? "" : "s");
}

Finding verify(FILE *file, size_t memory, FILE *report, FILE *errors) {
  Check check = {.strategy.table.memory = memory, .finding = STRATEGY_WINS};
  size_t line = 0;
  const char *fault = strategy_read(file, &check.strategy, &line);
  if (!fault) position_check(&check, &check.strategy.start);
  table_release(&check.strategy.table);

  if (fault)
    fprintf(errors, "shedsolve-verify: line %zu: %s\n", line, fault);
  else if (check.finding == STRATEGY_UNCHECKED)
    fputs("shedsolve-verify: " NO_MEMORY "\n", errors);
  else
    report_print(report, &check);
  return fault ? STRATEGY_UNCHECKED : check.finding;
}
