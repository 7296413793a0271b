#include "cli/batch/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

static bool files_are_one(const struct stat *one, const struct stat *other) {
  return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

/* The run that held the lock may have renamed another file into place before it let go. */
static bool output_lock(Output *output, const struct stat *opened) {
  struct stat named;
  bool taken = flock(output->file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  if (stat(output->name, &named) != 0) return fail_system("write", output->name, errno);
  if (taken || !files_are_one(&named, opened)) return fail(EXIT_FAULT, "another run is writing %s", output->name);
  if (!realpath(output->name, output->real_path)) snprintf(output->real_path, PATH_MAX, "%s", output->name);
  output->owned = true;
  output->size = (uint64_t)named.st_size;
  return true;
}

bool output_open(Output *output, const char *path, const struct stat *input) {
  *output = (Output){.name = path ? path : "standard output", .file = STDOUT_FILENO};
  if (path) output->file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  struct stat status;
  if (output->file < 0 || fstat(output->file, &status) != 0) return fail_system("write", output->name, errno);
  if (!S_ISREG(status.st_mode)) return true;
  if (files_are_one(&status, input))
    return fail(EXIT_BAD_INPUT, "%s is the input too; write the replies to another file", output->name);
  return !path || output_lock(output, &status);
}

bool output_read_line(FILE *stream, Buffer *line) {
  buffer_clear(line);
  for (int byte = 0; byte != '\n' && line->size < 2 * API_MAX_REPLY && (byte = getc_unlocked(stream)) != EOF;)
    buffer_add_char(line, (char)byte);
  return buffer_terminate(line) && line->size > 0 && !ferror(stream);
}

char *output_sibling(const Output *output, const char *suffix, char path[OUTPUT_PATH]) {
  snprintf(path, OUTPUT_PATH, "%s%s", output->real_path, suffix);
  return path;
}

int output_close(Output *output) { return output->file > STDERR_FILENO && close(output->file) != 0 ? errno : 0; }
