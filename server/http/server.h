/* The HTTP server. One thread, the caller of server_run, does all input and output and owns everything in this
 * folder; only task.c runs on other threads.
 *
 *   server.c      the event loop, and stopping
 *   connection.c  libmicrohttpd's callbacks: bytes to an Exchange and back, within the limits
 *   head.c        whether a request's head is safe to act on
 *   routes.c      an Exchange's reply
 *   dispatch.c    every question: the cache, shared searches, deadlines
 *   task.c        a search, on a worker
 *   reports.c     /status and /metrics
 *   logger.c      the log */
#ifndef HTTP_SERVER_H
#define HTTP_SERVER_H

#include "shedsolve.h"

typedef struct Server Server;

typedef struct {
  int listener; /* a listening socket, which the caller closes after server_free */
  ShedSolver *solver;
  unsigned workers;
  size_t queue;
  size_t table_bytes; /* what the solver was given */
  size_t cache_bytes;
  size_t buffer_bytes;
  unsigned connections;    /* at most server_connection_room */
  int64_t max_timeout_ms;  /* the most that a request may ask for */
  int64_t read_timeout_ms; /* to send a request */
  int64_t grace_ms;        /* for searches to finish after server_stop */
  const char *origins;     /* see cors.h */
  bool log_requests;
} ServerOptions;

/* Raises the process's limit on open files as far as `wanted` connections need, and returns how many can be had. */
unsigned server_connection_room(unsigned wanted);

/* NULL if memory, threads or files ran out. */
Server *server_new(const ServerOptions *options);

/* Serves until server_stop, then replies to every request that it has accepted. */
void server_run(Server *server);

/* Safe in a signal handler. A second call ends the searches' grace at once. */
void server_stop(Server *server);

void server_free(Server *server);

#endif
