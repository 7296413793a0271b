#include "analysis/canonical.h"

#include "game/position.h"

/* The ranks that some run of `shortest` or more joins to the next rank up. */
static Ranks run_links(ShedCards hand, int width, int shortest) {
  Ranks starts = ranks_run_starts(ranks_at_least(hand, width), shortest);
  Ranks links = starts;
  for (int i = 2; i < shortest; i++) links |= links << 1;
  return links;
}

/* The ranks that a chain or a plane of this hand joins to the next rank up. The small joker is joined to the big one,
 * as the two make a rocket and may be barred as kickers. */
static Ranks hand_links(const ShedRules *rules, ShedCards hand) {
  Ranks links = (hand & CARDS_JOKERS) == CARDS_JOKERS ? ranks_only(RANK_SMALL_JOKER) : 0;
  if (rules_allow(rules, SHED_SOLO_CHAIN)) links |= run_links(hand, 1, KIND_SHAPES[SHED_SOLO_CHAIN].shortest);
  if (rules_allow(rules, SHED_PAIR_CHAIN)) links |= run_links(hand, 2, KIND_SHAPES[SHED_PAIR_CHAIN].shortest);
  if (rules->kinds & (KIND_BIT(SHED_TRIO_CHAIN) | KIND_BIT(SHED_PLANE_SOLOS) | KIND_BIT(SHED_PLANE_PAIRS)))
    links |= run_links(hand, 3, KIND_SHAPES[SHED_TRIO_CHAIN].shortest);
  return links;
}

Ranks hand_loose_ranks(const ShedRules *rules, ShedCards hand) {
  Ranks links = hand_links(rules, hand);
  return RANKS_ALL & ~(links | links << 1);
}

/* Bits 0-14 are free for links; then four bits each for the play to beat, and two for each seat. */
static uint32_t state_of(const ShedPosition *position, int rank_to_beat) {
  uint32_t table = position->last.kind | position->last.length << 4 | (uint32_t)rank_to_beat << 8;
  return (table | position->turn << 12 | position->by << 14) << SHED_RANKS;
}

MemoKey position_exact_key(const ShedPosition *position) {
  return (MemoKey){{position->hands[0], position->hands[1], position->hands[2]},
                   state_of(position, position->last.rank)};
}

/* Moves the count at `column` down past the larger ones, but not below `floor`. */
static uint64_t counts_sink(uint64_t counts, int column, int floor) {
  int count = shed_cards_count(counts, column);
  for (; column > floor && shed_cards_count(counts, column - 1) > count; column--) {
    uint64_t difference = (uint64_t)(shed_cards_count(counts, column - 1) - count);
    counts += difference * (shed_card(column) - shed_card(column - 1));
  }
  return counts;
}

/* Plays are only ever compared by order, so the ranks that nobody holds are closed up into columns, and the links
 * record which columns make chains. A seat never has to beat its own play, so its unlinked columns with nothing else
 * between them are sorted by size. */
MemoKey position_canonical_key(const ShedRules *rules, const ShedPosition *position) {
  Ranks held[SHED_MAX_SEATS] = {0};
  Ranks links = 0;
  for (int seat = 0; seat < position->seats; seat++) {
    held[seat] = ranks_at_least(position->hands[seat], 1);
    links |= hand_links(rules, position->hands[seat]);
  }
  Ranks all = held[0] | held[1] | held[2];
  Ranks fixed = links | links << 1 | (held[0] & held[1]) | ((held[0] | held[1]) & held[2]);
  int too_low = position_on_lead(position) ? 0 : ranks_count(all & ranks_below(position->last.rank + 1));

  /* Only the jokers' link needs telling from the others, and it is always the top one. */
  MemoKey key = {.state = state_of(position, too_low) | (links & ranks_only(RANK_SMALL_JOKER)) << 1};
  int column = 0, block_start = 0, block_owner = -1;
  EACH_RANK(rank, all) {
    for (int seat = 0; seat < SHED_MAX_SEATS; seat++)
      key.words[seat] |= (uint64_t)shed_cards_count(position->hands[seat], rank) << (4 * column);
    key.state |= (uint32_t)ranks_has(links, rank) << column;
    int owner = ranks_has(fixed, rank) ? -1 : ranks_has(held[1], rank) + 2 * ranks_has(held[2], rank);
    if (owner < 0 || owner != block_owner || column == too_low)
      block_start = column;
    else
      key.words[owner] = counts_sink(key.words[owner], column, block_start);
    block_owner = owner;
    column++;
  }
  return key;
}
