#include "cli/flags.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { NAME_SIZE = 64, HELP_COLUMN = 26 };

int flags_refuse(const Command *command, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fprintf(stderr, "shedsolve %s: ", command->name);
  vfprintf(stderr, format, arguments);
  fprintf(stderr, "\nSee 'shedsolve %s --help'.\n", command->name);
  va_end(arguments);
  return EXIT_BAD_INPUT;
}

static void choices_print(const Flag *flag) {
  printf("  %-*s", HELP_COLUMN, "");
  for (int i = 0; flag->choice(i); i++) printf("%s %s", i ? "," : "", flag->choice(i));
  putchar('\n');
}

static void help_print(const Command *command) {
  printf("Usage: shedsolve %s%s%s [FLAGS]\n\n%s\n\nFlags:\n", command->name, command->operands ? " " : "",
         command->operands ? command->operands : "", command->about);
  for (size_t i = 0; i < command->flag_count; i++) {
    const Flag *flag = &command->flags[i];
    char usage[NAME_SIZE];
    snprintf(usage, sizeof usage, "--%s %s", flag->name, flag->value ? flag->value : "");
    printf("  %-*s %s\n", HELP_COLUMN, usage, flag->help);
    if (flag->choice) choices_print(flag);
  }
  printf("  %-*s %s\n", HELP_COLUMN, "-h, --help", "Show this text");
  if (command->variables) puts("\nEach flag is also a variable: --some-flag is SHEDSOLVE_SOME_FLAG. The flag wins.");
  if (command->notes) printf("\n%s\n", command->notes);
}

static bool switch_read(const char *text, bool *on) {
  static const char *const words[] = {"false", "true", "0", "1", "no", "yes", "off", "on"};
  for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
    if (strcasecmp(text, words[i]) != 0) continue;
    *on = i % 2 == 1;
    return true;
  }
  return false;
}

static bool number_read(const char *text, const Flag *flag) {
  char *end = NULL;
  errno = 0;
  long long number = strtoll(text, &end, 10);
  if (errno != 0 || end == text || *end != '\0' || number < flag->min || number > flag->max) return false;
  *flag->number = number;
  return true;
}

/* `source` is the flag or variable as the user wrote it. */
static bool flag_set(const Command *command, const Flag *flag, const char *source, const char *value) {
  if (flag->given) *flag->given = true;
  if (flag->text) {
    *flag->text = value;
  } else if (flag->on && !switch_read(value, flag->on)) {
    flags_refuse(command, "%s is true or false, not '%s'", source, value);
    return false;
  } else if (flag->number && !number_read(value, flag)) {
    flags_refuse(command, "%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'", source, flag->min,
                 flag->max, value);
    return false;
  }
  return true;
}

static bool variables_read(const Command *command) {
  for (size_t i = 0; i < command->flag_count; i++) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "SHEDSOLVE_%s", command->flags[i].name);
    for (char *c = name; *c; c++) *c = (char)(*c == '-' ? '_' : toupper((unsigned char)*c));
    const char *value = getenv(name);
    if (value && *value && !flag_set(command, &command->flags[i], name, value)) return false;
  }
  return true;
}

/* `_` stands for `-`, since requests spell the same names that way. */
static const Flag *flag_find(const Command *command, const char *written) {
  if (strncmp(written, "--", 2) != 0) return NULL;
  char name[NAME_SIZE];
  snprintf(name, sizeof name, "%s", written + 2);
  for (char *c = strchr(name, '_'); c; c = strchr(c, '_')) *c = '-';
  for (size_t i = 0; i < command->flag_count; i++)
    if (strcmp(command->flags[i].name, name) == 0) return &command->flags[i];
  return NULL;
}

/* Reads the flag at argv[*at], and steps over its value if that is the next argument. */
static bool flag_read(const Command *command, int argc, char **argv, int *at) {
  const char *argument = argv[*at];
  size_t length = strcspn(argument, "=");
  char written[NAME_SIZE];
  snprintf(written, sizeof written, "%.*s", (int)length, argument);
  const Flag *flag = flag_find(command, written);
  if (!flag) {
    flags_refuse(command, "there is no flag %s", written);
    return false;
  }
  if (argument[length] == '=') return flag_set(command, flag, written, argument + length + 1);
  if (flag->on) return flag_set(command, flag, written, "true");
  if (*at + 1 == argc) {
    flags_refuse(command, "%s needs a value: %s %s", written, written, flag->value);
    return false;
  }
  return flag_set(command, flag, written, argv[++*at]);
}

static bool help_asked(int argc, char **argv) {
  for (int at = 1; at < argc && strcmp(argv[at], "--") != 0; at++)
    if (strcmp(argv[at], "--help") == 0 || strcmp(argv[at], "-h") == 0) return true;
  return false;
}

int flags_parse(const Command *command, int argc, char **argv, int *exit_code) {
  if (help_asked(argc, argv)) {
    help_print(command);
    *exit_code = EXIT_DONE;
    return -1;
  }
  *exit_code = EXIT_BAD_INPUT;
  if (command->variables && !variables_read(command)) return -1;
  int operands = 0;
  bool flags_ended = false;
  for (int at = 1; at < argc; at++) {
    if (flags_ended || argv[at][0] != '-' || argv[at][1] == '\0') {
      argv[operands++] = argv[at];
    } else if (strcmp(argv[at], "--") == 0) {
      flags_ended = true;
    } else if (!flag_read(command, argc, argv, &at)) {
      return -1;
    }
  }
  if (operands > 0 && !command->operands) {
    flags_refuse(command, "'%s' is no flag, and this command takes only flags", argv[0]);
    return -1;
  }
  *exit_code = EXIT_DONE;
  return operands;
}
