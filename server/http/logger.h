/* The server's log: one JSON object a line, on standard error. */
#ifndef HTTP_LOGGER_H
#define HTTP_LOGGER_H

#include "http/exchange.h"
#include "service/log.h"

#include <netinet/in.h>
#include <time.h>

typedef struct {
  Log *log;
  Buffer line;
  uint64_t dropped;
  time_t second; /* the one that `second_text` spells */
  char second_text[sizeof "2000-01-01T00:00:00"];
} Logger;

/* Copies of what the client said, cut to length, since the request itself is gone by the time that it is logged. */
typedef struct {
  char client[INET6_ADDRSTRLEN];
  char forwarded_for[96];
  char method[16];
  char target[160];
} LogFields;

/* False if memory or threads ran out. */
bool logger_open(Logger *logger);
void logger_close(Logger *logger);

/* Something that happened to the server itself. */
void logger_event(Logger *logger, const char *event);

/* For any cause: no memory, a slow reader or a file that refuses them. */
uint64_t logger_lost_lines(const Logger *logger);

void logger_request(Logger *logger, const LogFields *fields, const Exchange *exchange, int64_t duration_ns);

#endif
