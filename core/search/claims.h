/* How threads that search one deal keep out of each other's way. Each posts the moves that it is in, so that the
 * others take different ones, and looks now and then whether another has settled a node that it is still in.
 * A wrong claim only changes the order of plays. */
#ifndef SHED_CLAIMS_H
#define SHED_CLAIMS_H

#include "search/lookup.h"

enum { NODES_BETWEEN_POSTS = 128, NODES_OF_LARGE_VISIT = 64, LOOKS_IN_A_LIFE = 16, PUT_OFF = 1 << 28 };

/* A node that is being searched. */
struct Visit {
  Visit *outer;
  const Node *node;
  Queries *queries;
  uint64_t began, next_look; /* in the search's nodes */
  uint64_t claim;            /* the hash of the move that it is in, or 0 */
  bool posted;
};

SEARCH_INLINE void visit_begin(Visit *visit, Search *search, const Node *node, Queries *queries) {
  *visit = (Visit){search->visit, node, queries, search->nodes, search->nodes + NODES_BETWEEN_POSTS, 0, false};
  search->visit = visit;
}

/* If another thread has settled this very node, takes its verdict and its proof. */
SEARCH_INLINE bool visit_end(Visit *visit, Search *search, Result *result, Proof *proof) {
  assert(search->visit == visit);
  search->visit = visit->outer;
  if (search->settled != visit) return false;
  search->settled = NULL;
  *result = search->settled_result;
  *proof = search->settled_proof;
  return true;
}

SEARCH_INLINE atomic_uint *claim_slot(const Search *search, uint64_t claim) {
  return &search->task->shared->claims[claim % CLAIM_SLOTS];
}

SEARCH_INLINE unsigned claim_tag(uint64_t claim) { return (unsigned)(claim >> 32) | 1; }

/* Threads spread out over the moves that are likely to lose, as all of those must be refuted. One that another thread
 * is in is put off until the rest are done, unless the order decides what is pruned. In a node that has proved
 * large the claim is posted at once, or threads that finish one move together would enter the next together too. */
SEARCH_INLINE bool move_claim(Search *search, const Node *child, Rating *rating) {
  const Node *node = search->visit->node;
  if (!search->task->joinable || rating->estimate.odds > 0 || aim_may_prune(node->aim, node_mover(node))) return true;
  const ShedPosition *at = &child->at;
  uint64_t claim = key_hash(&(Key){{at->hands[0] + at->turn, at->hands[1] + at->last.cards * 31, at->hands[2]}});
  atomic_uint *slot = claim_slot(search, claim);
  bool at_once = search->nodes - search->visit->began > NODES_OF_LARGE_VISIT;
  unsigned tag = at_once ? atomic_exchange_explicit(slot, claim_tag(claim), memory_order_relaxed)
                         : atomic_load_explicit(slot, memory_order_relaxed);
  if (tag == claim_tag(claim) && rating->score < PUT_OFF / 2) {
    rating->score += PUT_OFF;
    return false;
  }
  search->visit->claim = claim;
  search->visit->posted = at_once;
  return true;
}

SEARCH_INLINE void move_release(Search *search) {
  Visit *visit = search->visit;
  if (visit->posted) atomic_store_explicit(claim_slot(search, visit->claim), 0, memory_order_relaxed);
  visit->claim = 0;
  visit->posted = false;
}

/* The older a visit is, the less often it looks: that costs little, and loses only a small part of its time. */
static void visit_look_again(Visit *visit, Search *search) {
  visit->next_look = search->nodes + (search->nodes - visit->began) / LOOKS_IN_A_LIFE;
  Proof proof;
  /* The narrower side first, as its win is the surer. */
  const int *widths = visit->node->aim->widths;
  ShedSide first = widths[SHED_SIDE_A] < widths[SHED_SIDE_B] ? SHED_SIDE_A : SHED_SIDE_B;
  Result result = node_recall(search, visit->node, visit->queries, first, &proof);
  if (result.winner == SHED_UNKNOWN)
    result = node_recall(search, visit->node, visit->queries, side_against(first), &proof);
  if (result.winner == SHED_UNKNOWN) return;
  search->settled = visit;
  search->settled_result = result;
  search->settled_proof = proof;
}

/* Most moves are done with before anyone could join them, and a write that other cores see is dear. So claims are
 * posted only every so often. */
static void visits_post(Search *search) {
  for (Visit *visit = search->visit; visit; visit = visit->outer) {
    if (visit->claim) {
      atomic_uint *slot = claim_slot(search, visit->claim);
      if (atomic_load_explicit(slot, memory_order_relaxed) != claim_tag(visit->claim))
        atomic_store_explicit(slot, claim_tag(visit->claim), memory_order_relaxed);
      visit->posted = true;
    }
    if (search->nodes >= visit->next_look) visit_look_again(visit, search);
  }
}

/* Whether the search has to unwind to a node that another thread has settled. */
SEARCH_INLINE bool search_overtaken(Search *search) {
  if (search->task->joinable && search->nodes % NODES_BETWEEN_POSTS == 0 && !search->settled) visits_post(search);
  return search->settled;
}

#endif
