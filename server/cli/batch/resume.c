#include "cli/batch/resume.h"

#include "api/notation/encoding.h"
#include "api/notation/tokens.h"
#include "api/reply/stored.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

typedef struct {
  Batch *batch;
  Buffer text;       /* of the reply in hand, with its line end */
  uint64_t offset;   /* of that reply in the output */
  uint64_t number;   /* of its line there */
  uint64_t answered; /* the line of the reply before it */
  uint64_t misread;  /* how many replies are to be set aside */
  Record record;     /* the last that was taken */
} Resume;

static bool refuse(const Resume *resume, const char *why, const char *member) {
  return !resume->batch->reader.failed &&
         fail(EXIT_BAD_INPUT,
              "line %" PRIu64 " of the output %s%s; resume with the same input, --shard and flags, or choose another "
              "--output",
              resume->number, why, member);
}

static bool retry_add(Resume *resume, Change change, const Record *record) {
  resume->misread += change == CHANGE_SET_ASIDE;
  return retries_add(&resume->batch->retries, &(Retry){change, resume->offset, resume->text}, record);
}

/* True if the line is this run's, lies before the next record, and so gets no reply: a comment, say, or a header. */
static bool line_is_silent(const Resume *resume, uint64_t line) {
  const Reader *reader = &resume->batch->reader;
  uint64_t end = reader->peeked ? reader->next.line : reader->at.line + 1;
  return line > resume->answered && line < end && reader_owns(reader, line);
}

/* ---- Whole replies ---- */

/* True if the difference may come of how an earlier release read this very line. Any other is one of input or flags. */
static bool misreading_explains(const Resume *resume, const StoredReply *reply, const ApiRequest *request,
                                const char *difference) {
  const Reader *reader = &resume->batch->reader;
  const Buffer *text = &resume->record.text, *cells = &reader->row.cells;
  bool row = resume->record.kind == RECORD_ROW, of_id = strcmp(difference, "id") == 0;
  bool of_hands = strcmp(difference, "hands") == 0,
       named = memmem(text->data, text->size, difference, strlen(difference));
  if (reply->recorded) return false;
  /* 2.0.0 ran a cell with a stray quote on into the next rows. */
  if ((of_id || of_hands) && row && cells->size > 0 && memchr(cells->data, '"', cells->size)) return true;
  if (!stored_cards_are_in(reply, (Span){reader->kept.data, reader->kept.data + reader->at.offset}, request))
    return false;
  if (of_id) return !stored_has_id(reply);
  /* Every release has read a line of bare ranks in the same way. */
  if (of_hands)
    return row || request->encoding != ENCODING_NONE || !span_has_only(span_of(text->data), RANK_LETTERS " ");
  /* In 1.0.0 an encoding did not bring its tool's rules, and a line's rules dropped those of the flags. */
  if (strcmp(difference, "rules") == 0) return reply->first_release && (named || request->encoding != ENCODING_NONE);
  /* These two columns were not read. */
  if (strcmp(difference, "objective") == 0) return row && named;
  if (strcmp(difference, "unseen") == 0 && row && memmem(text->data, text->size, "played", strlen("played")))
    return true;
  /* Some headings were not known, and empty slots in the plays were dropped. */
  return text_is_any(difference, (const char *[]){"turn", "last", "plays", "unseen", "history", NULL}) &&
         (named || memmem(text->data, text->size, "plays", strlen("plays")) ||
          memmem(text->data, text->size, "history", strlen("history")));
}

static bool record_match(Resume *resume, const StoredReply *reply) {
  Batch *batch = resume->batch;
  const Record *record = &resume->record;
  ApiRequest request;
  ApiError error;
  char difference[STORED_NAME] = "hands";
  /* No earlier release answered a bid, however it read the line. */
  if (!reply->recorded && !reply->failed && batch->defaults.question->has_hand)
    return refuse(resume, "differs from what this run asks in its ", "question");
  bool good = record_parse(record, &batch->defaults, &request, &error);
  bool fits = (good || reply->failed) && stored_matches(reply, &request, batch->max_nodes > 0, difference);
  /* An error is no label, and need not have an id. It gives way once its line is mended or can be read. */
  if (reply->failed && !good && request.id_type == API_NO_ID) fits = true;
  if (!fits && !misreading_explains(resume, reply, &request, difference))
    return refuse(resume, "differs from what this run asks in its ", difference);
  if (reply->failed && (good || !stored_is_error(reply, &error))) return retry_add(resume, CHANGE_REPLACE, record);
  if (!reply->failed && !fits) return retry_add(resume, CHANGE_SET_ASIDE, record);
  if (!reply->failed && !reply->complete) return retry_add(resume, CHANGE_IMPROVE, record);
  batch->totals.lines++;
  if (reply->failed) totals_add_error(&batch->totals, reply->line);
  return true;
}

static bool reply_match(Resume *resume, const StoredReply *reply) {
  Reader *reader = &resume->batch->reader;
  for (const Record *next = NULL; (next = reader_peek(reader)) && next->line <= reply->line;) {
    /* 2.0.0 took some rows of a table for comments, or for the rest of a quoted cell. */
    if (next->line < reply->line && (reply->recorded || next->kind == RECORD_LINE)) break;
    reader_next(reader, &resume->record);
    if (resume->record.line == reply->line) return record_match(resume, reply);
    if (!retry_add(resume, CHANGE_INSERT, &resume->record)) return false;
  }
  if (!reply->recorded && line_is_silent(resume, reply->line))
    return retry_add(resume, reply->failed ? CHANGE_REPLACE : CHANGE_SET_ASIDE, &(Record){.kind = RECORD_NONE});
  return refuse(resume, "answers another line than this run would", "");
}

/* ---- The end of the output ---- */

/* True if the unfinished line starts a reply that could come next. After a power cut, it may end with zeros. */
static bool stump_is_ours(Resume *resume) {
  const char *text = resume->text.data;
  size_t size = resume->text.size;
  if (size > API_MAX_REPLY) return false;
  while (size > 0 && text[size - 1] == '\0') size--;
  const Record *next = reader_peek(&resume->batch->reader);
  if (next) {
    ApiRequest request;
    record_parse(next, &resume->batch->defaults, &request, &(ApiError){0});
    if (stored_could_start(text, size, next->line, &request)) return true;
  }
  for (uint64_t line = resume->answered + 1; line <= resume->batch->reader.at.line; line++)
    if (line_is_silent(resume, line) && stored_could_start(text, size, line, NULL)) return true;
  return false;
}

/* ---- The whole ---- */

/* Leaves the output ending with a whole line. */
static bool replies_match(Resume *resume, FILE *replies) {
  const Output *output = &resume->batch->output;
  Buffer *text = &resume->text;
  bool ended = true;
  for (StoredReply reply; output_read_line(replies, text); resume->offset += text->size) {
    resume->number++;
    ended = text->data[text->size - 1] == '\n';
    if (!stored_read(text->data, text->size, &reply)) {
      if (resume->offset == 0 && text_form(text->data, text->size) != TEXT_UTF8)
        return fail(EXIT_BAD_INPUT, "the output is UTF-16, and replies are UTF-8; convert it first");
      if (ended || !stump_is_ours(resume)) return refuse(resume, "is no reply of this batch", "");
      return !resume->batch->reader.failed &&
             (ftruncate(output->file, (off_t)resume->offset) == 0 || fail_system("write", output->name, errno));
    }
    if (!ended) buffer_add_char(text, '\n'); /* as it will be in the output */
    bool matched = reply_match(resume, &reply);
    resume->answered = reply.line;
    stored_free(&reply);
    if (!matched || resume->batch->reader.failed) return false;
  }
  if (ferror(replies) || text->failed) return fail_system("read", output->name, errno);
  return ended || write(output->file, "\n", 1) == 1 || fail_system("write", output->name, errno);
}

bool resume_check(Batch *batch) {
  const Output *output = &batch->output;
  FILE *replies = fopen(output->real_path, "re");
  if (!replies) return fail_system("read", output->name, errno);
  Resume resume = {.batch = batch};
  bool good = replies_match(&resume, replies);
  if (good && resume.misread > 0)
    message("%" PRIu64 " of an earlier release's replies do not fit their lines as they are now read; the lines are "
            "answered again, and the old replies move to %s" PATCH_ASIDE_SUFFIX,
            resume.misread, output->real_path);
  fclose(replies);
  buffer_free(&resume.text);
  buffer_free(&resume.record.text);
  return good;
}
