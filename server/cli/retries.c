#include "cli/retries.h"

#include "api/reply/stored.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/* What stands before an entry's text in the file. */
typedef struct {
  uint64_t cause, kind, line, size, fault, last_line;
  Place place;
} Head;

/* Beside the output, since a container may have nowhere else to write. */
static FILE *file_make(const Output *output) {
  char path[OUTPUT_PATH];
  int file = mkostemp(output_sibling(output, ".XXXXXX", path), O_CLOEXEC);
  if (file < 0) return NULL;
  unlink(path);
  FILE *stream = fdopen(file, "w+");
  if (!stream) close(file);
  return stream;
}

static bool retries_fail(Retries *retries) {
  retries->fault = errno ? errno : EIO;
  return false;
}

bool retries_add(Retries *retries, const Retry *retry, const Entry *entry) {
  Head head = {retry->cause, entry->kind, entry->line, entry->text.size, entry->fault, entry->last_line, retry->place};
  if (!retries->file) retries->file = file_make(retries->output);
  if (!retries->file || fwrite(&head, sizeof head, 1, retries->file) != 1 ||
      (head.size > 0 && fwrite(entry->text.data, head.size, 1, retries->file) != 1))
    return retries_fail(retries);
  retries->size += sizeof head + head.size;
  retries->misread += retry->cause == RETRY_MISREAD;
  return true;
}

bool retries_next(Retries *retries, Retry *retry, Entry *entry) {
  Head head;
  if (retries->offset == retries->size || retries->fault) return false;
  buffer_clear(&entry->text);
  if ((retries->offset == 0 && fseek(retries->file, 0, SEEK_SET) != 0) ||
      fread(&head, sizeof head, 1, retries->file) != 1 || !buffer_grow(&entry->text, head.size + 1) ||
      fread(entry->text.data, 1, head.size, retries->file) != head.size)
    return retries_fail(retries);
  retries->offset += sizeof head + head.size;
  *retry = (Retry){.cause = (RetryCause)head.cause, .place = head.place};
  entry->kind = (EntryKind)head.kind;
  entry->line = head.line;
  entry->fault = (ApiReason)head.fault;
  entry->last_line = head.last_line;
  entry->text.size = head.size;
  return entry_finish(entry);
}

static bool reply_is_fuller(const Buffer *reply, const Buffer *old) {
  StoredReply one, other;
  if (!stored_read(reply->data, reply->size, &one)) return false;
  bool fuller = false;
  if (stored_read(old->data, old->size, &other)) {
    fuller = stored_is_fuller(&one, &other);
    stored_free(&other);
  }
  stored_free(&one);
  return fuller;
}

bool retries_record(const Retries *retries, const Retry *retry, const Buffer *reply, Buffer *record) {
  Buffer old = {0};
  Change change = retry->cause == RETRY_MISREAD ? CHANGE_SET_ASIDE : CHANGE_REPLACE;
  if (reply->failed || !output_read(retries->output, retry->place.offset, retry->place.size, &old))
    record->failed = true;
  else if (retry->cause == RETRY_TIMED_OUT && !reply_is_fuller(reply, &old))
    change = CHANGE_KEEP;
  patch_write(record, change, retry->place, &old, reply);
  buffer_free(&old);
  return change != CHANGE_KEEP && !record->failed;
}

void retries_free(Retries *retries) {
  if (retries->file) fclose(retries->file);
}
