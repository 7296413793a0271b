#include "linear/rule2.h"

#include "game/position.h"
#include "linear/solos.h"
#include "linear/trick.h"

#include <stdlib.h>

/* A kind's number is also the size of its groups. */
_Static_assert(SHED_SOLO == 1 && SHED_PAIR == 2 && SHED_TRIO == 3 && SHED_FOUR == 4, "kinds are numbered by size");

/* Both hands by kind. X is on turn. */
typedef struct Kinds {
  Word words[SHED_FOUR + 1];
  Path paths[SHED_FOUR + 1];
  Class classes[SHED_FOUR + 1][BOUNDS];
  size_t too_low; /* the letters of the table's kind that do not beat it */
} Kinds;

/* A winning play, as a letter of a word. */
typedef struct Choice {
  int kind; /* SHED_PASS for a pass */
  size_t letter;
} Choice;

/* ---- From hands to words ---- */

/* Takes the cards of one rank off the low end of a hand, and returns how many there were. */
static size_t solos_take(ShedSolos *hand, uint32_t rank) {
  size_t count = 0;
  while (count < hand->size && hand->ranks[count] == rank) count++;
  *hand = (ShedSolos){hand->ranks + count, hand->size - count};
  return count;
}

static uint32_t solos_lowest(ShedSolos x, ShedSolos y) {
  return !y.size || (x.size && x.ranks[0] < y.ranks[0]) ? x.ranks[0] : y.ranks[0];
}

/* `letters` has four bytes for each card. */
static ShedStatus kinds_read(Kinds *kinds, ShedSolos x, ShedSolos y, const ShedGroup *table, uint8_t *letters,
                             ShedFault *fault) {
  Word *words = kinds->words;
  for (int kind = SHED_SOLO; kind <= SHED_FOUR; kind++) {
    words[kind].letters = letters + (size_t)(kind - SHED_SOLO) * (x.size + y.size);
    words[kind].length = 0;
  }
  kinds->too_low = 0;
  while (x.size || y.size) {
    uint32_t rank = solos_lowest(x, y);
    size_t of_x = solos_take(&x, rank), of_y = solos_take(&y, rank);
    if (of_x + of_y > CARDS_OF_A_RANK)
      return FAULT(fault, SHED_PART_HANDS, REASON_groups_overfull, value_number("count", (int64_t)(of_x + of_y)),
                   value_number("number", rank));
    if (of_x) words[of_x].letters[words[of_x].length++] = of_x == of_y ? LETTER_TIE : LETTER_X;
    if (of_y && of_y != of_x) words[of_y].letters[words[of_y].length++] = LETTER_O;
    if (table && rank <= table->rank) kinds->too_low = words[table->size].length;
  }
  for (int kind = SHED_SOLO; kind <= SHED_FOUR; kind++) {
    kinds->paths[kind] = word_path(words[kind]);
    word_classes(&RULE2_AUTOMATON, words[kind], kinds->paths[kind], kinds->classes[kind]);
  }
  return SHED_OK;
}

/* The group of X's that a choice stands for. */
static ShedGroup choice_group(Choice choice, const Kinds *kinds, ShedSolos x) {
  if (choice.kind == SHED_PASS) return (ShedGroup){0};
  size_t below = 0;
  for (size_t i = 0; i < choice.letter; i++) below += kinds->words[choice.kind].letters[i] != LETTER_O;
  for (;;) {
    assert(x.size);
    uint32_t rank = x.ranks[0];
    if (solos_take(&x, rank) == (size_t)choice.kind && below-- == 0) return (ShedGroup){rank, (uint32_t)choice.kind};
  }
}

/* ---- The verdict ---- */

/* The sum of all kinds but one, or with SHED_PASS, of all. */
static Class kinds_sum(const Kinds *kinds, int left_out, Bound bound) {
  Class sum = CLASS_ZERO;
  for (int kind = SHED_SOLO; kind <= SHED_FOUR; kind++)
    if (kind != left_out) sum = class_add(sum, kinds->classes[kind][bound]);
  return sum;
}

static bool kinds_trick(const Kinds *kinds, int kind, Turn turn, Wins *wins, Choice *choice) {
  Trick trick = {kinds->words[kind], kinds->paths[kind], turn, kinds->too_low,
                 .rest = {kinds_sum(kinds, kind, BOUND_LOWER), kinds_sum(kinds, kind, BOUND_UPPER)}};
  choice->kind = kind;
  return trick_solve(&trick, wins, &choice->letter);
}

static bool kinds_lead(const Kinds *kinds, Wins *wins, Choice *choice) {
  if (!class_leader_wins(kinds_sum(kinds, SHED_PASS, BOUND_LOWER))) {
    *wins = class_leader_wins(kinds_sum(kinds, SHED_PASS, BOUND_UPPER)) ? WINS_PERHAPS : 0;
    return true;
  }
  /* The larger groups have the shorter words, so they are tried first. */
  for (int kind = SHED_FOUR; !(*wins & WINS_SURELY); kind--) {
    assert(kind >= SHED_SOLO);
    if (kinds->classes[kind][BOUND_LOWER].x_holds && !kinds_trick(kinds, kind, TURN_LEADER, wins, choice)) return false;
  }
  return true;
}

static bool kinds_follow(const Kinds *kinds, int kind, Wins *wins, Choice *choice) {
  if (!trick_end_wins(kinds_sum(kinds, SHED_PASS, BOUND_LOWER), TURN_X))
    return kinds_trick(kinds, kind, TURN_X, wins, choice);
  *wins = WINS_SURELY;
  return true;
}

static ShedStatus groups_decide(ShedSolos x, ShedSolos y, const ShedGroup *table, uint8_t *letters,
                                ShedGroupsVerdict *verdict, ShedFault *fault) {
  Kinds kinds;
  ShedStatus status = kinds_read(&kinds, x, y, table, letters, fault);
  if (status != SHED_OK) return status;
  Wins wins = 0;
  Choice choice = {SHED_PASS, 0};
  if (!(table ? kinds_follow(&kinds, (int)table->size, &wins, &choice) : kinds_lead(&kinds, &wins, &choice)))
    return FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
  if (wins & WINS_SURELY)
    *verdict = (ShedGroupsVerdict){SHED_SIDE_A, choice_group(choice, &kinds, x)};
  else
    *verdict = (ShedGroupsVerdict){.winner = wins & WINS_PERHAPS ? SHED_UNKNOWN : SHED_SIDE_B};
  return SHED_OK;
}

bool rule2_solve(const ShedPosition *position, ShedVerdict *verdict) {
  uint32_t ranks[2][SOLOS_ROOM];
  uint8_t letters[SHED_FOUR * 2 * SHED_MAX_HAND];
  int turn = position->turn;
  ShedGroup table = {position->last.rank, position->last.kind};
  ShedGroupsVerdict found = {0};
  if (groups_decide(solos_of(position->hands[turn], ranks[0]), solos_of(position->hands[1 - turn], ranks[1]),
                    position_on_lead(position) ? NULL : &table, letters, &found, NULL) != SHED_OK)
    return false;
  assert(found.winner != SHED_UNKNOWN); /* no word of one deck is in doubt */
  int rank = (int)found.play.rank, size = (int)found.play.size;
  *verdict =
      (ShedVerdict){.winner = shed_side_of(found.winner == SHED_SIDE_A ? turn : 1 - turn), .method = SHED_BY_FORMULA};
  if (size) verdict->play = (ShedPlay){cards_run(rank, 1, size), (uint8_t)size, (uint8_t)rank, .length = 1};
  return true;
}

ShedStatus shed_solve_groups(ShedSolos mover, ShedSolos other, const ShedGroup *table, ShedGroupsVerdict *verdict,
                             ShedFault *fault) {
  ShedStatus status = solos_check(mover, 0, fault);
  if (status == SHED_OK) status = solos_check(other, 1, fault);
  if (status != SHED_OK) return status;
  if (table && (table->size < SHED_SOLO || table->size > SHED_FOUR))
    return FAULT(fault, SHED_PART_LAST_PLAY, REASON_group_size, value_number("count", table->size));
  uint8_t *letters = malloc(SHED_FOUR * (mover.size + other.size));
  if (!letters) return FAULT(fault, SHED_PART_NONE, REASON_out_of_memory);
  status = groups_decide(mover, other, table, letters, verdict, fault);
  free(letters);
  return status;
}
