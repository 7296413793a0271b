/* The replies that a batch of this or an earlier release has written, read back and held against a request. */
#ifndef API_STORED_H
#define API_STORED_H

#include "api/api.h"

typedef struct {
  struct cJSON *tree;
  uint64_t line;
  bool failed;        /* it is an error */
  bool complete;      /* it is an answer, and no limit cut it short */
  bool recorded;      /* it has `asked`, as every answer has but those of 1.0.0 and 2.0.0 */
  bool first_release; /* it is of 1.0.0, which gave no suggestion */
} StoredReply;

/* False if the text is not a reply to a line of a batch. Otherwise give the reply to stored_free. */
bool stored_read(const char *text, size_t size, StoredReply *reply);
void stored_free(StoredReply *reply);

bool stored_has_id(const StoredReply *reply);
bool stored_is_error(const StoredReply *reply, const ApiError *error);

enum { STORED_NAME = 32 };

/* True if the reply's `id`, `asked` and `position` are what the request would get. If not, `difference` names the first
 * member that is not. Running out of memory never passes for a match. */
bool stored_matches(const StoredReply *reply, const ApiRequest *request, bool by_nodes, char difference[STORED_NAME]);

/* True if the text has every card of the reply's hands, jokers aside. No misreading of a line has made up another. */
bool stored_cards_are_in(const StoredReply *reply, Span text, const ApiRequest *request);

/* Of two replies to one request: true if `reply` has every verdict of `other`, and more. */
bool stored_is_fuller(const StoredReply *reply, const StoredReply *other);

/* True if `text` could be the start of a reply to that line. `request` may be NULL. */
bool stored_could_start(const char *text, size_t size, uint64_t line, const ApiRequest *request);

#endif
