#include "http/reports.h"

#include "api/json/writer.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

void counters_add(Counters *counters, const Exchange *exchange, int64_t duration_ns) {
  const Outcome *outcome = &exchange->outcome;
  counters->requests[outcome->route][exchange->reply.status]++;
  counters->abandoned += outcome->abandoned;
  if (outcome->source == SOURCE_NONE || outcome->error) return;
  counters->answers[outcome->source]++;
  counters->incomplete += !outcome->complete;
  histogram_add(&counters->solve_duration, duration_ns);
}

/* For short pieces of our own text. */
__attribute__((format(printf, 2, 3))) static void put(Buffer *out, const char *format, ...) {
  char piece[512];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(piece, sizeof piece, format, arguments);
  va_end(arguments);
  buffer_add_text(out, piece);
}

static double seconds(int64_t duration_ns) { return (double)duration_ns / (double)SECOND; }

void report_status(const Site *site, Buffer *out) {
  DispatchCounts counts = dispatch_counts(site->dispatch);
  const CacheCounts *cache = &counts.cache;
  json_open_object(out, NULL);
  json_put_name(out, "status", site->stopping ? "stopping" : "ok");
  json_put_name(out, "version", shed_version());
  json_put_integer(out, "uptime_s", (shed_now_ns() - site->started_ns) / SECOND);
  json_open_object(out, "workers");
  json_put_integer(out, "total", site->options.workers);
  json_put_integer(out, "busy", (int64_t)counts.pool.busy);
  json_close_object(out);
  json_open_object(out, "queue");
  json_put_integer(out, "depth", (int64_t)counts.pool.queued);
  json_put_integer(out, "limit", (int64_t)site->options.queue);
  json_close_object(out);
  json_open_object(out, "cache");
  json_put_integer(out, "entries", (int64_t)cache->entries);
  json_put_integer(out, "bytes", (int64_t)cache->bytes);
  json_put_integer(out, "hits", (int64_t)cache->hits);
  json_put_integer(out, "misses", (int64_t)cache->misses);
  json_put_integer(out, "evictions", (int64_t)cache->evictions);
  json_close_object(out);
  json_close_line(out);
}

static void metric_describe(Buffer *out, const char *name, const char *type, const char *help) {
  put(out, "# HELP shedsolve_%s %s\n# TYPE shedsolve_%s %s\n", name, help, name, type);
}

static void metric_put(Buffer *out, const char *name, double value, const char *help) {
  metric_describe(out, name, strstr(name, "_total") ? "counter" : "gauge", help);
  put(out, "shedsolve_%s %.15g\n", name, value);
}

/* A counter that first appears at 1 shows no increase, and an alert would miss it. So these are there from the start.
 */
static bool status_expected(int status) {
  static const int expected[] = {0, 200, 204, 304, 400, 404, 405, 408, 413, 431, 500, 503};
  for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
    if (expected[i] == status) return true;
  return false;
}

static void metrics_of_requests(const Counters *counters, Buffer *out) {
  metric_describe(out, "requests_total", "counter", "Requests ended, by route and status; 0 is no reply of ours.");
  for (Route route = 0; route < ROUTES; route++)
    for (int status = 0; status < STATUS_CODES; status++)
      if (counters->requests[route][status] || status_expected(status))
        put(out, "shedsolve_requests_total{route=\"%s\",status=\"%d\"} %" PRIu64 "\n", route_name(route), status,
            counters->requests[route][status]);
  metric_describe(out, "answers_total", "counter", "Answers to questions, by where they came from.");
  for (AnswerSource source = SOURCE_NONE + 1; source < SOURCES; source++)
    put(out, "shedsolve_answers_total{source=\"%s\"} %" PRIu64 "\n", source_name(source), counters->answers[source]);
}

static void metrics_of_latency(const Histogram *histogram, Buffer *out) {
  static const char name[] = "solve_duration_seconds";
  metric_describe(out, name, "histogram", "Time from the first line of a request to the last byte of its answer.");
  uint64_t count = 0;
  for (int step = 0; step < HISTOGRAM_BOUNDS; step++) {
    count += histogram->counts[step];
    put(out, "shedsolve_%s_bucket{le=\"%g\"} %" PRIu64 "\n", name, seconds(histogram_bound_ns(step)), count);
  }
  count += histogram->counts[HISTOGRAM_BOUNDS];
  put(out, "shedsolve_%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", name, count);
  put(out, "shedsolve_%s_sum %.6f\nshedsolve_%s_count %" PRIu64 "\n", name, seconds(histogram->sum_ns), name, count);
}

void report_metrics(const Site *site, Buffer *out) {
  const Counters *counters = &site->counters;
  const ServerOptions *options = &site->options;
  DispatchCounts counts = dispatch_counts(site->dispatch);
  metric_describe(out, "build_info", "gauge", "The version, as a label.");
  put(out, "shedsolve_build_info{version=\"%s\"} 1\n", shed_version());
  metrics_of_requests(counters, out);
  metrics_of_latency(&counters->solve_duration, out);

  const struct {
    const char *name;
    double value;
    const char *help;
  } metrics[] = {
      {"incomplete_answers_total", (double)counters->incomplete, "Answers given before all was proved."},
      {"abandoned_answers_total", (double)counters->abandoned, "Answers cut short because the client left."},
      {"search_seconds_total", seconds(counts.search_ns), "Time that ended searches spent running."},
      {"search_nodes_total", (double)counts.nodes, "Positions that ended searches visited."},
      {"search_interruptions_total", (double)counts.pool.interruptions, "Times that a search gave way to another."},
      {"workers", options->workers, "Searches that can run undisturbed."},
      {"workers_busy", (double)counts.pool.busy, "Workers with a search."},
      {"queue_depth", (double)counts.pool.queued, "Searches without a worker of their own."},
      {"queue_limit", (double)options->queue, "The most searches that may be queued."},
      {"tables_limit_bytes", (double)options->table_bytes, "Memory that the search tables may take."},
      {"cache_entries", (double)counts.cache.entries, "Answers in the cache."},
      {"cache_bytes", (double)counts.cache.bytes, "Memory that cached answers take."},
      {"cache_limit_bytes", (double)options->cache_bytes, "Memory that the cache may take."},
      {"cache_hits_total", (double)counts.cache.hits, "Requests whose answer was in the cache."},
      {"cache_misses_total", (double)counts.cache.misses, "Requests whose answer was not in the cache."},
      {"cache_evictions_total", (double)counts.cache.evictions, "Answers dropped to make room."},
      {"buffers_bytes", (double)site->buffers.used, "Memory that large bodies, replies and searches take."},
      {"buffers_limit_bytes", (double)options->buffer_bytes, "Memory that those may take."},
      {"connections", site->connection_count, "Open connections."},
      {"connections_limit", options->connections, "The most connections that are served."},
      {"log_dropped_lines_total", (double)logger_lost_lines(&site->logger), "Log lines lost, for any cause."},
      {"cpu_seconds_total", seconds(clock_read(CLOCK_PROCESS_CPUTIME_ID)), "Processor time of the whole process."},
      {"uptime_seconds", seconds(shed_now_ns() - site->started_ns), "Time since the start."},
  };
  for (size_t i = 0; i < sizeof metrics / sizeof *metrics; i++)
    metric_put(out, metrics[i].name, metrics[i].value, metrics[i].help);
}
