/* What a proof needs of the losing hands. The search returns it beside the winner.
 *
 * The winner's strategy still works after any of these changes to a losing hand:
 *   - a group moves to another rank, up to its cap;
 *   - a group that is not marked loses cards, or vanishes;
 *   - a loose group is added that is no higher than the spare cap of its size.
 * A marked group keeps its size: it is what stops the hand from going out. No change may make a new chain or rocket.
 * In a team, a group that stands may not come under a group of the partner's that could not overtake it.
 *
 * A proof of a team's win also says what it needs of the team. A seat that goes out in some line of it is a finisher,
 * and has to hold just the cards that it does. A partner that never goes out is a supporter, and needs only the cards
 * that it plays. */
#ifndef SHED_PROOF_H
#define SHED_PROOF_H

#include "search/lanes.h"

/* A cap is the highest that a group may be, told by a rank of the winner's. A group has to be under a card that the
 * winner beats it with, but may be level with a card that it must not beat. For the winner's 9 (rank 6) and J (rank 8):
 *
 *   cap              CAP_NONE   cap_under(9)   cap_up_to(9)   cap_under(J)   cap_up_to(J)   CAP_FREE
 *   value               0            14             15             18             19           127
 *   allows ranks      none         3 to 8         3 to 9         3 to T         3 to J         all      */
enum { CAP_NONE = 0, CAP_FREE = INT8_MAX };

SEARCH_INLINE int cap_under(int rank) { return 2 * rank + 2; }
SEARCH_INLINE int cap_up_to(int rank) { return 2 * rank + 3; }

/* The ranks that a cap other than CAP_NONE and CAP_FREE allows. */
SEARCH_INLINE Ranks cap_ranks(int cap) { return ranks_below((cap - 1) / 2); }

enum { MOST_LOSERS = 2, LAST_PLAY_LANE = 0 };

/* A play stands against the partner's groups that are too low to overtake it. A proof may rely on that in these ways.
 */
typedef enum Standing {
  B_OVER_ALL,    /* a play of B's, against all such groups of C's */
  B_OVER_MARKED, /* or only against the marked ones */
  C_OVER_ALL,    /* a play of C's that A let pass, against all such groups of B's */
  STANDINGS
} Standing;

/* A set of the team's seats. One seat alone has its own number. */
typedef enum Finishers { FINISHER_B = 1, FINISHER_C = 2, BOTH_FINISH = FINISHER_B | FINISHER_C } Finishers;

typedef struct Proof {
  Lanes caps[MOST_LOSERS]; /* by rank */
  Lanes other_caps;        /* LAST_PLAY_LANE: of the loser's last play; lane k: of spare groups of size k */
  uint16_t marked[MOST_LOSERS];
  uint16_t stands[STANDINGS]; /* the groups whose plays must go on standing */
  uint16_t last_stands;       /* likewise the last play: a bit for each Standing */
  uint8_t finishers;
  ShedCards support; /* if there is a supporter: the most cards of each rank that it plays in any one line */
} Proof;

/* A losing team is B and C; any other loser is the first. */
SEARCH_INLINE int loser_index(int seat) { return seat == 2; }

/* Needs nothing. */
SEARCH_INLINE Proof proof_open(void) {
  return (Proof){{lanes_all(CAP_FREE), lanes_all(CAP_FREE)}, lanes_all(CAP_FREE), {0}, {0}, 0, 0, 0};
}

SEARCH_INLINE void proof_cap(Proof *proof, int loser, Ranks groups, int cap) {
  assert(loser < MOST_LOSERS && cap >= CAP_NONE && cap <= CAP_FREE);
  proof->caps[loser] = lanes_lowered(proof->caps[loser], groups, cap);
}

/* Caps the spare groups of `size` cards or more. */
SEARCH_INLINE void proof_cap_spares(Proof *proof, int size, int cap) {
  proof->other_caps = lanes_lowered(proof->other_caps, RANKS_ALL & ~ranks_below(size), cap);
}

/* For a new last play. */
SEARCH_INLINE void proof_cap_last_play(Proof *proof, int cap) {
  proof->other_caps[LAST_PLAY_LANE] = (int8_t)cap;
  proof->last_stands = 0;
}

/* Adds the needs of `more`. */
SEARCH_INLINE void proof_join(Proof *proof, const Proof *more) {
  for (int loser = 0; loser < MOST_LOSERS; loser++) {
    proof->caps[loser] = lanes_min(proof->caps[loser], more->caps[loser]);
    proof->marked[loser] |= more->marked[loser];
  }
  proof->other_caps = lanes_min(proof->other_caps, more->other_caps);
  for (int standing = 0; standing < STANDINGS; standing++) proof->stands[standing] |= more->stands[standing];
  proof->finishers |= more->finishers;
  proof->support = cards_union(proof->support, more->support);
}

/* Among a loser's loose groups of each size, marks every group under a marked one. */
SEARCH_INLINE void proof_close_marks(Proof *proof, int loser, const Hand *hand) {
  for (int size = 1; size <= LARGEST_GROUP; size++) {
    Ranks groups = hand_loose(hand, size);
    proof->marked[loser] |= groups & ranks_below(ranks_highest((proof->marked[loser] & groups) | 1));
  }
}

/* Gives none of a lone loser's loose groups a higher cap than the next one up. With the marks closed, the lowest group
 * of a size stays the one best got rid of, wherever the groups move: so trying only that kicker covered the others. */
SEARCH_INLINE void proof_close_caps(Proof *proof, const Hand *hand) {
  Lanes caps = proof->caps[0];
  for (int size = 1; size <= LARGEST_GROUP; size++) {
    Ranks groups = hand_loose(hand, size);
    EACH_RANK(rank, groups & (groups - 1)) caps = lanes_lowered(caps, groups & ranks_below(rank), proof->caps[0][rank]);
  }
  proof->caps[0] = caps;
}

#endif
