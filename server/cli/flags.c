#include "cli/flags.h"

#include "api/request/texts.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { NAME_SIZE = 64, HELP_COLUMN = 26, OPERAND = 1, FIRST_FLAG = 256 };

static void help_print(const Command *command) {
  printf("Usage: shedsolve %s%s%s [FLAGS]\n\n%s\n\nFlags:\n", command->name, command->operands ? " " : "",
         command->operands ? command->operands : "", command->about);
  for (const Flag *flag = command->flags; flag < command->flags + command->flag_count; flag++) {
    char usage[NAME_SIZE];
    snprintf(usage, sizeof usage, "--%s %s", flag->name, flag->value ? flag->value : "");
    printf("  %-*s %s", HELP_COLUMN, usage, flag->help);
    if (flag->choice) printf("\n  %-*s", HELP_COLUMN, "");
    for (int i = 0; flag->choice && flag->choice(i); i++) printf("%s %s", i ? "," : "", flag->choice(i));
    putchar('\n');
  }
  printf("  %-*s %s\n", HELP_COLUMN, "-h, --help", "Show this text");
  if (command->variables) puts("\nEach flag is also a variable: --some-flag is SHEDSOLVE_SOME_FLAG. The flag wins.");
  if (command->notes) printf("\n%s\n", command->notes);
}

/* `written` is the flag or variable as the user wrote it. */
static bool flag_set(const Flag *flag, const char *written, const char *value) {
  char *end = NULL;
  if (flag->text) *flag->text = value;
  if (!flag->value && !api_read_switch(span_of(value), flag->on ? flag->on : &(bool){false}))
    return !fail_usage("%s is true or false, not '%s'", written, value);
  if (flag->max == 0) return true;
  errno = 0;
  int64_t number = strtoll(value, &end, 10);
  if (flag->number) *flag->number = number;
  return (errno == 0 && end != value && *end == '\0' && number >= flag->min && number <= flag->max) ||
         !fail_usage("%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'", written, flag->min, flag->max,
                     value);
}

static bool variables_read(const Command *command) {
  for (size_t i = 0; i < command->flag_count; i++) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "SHEDSOLVE_%s", command->flags[i].name);
    for (char *c = name; *c; c++) *c = (char)(*c == '-' ? '_' : toupper((unsigned char)*c));
    const char *value = getenv(name);
    if (value && *value && !flag_set(&command->flags[i], name, value)) return false;
  }
  return true;
}

/* `argument` is the one that getopt_long has just read as `found`. It takes abbreviations too, but a script that used
 * one would break when a flag is added. */
static bool option_read(const Command *command, int found, const char *argument) {
  char written[NAME_SIZE];
  snprintf(written, sizeof written, "%.*s", (int)strcspn(argument, "="), argument);
  int index = (found == ':' ? optopt : found) - FIRST_FLAG;
  const Flag *flag = index < 0 ? NULL : &command->flags[index];
  if (!flag || strlen(written) != strlen("--") + strlen(flag->name)) return !fail_usage("there is no flag %s", written);
  if (found == ':') return !fail_usage("%s needs a value: %s %s", written, written, flag->value);
  return flag_set(flag, written, optarg ? optarg : "true");
}

int flags_parse(const Command *command, int argc, char **argv) {
  struct option options[MAX_FLAGS + 2] = {{"help", no_argument, NULL, 'h'}};
  assert(command->flag_count <= MAX_FLAGS);
  message_set_command(command->name);
  for (size_t i = 0; i < command->flag_count; i++)
    options[i + 1] =
        (struct option){command->flags[i].name, command->flags[i].value ? required_argument : optional_argument, NULL,
                        FIRST_FLAG + (int)i};
  if (command->variables && !variables_read(command)) return -1;
  int operands = 0;
  for (int found = 0; optind < argc && found != -1;) {
    char *argument = argv[optind];
    /* Requests spell the same names with _. */
    for (char *c = argument; strncmp(argument, "--", 2) == 0 && *c && *c != '='; c++)
      if (*c == '_') *c = '-';
    found = getopt_long(argc, argv, "-:h", options, NULL);
    if (found == 'h') help_print(command);
    if (found == OPERAND) argv[operands++] = argument;
    if (found == 'h' || (found > OPERAND && !option_read(command, found, argument))) return -1;
  }
  while (optind < argc) argv[operands++] = argv[optind++];
  if (operands == 0 || command->operands) return operands;
  fail_usage("'%s' is no flag, and this command takes only flags", argv[0]);
  return -1;
}
