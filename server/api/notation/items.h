/* Cuts a text that holds several hands, or several plays, into its items. Brackets and quotes keep an item whole. */
#ifndef API_ITEMS_H
#define API_ITEMS_H

#include "api/text/span.h"

typedef enum {
  CUT_AT_MARKS,  /* / | ; and vs, which never stand within an item */
  CUT_AT_BREAKS, /* tabs and line ends */
  CUT_AT_COMMAS,
  CUT_AT_SPACES /* and at the end of a list in square brackets */
} Cut;

/* Steps over the first item and the cut after it. The item has no white space at its ends, and may be empty. */
Span item_take(Span *text, Cut cut);

/* True if the text has such a cut. */
bool items_have_cut(Span text, Cut cut);

/* Without the white space and marks at both ends. */
Span items_trim(Span text);

/* The inside of a list of lists, pairs or quoted texts; any other text as it is. */
Span items_unwrap(Span text);

#endif
