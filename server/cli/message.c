#include "cli/message.h"

#include "api/text/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_MESSAGE = 8192 };

static const char *command;
static _Atomic int last_code;

void message_set_command(const char *name) { command = name; }

static void message_print(const char *format, va_list arguments) {
  char text[LONGEST_MESSAGE];
  vsnprintf(text, sizeof text, format, arguments);
  for (char *at = text; *at;) {
    uint32_t character = 0;
    size_t length = utf8_decode(at, &character);
    if (length == 0 || character < ' ' || (character >= 0x7F && character < 0xA0))
      *at++ = '?';
    else
      at += length;
  }
  fprintf(stderr, "shedsolve%s%s: %s\n", command ? " " : "", command ? command : "", text);
}

void message(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  message_print(format, arguments);
  va_end(arguments);
}

bool fail(int exit_code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  message_print(format, arguments);
  va_end(arguments);
  last_code = exit_code;
  return false;
}

bool fail_system(const char *action, const char *name, int fault) {
  return fail(EXIT_FAULT, "cannot %s %s: %s", action, name, strerror(fault));
}

int fail_usage(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  message_print(format, arguments);
  va_end(arguments);
  fprintf(stderr, "See 'shedsolve %s --help'.\n", command);
  last_code = EXIT_BAD_INPUT;
  return EXIT_BAD_INPUT;
}

int failure_code(void) { return last_code; }
