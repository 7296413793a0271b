/* The state of one thread's search, and of one node in it. */
#ifndef SHED_SEARCH_H
#define SHED_SEARCH_H

#include "search/engine.h"
#include "search/guide/guide.h"
#include "search/proof/proof.h"

enum { STACKED_PLAYS = 2048 };

typedef struct Rating {
  int32_t score; /* the lowest goes first */
  int16_t odds;  /* as in Guess */
  int16_t cost;
} Rating;

/* The side whose win is sought, and which of its plays are passed over. */
typedef struct Aim {
  ShedSide prover;
  int trust;      /* of the other side's wins; TRUST_PROVED if no play is passed over */
  int least_odds; /* for the first play that is tried */
  int more_odds;  /* for each one after it */
} Aim;

typedef struct Visit Visit;

typedef struct Search {
  const Quest *quest;
  const ShedRules *rules;
  Table *table;
  Door *door;
  Without without;
  Aim aim;
  uint64_t nodes;
  uint64_t pause_at; /* when the nodes reach this, the search unwinds with no verdict */
  bool stopped;      /* for good */
  bool out_of_memory;
  Visit *visit;         /* the innermost */
  const Visit *settled; /* by another thread, so the search unwinds to it */
  ShedSide settled_for;
  Proof settled_by;
  size_t stacked;
  ShedPlay plays[STACKED_PLAYS];
  Rating ratings[STACKED_PLAYS];
} Search;

typedef struct Node {
  ShedPosition at;
  Hand hands[SHED_MAX_SEATS];
  int odds; /* for the side on turn, as guessed one play earlier */
  int cost;
  bool answered; /* the play on the table was made on a foe's play */
} Node;

SEARCH_INLINE ShedSide side_against(ShedSide side) { return side == SHED_SIDE_A ? SHED_SIDE_B : SHED_SIDE_A; }

/* The seat on turn has no partner. */
SEARCH_INLINE bool node_alone(const Node *node) { return node->at.turn == 0 || node->at.seats == 2; }

SEARCH_INLINE bool node_faces_foe(const Node *node) {
  return !position_on_lead(&node->at) && shed_side_of(node->at.by) != shed_side_of(node->at.turn);
}

SEARCH_INLINE void node_after(Node *child, const Search *search, const Node *node, ShedPlay play, Rating rating) {
  int seat = node->at.turn;
  child->at = position_after(&node->at, play);
  for (int i = 0; i < SHED_MAX_SEATS; i++) child->hands[i] = node->hands[i];
  if (play.cards) child->hands[seat] = hand_of(search->rules, child->at.hands[seat]);
  child->odds = shed_side_of(child->at.turn) == shed_side_of(seat) ? rating.odds : -rating.odds;
  child->cost = rating.cost;
  child->answered = play.cards && node_faces_foe(node);
}

SEARCH_INLINE Aim aim_at_all(ShedSide prover) { return (Aim){prover, TRUST_PROVED, INT16_MIN, 0}; }

enum { BOLDEST_ROUND = 1 };

/* Each round passes over fewer plays, and the last over none. */
SEARCH_INLINE Aim aim_of(const Search *search, ShedSide prover, int round) {
  static const struct {
    int least_odds, more_odds;
  } ROUNDS[] = {{-GUIDE_ONE, 3 * GUIDE_ONE / 2}, {-2 * GUIDE_ONE, GUIDE_ONE}, {-7 * GUIDE_ONE / 2, GUIDE_ONE / 2}};
  int step = round - BOLDEST_ROUND;
  if (step >= (int)(sizeof ROUNDS / sizeof *ROUNDS) || !shortcut_on(search->without, SHORTCUT_ROUNDS))
    return aim_at_all(prover);
  return (Aim){prover, round, ROUNDS[step].least_odds, ROUNDS[step].more_odds};
}

/* Whether the side on turn may pass plays over. */
SEARCH_INLINE bool aim_is_choosy(Aim aim, const Node *node) {
  return shed_side_of(node->at.turn) == aim.prover && aim.trust != TRUST_PROVED;
}

/* The guide's errors in one position go together, so each play that fails raises the odds that the next one needs.
 * A play with a very small proof is searched all the same, as a proof serves more positions than a presumption. */
SEARCH_INLINE bool aim_passes_over(Aim aim, ShedSide mover, Rating rating, int failed) {
  return mover == aim.prover && rating.odds < aim.least_odds + failed * aim.more_odds && rating.cost > GUIDE_ONE;
}

SEARCH_INLINE void search_stop(Search *search) {
  search->stopped = true;
  search->pause_at = 0;
}

SEARCH_INLINE ShedSide search_run_out_of_memory(Search *search) {
  search->out_of_memory = true;
  search_stop(search);
  return SHED_UNKNOWN;
}

/* Counts a node, and says whether to go on. */
SEARCH_INLINE bool search_count(Search *search) {
  if (search->nodes >= search->pause_at) return false;
  if (++search->nodes % NODES_BETWEEN_POLLS || !search->quest->should_stop(search->quest->context, search->nodes))
    return true;
  search_stop(search);
  return false;
}

#endif
