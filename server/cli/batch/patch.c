#include "cli/batch/patch.h"

#include "cli/batch/lines.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define PATCH_SUFFIX ".shedsolve-patch"
#define COPY_SUFFIX ".shedsolve-copy"

enum { HUNK_HEAD = 64, COPY_CHUNK = 1024 * 1024 };

/* FNV-1a. */
static uint64_t text_hash(const Buffer *text) {
  uint64_t hash = 0xCBF29CE484222325;
  for (size_t i = 0; i < text->size; i++) hash = (hash ^ (unsigned char)text->data[i]) * 0x100000001B3;
  return hash;
}

/* ---- Hunks ---- */

typedef struct {
  Change change;
  Extent extent;
  uint64_t hash;
  const char *reply; /* with no line end */
} Hunk;

void patch_write(Buffer *out, Change change, Extent extent, const Buffer *old, const Buffer *reply) {
  char head[HUNK_HEAD];
  snprintf(head, sizeof head, "%c %" PRIx64 " %" PRIx64 " %" PRIx64 " ", change, extent.offset, extent.size,
           text_hash(old));
  buffer_add_text(out, head);
  if (reply->size == 0)
    buffer_add_char(out, '\n');
  else
    buffer_add(out, reply->data, reply->size);
}

/* A power cut may leave zeros in a line. */
static bool hunk_read(const Buffer *line, Hunk *hunk) {
  if (line->size == 0 || strlen(line->data) < line->size) return false;
  char *at = line->data + 1;
  hunk->change = (Change)line->data[0];
  hunk->extent.offset = strtoull(at, &at, 16);
  hunk->extent.size = strtoull(at, &at, 16);
  hunk->hash = strtoull(at, &at, 16);
  hunk->reply = at + 1;
  return strchr("rfsi", hunk->change) && *at == ' ' && hunk->extent.size <= API_MAX_REPLY + HUNK_HEAD;
}

/* ---- The copy ---- */

typedef struct {
  Output *output;
  FILE *copy, *aside; /* NULL until they are needed */
  uint64_t copied;    /* bytes of the output that the copy has dealt with */
  Buffer old;
} Merge;

static FILE *sibling_open(const Output *output, const char *suffix, int flags) {
  char path[OUTPUT_PATH];
  struct stat status;
  if (fstat(output->file, &status) != 0) return NULL;
  int file = open(output_sibling(output, suffix, path), flags | O_CREAT | O_APPEND | O_CLOEXEC, status.st_mode & 0666);
  FILE *stream = file < 0 ? NULL : fdopen(file, "a");
  if (!stream && file >= 0) close(file);
  return stream;
}

static bool stream_write(FILE *stream, const char *bytes, size_t size) {
  return fwrite(bytes, 1, size, stream) == size;
}

static bool stream_sync(FILE *stream) { return !stream || (fflush(stream) == 0 && fsync(fileno(stream)) == 0); }

static bool copy_until(Merge *merge, uint64_t end) {
  if (!merge->copy) merge->copy = sibling_open(merge->output, COPY_SUFFIX, O_RDWR | O_EXCL);
  if (!merge->copy) return false;
  Buffer chunk = {0};
  bool good = true;
  while (good && merge->copied < end) {
    uint64_t size = end - merge->copied < COPY_CHUNK ? end - merge->copied : COPY_CHUNK;
    good = output_read(merge->output, merge->copied, size, &chunk) && stream_write(merge->copy, chunk.data, size);
    merge->copied += size;
  }
  buffer_free(&chunk);
  return good;
}

static bool hunk_apply(Merge *merge, const Hunk *hunk, uint64_t output_size) {
  Extent extent = hunk->extent;
  if (extent.offset < merge->copied || extent.offset > output_size || extent.size > output_size - extent.offset)
    return true;
  if (!output_read(merge->output, extent.offset, extent.size, &merge->old)) return false;
  if (text_hash(&merge->old) != hunk->hash) return true;
  if (hunk->change == CHANGE_SET_ASIDE) {
    if (!merge->aside) merge->aside = sibling_open(merge->output, PATCH_ASIDE_SUFFIX, O_WRONLY);
    if (!merge->aside || !stream_write(merge->aside, merge->old.data, merge->old.size)) return false;
  }
  if (!copy_until(merge, extent.offset)) return false;
  if (hunk->change != CHANGE_INSERT) merge->copied += extent.size;
  return !*hunk->reply || fprintf(merge->copy, "%s\n", hunk->reply) > 0;
}

/* The copy is locked before it takes the output's name, so no other run gets in between. */
static bool copy_install(Merge *merge, const struct stat *status) {
  char path[OUTPUT_PATH];
  Output *output = merge->output;
  if (!copy_until(merge, (uint64_t)status->st_size) || !stream_sync(merge->aside) || !stream_sync(merge->copy))
    return false;
  int copy = fileno(merge->copy);
  /* Only root may give a file away, and some file systems have neither owners nor locks. */
  if (fchown(copy, status->st_uid, status->st_gid) != 0) errno = 0;
  fchmod(copy, status->st_mode & ALLPERMS);
  flock(copy, LOCK_EX | LOCK_NB);
  return rename(output_sibling(output, COPY_SUFFIX, path), output->real_path) == 0 &&
         dup3(copy, output->file, O_CLOEXEC) >= 0;
}

/* Returns 0 or an errno. */
static int hunks_apply(Output *output, int file) {
  Lines patch = {.file = file, .longest = API_MAX_REPLY + HUNK_HEAD};
  Merge merge = {.output = output};
  Buffer line = {0};
  struct stat status;
  bool good = fstat(output->file, &status) == 0;
  while (good && lines_next(&patch, &line) && patch.ended) {
    Hunk hunk;
    good = !hunk_read(&line, &hunk) || hunk_apply(&merge, &hunk, (uint64_t)status.st_size);
  }
  good = good && !patch.fault && (!merge.copy || copy_install(&merge, &status));
  int fault = patch.fault ? patch.fault : errno;
  if (merge.copy) fclose(merge.copy);
  if (merge.aside) fclose(merge.aside);
  buffer_free(&merge.old);
  buffer_free(&line);
  lines_free(&patch);
  return good ? 0 : fault;
}

/* ---- The file ---- */

int patch_open(const Output *output) {
  char path[OUTPUT_PATH];
  struct stat status;
  output_sibling(output, PATCH_SUFFIX, path);
  int file = -1;
  if (fstat(output->file, &status) == 0)
    file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, status.st_mode & 0666);
  if (file < 0) fail_system("write", path, errno);
  return file;
}

bool patch_apply(Output *output) {
  char path[OUTPUT_PATH], copy_path[OUTPUT_PATH];
  int file = open(output_sibling(output, PATCH_SUFFIX, path), O_RDONLY | O_CLOEXEC);
  if (file < 0) return errno == ENOENT || errno == ENAMETOOLONG || fail_system("read", path, errno);
  unlink(output_sibling(output, COPY_SUFFIX, copy_path));
  int fault = hunks_apply(output, file);
  close(file);
  unlink(fault ? copy_path : path);
  return !fault || fail_system("put the new replies into", output->name, fault);
}

void patch_discard(const Output *output) {
  char path[OUTPUT_PATH];
  unlink(output_sibling(output, PATCH_SUFFIX, path));
  unlink(output_sibling(output, COPY_SUFFIX, path));
}
