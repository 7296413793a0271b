#include "http/journal.h"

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

static void field_begin(Buffer *line, const char *name) {
  buffer_add_text(line, ",\"");
  buffer_add_text(line, name);
  buffer_add_text(line, "\":");
}

/* Leaves out a text that is absent or empty. */
static void field_text(Buffer *line, const char *name, const char *text) {
  if (!text || !*text) return;
  field_begin(line, name);
  buffer_add_quoted(line, text);
}

static void field_number(Buffer *line, const char *name, int64_t number) {
  field_begin(line, name);
  buffer_add_number(line, number);
}

static void field_flag(Buffer *line, const char *name, bool flag) {
  field_begin(line, name);
  buffer_add_text(line, flag ? "true" : "false");
}

static Buffer *line_begin(Journal *journal, const char *event) {
  struct timespec now = clock_timespec(clock_read(CLOCK_REALTIME));
  if (now.tv_sec != journal->second) {
    struct tm parts;
    journal->second = now.tv_sec;
    strftime(journal->second_text, sizeof journal->second_text, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));
  }
  Buffer *line = &journal->line;
  buffer_clear(line);
  buffer_add_text(line, "{\"time\":\"");
  buffer_add_text(line, journal->second_text);
  buffer_add_char(line, '.');
  for (int64_t unit = SECOND / 10; unit >= MILLISECOND; unit /= 10)
    buffer_add_char(line, (char)('0' + now.tv_nsec / unit % 10));
  buffer_add_text(line, "Z\"");
  field_text(line, "event", event);
  return line;
}

static void line_end(Journal *journal) {
  Buffer *line = &journal->line;
  buffer_add_text(line, "}\n");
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
  field_begin(line, "hands");
  for (int seat = 0; seat < position->seats; seat++) {
    char cards[SHED_CARDS_TEXT];
    buffer_add_char(line, seat == 0 ? '[' : ',');
    buffer_add_quoted(line, shed_cards_format(position->hands[seat], cards));
  }
  buffer_add_char(line, ']');
  field_number(line, "nodes", (int64_t)exchange->outcome.nodes);
  if (exchange->outcome.abandoned) field_flag(line, "abandoned", true);
}

void journal_request(Journal *journal, const Visit *visit, const Exchange *exchange, int64_t duration_ns) {
  const Outcome *outcome = &exchange->outcome;
  Buffer *line = line_begin(journal, "request");
  field_text(line, "client", visit->client);
  field_text(line, "forwarded_for", visit->forwarded_for);
  field_text(line, "method", visit->method);
  field_text(line, "target", visit->target);
  field_number(line, "status", exchange->reply.status);
  field_number(line, "bytes", (int64_t)exchange->reply.size);
  field_number(line, "duration_us", duration_ns / MICROSECOND);
  field_text(line, "error", outcome->error);
  if (exchange->request.id_type != API_NO_ID) field_text(line, "id", exchange->request.id);
  if (outcome->source != SOURCE_NONE) {
    field_text(line, "source", source_name(outcome->source));
    field_flag(line, "complete", outcome->complete);
  }
  if (outcome->source == SOURCE_SEARCH || outcome->source == SOURCE_SHARED) fields_of_search(line, exchange);
  line_end(journal);
}
