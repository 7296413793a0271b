#include "linear/rule1.h"

#include "game/position.h"
#include "linear/solos.h"

static ShedSolos solos_from(ShedSolos hand, size_t first) { return (ShedSolos){hand.ranks + first, hand.size - first}; }

/* How many cards of the hand do not beat `rank`. */
static size_t solos_count_up_to(ShedSolos hand, uint32_t rank) {
  size_t count = 0;
  while (count < hand.size && hand.ranks[count] <= rank) count++;
  return count;
}

/* Gives each target in turn the weakest hunter that beats it, which makes as many pairs as can be made.
 * The hunters that were used, or were too weak, are taken off `hunters`. */
static size_t solos_hunt(ShedSolos *hunters, ShedSolos targets) {
  size_t pairs = 0;
  size_t tried = 0;
  /* The comparison is added, not branched on: on a random deal it cannot be predicted. */
  for (; tried < hunters->size && pairs < targets.size; tried++) pairs += hunters->ranks[tried] > targets.ranks[pairs];
  *hunters = solos_from(*hunters, tried);
  return pairs;
}

/* mu(hunters, targets + {extra}). A NULL `extra` is below every card. */
static size_t solos_match_with(ShedSolos hunters, ShedSolos targets, const uint32_t *extra) {
  if (!extra) {
    ShedSolos rest = solos_from(hunters, 1);
    return 1 + solos_hunt(&rest, targets);
  }
  size_t below = solos_count_up_to(targets, *extra);
  size_t pairs = solos_hunt(&hunters, (ShedSolos){targets.ranks, below});
  pairs += solos_hunt(&hunters, (ShedSolos){extra, 1});
  return pairs + solos_hunt(&hunters, solos_from(targets, below));
}

/* The lowest legal card wins, or a pass if there is none. The exception is the mover's weakest card, when the
 * opponent could beat more of the hand that keeps it than of the hand that does not: then the next card wins. */
static size_t rule1_winning_play(ShedSolos mover, ShedSolos other, const uint32_t *table, size_t stops) {
  size_t lowest = table ? solos_count_up_to(mover, *table) : 0;
  if (lowest > 0 || mover.size == 1) return lowest;
  return solos_match_with(other, solos_from(mover, 2), &mover.ranks[0]) == stops ? 0 : 1;
}

static ShedSolosVerdict rule1_decide(ShedSolos mover, ShedSolos other, const uint32_t *table) {
  size_t takes = solos_match_with(mover, solos_from(other, 1), table);
  ShedSolos hunters = other;
  size_t stops = solos_hunt(&hunters, solos_from(mover, 1));
  if (takes <= stops) return (ShedSolosVerdict){.mover_wins = false};
  return (ShedSolosVerdict){.mover_wins = true, .play = rule1_winning_play(mover, other, table, stops)};
}

ShedVerdict rule1_solve(const ShedPosition *position) {
  uint32_t ranks[2][SOLOS_ROOM];
  int turn = position->turn;
  ShedSolos mover = solos_of(position->hands[turn], ranks[0]);
  ShedSolos other = solos_of(position->hands[1 - turn], ranks[1]);
  uint32_t table = position->last.rank;
  ShedSolosVerdict found = rule1_decide(mover, other, position_on_lead(position) ? NULL : &table);

  ShedVerdict verdict = {.winner = shed_side_of(found.mover_wins ? turn : 1 - turn), .method = SHED_BY_FORMULA};
  if (found.mover_wins && found.play < mover.size) {
    int rank = (int)mover.ranks[found.play];
    verdict.play = (ShedPlay){.cards = shed_card(rank), .kind = SHED_SOLO, .rank = (uint8_t)rank, .length = 1};
  }
  return verdict;
}

void rule1_match(const ShedPosition *position, int seat, ShedMatching *matching) {
  ShedCards other = position->hands[1 - seat];
  bool on_turn = seat == position->turn, table_empty = on_turn && position_on_lead(position);
  *matching = (ShedMatching){.missed = other - shed_card(ranks_lowest(ranks_at_least(other, 1)))};
  if (on_turn) matching->missed += position->last.cards;

  uint32_t ranks[SOLOS_ROOM];
  ShedSolos hunters = solos_of(position->hands[seat], ranks);
  for (size_t i = 0; i < hunters.size && (table_empty || matching->missed); i++) {
    int target = table_empty ? SHED_EMPTY_TABLE : ranks_lowest(ranks_at_least(matching->missed, 1));
    if ((int)hunters.ranks[i] <= target) continue;
    matching->hunters[matching->count] = (int8_t)hunters.ranks[i];
    matching->targets[matching->count++] = (int8_t)target;
    if (!table_empty) matching->missed -= shed_card(target);
    table_empty = false;
  }
}

ShedStatus shed_solve_solos(ShedSolos mover, ShedSolos other, const uint32_t *table, ShedSolosVerdict *verdict,
                            ShedFault *fault) {
  ShedStatus status = solos_check(mover, 0, fault);
  if (status == SHED_OK) status = solos_check(other, 1, fault);
  if (status == SHED_OK) *verdict = rule1_decide(mover, other, table);
  return status;
}
