#include "search/guide/guide.h"

typedef union Weights {
  unsigned char bytes[sizeof(Guide) + 1]; /* a string ends in one byte more */
  Guide guide;
} Weights;

#include "three-hands.inc"
#include "two-hands.inc"

const Guide *guide_for(int seats) {
  assert(seats == 2 || seats == 3);
  return seats == 2 ? &two_hands.guide : &three_hands.guide;
}
