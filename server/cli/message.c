#include "cli/message.h"

#include "api/text/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_MESSAGE = 8192 };

static const char *command;
static _Atomic int last_code;

void message_set_command(const char *name) { command = name; }

bool fail(int exit_code, const char *format, ...) {
  char text[LONGEST_MESSAGE];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  for (char *at = text; *at;) {
    uint32_t character = 0;
    size_t length = utf8_decode(at, &character);
    if (length == 0 || utf8_is_control(character))
      *at++ = '?';
    else
      at += length;
  }
  fprintf(stderr, "shedsolve%s%s: %s\n", command ? " " : "", command ? command : "", text);
  if (exit_code != EXIT_DONE) last_code = exit_code;
  return false;
}

bool fail_system(const char *action, const char *name, int fault) {
  return fail(EXIT_FAULT, "cannot %s %s: %s", action, name, strerror(fault));
}

int help_point_to(void) {
  fprintf(stderr, "See 'shedsolve %s --help'.\n", command);
  return last_code;
}

int failure_code(void) { return last_code; }
