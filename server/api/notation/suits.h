/* Whether the letters S, H, D and C in a text are suits. They are if every card has one, all on the same side. But D
 * and S are also names of jokers, like SJ and CJ, so a text that has only those follows the rest of the deal. */
#ifndef API_SUITS_H
#define API_SUITS_H

#include "api/text/span.h"

typedef enum { SUITS_NONE, SUITS_BEFORE, SUITS_AFTER } SuitStyle;

/* Of one hand or play. Start from all zeros. */
typedef struct {
  unsigned words[SUITS_AFTER + 1]; /* in each style, leaving out those that are only jokers */
  unsigned doubtful, certain;      /* letters: D and S, and the other two */
} SuitSurvey;

void suits_survey(SuitSurvey *survey, Span text);

/* The style that the hands of a deal show beyond doubt. */
SuitStyle suits_of_deal(const SuitSurvey *surveys, size_t count);

/* The style in which to read one hand or play of that deal. */
SuitStyle suits_of_text(const SuitSurvey *survey, SuitStyle deal);

#endif
