#include "http/journal.h"

#include "api/json/writer.h"
#include "service/clock.h"

#include <unistd.h>

bool journal_open(Journal *journal) {
  *journal = (Journal){.log = log_new(STDERR_FILENO)};
  return journal->log != NULL;
}

void journal_close(Journal *journal) {
  log_free(journal->log);
  buffer_free(&journal->line);
}

/* Leaves out a text that is absent or empty. */
static void field_text(Buffer *line, const char *name, const char *text) {
  if (text && *text) json_put_text(line, name, text);
}

static Buffer *line_begin(Journal *journal, const char *event) {
  struct timespec now = clock_timespec(clock_read(CLOCK_REALTIME));
  if (now.tv_sec != journal->second) {
    struct tm parts;
    journal->second = now.tv_sec;
    strftime(journal->second_text, sizeof journal->second_text, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));
  }
  char time[sizeof journal->second_text + sizeof ".000Z"], *end = stpcpy(time, journal->second_text);
  *end++ = '.';
  for (int64_t unit = SECOND / 10; unit >= MILLISECOND; unit /= 10) *end++ = (char)('0' + now.tv_nsec / unit % 10);
  memcpy(end, "Z", sizeof "Z");
  Buffer *line = &journal->line;
  buffer_clear(line);
  json_open_object(line, NULL);
  json_put_name(line, "time", time);
  field_text(line, "event", event);
  return line;
}

static void line_end(Journal *journal) {
  Buffer *line = &journal->line;
  json_close_line(line);
  if (line->failed || !log_add(journal->log, line->data, line->size)) journal->dropped++;
}

uint64_t journal_lost_lines(const Journal *journal) { return journal->dropped + log_refused_lines(journal->log); }

void journal_event(Journal *journal, const char *event) {
  line_begin(journal, event);
  line_end(journal);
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

void journal_request(Journal *journal, const Visit *visit, const Exchange *exchange, int64_t duration_ns) {
  const Outcome *outcome = &exchange->outcome;
  Buffer *line = line_begin(journal, "request");
  field_text(line, "client", visit->client);
  field_text(line, "forwarded_for", visit->forwarded_for);
  field_text(line, "method", visit->method);
  field_text(line, "target", visit->target);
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
  line_end(journal);
}
