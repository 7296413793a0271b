/* Cards as people type them. A hand or a play is first read into a Written, and becomes ShedCards once the whole deal
 * has settled which joker is which. */
#ifndef API_NOTATION_H
#define API_NOTATION_H

#include "api/notation/encoding.h"
#include "api/notation/jokers.h"
#include "api/notation/suits.h"

/* What the cards are. A pile is any number that belong to no seat. Only a hand may have a ? for a card not seen. */
typedef enum { WRITTEN_PLAY, WRITTEN_HAND, WRITTEN_PILE } WrittenRole;

/* Set `field`, `encoding`, `suits` and `role`, and leave the rest zero. */
typedef struct {
  const char *field; /* for errors */
  CardIds ids;
  Encoding encoding;
  SuitStyle suits;
  WrittenRole role;
  unsigned hidden;
  unsigned counts[SMALL_JOKER]; /* of each rank below the jokers */
  unsigned jokers[JOKER_NAMES];
  JokerSet names;
  JokerSet jacks;    /* SJ and CJ, where they were read as jacks */
  unsigned words;    /* runs of characters between separators */
  unsigned id_words; /* those that could be a suited encoding's integers */
  unsigned passes;
  unsigned doubtful_integer;        /* a word that could be a DouZero joker */
  Span doubtful_diamond;            /* a word such as 3D */
  unsigned gap_width, widest_gaps;  /* a plus is wider than a dash, and that than any other gap */
  unsigned before_gap[SMALL_JOKER]; /* `counts` at the first of the widest gaps */
} Written;

/* Each may be called many times, once for each item of an array. */
bool notation_add_text(Written *written, Span text, ApiError *error);
bool notation_add_integer(Written *written, int64_t integer, ApiError *error);
bool notation_add_hidden(Written *written, ApiError *error);

/* Refuses what is wrong or ambiguous only as a whole. */
bool notation_finish(const Written *written, ApiError *error);

/* The cards, or an error if a deck has fewer. That names `holder`: a seat, "last", or NULL for one of the plays. A
 * joker that the deal left unsettled is the one in `held`, the hand that plays it. */
bool notation_cards(const Written *written, const Jokers *jokers, ShedCards held, const char *holder, ShedCards *cards,
                    ApiError *error);

/* Refuses a play that is written as a body and kickers, such as 333444555-666, if the rules read it as another kind. */
bool notation_check_play(const Written *written, ShedPlay play, ApiError *error);

#endif
