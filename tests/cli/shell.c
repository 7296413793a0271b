#include "cli/shell.h"

#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUTPUT_SIZE = 64 * 1024 };

static char folder[] = "/tmp/shedsolve-cli-XXXXXX";

static int script_run(const char *script, const char *argument) {
  pid_t child = 0;
  int status = 0;
  char *const arguments[] = {"sh", "-c", (char *)script, "sh", (char *)argument, NULL};
  ck_assert_int_eq(posix_spawn(&child, "/bin/sh", NULL, NULL, arguments, environ), 0);
  ck_assert_int_eq(waitpid(child, &status, 0), child);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static const char *file_read(const char *name, char text[OUTPUT_SIZE]) {
  FILE *file = fopen(name, "r");
  ck_assert_ptr_nonnull(file);
  text[fread(text, 1, OUTPUT_SIZE - 1, file)] = '\0';
  fclose(file);
  return text;
}

Run shell(const char *script) {
  static char out[OUTPUT_SIZE], err[OUTPUT_SIZE];
  int exit_code = script_run("PATH='" SHEDSOLVE_FOLDER "':$PATH\n"
                             "steady() { sed -E 's/\"best\":[^,]*,//; s/,\"(tree|timing)\".*//' \"$@\"; }\n"
                             "eval \"$1\" </dev/null >.out 2>.err",
                             script);
  return (Run){exit_code, file_read(".out", out), file_read(".err", err)};
}

static void assert_output(const char *script, const char *output, const char *wanted, bool whole) {
  bool found = whole ? strcmp(output, wanted) == 0 : strstr(output, wanted) != NULL;
  ck_assert_msg(found, "%s\nprinted\n%.1500s\nand not\n%s", script, output, wanted);
}

void assert_session(const Session *session) {
  Run run = shell(session->script);
  bool part = *session->out == *PART("");
  assert_output(session->script, run.err, session->err, *session->err == '\0');
  assert_output(session->script, run.out, session->out + part, !part);
  ck_assert_msg(run.exit_code == session->exit_code, "%s\nexited with %d", session->script, run.exit_code);
}

void shell_begin(void) {
  memset(strrchr(folder, '-') + 1, 'X', strlen("XXXXXX"));
  ck_assert_ptr_nonnull(mkdtemp(folder));
  ck_assert_int_eq(chdir(folder), 0);
}

void shell_end(void) { ck_assert_int_eq(script_run("rm -r \"$1\"", folder), 0); }
