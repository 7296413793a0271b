/* Puzzles: seeded deals with exactly one winning first play, and how hard they are. */
#include "game/fault.h"

#include <stdlib.h>

enum { DECK = 54, SUITED_CARDS = 52, MEDIUM_FROM = 6, HARD_FROM = 10 };

/* The finalizer of MurmurHash3: consecutive numbers come out unrelated. */
static uint64_t scramble(uint64_t number) {
  number = (number ^ number >> 33) * 0xFF51AFD7ED558CCDULL;
  number = (number ^ number >> 33) * 0xC4CEB9FE1A85EC53ULL;
  return number ^ number >> 33;
}

ShedPosition shed_puzzle_deal(uint64_t seed, uint64_t number, const int sizes[SHED_MAX_SEATS]) {
  int ranks[DECK];
  for (int card = 0; card < DECK; card++) ranks[card] = card < SUITED_CARDS ? card / 4 : card - DECK + SHED_RANKS;
  ShedPosition deal = {.seats = sizes[2] ? 3 : 2};
  uint64_t counter = scramble(seed) + number * DECK;
  int left = DECK;
  for (int seat = 0; seat < deal.seats; seat++) {
    for (int dealt = 0; dealt < sizes[seat] && left > 0; dealt++) {
      int *drawn = &ranks[scramble(++counter) % (uint64_t)left];
      deal.hands[seat] += shed_card(*drawn);
      *drawn = ranks[--left];
    }
  }
  return deal;
}

/* Counts the winning first plays, but no further than two. Going out at once counts as two: that is no puzzle. */
static ShedStatus wins_count(ShedSolver *solver, const ShedRules *rules, const ShedPosition *deal,
                             const ShedPlay *plays, size_t count, int *wins, ShedFault *fault) {
  for (size_t i = 0; i < count && *wins < 2; i++) {
    ShedPosition next = shed_position_after(deal, plays[i]);
    if (!next.hands[0]) {
      *wins = 2;
      break;
    }
    ShedVerdict verdict;
    ShedStatus status = shed_solve(solver, rules, &next, NULL, &verdict, fault);
    if (status != SHED_OK) return status;
    *wins += verdict.winner == SHED_SIDE_A;
  }
  return SHED_OK;
}

ShedStatus shed_puzzle_test(ShedSolver *solver, const ShedRules *rules, const ShedPosition *deal, bool *unique,
                            ShedFault *fault) {
  *unique = false;
  ShedVerdict verdict;
  ShedStatus status = shed_solve(solver, rules, deal, NULL, &verdict, fault);
  size_t count = shed_legal_plays(rules, deal, NULL, 0);
  if (status != SHED_OK || verdict.winner != SHED_SIDE_A || count < 2) return status;
  ShedPlay *plays = calloc(count, sizeof *plays);
  if (!plays) return FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
  shed_legal_plays(rules, deal, plays, count);
  int wins = 0;
  status = wins_count(solver, rules, deal, plays, count, &wins, fault);
  free(plays);
  *unique = status == SHED_OK && wins == 1;
  return status;
}

/* In the main line A hurries and the others delay. Ties go to the lower cards, and then the order is total. The others
 * pass only when that delays more, since a play gives A more to think about. */
static bool move_is_better(const ShedMove *move, const ShedMove *best, bool hurry) {
  if (move->distance != best->distance) return (move->distance < best->distance) == hurry;
  if (!move->play.cards || !best->play.cards) return move->play.cards != 0;
  return move->play.cards < best->play.cards;
}

/* Adds the next turn of the main line, and multiplies `odds` by those against guessing a winning play at it. */
static void turn_add(const ShedAnalysis *analysis, const ShedPosition *position, ShedPuzzle *puzzle, double *odds) {
  const ShedMove *best = &analysis->moves[0];
  size_t wins = 0;
  for (; wins < analysis->move_count && analysis->moves[wins].winner == SHED_SIDE_A; wins++)
    if (move_is_better(&analysis->moves[wins], best, position->turn == 0)) best = &analysis->moves[wins];
  /* Products and quotients of doubles are rounded alike on every IEEE machine. */
  *odds = *odds * (double)analysis->move_count / (double)wins;
  puzzle->line[puzzle->line_length++] = (ShedStep){.play = best->play, .by = position->turn};
}

ShedStatus shed_puzzle_grade(ShedSolver *solver, const ShedRules *rules, const ShedPosition *deal, ShedPuzzle *puzzle,
                             ShedFault *fault) {
  static const ShedQuestion question = {.moves = true, .distance = true};
  *puzzle = (ShedPuzzle){.choices = shed_legal_plays(rules, deal, NULL, 0)};
  double odds = 1;
  for (ShedPosition position = *deal; position.hands[0];) {
    ShedAnalysis analysis;
    ShedStatus status = shed_analyse(solver, rules, &position, &question, NULL, &analysis, fault);
    if (status != SHED_OK) return status;
    if (analysis.winner != SHED_SIDE_A) {
      shed_analysis_free(&analysis);
      break;
    }
    if (puzzle->line_length == 0) puzzle->distance = analysis.distance;
    turn_add(&analysis, &position, puzzle, &odds);
    shed_analysis_free(&analysis);
    position = shed_position_after(&position, puzzle->line[puzzle->line_length - 1].play);
  }
  while (odds >= 2) {
    odds /= 2;
    puzzle->difficulty++;
  }
  puzzle->grade = (ShedGrade)((puzzle->difficulty >= MEDIUM_FROM) + (puzzle->difficulty >= HARD_FROM));
  return SHED_OK;
}
