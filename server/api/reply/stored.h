/* A reply that was written earlier, perhaps by another release, read back and held against a request. Members that
 * this code does not know are ignored. */
#ifndef API_STORED_H
#define API_STORED_H

#include "api/api.h"

typedef struct {
  struct cJSON *tree;
  uint64_t line;
  bool failed;        /* it is an error */
  bool complete;      /* it is an answer, and time did not run out */
  bool first_release; /* it is an answer to "solve" with no `suggestion` */
} StoredReply;

/* False if the text is not a reply to a line of a batch. Otherwise give the reply to stored_free. */
bool stored_read(const char *text, size_t size, StoredReply *reply);
void stored_free(StoredReply *reply);

/* How a reply differs from what a request would get. Each is a bit. */
typedef enum {
  STORED_ID = 1,
  STORED_QUESTION = 2, /* the question, its own fields or the encoding */
  STORED_RULES = 4,
  STORED_DEAL = 8 /* the hands, the turn, the play to beat or the plays under review */
} StoredDifference;

/* An error can differ only by its id. Running out of memory makes a difference too, so it never passes for a match. */
unsigned stored_differences(const StoredReply *reply, const ApiRequest *request);

/* For a question's `differences`: STORED_RULES and STORED_DEAL, given the JSON of the position that the request would
 * get. Frees that. */
unsigned stored_position_differences(const struct cJSON *reply, Buffer *position);

/* The cards of a hand or a play in a reply; none for a pass. */
ShedCards stored_cards_read(const struct cJSON *value);

bool stored_has_id(const StoredReply *reply);
bool stored_has_standard_base(const StoredReply *reply);
bool stored_is_error(const StoredReply *reply, const ApiError *error);

/* The cards of the hands and of the play to beat. */
ShedCards stored_cards(const StoredReply *reply);

/* Of two answers to one request: true if `reply` has all that `other` has proved, and more. */
bool stored_is_fuller(const ApiQuestion *question, const StoredReply *reply, const StoredReply *other);

/* True if `text` could be the start of a reply to that line. `request` is NULL if the reply can only be an error. */
bool stored_could_start(const char *text, size_t size, uint64_t line, const ApiRequest *request);

/* The `openings` of an answer that starts with `winner` and `complete`. */
extern const char *const stored_winner_openings[];

/* True if a play of the seat on turn, where there is one, is `encoded` as the request's encoding would write it. */
bool stored_play_fits(const struct cJSON *play, const struct cJSON *encoded, const ApiRequest *request);

/* The same for `best`, which has `best_encoded` just if the request has an encoding. */
bool stored_best_fits(const struct cJSON *reply, const ApiRequest *request);

#endif
