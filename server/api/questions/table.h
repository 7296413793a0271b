/* The questions that can be asked. Each is POST /NAME, and gets the cache, the pool, the limits, the metrics and a flag
 * for each of its fields. One with cards is also a choice of batch --ask, with a column for each field and --resume.
 *
 * To add one, define NAME_question in a file of this folder, and add its row. */
#ifndef API_TABLE_H
#define API_TABLE_H

#include "api/errors/error.h"
#include "api/text/buffer.h"

/* The first is the default, and those with cards come before the rest. */
#define API_QUESTIONS(ROW) ROW(solve) ROW(advise) ROW(review) ROW(plays) ROW(bid) ROW(puzzle)

typedef struct ApiRequest ApiRequest;
typedef struct ApiWork ApiWork;
struct cJSON;

typedef enum { API_TEXT_FIELD, API_SWITCH_FIELD, API_NUMBER_FIELD } ApiFieldType;

/* A field that only some questions have. Its value is a setting: a part of the key, and of what a batch records. */
typedef struct {
  const char *name;
  ApiFieldType type;        /* how a flag or a cell is read */
  const char *value, *help; /* for --help: the value's name, such as "N" or NULL for a switch, and a line */
  size_t offset, size;      /* of its value in request->settings: see API_SETTING. With no size, it changes nothing */
  const char *const *names; /* of the values of a text, in a question with cards */
} ApiField;

/* Says that the settings are a `Type`, and which member holds the field. */
#define API_SETTING(Type, member) .offset = offsetof(Type, member), .size = sizeof((Type *)0)->member

enum { API_MAX_FIELDS = 10 };

/* Members that are said to be optional may be NULL. */
typedef struct {
  const char *name;

  /* ---- The request. Every one may have rules, encoding, id and timeout_ms. ---- */

  bool has_deal;                   /* it also has hands, turn, last, plays and card_ids */
  bool has_hidden_cards;           /* and ? in its hands, unseen and history: see api_view */
  bool uses_plays;                 /* the answer depends on `plays`, which it requires */
  bool has_hand;                   /* in place of a deal it has one hand, which is kept as that of a lone seat A */
  bool has_formats;                /* besides API_JSON */
  ApiField fields[API_MAX_FIELDS]; /* its own */
  /* Reads those into request->settings, which start as the defaults' or as zeros. values[i] is that of fields[i], or
   * NULL if it is absent. The deal has not been read yet. It may hand the request to another question. Optional. */
  bool (*parse)(const struct cJSON *const *values, ApiRequest *request, ApiError *error);
  /* Refuses what is wrong with a whole request. Optional. */
  bool (*check)(const ApiRequest *request, ApiError *error);

  /* ---- The work ---- */

  bool (*is_trivial)(const ApiRequest *request); /* see api_is_trivial. Optional */
  size_t (*bulk)(const ApiRequest *request);     /* see api_bulk. Optional */
  size_t (*listed)(const ApiRequest *request);   /* see api_reply_is_large. Optional */
  /* Goes on from work->state, which is NULL at first, and updates work->progress. It must leave something to write
   * however soon the limits stop it, and be quick when they allow one node: a request that expires in the queue gets
   * just that. It is not called for a game that is over, unless `uses_plays`. Optional if `write` does it all. */
  bool (*run)(ApiWork *work, const ShedLimits *limits, ApiError *error);
  /* Writes the answer to an empty buffer: in JSON, the reply's members with no braces around them. For --resume they
   * include `complete` and `position`. */
  bool (*write)(const ApiWork *work, Buffer *out, ApiError *error);
  void (*free_state)(void *state); /* Optional if there is no state */
} ApiQuestion;

#define ROW(name) extern const ApiQuestion name##_question;
API_QUESTIONS(ROW)
#undef ROW

#define ROW(name) API_QUESTION_##name,
enum { API_QUESTIONS(ROW) API_QUESTION_COUNT };
#undef ROW

/* Each gives NULL if there is none. */
const ApiQuestion *api_question(int index);
const ApiQuestion *api_question_named(const char *name);

static inline bool api_has_cards(const ApiQuestion *question) { return question->has_deal || question->has_hand; }

/* The name of a question with cards, or NULL past the last. */
const char *api_card_question_name(int index);

static inline size_t api_field_count(const ApiQuestion *question) {
  size_t count = 0;
  while (count < API_MAX_FIELDS && question->fields[count].name) count++;
  return count;
}

#endif
