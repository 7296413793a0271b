/* The first release read some lines as another deal or under other rules than they mean. Its outputs must still resume,
 * so its replies to those lines are told apart here from the replies to another input. */
#ifndef CLI_MISREAD_H
#define CLI_MISREAD_H

#include "api/reply/stored.h"
#include "cli/entry.h"

/* True if the first release could have given `reply`, which does not fit, to `entry`. `request` is NULL if the entry is
 * now refused. */
bool misread_explains(const StoredReply *reply, const Entry *entry, const ApiRequest *request);

/* True if `reply` could be that release's to a header: it read "A B" as an ace against the small joker. */
bool misread_header(const StoredReply *reply);

#endif
