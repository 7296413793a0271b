#include "search/guide/guide.h"

typedef union Weights {
  unsigned char bytes[sizeof(Guide) + 1]; /* a string ends in one byte more */
  Guide guide;
} Weights;

#include "three-hands-solos.inc"
#include "three-hands.inc"
#include "two-hands.inc"

const Guide *guide_for(const ShedRules *rules, int seats) {
  assert(seats == 2 || seats == 3);
  if (seats == 2) return &two_hands.guide;
  return rules_only_solos(rules) ? &three_hands_solos.guide : &three_hands.guide;
}
