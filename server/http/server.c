#include "http/server.h"

#include "http/connection.h"

#include <errno.h>
#include <fcntl.h>
#include <microhttpd.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <unistd.h>

enum { OTHER_FILES = 32, PARSED_BYTES = 256 * 1024 };

/* After the signal: the most time for emptying the backlog, which new clients may be filling as fast. */
#define LAST_ENTRY (2 * SECOND)
/* Then: the least time to stay, for requests already on their way over open connections. */
#define LINGER (50 * MILLISECOND)
/* After the grace: the most time for searches to hand in what they have, and for clients to take their replies. */
#define LAST_PROOF SECOND
#define LAST_CALL (3 * SECOND)

struct Server {
  Site site;
  struct MHD_Daemon *daemon;
  int wake_pipe[2]; /* the daemon has no channel of its own for other threads to wake it */
  atomic_uint stops;
  int64_t swept_ns;
};

unsigned server_connection_room(unsigned wanted) {
  const rlim_t reserve = SPARE_CONNECTIONS + OTHER_FILES;
  struct rlimit files = {0};
  getrlimit(RLIMIT_NOFILE, &files);
  if (files.rlim_cur < wanted + reserve) {
    files.rlim_cur = files.rlim_max < wanted + reserve ? files.rlim_max : wanted + reserve;
    setrlimit(RLIMIT_NOFILE, &files);
    getrlimit(RLIMIT_NOFILE, &files);
  }
  rlim_t usable = files.rlim_cur;
  if (MHD_is_feature_supported(MHD_FEATURE_EPOLL) != MHD_YES && usable > FD_SETSIZE) usable = FD_SETSIZE;
  if (usable >= wanted + reserve) return wanted;
  return usable > reserve ? (unsigned)(usable - reserve) : 1;
}

static void server_wake(void *context) {
  const Server *server = context;
  int saved = errno;
  /* A full pipe is as good as a written byte. */
  while (write(server->wake_pipe[1], "", 1) < 0 && errno == EINTR) continue;
  errno = saved;
}

void server_stop(Server *server) {
  server->stops++;
  server_wake(server);
}

/* Sleeps until there is input or output to do, a wake, or `until_ns`. */
static void server_wait(Server *server, int64_t until_ns) {
  int64_t wait_ns = until_ns - shed_now_ns();
  MHD_UNSIGNED_LONG_LONG daemon_ms = 0;
  if (MHD_get_timeout(server->daemon, &daemon_ms) == MHD_YES)
    wait_ns = clock_earlier(wait_ns, (int64_t)daemon_ms * MILLISECOND);
  if (wait_ns <= 0) return;

  /* With epoll, the daemon adds just that one descriptor. */
  fd_set reading, writing, failing;
  FD_ZERO(&reading);
  FD_ZERO(&writing);
  FD_ZERO(&failing);
  int wake = server->wake_pipe[0], highest = wake;
  FD_SET(wake, &reading);
  MHD_get_fdset(server->daemon, &reading, &writing, &failing, &highest);
  struct timespec timeout = clock_timespec(wait_ns);
  if (pselect(highest + 1, &reading, &writing, &failing, &timeout, NULL) <= 0 || !FD_ISSET(wake, &reading)) return;
  char bytes[256];
  while (read(wake, bytes, sizeof bytes) == sizeof bytes) continue;
}

static void server_turn(Server *server, int64_t until_ns) {
  Site *site = &server->site;
  int64_t sweep_ns = server->swept_ns + connections_sweep_interval_ns(site);
  server_wait(server, clock_earlier(until_ns, clock_earlier(sweep_ns, dispatch_due_ns(site->dispatch))));
  int64_t now_ns = shed_now_ns();
  if (now_ns >= sweep_ns) {
    server->swept_ns = now_ns;
    connections_sweep(site, now_ns);
  }
  dispatch_attend(site->dispatch, now_ns);
  /* Last, so that it sees every connection that was resumed above. */
  MHD_run(server->daemon);
}

static void server_stop_listening(Server *server) {
  /* Clients in the kernel's backlog believe that they are connected, so they are let in and get a reply. */
  struct pollfd listener = {.fd = server->site.options.listener, .events = POLLIN};
  for (int64_t end_ns = shed_now_ns() + LAST_ENTRY; poll(&listener, 1, 0) > 0 && shed_now_ns() < end_ns;)
    server_turn(server, 0);
  /* Quiescing alone leaves the socket listening, and new clients would hang. */
  MHD_quiesce_daemon(server->daemon);
  shutdown(listener.fd, SHUT_RDWR);
}

static void server_drain(Server *server) {
  Site *site = &server->site;
  int64_t grace_end_ns = shed_now_ns() + site->options.grace_ms * MILLISECOND;
  site->stopping = true;
  logger_event(&site->logger, "stopping");
  server_stop_listening(server);
  int64_t linger_end_ns = shed_now_ns() + LINGER;
  for (bool done = false; !done;) {
    int64_t now_ns = shed_now_ns();
    if (server->stops > 1) grace_end_ns = clock_earlier(grace_end_ns, now_ns);
    dispatch_hurry(site->dispatch, grace_end_ns);
    connections_hurry(site, grace_end_ns);
    if (now_ns >= grace_end_ns + LAST_PROOF) dispatch_give_up(site->dispatch);
    server_turn(server, now_ns + LINGER / 5);
    /* By the time at which the turn began, so that a thread kept off the processor skips no step. */
    done = now_ns >= (site->open_requests ? grace_end_ns + LAST_CALL : linger_end_ns);
  }
}

void server_run(Server *server) {
  logger_event(&server->site.logger, "started");
  while (server->stops == 0) server_turn(server, NEVER);
  server_drain(server);
}

static bool pipe_open(int ends[2]) {
  return pipe(ends) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0 && fcntl(ends[1], F_SETFL, O_NONBLOCK) == 0;
}

static bool server_start(Server *server) {
  Site *site = &server->site;
  site->parsed = cache_new(PARSED_BYTES);
  if (!site->parsed || !pipe_open(server->wake_pipe) || !logger_open(&site->logger)) return false;
  site->dispatch =
      dispatch_new(&site->options, &site->buffers, (DispatchHooks){connection_resume, server_wake, server});
  if (site->dispatch) server->daemon = connections_start(site);
  return server->daemon != NULL;
}

Server *server_new(const ServerOptions *options) {
  Server *server = calloc(1, sizeof *server);
  if (!server) return NULL;
  server->wake_pipe[0] = server->wake_pipe[1] = -1;
  server->site.options = *options;
  server->site.buffers.limit = options->buffer_bytes;
  server->site.started_ns = server->swept_ns = shed_now_ns();
  list_init(&server->site.connections);
  list_init(&server->site.awaited);
  if (server_start(server)) return server;
  server_free(server);
  return NULL;
}

void server_free(Server *server) {
  /* No connection is suspended by now; stopping the daemon with one would abort the process. */
  dispatch_free(server->site.dispatch);
  if (server->daemon) {
    MHD_quiesce_daemon(server->daemon);
    MHD_stop_daemon(server->daemon);
  }
  cache_free(server->site.parsed);
  logger_close(&server->site.logger);
  for (int end = 0; end < 2; end++)
    if (server->wake_pipe[end] >= 0) close(server->wake_pipe[end]);
  free(server);
}
