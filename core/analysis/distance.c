/* The search asks one question, for a growing budget: can the hurrying side go out first within so many plays? */
#include "analysis/distance.h"

#include "analysis/canonical.h"
#include "analysis/choices.h"
#include "analysis/heuristics.h"
#include "game/generate.h"
#include "game/position.h"

#include <limits.h>

void distance_open(DistanceSearch *search, Prover *prover, unsigned shortcuts) {
  search->prover = prover;
  search->shortcuts = shortcuts;
  memo_open(&search->positions, prover);
  memo_open(&search->hands, prover);
}

void distance_close(DistanceSearch *search) {
  memo_close(&search->positions);
  memo_close(&search->hands);
}

/* ---- Bounds from the hurrying side's cards alone ---- */

static int hand_most_plays(const ShedRules *rules, ShedCards hand) {
  return rules->split ? cards_size(hand) : ranks_count(ranks_at_least(hand, 1));
}

/* The fewest plays that empty a hand if nobody interferes. */
static int hand_fewest_plays(DistanceSearch *search, ShedCards hand) {
  const ShedRules *rules = search->prover->rules;
  if (!hand || !rules->split || rules->kinds == KIND_BIT(SHED_SOLO)) return hand_most_plays(rules, hand);
  MemoKey key = {.words = {hand}};
  int fewest = memo_find(&search->hands, &key).least;
  uint64_t nodes_before = search->prover->nodes;
  if (fewest || !prover_visit(search->prover)) return fewest;

  /* The order of the plays is free, so the one with a lowest card may come first. */
  int lowest = ranks_lowest(ranks_at_least(hand, 1));
  Choices choices;
  choices_list(&choices, search->prover, &(ShedPosition){.hands = {hand}}, hand_loose_ranks(rules, hand));
  fewest = cards_size(hand);
  for (size_t i = 0; i < choices.count; i++) {
    if (!shed_cards_count(choices.plays[i].cards, lowest)) continue;
    int plays = 1 + hand_fewest_plays(search, hand - choices.plays[i].cards);
    if (plays < fewest) fewest = plays;
  }
  choices_free(&choices);
  if (prover_halted(search->prover)) return 0;
  memo_store(&search->hands, &key, (Bounds){(uint8_t)fewest, (uint8_t)fewest}, search->prover->nodes - nodes_before);
  return fewest;
}

/* No win is quicker: one of the side's hands has to be emptied. */
static int side_fewest_plays(DistanceSearch *search, const ShedPosition *position) {
  if (!(search->shortcuts & DISTANCE_FEWEST_PLAYS)) return position_finished(position) == SHED_UNKNOWN;
  int fewest = hand_fewest_plays(search, position->hands[search->hurrying != SHED_SIDE_A]);
  if (search->hurrying == SHED_SIDE_A || position->seats == 2) return fewest;
  int partner = hand_fewest_plays(search, position->hands[2]);
  return partner < fewest ? partner : fewest;
}

/* No win is slower: of a team, one keeps at least a play. */
static int side_most_plays(const DistanceSearch *search, const ShedPosition *position) {
  const ShedRules *rules = search->prover->rules;
  int most = hand_most_plays(rules, position->hands[search->hurrying != SHED_SIDE_A]);
  if (search->hurrying == SHED_SIDE_A || position->seats == 2) return most;
  return most + hand_most_plays(rules, position->hands[2]) - 1;
}

/* ---- The search ---- */

static bool wins_within(DistanceSearch *search, const ShedPosition *position, int budget, bool won);

static int play_counts(const ShedPosition *position, ShedPlay play, ShedSide winner) {
  return play.cards && shed_side_of(position->turn) == winner;
}

/* `won` says that the hurrying side is known to win `position` in the end. */
static bool wins_within_after(DistanceSearch *search, const ShedPosition *position, ShedPlay play, int budget,
                              bool won) {
  ShedPosition next = position_after(position, play);
  bool still_won = won && shed_side_of(position->turn) != search->hurrying;
  return wins_within(search, &next, budget - play_counts(position, play, search->hurrying), still_won);
}

/* A lone player who keeps the higher of two loose groups of one size can copy every play of one who keeps the lower,
 * one for one, and leaves the opponents no more replies. In a team, the lower may be what lets the partner in. */
static Ranks loose_kickers(const DistanceSearch *search, const ShedPosition *position) {
  bool alone = position->seats == 2 || position->turn == 0;
  if (!alone || !(search->shortcuts & DISTANCE_LOW_KICKERS)) return 0;
  return hand_loose_ranks(search->prover->rules, position->hands[position->turn]);
}

/* Drops the plays that leave too much for the budget. The others are tried by the fewest plays left, then the most
 * cards, then the lowest rank; and the pass, which lets the other side branch widely, comes last. */
static void choices_hurry(DistanceSearch *search, const ShedPosition *position, Choices *choices, int budget) {
  size_t kept = 0;
  for (size_t i = 0; i < choices->count; i++) {
    ShedPlay play = choices->plays[i];
    ShedPosition next = position_after(position, play);
    int plays = (play.cards != 0) + side_fewest_plays(search, &next);
    if (plays > budget) continue;
    choices->plays[kept] = play;
    choices->costs[kept++] = play.cards ? 256 * plays - 16 * cards_size(play.cards) + play.rank : INT_MAX;
  }
  choices->count = kept;
}

static bool choices_win_within(DistanceSearch *search, const ShedPosition *position, Choices *choices, int budget,
                               bool won) {
  bool hurries = shed_side_of(position->turn) == search->hurrying;
  if (hurries)
    choices_hurry(search, position, choices, budget);
  else
    choices_price(choices, search->prover->rules, position, play_cost_to_loser);
  while (choices->count && !prover_halted(search->prover))
    if (wins_within_after(search, position, choices_take(choices), budget, won) == hurries) return hurries;
  return !hurries;
}

static MemoKey position_key(const DistanceSearch *search, const ShedPosition *position) {
  MemoKey key = search->shortcuts & DISTANCE_CANONICAL_KEYS ? position_canonical_key(search->prover->rules, position)
                                                            : position_exact_key(position);
  key.state |= (uint32_t)(search->hurrying == SHED_SIDE_A) << 31;
  return key;
}

/* Narrows the bounds until the budget lies outside them. */
static Bounds bounds_narrow(DistanceSearch *search, const ShedPosition *position, Bounds bounds, int budget, bool won) {
  int most = side_most_plays(search, position);
  bool budget_ample = budget >= most && search->shortcuts & DISTANCE_MOST_PLAYS;
  /* No budget wins a lost game. Asking anywhere but at the other side's leads costs more than it saves. */
  bool other_leads = position_on_lead(position) && shed_side_of(position->turn) != search->hurrying;
  bool worth_asking = other_leads && search->shortcuts & DISTANCE_ORACLE;
  won |= bounds.most != BOUNDS_NO_LIMIT;
  if (!won && (budget_ample || worth_asking)) {
    if (prover_decide(search->prover, position).winner != search->hurrying)
      return (Bounds){BOUNDS_NO_LIMIT, BOUNDS_NO_LIMIT};
    won = true;
  }
  if (won && most < bounds.most && search->shortcuts & DISTANCE_MOST_PLAYS) bounds.most = (uint8_t)most;
  if (budget >= bounds.most) return bounds;

  Choices choices;
  choices_list(&choices, search->prover, position, loose_kickers(search, position));
  if (choices_win_within(search, position, &choices, budget, won))
    bounds.most = (uint8_t)budget;
  else
    bounds.least = (uint8_t)(budget + 1);
  choices_free(&choices);
  return bounds;
}

static bool position_must_pass(const ShedRules *rules, const ShedPosition *position) {
  return !position_on_lead(position) &&
         generate_plays(rules, position->hands[position->turn], position->last, RANKS_ALL, NULL, 0) == 0;
}

static bool wins_within(DistanceSearch *search, const ShedPosition *position, int budget, bool won) {
  ShedSide finished = position_finished(position);
  if (finished != SHED_UNKNOWN) return finished == search->hurrying && budget >= 0;
  if (position_must_pass(search->prover->rules, position)) {
    ShedPosition next = position_after(position, PLAY_PASS);
    return wins_within(search, &next, budget, won);
  }
  if (budget < side_fewest_plays(search, position)) return false;

  MemoKey key = position_key(search, position);
  Bounds bounds = memo_find(&search->positions, &key);
  if (budget >= bounds.least && budget < bounds.most) {
    uint64_t nodes_before = search->prover->nodes;
    if (!prover_visit(search->prover)) return false;
    bounds = bounds_narrow(search, position, bounds, budget, won);
    if (prover_halted(search->prover)) return false;
    memo_store(&search->positions, &key, bounds, search->prover->nodes - nodes_before);
  }
  return budget >= bounds.most;
}

int distance_of(DistanceSearch *search, const ShedPosition *position, ShedSide winner) {
  search->hurrying = winner;
  for (int budget = 0;; budget++) {
    bool enough = wins_within(search, position, budget, true);
    if (prover_halted(search->prover)) return SHED_NO_DISTANCE;
    if (enough) return budget;
  }
}

int distance_after(DistanceSearch *search, const ShedPosition *position, ShedPlay play, ShedSide winner) {
  ShedPosition next = position_after(position, play);
  int distance = distance_of(search, &next, winner);
  return distance == SHED_NO_DISTANCE ? distance : distance + play_counts(position, play, winner);
}

bool distance_choose(DistanceSearch *search, const ShedPosition *position, ShedSide winner, ShedPlay *play) {
  int distance = distance_of(search, position, winner);
  if (distance == SHED_NO_DISTANCE) return false;
  /* The winner needs a play that wins within the distance; the loser, one that holds out past one less. */
  bool hurries = shed_side_of(position->turn) == winner;
  Choices choices;
  choices_list(&choices, search->prover, position, 0);
  choices_price(&choices, search->prover->rules, position, hurries ? play_cost_to_winner : play_cost_to_loser);
  bool found = false;
  while (!found && choices.count && !prover_halted(search->prover)) {
    *play = choices_take(&choices);
    found = wins_within_after(search, position, *play, distance - !hurries, true) == hurries;
  }
  choices_free(&choices);
  return found && !prover_halted(search->prover);
}
