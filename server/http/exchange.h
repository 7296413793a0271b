/* One request and its reply. */
#ifndef HTTP_EXCHANGE_H
#define HTTP_EXCHANGE_H

#include "api/api.h"
#include "service/blob.h"
#include "service/list.h"

typedef enum {
  ROUTE_NONE,
  ROUTE_STATUS,
  ROUTE_METRICS,
  ROUTE_OPENAPI,
  ROUTE_PAGE,
  ROUTE_QUESTIONS, /* that of api_question(i) is ROUTE_QUESTIONS + i */
  ROUTES = ROUTE_QUESTIONS + API_QUESTION_COUNT
} Route;

/* NULL for the other routes. */
static inline const ApiQuestion *route_question(Route route) { return api_question((int)route - ROUTE_QUESTIONS); }

/* Where the answer to a question came from. */
typedef enum { SOURCE_NONE, SOURCE_CACHE, SOURCE_FORMULA, SOURCE_SEARCH, SOURCE_SHARED, SOURCES } AnswerSource;

const char *route_name(Route route);
const char *source_name(AnswerSource source);

enum { REPLY_MAX_HEADERS = 12 };

typedef struct {
  const char *name, *value;
} Header;

typedef struct {
  unsigned status; /* 0 until there is a reply */
  const char *content_type;
  const void *bytes; /* in `text` or in static storage */
  size_t size;
  Buffer text;
  Reservation reservation; /* for `text` */
  Blob *shared;            /* if not NULL: a borrowed answer, which counts in `size` and is not among `bytes` */
  size_t shared_place;     /* how many of those come before it */
  Header headers[REPLY_MAX_HEADERS];
  size_t header_count;
  char etag[sizeof "\"0123456789abcdef\""];
} Reply;

/* What the log and the metrics say of an exchange, besides its status. */
typedef struct {
  Route route;
  AnswerSource source;
  const char *error; /* the name of its code */
  bool complete;
  bool abandoned; /* the client left during the search */
  uint64_t nodes;
} Outcome;

typedef struct {
  /* The head. The strings are valid until there is a reply; an absent one is NULL. */
  const char *method, *path, *format, *origin, *if_none_match;
  Buffer body;
  Reservation body_reservation;
  bool body_dropped;   /* there was no room for it */
  int64_t received_ns; /* when its last byte was read */

  /* A question. */
  bool waiting; /* with the dispatcher, which will say when its reply may be sent */
  int64_t deadline_ns;
  struct Task *task; /* the search that it waits for */
  Link waiter;

  Reply reply;
  Outcome outcome;
  ApiRequest request; /* last, since most of it is room for plays that need not be cleared */
} Exchange;

void exchange_add_body(Exchange *exchange, Budget *budget, const char *bytes, size_t size);
void exchange_free_body(Exchange *exchange);

/* Both strings must last as long as the exchange. */
void reply_add_header(Reply *reply, const char *name, const char *value);

/* Each of these makes the reply. */
void exchange_send_static(Exchange *exchange, unsigned status, const char *content_type, const void *bytes,
                          size_t size);
/* Sends what was written to `reply.text`, or a 500 if memory ran out on the way. */
void exchange_send_text(Exchange *exchange, unsigned status, const char *content_type);
void exchange_send_error(Exchange *exchange, const ApiError *error);

/* Sends a copy of an answer to the request, or 503 if the budget has no room. Its search took `solve_ns`. */
void exchange_send_answer(Exchange *exchange, Budget *budget, Bytes answer, int64_t solve_ns);

/* The same, but a large answer is borrowed and not copied. */
void exchange_send_blob(Exchange *exchange, Budget *budget, Blob *answer, int64_t solve_ns);

void exchange_send_buffers_full(Exchange *exchange, const Budget *budget);

/* Sends an error that is about no field. The values follow the reason, as for api_fail. */
#define exchange_refuse(exchange, reason, ...) exchange_refuse_with(exchange, reason, API_VALUES(__VA_ARGS__))
void exchange_refuse_with(Exchange *exchange, ApiReason reason, const ShedValue *values, size_t count);
void exchange_send_no_memory(Exchange *exchange);

/* Frees what the exchange holds and zeroes it, ready for the next request. */
void exchange_clear(Exchange *exchange);

#endif
