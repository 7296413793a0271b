#include "cli/batch/retries.h"

#include "api/reply/stored.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/* What stands before a record's text in the file. It has no padding. */
typedef struct {
  uint64_t change, kind, line, size, fault;
  Extent extent;
} Prefix;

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
  retries->failed = true;
  return fail_system("write beside", retries->output->name, errno ? errno : EIO);
}

bool retries_add(Retries *retries, const Retry *retry, const Record *record) {
  Prefix prefix = {retry->change, record->kind, record->line, record->text.size, record->fault, retry->extent};
  if (!retries->file) retries->file = file_make(retries->output);
  if (!retries->file || fwrite(&prefix, sizeof prefix, 1, retries->file) != 1 ||
      (prefix.size > 0 && fwrite(record->text.data, prefix.size, 1, retries->file) != 1))
    return retries_fail(retries);
  retries->size += sizeof prefix + prefix.size;
  return true;
}

bool retries_next(Retries *retries, Retry *retry, Record *record) {
  Prefix prefix;
  Buffer *text = &record->text;
  if (retries->offset == retries->size || retries->failed) return false;
  buffer_clear(text);
  if ((retries->offset == 0 && fseek(retries->file, 0, SEEK_SET) != 0) ||
      fread(&prefix, sizeof prefix, 1, retries->file) != 1 || !buffer_grow(text, prefix.size + 1) ||
      fread(text->data, 1, prefix.size, retries->file) != prefix.size)
    return retries_fail(retries);
  retries->offset += sizeof prefix + prefix.size;
  text->size = prefix.size;
  *retry = (Retry){(Change)prefix.change, prefix.extent};
  *record = (Record){prefix.line, (RecordKind)prefix.kind, *text, (ApiReason)prefix.fault};
  return buffer_terminate(text);
}

static bool reply_is_fuller(const Buffer *reply, const Buffer *old) {
  StoredReply one = {0}, other = {0};
  bool fuller = stored_read(reply->data, reply->size, &one) && stored_read(old->data, old->size, &other) &&
                stored_is_fuller(&one, &other);
  stored_free(&one);
  stored_free(&other);
  return fuller;
}

bool retry_write_hunk(const Retry *retry, const Output *output, const Buffer *reply, Buffer *out) {
  Buffer old = {0};
  bool changes = !reply->failed && output_read(output, retry->extent.offset, retry->extent.size, &old) &&
                 (retry->change != CHANGE_IMPROVE || reply_is_fuller(reply, &old));
  if (changes) patch_write(out, retry->change, retry->extent, &old, reply);
  buffer_free(&old);
  return changes;
}

void retries_free(Retries *retries) {
  if (retries->file) fclose(retries->file);
}
