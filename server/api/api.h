/* Request in, reply out. HTTP and the command line both answer through these functions:
 *
 *   bytes -> api_parse -> ApiRequest -> api_answer -> ApiAnswer -> api_write_reply -> bytes
 *
 * An answer depends only on the request's api_key, so it can be stored and shared; a reply adds what belongs to one
 * request. Every function may be called from any thread. */
#ifndef API_API_H
#define API_API_H

#include "api/errors/error.h"
#include "api/text/buffer.h"

enum {
  API_MAX_BODY = 64 * 1024,
  API_MAX_REPLY = 2 * 1024 * 1024,
  API_MAX_NESTING = 8,
  API_MAX_TURNS = 200, /* more than any game has */
  API_DEFAULT_TIMEOUT_MS = 5000,
  API_DEFAULT_DOT_DEPTH = 6,
  API_MAX_ID = 128 /* bytes of a string id */
};

/* ---- Requests ---- */

typedef enum { API_JSON, API_DOT } ApiFormat;
typedef enum { API_DETAIL_WINNER, API_DETAIL_SUMMARY, API_DETAIL_MOVES } ApiDetail;

typedef enum { API_UNSET, API_OFF, API_ON } ApiSwitch;

/* The parts of the rules that were named. Where a request is the defaults of another, each part is one by itself. */
typedef struct {
  bool base;                             /* else the base follows from the encoding */
  uint8_t both_jokers, repeated_kickers; /* each an ApiSwitch */
  uint32_t bans;                         /* bit k is ShedKind k */
} ApiNamedRules;

/* A checked request. It holds no pointers, so it is copied by assignment and never freed. */
typedef struct {
  ShedRules rules;
  ApiNamedRules named;
  ShedPosition position;             /* after `plays`, so perhaps a finished game */
  uint64_t card_ids[SHED_MAX_SEATS]; /* bit i: the seat holds card i of an encoding that tells suits apart */
  uint8_t base;                      /* the named rule set that `rules` started from */
  uint8_t encoding;
  uint8_t tree_depth;
  bool distance;
  ApiDetail detail;
  ApiFormat format;
  int64_t timeout_ms;      /* 0 if the request names none */
  char id[API_MAX_ID + 1]; /* the string, or the integer's digits */
  enum { API_NO_ID, API_STRING_ID, API_INTEGER_ID } id_type;
} ApiRequest;

/* Reads the value of ?format=. NULL means JSON. */
bool api_parse_format(const char *name, ApiFormat *format, ApiError *error);

/* Reads a JSON body, which need not end with a NUL. After a failure `request` is good only for api_write_error. */
bool api_parse(const char *body, size_t size, ApiFormat format, ApiRequest *request, ApiError *error);

/* How a request's position was reached. */
typedef struct {
  ApiRequest after[API_MAX_TURNS + 1]; /* after[i] is the same request with only its first i plays */
  ShedCards plays[API_MAX_TURNS];
  size_t count;
} ApiHistory;

typedef struct {
  ApiFormat format;
  const ApiRequest *defaults; /* or NULL */
  ApiHistory *history;        /* filled, unless NULL */
} ApiParsing;

/* api_parse with more choices. */
bool api_parse_with(const char *body, size_t size, const ApiParsing *parsing, ApiRequest *request, ApiError *error);

/* The time that a request gets: its own or the default, lowered to `limit_ms`. */
int64_t api_timeout_ms(const ApiRequest *request, int64_t limit_ms);

/* Equal keys have interchangeable answers. Every byte is set: hash and compare it whole. */
typedef struct {
  unsigned char bytes[72];
} ApiKey;

/* The request less `id` and `timeout_ms`, however it was spelt. */
ApiKey api_key(const ApiRequest *request);

/* True if api_answer takes only microseconds: the game is over, or a formula decides and nothing dear is asked. */
bool api_is_trivial(const ApiRequest *request);

/* ---- Answers ---- */

/* Start from all zeros. The same answer may be filled again; in the end, free `bytes`. */
typedef struct {
  Buffer bytes;  /* for api_write_reply; not a whole reply */
  bool complete; /* only complete answers may be cached */
  ShedSide winner;
  uint64_t nodes;
} ApiAnswer;

/* Solves. Reaching a limit is no failure: the answer is then incomplete. Fails if memory runs out or the answer would
 * pass API_MAX_REPLY. `limits` may be NULL. */
bool api_answer(ShedSolver *solver, const ApiRequest *request, const ShedLimits *limits, ApiAnswer *answer,
                ApiError *error);

/* What api_answer writes down, for callers that show it their own way. Give it to shed_analysis_free. */
bool api_analyse(ShedSolver *solver, const ApiRequest *request, const ShedLimits *limits, ShedAnalysis *analysis,
                 ApiError *error);

/* The answer of a request whose time ran out before any search. Fails as api_answer does. */
bool api_answer_unknown(const ApiRequest *request, ApiAnswer *answer, ApiError *error);

/* ---- Replies ---- */

/* What a reply says about one request rather than about its position. */
typedef struct {
  int64_t queue_us, solve_us, total_us;
  bool cached;
  uint64_t line; /* the line of a batch file, from 1; 0 for none */
} ApiReceipt;

/* Opens a reply with what tells the caller which request it is for: `line` (unless 0), which batch --resume reads
 * first, and the id of `request` (which may be NULL). The next member follows with no comma. */
void api_write_opening(Buffer *out, const ApiRequest *request, uint64_t line);

/* Appends the whole reply, which ends with a newline, given the bytes of an answer with the request's key.
 * Check `out->failed` afterwards. */
void api_write_reply(Buffer *out, const ApiRequest *request, const char *answer, size_t size,
                     const ApiReceipt *receipt);

/* Appends {"error": ...} and a newline, with the id of `request` (which may be NULL) and `line` (unless 0). */
void api_write_error(Buffer *out, const ApiError *error, const ApiRequest *request, uint64_t line);

/* Of a reply in this format. Errors are always API_JSON. */
const char *api_content_type(ApiFormat format);

/* The OpenAPI document, in static storage. */
const char *api_openapi(size_t *size);

#endif
