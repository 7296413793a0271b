#include "verify.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_MB = 2000, MOST_MB = 100000 };

static const char usage[] =
    "Usage: shedsolve-verify [--memory MB] FILE\n\n"
    "Plays a strategy of 'shedsolve prove' against every defence. The FILE - is standard input.\n"
    "--memory is the most to take, from 1 to 100000 (default 2000).\n\n"
    "Exit codes: 0 the strategy wins; 1 it loses a game, or lacks a legal play; 2 it could not be checked.\n";

int main(int argc, char **argv) {
  const char *path = NULL, *memory = NULL;
  int files = 0;
  for (int i = 1; i < argc; i++) {
    if (strcmp(argv[i], "--memory") == 0 && i + 1 < argc) {
      memory = argv[++i];
    } else if (strncmp(argv[i], "--memory=", strlen("--memory=")) == 0) {
      memory = argv[i] + strlen("--memory=");
    } else {
      path = argv[i];
      files++;
    }
  }
  if (argc == 2 && path && strcmp(path, "--help") == 0) return fputs(usage, stdout) == EOF ? STRATEGY_UNCHECKED : 0;
  char *rest = "";
  long megabytes = memory ? strtol(memory, &rest, 10) : DEFAULT_MB;
  if (files != 1 || (path[0] == '-' && path[1]) || *rest || megabytes < 1 || megabytes > MOST_MB) {
    fputs(usage, stderr);
    return STRATEGY_UNCHECKED;
  }

  FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
  if (!file) {
    perror("shedsolve-verify: cannot open the file");
    return STRATEGY_UNCHECKED;
  }
  Finding finding = verify(file, (size_t)megabytes << 20, stdout, stderr);
  fclose(file);
  if (fflush(stdout) == 0 && !ferror(stdout)) return (int)finding;
  perror("shedsolve-verify: cannot write the report");
  return STRATEGY_UNCHECKED;
}
