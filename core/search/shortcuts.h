/* The techniques that can be switched off. docs/algorithm.md says why each is sound, docs/performance.md what it
 * brings. */
#ifndef SHED_SHORTCUTS_H
#define SHED_SHORTCUTS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Shortcut {
  SHORTCUT_FORMULAS,   /* Rules 1 and 2 without search */
  SHORTCUT_PROCESSOR,  /* AVX2 */
  SHORTCUT_BMI2,       /* and BMI2 with it */
  SHORTCUT_AVX512,     /* and AVX-512 with both */
  SHORTCUT_TABLE,      /* keep proofs */
  SHORTCUT_EMBEDDING,  /* a proof serves other losing hands than its own */
  SHORTCUT_SPARES,     /* and hands with more low cards */
  SHORTCUT_LIFTING,    /* and hands with higher cards, where like ones were refuted */
  SHORTCUT_IDLE_LEADS, /* skip the loser's leads that touch no marked group */
  SHORTCUT_OVERTAKES,  /* and the overtakes that the winner beats like the play under them */
  SHORTCUT_KICKERS,    /* the lowest loose kickers only */
  SHORTCUT_BOUND,      /* the singles bound */
  SHORTCUT_SUPPORT,    /* a team's proof serves other hands of the seat that never goes out */
  SHORTCUT_GUIDE,      /* order plays by the learned model */
  SHORTCUT_HISTORY,    /* correct it by what happened on this deal */
  SHORTCUT_ROUNDS,     /* try the likely plays first */
  SHORTCUTS
} Shortcut;

/* Bit i is set if shortcut i is off. */
typedef uint32_t DisabledShortcuts;

static inline bool shortcut_on(DisabledShortcuts without, Shortcut shortcut) { return !(without >> shortcut & 1); }

#endif
