/* What the parts of the server share. */
#ifndef HTTP_SITE_H
#define HTTP_SITE_H

#include "http/dispatch.h"
#include "http/logger.h"
#include "service/histogram.h"

enum { STATUS_CODES = 600 };

typedef struct {
  uint64_t requests[ROUTES][STATUS_CODES]; /* status 0: ended without a reply of ours */
  uint64_t answers[SOURCES];
  uint64_t incomplete, abandoned;
  Histogram solve_duration;
} Counters;

typedef struct {
  ServerOptions options;
  Budget buffers; /* for large bodies, replies and searches */
  Dispatch *dispatch;
  Cache *parsed; /* from a body to its ApiRequest */
  Logger logger;
  Counters counters;
  int64_t started_ns;
  bool stopping;

  Link connections;
  Link awaited;              /* those whose client has the next word, the one that has had longest first */
  unsigned connection_count; /* not those that have been hung up on */
  unsigned open_requests;    /* begun, and not yet replied to in full */
} Site;

#endif
