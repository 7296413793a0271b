#include "cli/batch/patch.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#define PATCH_SUFFIX ".shedsolve-patch"
#define COPY_SUFFIX ".shedsolve-copy"

/* FNV-1a. */
static uint64_t text_hash(const Buffer *text) {
  uint64_t hash = 0xCBF29CE484222325;
  for (size_t i = 0; i < text->size; i++) hash = (hash ^ (unsigned char)text->data[i]) * 0x100000001B3;
  return hash;
}

/* A line of the patch. */
typedef struct {
  Buffer line;
  char change;
  uint64_t offset, size, hash; /* of the old reply */
  const char *reply;
} Hunk;

void patch_write(Buffer *out, Change change, uint64_t offset, const Buffer *old, const Buffer *reply) {
  buffer_printf(out, "%c %" PRIx64 " %zx %" PRIx64 " ", change, offset, old->size, text_hash(old));
  buffer_add(out, reply->data, reply->size);
  if (reply->size == 0) buffer_add_char(out, '\n');
}

/* Passes over a line that a kill has cut short, or in which a power cut has left zeros. */
static bool hunk_read(FILE *patch, Hunk *hunk) {
  while (output_read_line(patch, &hunk->line)) {
    char *at = hunk->line.data;
    hunk->change = *at++;
    hunk->offset = strtoull(at, &at, 16);
    hunk->size = strtoull(at, &at, 16);
    hunk->hash = strtoull(at, &at, 16);
    hunk->reply = at + 1;
    if (*at == ' ' && strchr(hunk->line.data, '\n') && strchr("rfsi", hunk->change)) return true;
  }
  return false;
}

/* For appending, with the output's permissions. */
static FILE *sibling_open(const Output *output, const char *suffix, int flags) {
  char path[OUTPUT_PATH];
  struct stat status;
  if (fstat(output->file, &status) != 0) return NULL;
  flags |= O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC;
  int file = open(output_sibling(output, suffix, path), flags, status.st_mode & 0666);
  FILE *stream = file < 0 ? NULL : fdopen(file, "a");
  if (!stream && file >= 0) close(file);
  return stream;
}

FILE *patch_open(const Output *output) {
  FILE *patch = sibling_open(output, PATCH_SUFFIX, O_EXCL);
  if (!patch) fail_system("write beside", output->name, errno);
  return patch;
}

static bool stream_sync(FILE *stream) { return fflush(stream) == 0 && !ferror(stream) && fsync(fileno(stream)) == 0; }

/* Copies the replies with the hunks in place. Those that are set aside are on the disk when it returns. */
static bool replies_copy(const Output *output, FILE *replies, FILE *patch, FILE *copy) {
  FILE *aside = NULL;
  Buffer old = {0};
  Hunk hunk = {0};
  bool good = true, more = hunk_read(patch, &hunk);
  for (uint64_t offset = 0; good && output_read_line(replies, &old); offset += old.size) {
    FILE *to = copy;
    for (; good && more && hunk.offset <= offset; more = hunk_read(patch, &hunk)) {
      if (hunk.offset < offset || hunk.size != old.size || hunk.hash != text_hash(&old)) continue;
      if (*hunk.reply != '\n') fputs(hunk.reply, copy);
      if (hunk.change == CHANGE_SET_ASIDE && !aside)
        good = (aside = sibling_open(output, PATCH_ASIDE_SUFFIX, 0)) != NULL;
      if (hunk.change != CHANGE_INSERT) to = hunk.change == CHANGE_SET_ASIDE ? aside : NULL;
    }
    if (to) good = fwrite(old.data, old.size, 1, to) == 1;
  }
  good =
      good && !old.failed && !hunk.line.failed && !ferror(replies) && !ferror(patch) && (!aside || stream_sync(aside));
  if (aside) fclose(aside);
  buffer_free(&old);
  buffer_free(&hunk.line);
  return good;
}

/* The copy is locked before it takes the output's name, so no other run gets in between. */
static bool copy_install(Output *output, FILE *copy, const char *path) {
  struct stat status;
  if (!stream_sync(copy) || fstat(output->file, &status) != 0) return false;
  /* Only root may give a file away, and some file systems have neither owners nor locks. */
  if (fchown(fileno(copy), status.st_uid, status.st_gid) != 0) errno = 0;
  fchmod(fileno(copy), status.st_mode & ALLPERMS);
  flock(fileno(copy), LOCK_EX | LOCK_NB);
  return rename(path, output->real_path) == 0 && dup3(fileno(copy), output->file, O_CLOEXEC) >= 0;
}

bool patch_apply(Output *output) {
  char path[OUTPUT_PATH], copy_path[OUTPUT_PATH];
  FILE *patch = fopen(output_sibling(output, PATCH_SUFFIX, path), "re");
  if (!patch) return errno == ENOENT || errno == ENAMETOOLONG || fail_system("read", path, errno);
  unlink(output_sibling(output, COPY_SUFFIX, copy_path));
  FILE *replies = fopen(output->real_path, "re"), *copy = replies ? sibling_open(output, COPY_SUFFIX, O_EXCL) : NULL;
  bool good = (copy && replies_copy(output, replies, patch, copy) && copy_install(output, copy, copy_path)) ||
              fail_system("put the new replies into", output->name, errno);
  if (copy) fclose(copy);
  if (replies) fclose(replies);
  fclose(patch);
  unlink(good ? path : copy_path);
  return good;
}

void patch_discard(const Output *output) {
  char path[OUTPUT_PATH];
  unlink(output_sibling(output, PATCH_SUFFIX, path));
  unlink(output_sibling(output, COPY_SUFFIX, path));
}
