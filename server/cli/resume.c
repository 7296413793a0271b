#include "cli/resume.h"

#include "api/reply/stored.h"

#include <errno.h>
#include <unistd.h>

typedef struct {
  const Output *output;
  Source *source;
  Retries *retries;
  Tally *tally;
  bool by_nodes;
  ApiError *error;
  Lines replies;
  Buffer text;       /* of the reply in hand */
  Place place;       /* of that reply */
  uint64_t answered; /* the line of the reply before it */
  Entry entry;
  bool pending; /* `entry` has not met its reply yet */
} Resume;

static bool refuse(const Resume *resume, ApiReason reason) {
  return source_check(resume->source, resume->error) &&
         api_fail(resume->error, reason, NULL, api_number("line", (int64_t)resume->replies.number));
}

static bool entry_await(Resume *resume) {
  if (!resume->pending) resume->pending = source_next(resume->source, &resume->entry);
  return resume->pending;
}

static bool retry_add(Resume *resume, RetryCause cause, const Entry *entry) {
  return retries_add(resume->retries, &(Retry){cause, resume->place}, entry) ||
         system_fail(resume->error, API_cannot_write_beside, resume->output->name, resume->retries->fault);
}

/* True if the line is this run's, lies before the next entry, and so gets no reply: a comment, say, or a header. */
static bool line_is_silent(const Resume *resume, uint64_t line) {
  uint64_t end = resume->pending ? resume->entry.line : resume->source->number + 1;
  return line > resume->answered && line < end && source_owns(resume->source, line);
}

/* ---- Whole replies ---- */

/* An error is no label, so it gives way once its line is mended or can be read. */
static bool error_match(Resume *resume, const StoredReply *reply, const ApiRequest *request, const ApiError *fault) {
  bool ids_known = stored_has_id(reply) && (!fault || request->id_type != API_NO_ID);
  if (ids_known && !stored_matches(reply, request, false, (char[STORED_NAME]){0}))
    return refuse(resume, API_resume_other_id);
  if (!fault || !stored_is_error(reply, fault)) return retry_add(resume, RETRY_ERROR, &resume->entry);
  resume->tally->lines++;
  tally_error(resume->tally, reply->line);
  return true;
}

static bool entry_match(Resume *resume, const StoredReply *reply) {
  ApiRequest request;
  ApiError fault;
  bool good = entry_parse(&resume->entry, resume->source->defaults, &request, &fault);
  if (reply->failed) return error_match(resume, reply, &request, good ? NULL : &fault);
  char name[STORED_NAME] = "hands";
  const char *difference = good && stored_matches(reply, &request, resume->by_nodes, name) ? NULL : name;
  bool bare = good && resume->entry.kind == ENTRY_LINE && !request.encoding &&
              strspn(resume->entry.text.data, "3456789TJQKA2rR ") == resume->entry.text.size;
  if (difference && !bare && stored_may_be_misread(reply, difference))
    return retry_add(resume, RETRY_MISREAD, &resume->entry);
  if (difference && strcmp(difference, "id") == 0) return refuse(resume, API_resume_other_id);
  if (difference && strcmp(difference, "rules") == 0) return refuse(resume, API_resume_other_rules);
  if (difference)
    return refuse(resume,
                  strstr("hands turn last plays", difference) ? API_resume_other_deal : API_resume_other_question);
  if (!reply->complete) return retry_add(resume, RETRY_TIMED_OUT, &resume->entry);
  resume->tally->lines++;
  return true;
}

static bool reply_match(Resume *resume, const StoredReply *reply) {
  if (entry_await(resume) && resume->entry.line == reply->line) {
    resume->pending = false;
    return entry_match(resume, reply);
  }
  if (line_is_silent(resume, reply->line) && (reply->failed || !reply->recorded))
    return retry_add(resume, reply->failed ? RETRY_ERROR : RETRY_MISREAD, &(Entry){.kind = ENTRY_NONE});
  return refuse(resume, API_resume_other_line);
}

/* ---- The end of the output ---- */

/* True if the unfinished line starts the reply that was due. After a power cut, it may end with zeros. */
static bool stump_is_ours(Resume *resume) {
  const char *text = resume->text.data;
  size_t size = resume->text.size;
  if (size > resume->replies.longest) return false;
  while (size > 0 && text[size - 1] == '\0') size--;
  if (entry_await(resume)) {
    ApiRequest request;
    entry_parse(&resume->entry, resume->source->defaults, &request, &(ApiError){0});
    if (stored_could_start(text, size, resume->entry.line, &request)) return true;
  }
  for (uint64_t line = resume->answered + 1; line <= resume->source->number; line++)
    if (line_is_silent(resume, line) && stored_could_start(text, size, line, NULL)) return true;
  return false;
}

/* Leaves the output ending with a whole line. */
static bool end_mend(const Resume *resume, uint64_t whole_size) {
  const Output *output = resume->output;
  bool good = true;
  if (whole_size > lines_offset(&resume->replies))
    good = write(output->file, "\n", 1) == 1;
  else if (whole_size < lines_offset(&resume->replies))
    good = ftruncate(output->file, (off_t)whole_size) == 0;
  return good || system_fail(resume->error, API_cannot_write, output->name, errno);
}

/* ---- The whole ---- */

static bool replies_match(Resume *resume) {
  Lines *replies = &resume->replies;
  uint64_t whole_size = 0;
  while (lines_next(replies, &resume->text)) {
    StoredReply reply;
    if (replies->form != TEXT_UTF8) return api_fail(resume->error, API_output_is_utf16, NULL);
    if (!stored_read(resume->text.data, resume->text.size, &reply)) {
      if (replies->ended || !stump_is_ours(resume)) return refuse(resume, API_resume_no_reply);
      break;
    }
    /* A whole reply that lacks only its line end will get one. */
    resume->place = (Place){whole_size, lines_offset(replies) + !replies->ended - whole_size};
    whole_size += resume->place.size;
    bool matched = reply_match(resume, &reply);
    resume->answered = reply.line;
    stored_free(&reply);
    if (!matched) return false;
  }
  if (replies->fault) return system_fail(resume->error, API_cannot_read, resume->output->name, replies->fault);
  if (resume->pending) source_put_back(resume->source, &resume->entry);
  return source_check(resume->source, resume->error) && end_mend(resume, whole_size);
}

bool resume_check(const Output *output, Source *source, bool by_nodes, Retries *retries, Tally *tally,
                  ApiError *error) {
  Resume resume = {.output = output,
                   .source = source,
                   .retries = retries,
                   .tally = tally,
                   .by_nodes = by_nodes,
                   .error = error,
                   .replies = {.file = output->file, .longest = API_MAX_REPLY}};
  bool good = lseek(output->file, 0, SEEK_SET) == 0 ? replies_match(&resume)
                                                    : system_fail(error, API_cannot_read, output->name, errno);
  lines_free(&resume.replies);
  buffer_free(&resume.text);
  buffer_free(&resume.entry.text);
  return good;
}
