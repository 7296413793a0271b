#include "cli/replacement.h"

#include "cli/message.h"
#include "cli/process.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define PARTIAL_SUFFIX ".partial-XXXXXX"

static char partial_path[PATH_MAX + sizeof PARTIAL_SUFFIX];

/* The signal then takes its usual course, unless this is process 1, which it does not end. */
static void on_stop(int number) {
  unlink(partial_path);
  signal(number, SIG_DFL);
  raise(number);
  _exit(128 + number);
}

static FILE *partial_create(const char *real_path, mode_t mode) {
  snprintf(partial_path, sizeof partial_path, "%s" PARTIAL_SUFFIX, real_path);
  process_on_stop(on_stop);
  int file = mkstemp(partial_path);
  if (file < 0) return NULL;
  fchmod(file, mode); /* some file systems have no modes */
  FILE *stream = fdopen(file, "w");
  if (!stream) {
    close(file);
    unlink(partial_path);
  }
  return stream;
}

static mode_t new_file_mode(void) {
  mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

/* Such as /dev/stdout. To replace that file would undo a >> of the shell. */
static bool is_standard_output(const struct stat *file) {
  struct stat out;
  return fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == file->st_dev && out.st_ino == file->st_ino;
}

bool replacement_open(Replacement *replacement, const char *path) {
  *replacement = (Replacement){.name = "standard output", .stream = stdout};
  if (!path || strcmp(path, "-") == 0) return true;
  struct stat old;
  bool exists = stat(path, &old) == 0;
  if (exists && is_standard_output(&old)) return true;

  *replacement = (Replacement){.name = path};
  if (exists && !S_ISREG(old.st_mode)) {
    replacement->stream = fopen(path, "w");
  } else if (exists) {
    if (access(path, W_OK) == 0 && realpath(path, replacement->real_path))
      replacement->stream = partial_create(replacement->real_path, old.st_mode & 0777);
  } else if (errno == ENOENT && *path) {
    snprintf(replacement->real_path, PATH_MAX, "%s", path);
    replacement->stream = partial_create(path, new_file_mode());
  }
  return replacement->stream || fail_system("write", path, errno);
}

bool replacement_close(Replacement *replacement, bool keep) {
  FILE *stream = replacement->stream;
  bool replacing = replacement->real_path[0];
  int fault = 0;
  if (keep && (fflush(stream) != 0 || (replacing && fsync(fileno(stream)) != 0))) fault = errno;
  if (stream != stdout && fclose(stream) != 0 && !fault) fault = errno;
  if (replacing && keep && !fault && rename(partial_path, replacement->real_path) != 0) fault = errno;
  if (replacing && (!keep || fault)) unlink(partial_path);
  return !keep || !fault || fail_system("write", replacement->name, fault);
}
