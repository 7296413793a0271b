/* The singles bound: a win proved by counting, with no search. docs/proofs.md has the proof.
 *
 * The winner decomposes its hand into plays once and for all. Each of them that is beaten costs it the lead. It gets
 * the lead back by taking one of the loser's singles, which the loser has to play some time. Both are counted by
 * matchings, and the winner wins if the leads it gains cover those it loses. */
#ifndef SHED_BOUND_H
#define SHED_BOUND_H

#include "search/proof/proof.h"

enum { MOST_OVERTAKERS = 3, MOST_GROUPS_BROKEN = 3 };

/* The singles that one losing hand has to offer before it can go out. */
typedef struct Targets {
  Lanes below;    /* by rank: how many are under it */
  bool by_chains; /* they depend on which chains the hand plays, and have no fixed ranks */
  ShedCards cards;
  Ranks overtakers; /* the groups of C's that are allowed to spoil a target of B's */
} Targets;

/* The losing side, made stronger than it is. */
typedef struct Opponents {
  const ShedRules *rules;
  const Hand *hands;
  int count;
  Lanes above[LARGEST_GROUP + 1]; /* [k], by rank: all the plays of k cards that could be formed above it */
  int top[LARGEST_GROUP + 1];     /* the highest of them, or -1 */
  int bombs;
  ShedCards last_play[LARGEST_GROUP + 1]; /* as in a decomposition: the winner's play that they may still beat */
  int choices[MOST_LOSERS];               /* none if the hand could get rid of all its singles without leading them */
  Targets targets[MOST_LOSERS][MOST_OVERTAKERS];
} Opponents;

/* The winner's hand as plays. */
typedef struct Decomposition {
  ShedCards plays[LARGEST_GROUP + 1]; /* [k]: how many of width k at each rank; a bomb is a solo above all ranks */
  int chains_beaten;
  bool kickers; /* trios and fours differ in kind, so one cannot take back the lead that another lost */
} Decomposition;

SEARCH_INLINE ShedCards cards_less_lowest(ShedCards cards) {
  return cards ? cards - ((ShedCards)1 << (__builtin_ctzll(cards) & ~3)) : 0;
}

/* The rank of the card that is n-th from the top, counting from 1. */
SEARCH_INLINE int cards_nth_highest(ShedCards cards, int n) {
  return ranks_lowest(lanes_true(lanes_sum_above(lanes_of_cards(cards)) < (int8_t)n));
}

/* Hunters take lower targets, one each. For any rank, every such pair has its target below it or its hunter above it,
 * and by König's theorem the least of these sums is the size of the largest matching. */
SEARCH_INLINE Lanes matching_covers(Lanes hunters_above, ShedCards targets) {
  return hunters_above + lanes_sum_below(lanes_of_cards(targets));
}

SEARCH_INLINE int hand_bomb_count(const ShedRules *rules, const Hand *hand) {
  return ranks_count(hand_bombs(rules, hand)) + hand_has_rocket(rules, hand);
}

SEARCH_INLINE Ranks ranks_less_lowest(Ranks ranks, int count) {
  while (count--) ranks &= ranks - 1;
  return ranks;
}

/* How many singles the trios and fours can take along. */
SEARCH_INLINE int cards_kicker_room(const ShedRules *rules, ShedCards cards) {
  if (!(rules->kinds & KINDS_WITH_KICKERS)) return 0;
  return ranks_count(ranks_at_least(cards, 3)) + ranks_count(ranks_at_least(cards, 4));
}

/* Lowers `below` to the fewest targets left under each rank, whichever solo chains the hand plays from rank `from` up.
 * False if some choice of chains leaves it no single. */
static bool chains_leave_targets(const ShedRules *rules, ShedCards cards, int from, Lanes *below) {
  Ranks held = ranks_at_least(cards, 1), singles = ranks_exactly(cards, 1);
  if ((held & RANKS_JOKERS) == RANKS_JOKERS) singles &= ~RANKS_JOKERS;
  singles = ranks_less_lowest(singles, cards_kicker_room(rules, cards));
  if (!singles) return false;
  *below = lanes_min(*below, lanes_sum_below(lanes_of_ranks(singles & (singles - 1)) & 1));
  int shortest = KIND_SHAPES[SHED_SOLO_CHAIN].shortest;
  EACH_RANK(start, ranks_run_starts(held, shortest) & ~ranks_below(from))
    for (int length = shortest; ranks_has(held & RANKS_CHAINABLE, start + length - 1); length++)
      if (!chains_leave_targets(rules, cards - cards_run(start, length, 1), start, below)) return false;
  return true;
}

/* A chain takes singles away, but it makes new ones out of the pairs that it runs through. */
SEARCH_INLINE void opponents_find_chain_targets(Opponents *opponents, int loser) {
  const Hand *hand = &opponents->hands[loser];
  Targets targets = {.below = lanes_all(SHED_RANKS), .by_chains = true};
  assert(opponents->choices[loser] < MOST_OVERTAKERS);
  if (hand->solo_runs && chains_leave_targets(opponents->rules, hand->cards, 0, &targets.below))
    opponents->targets[loser][opponents->choices[loser]++] = targets;
}

/* The cards that a hand can only play as solos, if it has no kickers to give. */
SEARCH_INLINE ShedCards hand_singles(const ShedRules *rules, const Hand *hand) {
  return rules_only_solos(rules) ? hand->cards : ranks_spread(hand_loose(hand, 1));
}

SEARCH_INLINE ShedCards cards_less_many(ShedCards cards, int count) {
  for (; count > 0; count--) cards = cards_less_lowest(cards);
  return cards;
}

/* A single is no target if it can leave as a kicker, or be the last card. C plays between B and A, so each of C's bombs
 * and top cards can spoil one of B's targets, and the others may be raised as high as C's next card. */
SEARCH_INLINE void opponents_find_targets(Opponents *opponents, int loser) {
  const Hand *hand = &opponents->hands[loser];
  ShedCards singles =
      cards_less_many(hand_singles(opponents->rules, hand), cards_kicker_room(opponents->rules, hand->cards));
  opponents->choices[loser] = 0;
  if (!singles) return;
  singles = cards_less_lowest(singles);
  if (loser + 1 == opponents->count) {
    opponents->targets[loser][opponents->choices[loser]++] =
        (Targets){lanes_sum_below(lanes_of_cards(singles)), false, singles, 0};
    return;
  }
  const Hand *mate = &opponents->hands[1];
  singles = cards_less_many(singles, hand_bomb_count(opponents->rules, mate));
  Ranks overtakers = 0;
  do {
    int raised = ranks_highest((mate->at_least[1] & ~overtakers) | 1);
    Lanes below = lanes_sum_below(lanes_of_cards(singles)) & (LANES_RISING > (int8_t)raised);
    opponents->targets[loser][opponents->choices[loser]++] = (Targets){below, false, singles, overtakers};
    overtakers |= ranks_only(raised);
    singles = cards_less_many(singles, shed_cards_count(mate->cards, raised));
  } while (singles && opponents->choices[loser] < MOST_OVERTAKERS);
}

/* Leaves their plays to opponents_count_plays, as most tries of the bound end before those matter. */
SEARCH_INLINE void opponents_start(Opponents *opponents, const ShedRules *rules, const Hand *hands, int count) {
  opponents->rules = rules;
  opponents->hands = hands;
  opponents->count = count;
  opponents->bombs = opponents->choices[0] = 0;
  for (int loser = 0; loser < count; loser++) {
    opponents->bombs += hand_bomb_count(rules, &hands[loser]);
    opponents_find_targets(opponents, loser);
  }
  if (count == 1 || opponents->choices[0]) opponents_find_chain_targets(opponents, count - 1);
}

SEARCH_INLINE void opponents_count_plays(Opponents *opponents) {
  ShedCards plays[LARGEST_GROUP + 1] = {0};
  for (const Hand *hand = opponents->hands; hand < opponents->hands + opponents->count; hand++) {
    plays[1] += hand->cards;
    plays[2] += cards_in_pairs(hand->cards);
    plays[3] += ranks_spread(hand->at_least[3]);
    plays[4] += ranks_spread(hand->at_least[4]);
  }
  for (int width = 1; width <= LARGEST_GROUP; width++) {
    opponents->above[width] = lanes_sum_above(lanes_of_cards(plays[width]));
    opponents->top[width] = plays[width] ? (63 - __builtin_clzll(plays[width])) / 4 : -1;
    opponents->last_play[width] = 0;
  }
}

SEARCH_INLINE bool opponents_have_targets(const Opponents *opponents) {
  return opponents->choices[0] && opponents->choices[opponents->count - 1];
}

SEARCH_INLINE int targets_taken(const Targets *targets, ShedCards hunters) {
  return lanes_least(targets->below + lanes_sum_above(lanes_of_cards(hunters)));
}

/* The leads that these solos gain, whichever losing hand tries to go out. */
SEARCH_INLINE int leads_gained(const Opponents *opponents, ShedCards solos) {
  if (!opponents_have_targets(opponents)) return 0;
  int gained = INT8_MAX;
  for (int loser = 0; loser < opponents->count; loser++) {
    int best = 0;
    for (int i = 0; i < opponents->choices[loser]; i++)
      best = within(targets_taken(&opponents->targets[loser][i], solos), best, gained);
    gained = best;
  }
  return gained;
}

SEARCH_INLINE int plays_beaten(const Opponents *opponents, int width, ShedCards plays) {
  return lanes_least(matching_covers(opponents->above[width], plays + opponents->last_play[width]));
}

/* The plays above all of the opponents' that take a trick back. An opponent without a single might go out in such a
 * trick. */
SEARCH_INLINE int decomposition_controls(const Opponents *opponents, const Decomposition *parts, int width) {
  if ((width > 2 && parts->kickers) || !opponents_have_targets(opponents)) return 0;
  return cards_size(parts->plays[width] >> 4 * (opponents->top[width] + 1));
}

/* Caps the opponents so that they beat no more of the decomposition's plays of one width than now, and returns how many
 * that is. */
SEARCH_INLINE int proof_keep_beaten(Proof *proof, const Opponents *opponents, const Decomposition *parts, int width) {
  Lanes covers = matching_covers(opponents->above[width], parts->plays[width] + opponents->last_play[width]);
  int beaten = lanes_least(covers), rank = ranks_highest(lanes_true(covers == (int8_t)beaten));
  if (rank == TOP_LANE) return beaten;
  for (int loser = 0; loser < opponents->count; loser++)
    proof_cap(proof, loser, opponents->hands[loser].at_least[width] & ~ranks_above(rank), cap_up_to(rank));
  proof_cap_spares(proof, width, cap_up_to(rank));
  return beaten;
}

/* Any group of a chain may be left as a single, so all are marked, and each stays under the hunters above it. */
SEARCH_INLINE void proof_keep_chain_targets(Proof *proof, const Opponents *opponents, int loser, ShedCards solos,
                                            int needed) {
  const Hand *hand = &opponents->hands[loser];
  Ranks marked = proof->marked[loser] = hand->solo_runs | hand_loose(hand, 1);
  for (; needed; needed--) {
    int hunter = cards_nth_highest(solos, needed);
    if (hunter != TOP_LANE) proof_cap(proof, loser, marked & ranks_below(hunter), cap_under(hunter));
  }
}

/* Marks the singles of one losing hand up to the last target needed, and keeps each under its hunter. */
SEARCH_INLINE void proof_keep_targets(Proof *proof, const Opponents *opponents, int loser, ShedCards solos,
                                      int needed) {
  const Targets *targets = opponents->targets[loser];
  while (targets_taken(targets, solos) < needed) targets++;
  assert(targets < opponents->targets[loser] + opponents->choices[loser]); /* leads_gained counted on one of them */
  if (targets->by_chains) {
    proof_keep_chain_targets(proof, opponents, loser, solos, needed);
    return;
  }
  ShedCards left = targets->cards;
  proof->marked[loser] = ranks_at_least(hand_singles(opponents->rules, &opponents->hands[loser]) - left, 1);
  for (; needed; needed--, left = cards_less_lowest(left)) {
    assert(left);
    int hunter = cards_nth_highest(solos, needed);
    proof->marked[loser] |= ranks_only(ranks_lowest(ranks_at_least(left, 1)));
    if (hunter == TOP_LANE) continue;
    proof_cap(proof, loser, proof->marked[loser], cap_under(hunter));
    if (loser + 1 == opponents->count) continue;
    proof_cap(proof, 1, opponents->hands[1].at_least[1] & ~targets->overtakers, cap_under(hunter));
    proof_cap_spares(proof, 1, cap_under(hunter));
  }
}

/* Writes down what a winning decomposition relies on. `lost` counts the leads that it loses other than by a beaten
 * group. */
static void decomposition_prove(const Opponents *opponents, const Decomposition *parts, int lost, Proof *proof) {
  *proof = proof_open();
  if (rules_allow(opponents->rules, SHED_BOMB)) proof_cap_spares(proof, 4, CAP_NONE);
  bool opponents_play = lost > 0;
  for (int width = 1; width <= LARGEST_GROUP; width++) {
    int beaten = proof_keep_beaten(proof, opponents, parts, width);
    int controls = width == 1 ? 0 : at_most(decomposition_controls(opponents, parts, width), beaten);
    opponents_play |= beaten > 0;
    lost += beaten - controls;
    if (!controls) continue;
    int cap = cap_under(cards_nth_highest(parts->plays[width], controls));
    for (int loser = 0; loser < opponents->count; loser++)
      proof_cap(proof, loser, opponents->hands[loser].at_least[width], cap);
    proof_cap_spares(proof, width, cap);
  }
  if (!opponents_play) return;
  if (opponents->rules->kinds & KINDS_WITH_KICKERS) proof_cap_spares(proof, 3, CAP_NONE);
  for (int loser = 0; loser < opponents->count; loser++)
    proof_keep_targets(proof, opponents, loser, parts->plays[1], lost);
}

SEARCH_INLINE bool decomposition_solos_cover(const Opponents *opponents, ShedCards solos, int lost) {
  return leads_gained(opponents, solos) - plays_beaten(opponents, 1, solos) >= lost;
}

/* One play is kept for last, when it does not matter who beats it. */
SEARCH_INLINE bool decomposition_wins(const Opponents *opponents, Decomposition parts, int lost, Proof *proof) {
  bool last_chosen = parts.chains_beaten > 0;
  lost += parts.chains_beaten - last_chosen;
  int groups_lost = 0;
  for (int width = 2; width <= LARGEST_GROUP; width++) {
    if (!parts.plays[width] && !opponents->last_play[width]) continue;
    int cost = plays_beaten(opponents, width, parts.plays[width]) - decomposition_controls(opponents, &parts, width);
    if (cost <= 0) continue;
    ShedCards fewer = cards_less_lowest(parts.plays[width]);
    if (!last_chosen && plays_beaten(opponents, width, fewer) < plays_beaten(opponents, width, parts.plays[width])) {
      parts.plays[width] = fewer;
      last_chosen = true;
      cost--;
    }
    groups_lost += cost;
  }
  if (!last_chosen && decomposition_solos_cover(opponents, cards_less_lowest(parts.plays[1]), lost + groups_lost))
    parts.plays[1] = cards_less_lowest(parts.plays[1]);
  else if (!decomposition_solos_cover(opponents, parts.plays[1], lost + groups_lost))
    return false;
  if (proof) decomposition_prove(opponents, &parts, lost, proof);
  return true;
}

/* Sends the lowest play of one width along as a kicker, if it could be beaten. The big joker never is. */
SEARCH_INLINE bool decomposition_attach(const Opponents *opponents, Decomposition *parts, int width) {
  ShedCards plays = parts->plays[width];
  if (!plays || __builtin_ctzll(plays) / 4 >= opponents->top[width]) return false;
  parts->plays[width] = cards_less_lowest(plays);
  return parts->kickers = true;
}

/* Tries the trios with solo kickers only, and then with more and more pairs. */
SEARCH_INLINE bool decomposition_wins_with_kickers(const Opponents *opponents, Decomposition parts, int lost,
                                                   Proof *proof) {
  const ShedRules *rules = opponents->rules;
  if (parts.plays[4] && rules_allow(rules, SHED_FOUR_SOLOS) && rules->repeated_kickers) {
    Decomposition loaded = parts;
    for (int kickers = 0; decomposition_attach(opponents, &loaded, 1); kickers++) {
      if (kickers % 2) parts = loaded;
      if (kickers + 1 == 2 * cards_size(parts.plays[4])) break;
    }
  }
  for (int trios = cards_size(parts.plays[3]);; trios--) {
    Decomposition loaded = parts;
    for (int i = 0; i < trios && rules_allow(rules, SHED_TRIO_SOLO); i++) decomposition_attach(opponents, &loaded, 1);
    if (decomposition_wins(opponents, loaded, lost, proof)) return true;
    if (!trios || !rules_allow(rules, SHED_TRIO_PAIR) || !decomposition_attach(opponents, &parts, 2)) return false;
  }
}

/* Tries whole groups, and then breaks the highest ones into solos, which take more singles. */
static bool cards_win_as_groups(const Opponents *opponents, ShedCards cards, int chains_beaten, int lost,
                                Proof *proof) {
  const ShedRules *rules = opponents->rules;
  const ShedKind kinds[] = {SHED_PASS, SHED_SOLO, SHED_PAIR, SHED_TRIO, SHED_FOUR};
  Decomposition parts = {.chains_beaten = chains_beaten};
  Ranks bombs = rules_allow(rules, SHED_BOMB) ? ranks_at_least(cards, 4) : 0, breakable = bombs;
  parts.plays[1] = shed_card(TOP_LANE) * (ShedCards)ranks_count(bombs);
  for (int size = 1; size <= LARGEST_GROUP; size++) {
    Ranks groups = ranks_exactly(cards, size) & ~bombs;
    if (size > 1 && rules_allow(rules, kinds[size])) {
      parts.plays[size] = ranks_spread(groups);
      breakable |= groups;
    } else {
      parts.plays[1] += ranks_spread(groups) * (ShedCards)size;
    }
  }
  for (int broken = 0; !decomposition_wins_with_kickers(opponents, parts, lost, proof); broken++) {
    if (!breakable || broken == MOST_GROUPS_BROKEN || !rules->split) return false;
    int rank = ranks_highest(breakable), size = shed_cards_count(cards, rank);
    breakable ^= ranks_only(rank);
    if (ranks_has(bombs, rank))
      parts.plays[1] -= shed_card(TOP_LANE);
    else
      parts.plays[size] -= shed_card(rank);
    parts.plays[1] += shed_card(rank) * (ShedCards)size;
  }
  return true;
}

static bool cards_win(const Opponents *opponents, ShedCards cards, int chains_beaten, int lost, Proof *proof);

SEARCH_INLINE bool cards_win_with_chain(const Opponents *opponents, ShedCards cards, ShedKind kind, Ranks run,
                                        int chains_beaten, int lost, Proof *proof) {
  ShedPlay chain = {ranks_spread(run) * KIND_SHAPES[kind].width, (uint8_t)kind, (uint8_t)ranks_lowest(run),
                    (uint8_t)ranks_count(run)};
  if (chain.length > KIND_SHAPES[kind].longest) return false;
  bool beaten = hand_bodies_over(opponents->rules, &opponents->hands[0], chain) ||
                hand_bodies_over(opponents->rules, &opponents->hands[opponents->count - 1], chain);
  return cards_win(opponents, cards - chain.cards, chains_beaten + beaten, lost, proof);
}

/* Tries the lowest run of solos and of pairs as a chain, whole and without the larger groups at its ends. */
static bool cards_win(const Opponents *opponents, ShedCards cards, int chains_beaten, int lost, Proof *proof) {
  for (ShedKind kind = SHED_SOLO_CHAIN; kind <= SHED_PAIR_CHAIN; kind++) {
    if (!rules_allow(opponents->rules, kind)) continue;
    KindShape shape = KIND_SHAPES[kind];
    Ranks runs = ranks_in_runs(ranks_at_least(cards, shape.width), shape.shortest);
    if (!runs) continue;
    Ranks run = runs & ~(runs + (runs & -runs)), trimmed = run, larger = ranks_at_least(cards, shape.width + 1);
    while (ranks_count(trimmed) > shape.shortest && ranks_has(larger, ranks_highest(trimmed))) trimmed &= trimmed >> 1;
    while (ranks_count(trimmed) > shape.shortest && (larger & trimmed & -trimmed)) trimmed &= trimmed - 1;
    if (cards_win_with_chain(opponents, cards, kind, trimmed, chains_beaten, lost, proof)) return true;
    if (run != trimmed && cards_win_with_chain(opponents, cards, kind, run, chains_beaten, lost, proof)) return true;
  }
  return cards_win_as_groups(opponents, cards, chains_beaten, lost, proof);
}

/* A hand whose every card has a target of its own goes out by taking them, whoever beats its cards or has the lead. */
SEARCH_INLINE bool cards_all_hunt(const Opponents *opponents, ShedCards cards, Proof *proof) {
  int size = cards_size(cards);
  if ((!opponents->rules->split && cards_in_pairs(cards)) || leads_gained(opponents, cards) < size) return false;
  if (!proof) return true;
  *proof = proof_open();
  proof_cap_spares(proof, opponents->rules->kinds & KINDS_WITH_KICKERS ? 3 : 4, CAP_NONE);
  for (int loser = 0; loser < opponents->count; loser++) proof_keep_targets(proof, opponents, loser, cards, size);
  return true;
}

/* Whether the hand of `seat` beats the opponents. `proof` may be NULL. */
SEARCH_INLINE bool bound_proves(Opponents *opponents, const ShedPosition *at, int seat, Proof *proof) {
  ShedCards cards = at->hands[seat];
  if (cards_all_hunt(opponents, cards, proof)) return true;
  bool holds_trick = at->by == seat && (at->last.kind == SHED_SOLO || at->last.kind == SHED_PAIR);
  bool has_lead = holds_trick || (position_on_lead(at) && at->turn == seat);
  int lost = opponents->bombs + !has_lead;
  if (lost > leads_gained(opponents, cards + shed_card(TOP_LANE) * (ShedCards)ranks_count(ranks_at_least(cards, 4))))
    return false;
  opponents_count_plays(opponents);
  if (holds_trick) opponents->last_play[KIND_SHAPES[at->last.kind].width] = shed_card(at->last.rank);
  return cards_win(opponents, cards, 0, lost, proof);
}

/* Whether the bound proves that `winner` wins. One of the team wins while the other only passes. If that other has
 * to lead, it goes out or is beaten by a play that A could have led. */
static bool bound_proves_side(const ShedRules *rules, const ShedPosition *at, const Hand *hands, ShedSide winner,
                              Proof *proof) {
  bool is_a = winner == SHED_SIDE_A;
  Opponents opponents;
  opponents_start(&opponents, rules, &hands[is_a], is_a ? at->seats - 1 : 1);
  for (int seat = !is_a; seat < (is_a ? 1 : at->seats); seat++) {
    if (!bound_proves(&opponents, at, seat, proof)) continue;
    if (proof) proof->finishers = (uint8_t)seat;
    return true;
  }
  return false;
}

/* The winner of any position, if the bound proves one. */
static inline ShedSide bound_winner(const ShedRules *rules, const ShedPosition *at) {
  Hand hands[SHED_MAX_SEATS];
  for (int seat = 0; seat < SHED_MAX_SEATS; seat++) hands[seat] = hand_of(rules, at->hands[seat]);
  if (bound_proves_side(rules, at, hands, SHED_SIDE_B, NULL)) return SHED_SIDE_B;
  return bound_proves_side(rules, at, hands, SHED_SIDE_A, NULL) ? SHED_SIDE_A : SHED_UNKNOWN;
}

#endif
