/* Request in, reply out. HTTP, the command line and bindings all answer every question through these functions:
 *
 *   bytes -> api_parse -> ApiRequest -> api_work_run, once or more -> api_work_write -> an answer -> api_write_reply
 *
 * An answer depends only on the request's api_key, so it can be stored and shared; a reply adds what belongs to one
 * request. Every function may be called from any thread.
 *
 *   questions/  what can be asked, and how each is answered
 *   request/    a body, a line or some flags, to a checked request
 *   notation/   cards, hands and plays as people and other tools write them
 *   reply/      the work on a request, its reply, and replies that are read back
 *   errors/     the catalogue of errors
 *   json/       reading and writing JSON
 *   text/       buffers, spans and Unicode */
#ifndef API_API_H
#define API_API_H

#include "api/errors/error.h"
#include "api/questions/table.h"
#include "api/text/buffer.h"

enum {
  API_MAX_BODY = 64 * 1024,
  API_MAX_REPLY = 2 * 1024 * 1024,
  API_MAX_ANSWER = API_MAX_REPLY - 1024, /* leaves room for the id, escaped, and the timing */
  API_MAX_NESTING = 8,
  API_DEFAULT_TIMEOUT_MS = 5000,
  API_MAX_ID = 128, /* bytes of a string id */
  API_MAX_SETTINGS = 64
};

/* The largest integer that every JSON reader holds exactly. */
#define API_MAX_INTEGER ((int64_t)9007199254740991)

/* ---- Requests ---- */

typedef enum { API_JSON, API_DOT, API_STRATEGY } ApiFormat;
typedef enum { API_UNSET, API_OFF, API_ON } ApiSwitch;

/* The parts of the rules that were named. Where a request is the defaults of another, each part is one by itself. */
typedef struct {
  bool base;                             /* else the base follows from the encoding */
  uint8_t both_jokers, repeated_kickers; /* each an ApiSwitch */
  uint32_t bans;                         /* bit k is ShedKind k */
} ApiNamedRules;

typedef struct {
  ShedCards cards;
  uint64_t card_ids;
} ApiPlay;

/* A checked request. It owns no memory, so it is copied by assignment and never freed. */
struct ApiRequest {
  const ApiQuestion *question;
  unsigned char settings[API_MAX_SETTINGS]; /* the question's own fields, in a structure of its own */
  ShedRules rules;
  ApiNamedRules named;
  ShedPosition position;             /* after `plays`, so perhaps a finished game */
  uint64_t card_ids[SHED_MAX_SEATS]; /* bit i: the seat holds card i of an encoding that tells suits apart */
  ShedCards played; /* out of the game, and in no other field. An answer depends on it only through `unseen` */
  ShedCards unseen; /* as in ShedView, like the next */
  uint8_t hidden[SHED_MAX_SEATS];
  uint8_t base; /* the named rule set that `rules` started from */
  uint8_t encoding;
  ApiFormat format;
  int64_t timeout_ms;      /* 0 if the request names none */
  char id[API_MAX_ID + 1]; /* the string, or the integer's digits */
  enum { API_NO_ID, API_STRING_ID, API_INTEGER_ID } id_type;

  /* How the position was reached. With hidden cards there is no start, and the plays are the whole history. */
  ShedPosition start;
  uint64_t start_card_ids[SHED_MAX_SEATS];
  size_t play_count;
  ApiPlay plays[SHED_MAX_TURNS];
};

/* The first bytes of a request, which are all that a copy of it needs. */
static inline size_t api_request_size(const ApiRequest *request) {
  return offsetof(ApiRequest, plays) + request->play_count * sizeof *request->plays;
}

/* The request as its reply shows it. If the answer depends on its plays, that is before them, and api_request_replay
 * makes them again, one a call. */
ApiRequest api_request_rewound(const ApiRequest *request);
void api_request_replay(ApiRequest *request);

/* What the seat on turn sees, for a question with hidden cards. */
ShedView api_view(const ApiRequest *request);

/* True if its plays have ended the game. */
bool api_is_over(const ApiRequest *request);

/* All zeros reads a request to solve, for a reply in JSON. */
typedef struct {
  const ApiQuestion *question;
  ApiFormat format;
  const ApiRequest *defaults; /* if not NULL, it has the question too */
} ApiParsing;

/* Reads the value of ?format=, for a parsing that has its question. NULL means JSON. */
bool api_parse_format(const char *name, ApiParsing *parsing, ApiError *error);

/* Reads a JSON body, which need not end with a NUL. After a failure `request` is good only for api_write_error. */
bool api_parse(const char *body, size_t size, const ApiParsing *parsing, ApiRequest *request, ApiError *error);

/* The time that a request gets: its own or the default, lowered to `limit_ms`. */
int64_t api_timeout_ms(const ApiRequest *request, int64_t limit_ms);

/* Equal keys have interchangeable answers: hash and compare the first `size` bytes. */
typedef struct {
  size_t size;
  unsigned char bytes[sizeof(ApiRequest)];
} ApiKey;

/* The request less `id` and `timeout_ms`, however it was spelt. */
void api_key(const ApiRequest *request, ApiKey *key);

/* True if the work takes only microseconds. */
bool api_is_trivial(const ApiRequest *request);

/* About the most bytes that the work keeps between runs, besides a few KB. */
size_t api_bulk(const ApiRequest *request);

/* True if the reply may list so many moves and tree nodes that it takes a while to write. */
static inline bool api_reply_is_large(const ApiRequest *request) {
  enum { MOST_LISTED = 680 }; /* about 120 KB of moves */
  return request->question->listed && request->question->listed(request) > MOST_LISTED;
}

/* ---- Work and answers ---- */

/* Set `solver` and `request`, which must outlast it, and leave the rest zero. For one thread at a time. */
struct ApiWork {
  ShedSolver *solver;
  const ApiRequest *request;
  void *state;           /* the question's own */
  bool begun;            /* a run has succeeded */
  ShedProgress progress; /* of all its runs. Only a complete answer may be cached */
};

/* Goes on from where the last run stopped. Reaching a limit is no failure, and a failure loses nothing. `limits` may be
 * NULL. */
bool api_work_run(ApiWork *work, const ShedLimits *limits, ApiError *error);

/* Replaces `answer` with what is known, which is never less than it was. Work that has not begun first gets the
 * shortest of runs. Fails if memory runs out or the reply would pass API_MAX_REPLY. */
bool api_work_write(ApiWork *work, Buffer *answer, ApiError *error);

/* Frees what the runs found, and keeps `progress`. */
void api_work_end(ApiWork *work);

/* Start from all zeros. The same answer may be filled again; in the end, free `bytes`. */
typedef struct {
  Buffer bytes; /* for api_write_reply; not a whole reply */
  ShedProgress progress;
} ApiAnswer;

/* The whole of a request's work, in one run. */
bool api_answer(ShedSolver *solver, const ApiRequest *request, const ShedLimits *limits, ApiAnswer *answer,
                ApiError *error);

/* The request's time, counted from now. */
ShedLimits api_limits(const ApiRequest *request);

/* Gives `limits` the request's time, unless they have nodes. Those bound the work in place of time, on a new `solver`
 * of a fixed size, which the caller frees: the answer then depends on the request alone. */
enum { API_FRESH_SOLVER_MB = 64 };
bool api_bound(const ApiRequest *request, ShedLimits *limits, ShedSolver **solver, ApiError *error);

/* Answers within the bounds of api_bound, and appends the reply. `line` is as in ApiReceipt. */
bool api_reply(ShedSolver *solver, const ApiRequest *request, ShedLimits limits, uint64_t line, ApiAnswer *answer,
               Buffer *out, ApiError *error);

/* ---- Replies. Check `out->failed` after writing. ---- */

/* What a reply says about one request rather than about its position. */
typedef struct {
  int64_t queue_us, solve_us, total_us;
  bool cached;
  uint64_t line; /* the line of a batch file, from 1; 0 for none */
} ApiReceipt;

/* Opens a reply with what tells the caller which request it is for: `line` (unless 0), which batch --resume reads
 * first, and the id of `request` (which may be NULL). The next member follows with no comma. */
void api_write_opening(Buffer *out, const ApiRequest *request, uint64_t line);

/* Appends the whole reply, which ends with a newline, given the bytes of an answer with the request's key. */
void api_write_reply(Buffer *out, const ApiRequest *request, const char *answer, size_t size,
                     const ApiReceipt *receipt);

/* The same without the answer, for a caller that will not copy it. Returns the place in `out` where it belongs. */
size_t api_write_wrapping(Buffer *out, const ApiRequest *request, const ApiReceipt *receipt);

/* Appends {"error": ...} and a newline, with the id of `request` (which may be NULL) and `line` (unless 0). */
void api_write_error(Buffer *out, const ApiError *error, const ApiRequest *request, uint64_t line);

/* Of a reply in this format. Errors are always API_JSON. */
const char *api_content_type(ApiFormat format);

/* The OpenAPI document, in static storage. */
const char *api_openapi(size_t *size);

#endif
