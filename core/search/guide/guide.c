#include "search/guide/guide.h"

_Static_assert(sizeof(GuideHeader) == 16 && alignof(Guide) == 64, "as the assembler is told below");

/* The assembler copies the file, less its header. A compiler would take seconds over as many bytes. */
#define EMBED_GUIDE(name, path)                                                                                        \
  __asm__(".pushsection .rodata\n.balign 64\n" #name ":\n.incbin \"" path "\", 16\n.popsection");                      \
  extern const Guide name __attribute__((visibility("hidden")))

#include "three-hands-solos.inc"
#include "three-hands.inc"
#include "two-hands.inc"

const Guide *guide_for(const ShedRules *rules, int seats) {
  assert(seats == 2 || seats == 3);
  if (seats == 2) return &two_hands;
  return rules_only_solos(rules) ? &three_hands_solos : &three_hands;
}
