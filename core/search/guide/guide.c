#include "search/guide/guide.h"

#include "three-hands-solos.inc"
#include "three-hands.inc"
#include "two-hands.inc"

const Guide *guide_for(const ShedRules *rules, int seats) {
  assert(seats == 2 || seats == 3);
  if (seats == 2) return &two_hands_weights;
  return rules_only_solos(rules) ? &three_hands_solos_weights : &three_hands_weights;
}
