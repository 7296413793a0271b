/* Runs the real executable as a user would: from a shell, in an empty folder of the test's own. */
#ifndef TESTS_CLI_SHELL_H
#define TESTS_CLI_SHELL_H

#include <check.h>
#include <string.h>

/* The texts last until the next run. */
typedef struct {
  int exit_code;
  const char *out, *err;
} Run;

/* The script also has `steady`, a filter that drops what may differ between two right replies. */
Run shell(const char *script);

/* Marks an `out` that need only be somewhere in the output. Never use it for a count: "10" has "1" and "0" in it. */
#define PART(text) "\a" text

/* A script and what it must do. `out` is its whole output. `err` is somewhere in its messages; "" asks for none. */
typedef struct {
  const char *script;
  int exit_code;
  const char *out, *err;
} Session;

void assert_session(const Session *session);

void shell_begin(void);
void shell_end(void);

#endif
