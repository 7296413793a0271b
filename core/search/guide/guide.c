#include "search/guide/guide.h"

typedef union Weights {
  unsigned char bytes[sizeof(Guide) + 1]; /* a string ends in one byte more */
  Guide guide;
} Weights;

static const Weights WEIGHTS[] = {
    {
#include "two-hands.inc"
    },
    {
#include "three-hands.inc"
    },
};

const Guide *guide_for(int seats) { return &WEIGHTS[seats - 2].guide; }
