/* What a command says on standard error, and the exit code that goes with it. */
#ifndef CLI_MESSAGE_H
#define CLI_MESSAGE_H

#include <stdbool.h>

enum {
  EXIT_DONE = 0,
  EXIT_FAULT = 1,     /* the system failed: a file, a port, memory */
  EXIT_BAD_INPUT = 2, /* flags, cards or plays that make no sense */
  EXIT_INCOMPLETE = 3 /* time ran out before everything was proved */
};

/* The messages from here on are this command's. */
void message_set_command(const char *name);

/* Prints "shedsolve COMMAND: ..." on a line, leaves the code for failure_code, and returns false. Control characters
 * become ?, so a user's text cannot steer a terminal. */
bool fail(int exit_code, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The same line, for what does not end the command. */
#define message(...) ((void)fail(EXIT_DONE, __VA_ARGS__))

/* fail with "cannot ACTION NAME" and what the errno means. */
bool fail_system(const char *action, const char *name, int fault);

/* fail for flags that make no sense, with a pointer to --help. Returns EXIT_BAD_INPUT. */
#define fail_usage(...) (fail(EXIT_BAD_INPUT, __VA_ARGS__), help_point_to())
int help_point_to(void);

/* The exit code of the last failure; EXIT_DONE if there was none. */
int failure_code(void);

#endif
