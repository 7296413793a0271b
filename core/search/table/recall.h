/* Between positions and the table. The key is the winner's side of a position; under it are the patterns of the losing
 * hands that it has been proved to beat. A lone winner's key has its cards up to the order of their ranks. A team's
 * has the very cards of the finishers, and what a supporter needs is kept beside each pattern. */
#ifndef SHED_RECALL_H
#define SHED_RECALL_H

#include "search/result.h"
#include "search/shortcuts.h"
#include "search/statistics.h"
#include "search/table/embed_hand.h"
#include "search/table/embed_team.h"
#include "search/table/summary.h"

_Static_assert(sizeof(Pattern) == sizeof(Cell), "a pattern is one cell of the table");

enum { MOST_RECORDS_TRIED = 384, FAR_DOWN = 64, NOT_FOUND = 0 };

typedef struct Query {
  Key key; /* for a team, as if both were finishers */
  bool for_team;
  Losers losers;
  int last_level; /* of the loser's play, or 0 */
  int last_rank;
  int least_width; /* of the loser, for a win to do */
  const ShedPosition *at;
} Query;

/*  word 0: a lone winner's hand, packed, 8 added to each pinned group; or B's hand
 *  word 1: a lone winner's pinned ranks; or C's hand
 *  word 2: kinds (16) | the rules' switches (3) | the last play's kind, length, rank (4 each) | turn, by, side (2 each)
 *
 * The winners 99JK and 55QA have one key. Each is packed to a digit for each rank that it holds, lowest last: 0x112. */
SEARCH_INLINE Key key_of(const ShedRules *rules, const ShedPosition *at, const Hand *lone, Ranks ranks, int last_rank) {
  uint64_t game = (uint64_t)rules->kinds << 3 | rules->split | rules->both_jokers << 1 | rules->repeated_kickers << 2;
  uint64_t trick = game << 18 | (uint64_t)(at->last.kind << 14 | at->last.length << 10 | last_rank << 6);
  if (!lone) return (Key){{at->hands[1], at->hands[2], trick}};
  return (Key){{cards_packed(lone->cards + 8 * ranks_spread(lone->pinned), ranks), lone->pinned, trick}};
}

/* The key without the supporter's hand, if there is one. */
SEARCH_INLINE Key query_key(const Query *query, Finishers finishers) {
  const uint64_t *words = query->key.words;
  return (Key){{finishers & FINISHER_B ? words[0] : 0, finishers & FINISHER_C ? words[1] : 0, words[2]}};
}

/* Asks whether `winner` is known to win. */
SEARCH_INLINE void query_start(Query *query, const ShedRules *rules, const ShedPosition *at, const Hand *hands,
                               ShedSide winner) {
  bool is_a = winner == SHED_SIDE_A, three = at->seats == 3, own_play = shed_side_of(at->by) == winner;
  bool ranked = at->last.length == 1; /* the last play is compared with single groups */
  query->for_team = three && !is_a;
  const Hand *lone = query->for_team ? NULL : &hands[!is_a];
  Ranks ranks = lone ? lone->at_least[1] : RANKS_ALL;
  assert(!(lone && ranked && own_play)); /* a lone follower's loss is not kept */

  int last_rank = ranked && !own_play ? 0 : at->last.rank;
  query->key = key_of(rules, at, lone, ranks, last_rank);
  /* With two hands it does not matter which seat wins, only whether it is on turn. */
  query->key.words[2] |= (uint64_t)(three ? at->turn << 4 | at->by << 2 | (int)winner : (at->turn == is_a) << 4);
  query->at = at;

  Lanes held = lanes_of_ranks(ranks), below = lanes_sum_below(held & 1);
  Lanes listed = lanes_of_cards(cards_packed(0xEDCBA9876543210ULL, ranks));
  query->losers = (Losers){.rules = rules,
                           .hands = &hands[is_a],
                           .count = 1 + (three && is_a),
                           .levels = 2 * below + 2 + (held & 1),
                           .winner_ranks = listed | (LANES_RISING >= (int8_t)ranks_count(ranks)),
                           .winner_rank_count = ranks_count(ranks)};

  query->last_level = ranked && !own_play ? query->losers.levels[at->last.rank] : 0;
  query->last_rank = at->last.rank;
  if (query->losers.count == 2 && ranked && at->by == 2)
    query->losers.may_overtake = hand_bodies_over(rules, &hands[1], at->last);
}

/* Rewrites caps, each told by an index, with `doubled[index]` in place of twice that index plus 2. */
SEARCH_INLINE Lanes caps_rewritten(Lanes caps, Lanes doubled) {
  typedef uint8_t Unsigned __attribute__((vector_size(16)));
  Lanes index = (Lanes)((Unsigned)caps >> 1) - 1;
  return lanes_look_up(doubled, index) | (caps & 1) | ((caps == CAP_FREE) & CAP_FREE);
}

SEARCH_INLINE Lanes caps_to_levels(const Query *query, Lanes caps) {
  return caps_rewritten(caps, query->losers.levels & ~1);
}

SEARCH_INLINE Lanes levels_to_caps(const Query *query, Lanes levels) {
  return caps_rewritten(levels, 2 * query->losers.winner_ranks + 2);
}

/* Whether a hand can make all the plays that these cards made. If groups may not be split, a larger one will not do. */
SEARCH_INLINE bool hand_gives_support(const ShedRules *rules, ShedCards hand, ShedCards support) {
  if (!rules->split) return (hand & ranks_spread(ranks_at_least(support, 1)) * 15) == support;
  return cards_union(hand, support) == hand;
}

/* A record is a pattern for each loser, and then the support if there is a supporter. The last play's level has been
 * compared in the summary. */
SEARCH_INLINE bool record_fits(const Cell *record, const Query *query, Finishers finishers, DisabledShortcuts without,
                               Proof *proof) {
  const Losers *losers = &query->losers;
  const Pattern *patterns = (const Pattern *)record;
  for (int loser = 0; !shortcut_on(without, SHORTCUT_EMBEDDING) && loser < losers->count; loser++)
    if (patterns[loser].slots != hand_layers(&losers->hands[loser])) return false;

  ShedCards support = 0;
  if (finishers != BOTH_FINISH) {
    memcpy(&support, &record[1], sizeof support);
    if (!hand_gives_support(losers->rules, query->at->hands[BOTH_FINISH - finishers], support)) return false;
  }
  *proof = proof_open();
  proof->finishers = (uint8_t)finishers;
  proof->support = support;
  if (!(losers->count == 1 ? pattern_fits_hand(patterns, losers, proof) : pattern_fits_team(patterns, losers, proof)))
    return false;
  for (int loser = 0; loser < losers->count; loser++) {
    Lanes not_held = ~lanes_of_ranks(losers->hands[loser].at_least[1]);
    proof->caps[loser] = levels_to_caps(query, proof->caps[loser]) | (not_held & CAP_FREE);
  }
  proof->other_caps = levels_to_caps(query, pattern_other_caps(patterns));
  return true;
}

/* The newest record of the chunk that fits, or -1. */
SEARCH_INLINE int chunk_recall(Chunk *chunk, int count, const QuerySummary *asked, const Query *query,
                               Finishers finishers, DisabledShortcuts without, Proof *proof) {
  uint32_t candidates = 0;
  for (int i = count - 1; i >= 0; i--) candidates += candidates + summary_admits(asked, chunk_summary(chunk, i));
  for (int i; candidates; candidates ^= 1U << i) {
    i = ranks_highest(candidates);
    statistics_add(query->at, COUNT_RECORDS_READ, 1);
    if (record_fits(chunk_record(chunk, i), query, finishers, without, proof)) return i;
  }
  return -1;
}

/* A record that has served is likely to serve again. One from far down the list is copied into `again`, to be added
 * once more: then it is found first and lives longest. */
SEARCH_INLINE int list_recall(const Table *table, Chunk *chunk, const QuerySummary *asked, const Query *query,
                              Finishers finishers, DisabledShortcuts without, Proof *proof, Entry *again) {
  for (int passed = 0; chunk && passed < MOST_RECORDS_TRIED;) {
    Chunk *older = table_chunk(table, chunk->older);
    chunk_fetch(older);
    int count = chunk_count(chunk), i = chunk_recall(chunk, count, asked, query, finishers, without, proof);
    passed += count;
    statistics_add(query->at, COUNT_SUMMARIES_READ, count);
    if (i >= 0) {
      int width = summary_loser_width(chunk_summary(chunk, i));
      if (passed - i <= FAR_DOWN) return width;
      again->summary = *chunk_summary(chunk, i);
      again->record_cells = chunk->record_cells;
      for (int cell = 0; cell < chunk->record_cells; cell++) again->record[cell] = chunk_record(chunk, i)[cell];
      return width;
    }
    chunk = older;
  }
  return NOT_FOUND;
}

/* Returns the loser's width that the win held against, or NOT_FOUND. A team has three keys, whose lists are all asked
 * for before any is read. Those with a supporter come first, as their proofs need less. */
static int table_recall(Table *table, ReaderLock *lock, const Query *query, DisabledShortcuts without, Proof *proof) {
  Finishers first = query->for_team ? FINISHER_B : BOTH_FINISH;
  Key keys[BOTH_FINISH + 1];
  uint64_t hashes[BOTH_FINISH + 1];
  reader_lock(lock);
  for (Finishers finishers = first; finishers <= BOTH_FINISH; finishers++) {
    keys[finishers] = query_key(query, finishers);
    hashes[finishers] = key_hash(&keys[finishers]);
    __builtin_prefetch(table_line(table, hashes[finishers]));
  }
  QuerySummary asked = query_summary_of(&query->losers, query->last_level, query->least_width);
  Entry again;
  again.record_cells = 0;
  for (Finishers finishers = first; finishers <= BOTH_FINISH; finishers++) {
    Chunk *newest = table_find(table, &keys[finishers], hashes[finishers]).chunk;
    int found = list_recall(table, newest, &asked, query, finishers, without, proof, &again);
    if (found == NOT_FOUND) continue;
    reader_unlock(lock);
    if (again.record_cells) table_add(table, lock, &keys[finishers], hashes[finishers], &again);
    return found;
  }
  reader_unlock(lock);
  return NOT_FOUND;
}

static void table_remember(Table *table, ReaderLock *lock, const Query *query, int loser_width, const Proof *proof) {
  const Losers *losers = &query->losers;
  Pattern patterns[MOST_LOSERS] = {0};
  for (int loser = 0; loser < losers->count; loser++) {
    assert(!(proof->marked[loser] & ~losers->hands[loser].at_least[1]));
    patterns[loser].caps = caps_to_levels(query, proof->caps[loser]);
    patterns[loser].slots = hand_layers(&losers->hands[loser]);
    patterns[loser].marked = proof->marked[loser];
  }
  Lanes others = caps_to_levels(query, proof->other_caps);
  memcpy(patterns[0].other_caps, &others, sizeof patterns[0].other_caps);
  patterns[0].last_rank = (uint8_t)(proof->last_stands >> C_OVER_ALL & 1 ? query->last_rank + 1 : 0);
  memcpy(patterns[1].stands, proof->stands, sizeof proof->stands);
  Summary summary = summary_of(patterns, losers, loser_width);

  Entry entry;
  memcpy(&entry.summary, &summary, sizeof summary);
  memcpy(entry.record, patterns, sizeof patterns);
  entry.record_cells = losers->count;
  Finishers finishers = query->for_team ? proof->finishers : BOTH_FINISH;
  assert(finishers);
  if (finishers != BOTH_FINISH) memcpy(&entry.record[entry.record_cells++], &proof->support, sizeof proof->support);
  Key key = query_key(query, finishers);
  table_add(table, lock, &key, key_hash(&key), &entry);
}

#endif
