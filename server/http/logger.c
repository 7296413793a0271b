#include "http/logger.h"

#include "api/json/writer.h"
#include "service/clock.h"

#include <unistd.h>

bool logger_open(Logger *logger) {
  *logger = (Logger){.log = log_new(STDERR_FILENO)};
  return logger->log != NULL;
}

void logger_close(Logger *logger) {
  log_free(logger->log);
  buffer_free(&logger->line);
}

/* Leaves out a text that is absent or empty. */
static void field_text(Buffer *line, const char *name, const char *text) {
  if (text && *text) json_put_text(line, name, text);
}

static Buffer *line_begin(Logger *logger, const char *event) {
  struct timespec now = clock_timespec(clock_read(CLOCK_REALTIME));
  if (now.tv_sec != logger->second) {
    struct tm parts;
    logger->second = now.tv_sec;
    strftime(logger->second_text, sizeof logger->second_text, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));
  }
  char time[sizeof logger->second_text + sizeof ".000Z"], *end = stpcpy(time, logger->second_text);
  *end++ = '.';
  for (int64_t unit = SECOND / 10; unit >= MILLISECOND; unit /= 10) *end++ = (char)('0' + now.tv_nsec / unit % 10);
  memcpy(end, "Z", sizeof "Z");
  Buffer *line = &logger->line;
  buffer_clear(line);
  json_open_object(line, NULL);
  json_put_name(line, "time", time);
  field_text(line, "event", event);
  return line;
}

static void line_end(Logger *logger) {
  Buffer *line = &logger->line;
  json_close_line(line);
  if (line->failed || !log_add(logger->log, line->data, line->size)) logger->dropped++;
}

uint64_t logger_lost_lines(const Logger *logger) { return logger->dropped + log_refused_lines(logger->log); }

void logger_event(Logger *logger, const char *event) {
  line_begin(logger, event);
  line_end(logger);
}

/* Enough to find the deals that cost the most. */
static void fields_of_search(Buffer *line, const Exchange *exchange) {
  const ShedPosition *position = &exchange->request.position;
  json_open_array(line, "hands");
  for (int seat = 0; seat < position->seats; seat++) {
    char cards[SHED_CARDS_TEXT];
    json_put_name(line, NULL, shed_cards_format(position->hands[seat], cards));
  }
  json_close_array(line);
  json_put_integer(line, "nodes", (int64_t)exchange->outcome.nodes);
  if (exchange->outcome.abandoned) json_put_switch(line, "abandoned", true);
}

void logger_request(Logger *logger, const LogFields *fields, const Exchange *exchange, int64_t duration_ns) {
  const Outcome *outcome = &exchange->outcome;
  Buffer *line = line_begin(logger, "request");
  field_text(line, "client", fields->client);
  field_text(line, "forwarded_for", fields->forwarded_for);
  field_text(line, "method", fields->method);
  field_text(line, "target", fields->target);
  json_put_integer(line, "status", exchange->reply.status);
  json_put_integer(line, "bytes", (int64_t)exchange->reply.size);
  json_put_integer(line, "duration_us", duration_ns / MICROSECOND);
  field_text(line, "error", outcome->error);
  if (exchange->request.id_type != API_NO_ID) field_text(line, "id", exchange->request.id);
  if (outcome->source != SOURCE_NONE) {
    field_text(line, "source", source_name(outcome->source));
    json_put_switch(line, "complete", outcome->complete);
  }
  if (outcome->source == SOURCE_SEARCH || outcome->source == SOURCE_SHARED) fields_of_search(line, exchange);
  line_end(logger);
}
