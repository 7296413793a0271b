#include "cli/batch/retries.h"

#include "api/reply/stored.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/* What stands in the file before the text of a record and that of its old reply. It has no padding. */
typedef struct {
  uint64_t change, offset, kind, line, fault, text_size, old_size;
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
  const Buffer *text = &record->text, *old = &retry->old;
  Prefix prefix = {retry->change, retry->offset, record->kind, record->line, record->fault, text->size, old->size};
  if (!retries->file) retries->file = file_make(retries->output);
  retries->size += sizeof prefix + text->size + old->size;
  return (retries->file && fwrite(&prefix, sizeof prefix, 1, retries->file) == 1 &&
          (text->size == 0 || fwrite(text->data, text->size, 1, retries->file) == 1) &&
          fwrite(old->data, old->size, 1, retries->file) == 1) ||
         retries_fail(retries);
}

static bool text_read(FILE *file, size_t size, Buffer *text) {
  buffer_clear(text);
  if (buffer_grow(text, size + 1)) text->size = fread(text->data, 1, size, file);
  return text->size == size && buffer_terminate(text);
}

bool retries_next(Retries *retries, Retry *retry, Record *record) {
  Prefix prefix;
  if (retries->offset == retries->size || retries->failed) return false;
  if ((retries->offset == 0 && fseek(retries->file, 0, SEEK_SET) != 0) ||
      fread(&prefix, sizeof prefix, 1, retries->file) != 1 ||
      !text_read(retries->file, prefix.text_size, &record->text) ||
      !text_read(retries->file, prefix.old_size, &retry->old))
    return retries_fail(retries);
  retries->offset += sizeof prefix + prefix.text_size + prefix.old_size;
  *retry = (Retry){(Change)prefix.change, prefix.offset, retry->old};
  *record = (Record){prefix.line, (RecordKind)prefix.kind, record->text, (ApiReason)prefix.fault};
  return true;
}

static bool reply_is_fuller(const Buffer *reply, const Buffer *old) {
  StoredReply one = {0}, other = {0};
  bool fuller = stored_read(reply->data, reply->size, &one) && stored_read(old->data, old->size, &other) &&
                stored_is_fuller(&one, &other);
  stored_free(&one);
  stored_free(&other);
  return fuller;
}

bool retry_write_hunk(const Retry *retry, const Buffer *reply, Buffer *out) {
  bool changes = !reply->failed && (retry->change != CHANGE_IMPROVE || reply_is_fuller(reply, &retry->old));
  if (changes) patch_write(out, retry->change, retry->offset, &retry->old, reply);
  return changes;
}

void retries_free(Retries *retries) {
  if (retries->file) fclose(retries->file);
}
