/* A position in the search, with what it inherits from the node above. */
#ifndef SHED_NODE_H
#define SHED_NODE_H

#include "search/aim.h"

typedef struct Node {
  ShedPosition at;
  Hand hands[SHED_MAX_SEATS];
  const Aim *aim;
  Estimate estimate; /* for the side on turn, as made one play earlier */
} Node;

SEARCH_INLINE Node node_of(const ShedRules *rules, const ShedPosition *at, const Aim *aim) {
  Node node = {.at = *at, .aim = aim};
  for (int seat = 0; seat < at->seats; seat++) node.hands[seat] = hand_of(rules, at->hands[seat]);
  return node;
}

SEARCH_INLINE ShedSide node_mover(const Node *node) { return shed_side_of(node->at.turn); }

/* The seat on turn has no partner. */
SEARCH_INLINE bool node_alone(const Node *node) { return node->at.turn == 0 || node->at.seats == 2; }

SEARCH_INLINE bool node_faces_opponent(const Node *node) {
  return !position_on_lead(&node->at) && shed_side_of(node->at.by) != node_mover(node);
}

/* `estimate` is that of the play, for the side that makes it. The play must not end the game. */
SEARCH_INLINE void node_after(Node *child, const ShedRules *rules, const Node *node, ShedPlay play, Estimate estimate) {
  int seat = node->at.turn;
  assert(play.cards != node->at.hands[seat]);
  child->at = position_after(&node->at, play);
  for (int i = 0; i < SHED_MAX_SEATS; i++) child->hands[i] = node->hands[i];
  if (play.cards) child->hands[seat] = hand_of(rules, child->at.hands[seat]);
  child->aim = node->aim;
  child->estimate = (Estimate){node_mover(child) == node_mover(node) ? estimate.odds : -estimate.odds, estimate.cost};
}

#endif
