#include "cli/commands.h"
#include "cli/flags.h"
#include "http/cors.h"
#include "http/listener.h"
#include "http/server.h"
#include "service/allowance.h"
#include "service/processors.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { MEGABYTE = 1 << 20, DAY_MS = 24 * 60 * 60 * 1000, UNSET = -1 };

typedef struct {
  const char *host, *origins;
  int64_t port, workers, queue, memory_mb, cache_mb, buffers_mb, connections, max_timeout_ms, read_timeout_ms, grace_ms;
  bool quiet;
} Settings;

/* For the signal handler, which takes no argument of ours. */
static Server *_Atomic running;

static void on_signal(int number) {
  (void)number;
  Server *server = running;
  if (server) server_stop(server);
}

static void signals_catch(void) {
  struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
  sigaction(SIGTERM, &action, NULL);
  sigaction(SIGINT, &action, NULL);
}

/* Left to itself, glibc learns to keep freed blocks of up to 32 MB for each thread, and so breaks the bound on memory.
 */
static void allocator_tune(void) {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, MEGABYTE / 4);
  mallopt(M_TRIM_THRESHOLD, MEGABYTE / 2);
#endif
}

/* False if the command is not to run. */
static bool settings_read(Settings *to, int argc, char **argv) {
  *to = (Settings){.host = "127.0.0.1",
                   .port = 8080,
                   .workers = processors_available(),
                   .queue = 256,
                   .memory_mb = UNSET,
                   .cache_mb = UNSET,
                   .buffers_mb = UNSET,
                   .connections = UNSET,
                   .max_timeout_ms = 60000,
                   .read_timeout_ms = 10000,
                   .grace_ms = 5000,
                   .origins = "*"};
  const Flag flags[] = {
      {"host", "H", "Address to listen on; 0.0.0.0 or :: for all (default 127.0.0.1)", .text = &to->host},
      {"port", "N", "Port; 0 takes a free one (default 8080)", .number = &to->port, .max = 65535},
      {"workers", "N", "Searches run at once (default: one a processor)", .number = &to->workers, .min = 1,
       .max = 1024},
      {"queue", "N", "Searches that may wait for a worker (default 256)", .number = &to->queue, .max = 100000},
      {"memory", "MB", "For all search tables together (default 512)", .number = &to->memory_mb, .min = 1,
       .max = 1 << 24},
      {"cache", "MB", "For stored answers; 0 stores none (default 64)", .number = &to->cache_mb, .max = 1 << 20},
      {"buffers", "MB", "For large bodies, replies and searches in progress (default 64)", .number = &to->buffers_mb,
       .min = 1, .max = 1 << 20},
      {"connections", "N", "Connections served at once (default 2048)", .number = &to->connections, .min = 1,
       .max = 1000000},
      {"max-timeout-ms", "MS", "The most time that a request may ask for (default 60000)",
       .number = &to->max_timeout_ms, .min = 1, .max = DAY_MS},
      {"read-timeout-ms", "MS", "Time to send a request (default 10000)", .number = &to->read_timeout_ms, .min = 1,
       .max = 60000},
      {"grace-ms", "MS", "Time for searches to finish after SIGTERM (default 5000)", .number = &to->grace_ms,
       .max = DAY_MS},
      {"cors-origins", "LIST", "Sites whose pages may call the API, with commas between, or none (default *)",
       .text = &to->origins},
      {"quiet", NULL, "Log no line for each request", .on = &to->quiet},
  };
  const Command command = {.name = "serve",
                           .about = "Serves POST /solve and the web page, until SIGTERM or Ctrl-C.\n"
                                    "Under a memory limit below 768 MB, the default sizes shrink to fit.",
                           .flags = flags,
                           .flag_count = sizeof flags / sizeof *flags,
                           .variables = true};
  if (flags_parse(&command, argc, argv) < 0) return false;
  if (cors_origins_valid(to->origins)) return true;
  fail_usage("--cors-origins takes *, none, or origins with a scheme and no path, such as "
             "https://example.com,http://localhost:3000");
  return false;
}

/* Gives each size that no flag has set its default, which shrinks under a tight limit on memory. */
static void sizes_complete(Settings *settings) {
  const struct {
    int64_t *size, usual;
  } sizes[] = {{&settings->memory_mb, SHED_DEFAULT_MEMORY_MB},
               {&settings->cache_mb, 64},
               {&settings->buffers_mb, 64},
               {&settings->connections, 2048}};
  Allowance allowance = allowance_read();
  for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
    if (*sizes[i].size == UNSET)
      *sizes[i].size = allowance_scale(allowance, (unsigned)settings->workers, sizes[i].usual);
}

static ServerOptions options_from(const Settings *settings) {
  ServerOptions options = {.workers = (unsigned)settings->workers,
                           .queue = (size_t)settings->queue,
                           .table_bytes = (size_t)settings->memory_mb * MEGABYTE,
                           .cache_bytes = (size_t)settings->cache_mb * MEGABYTE,
                           .buffer_bytes = (size_t)settings->buffers_mb * MEGABYTE,
                           .connections = server_connection_room((unsigned)settings->connections),
                           .max_timeout_ms = settings->max_timeout_ms,
                           .read_timeout_ms = settings->read_timeout_ms,
                           .grace_ms = settings->grace_ms,
                           .origins = settings->origins,
                           .log_requests = !settings->quiet};
  if (options.connections < settings->connections)
    message("the limit on open files (ulimit -n) leaves room for only %u connections", options.connections);
  return options;
}

static int serve_on(const Listener *listener, const Settings *settings) {
  ServerOptions options = options_from(settings);
  options.listener = listener->socket;
  options.solver = shed_solver_new(&(ShedOptions){.memory = options.table_bytes, .threads = options.workers});
  Server *server = options.solver ? server_new(&options) : NULL;
  if (server) {
    running = server;
    signals_catch();
    printf("listening on %s\n", listener->url);
    fflush(stdout);
    server_run(server);
    running = NULL;
    server_free(server);
  } else {
    message("not enough memory or threads to start; lower --memory, --cache or --workers");
  }
  shed_solver_free(options.solver);
  return server ? EXIT_DONE : EXIT_FAULT;
}

int serve_main(int argc, char **argv) {
  Settings settings;
  if (!settings_read(&settings, argc, argv)) return failure_code();
  sizes_complete(&settings);

  Listener listener;
  if (!listener_open(&listener, settings.host, (int)settings.port)) {
    message("cannot listen on %s port %d: %s", settings.host, (int)settings.port, listener.fault);
    return EXIT_FAULT;
  }
  signal(SIGPIPE, SIG_IGN); /* a write to a client that has left, or to a closed log, must only fail */
  allocator_tune();
  int exit_code = serve_on(&listener, &settings);
  close(listener.socket);
  return exit_code;
}
