/* Other tools' ways of writing cards. */
#ifndef API_ENCODING_H
#define API_ENCODING_H

#include "api/text/buffer.h"
#include "shedsolve.h"

/* In the order of encoding_names, after ENCODING_NONE. */
typedef enum {
  ENCODING_NONE,
  ENCODING_DOUZERO,
  ENCODING_BOTZONE,
  ENCODING_OPENSPIEL,
  ENCODING_SEQUENTIAL,
  ENCODING_RLCARD,
  ENCODING_DOUZERO_TEXT,
  ENCODING_CHINESE
} Encoding;

/* A suited encoding numbers the 54 cards. Bit i of a CardIds is card i. */
typedef uint64_t CardIds;
enum { CARD_IDS = 54 };

extern const char *const encoding_names[];

static inline bool encoding_is_suited(Encoding encoding) {
  return encoding == ENCODING_BOTZONE || encoding == ENCODING_OPENSPIEL;
}

static inline bool encoding_has_integers(Encoding encoding) {
  return encoding == ENCODING_DOUZERO || encoding == ENCODING_SEQUENTIAL || encoding_is_suited(encoding);
}

/* The rule set of the encoding's tool, as an index for shed_rules_name; -1 if it has none of its own. */
int encoding_rules(Encoding encoding);

/* The integers that are cards, as a list such as "3-14", "17" that ends with NULL. The encoding must have integers. */
const char *const *encoding_integers(Encoding encoding);

/* The rank that an integer stands for, or -1. */
int encoding_rank(Encoding encoding, int64_t integer);

/* Takes the ids of `cards` out of `held`, the `preferred` ones first and then the lowest. 0 unless suited. */
CardIds encoding_take(Encoding encoding, ShedCards cards, CardIds preferred, CardIds *held);

/* Puts `cards` as JSON: an array of integers or a string. Returns `held` without the ids that were written. */
CardIds encoding_write(Buffer *out, const char *key, Encoding encoding, ShedCards cards, CardIds held);

#endif
