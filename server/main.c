/* The shedsolve executable: picks a command. */
#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/process.h"
#include "cli/serve.h"
#include "shedsolve.h"

#include <stdio.h>
#include <string.h>

typedef struct {
  const char *name;
  int (*run)(int argc, char **argv);
  const char *summary;
} Entry;

static const Entry entries[] = {
    {"serve", serve_main, "Serve the HTTP API and the web page"},
    {"solve", solve_main, "Solve one deal: shedsolve solve 445R 3448T --rules 1"},
    {"advise", advise_main, "Advise a play when other hands are hidden"},
    {"batch", batch_main, "Solve a file of deals on all cores, one reply a line"},
    {"review", review_main, "Find the plays of a game that threw the win away"},
    {"generate", generate_main, "Make puzzles with exactly one winning first play"},
};
enum { ENTRIES = sizeof entries / sizeof *entries };

static void usage_print(FILE *out) {
  fputs("shedsolve: an exact solver for open-hand shedding card games, up to Dou Dizhu\n\n"
        "Usage: shedsolve COMMAND [FLAGS]\n\nCommands:\n",
        out);
  for (size_t i = 0; i < ENTRIES; i++) fprintf(out, "  %-10s %s\n", entries[i].name, entries[i].summary);
  fputs("\n'shedsolve COMMAND --help' lists a command's flags; 'shedsolve --version' prints the version.\n", out);
}

static const Entry *entry_find(const char *name) {
  for (size_t i = 0; i < ENTRIES; i++)
    if (strcmp(entries[i].name, name) == 0) return &entries[i];
  return NULL;
}

static int help_main(const char *topic) {
  const Entry *entry = topic ? entry_find(topic) : NULL;
  if (entry) return entry->run(2, (char *[]){"help", "--help", NULL});
  usage_print(stdout);
  return EXIT_DONE;
}

static int dispatch(int argc, char **argv) {
  const char *name = argv[0];
  const Entry *entry = entry_find(name);
  if (entry) return entry->run(argc, argv);
  if (strcmp(name, "help") == 0 || strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0) return help_main(argv[1]);
  if (strcmp(name, "--version") == 0) {
    printf("shedsolve %s\n", shed_version());
    return EXIT_DONE;
  }
  fprintf(stderr, "shedsolve: there is no command '%s'\n\n", name);
  usage_print(stderr);
  return EXIT_BAD_INPUT;
}

int main(int argc, char **argv) {
  if (!process_prepare()) return EXIT_FAULT;
  if (argc < 2) {
    usage_print(stderr);
    return EXIT_BAD_INPUT;
  }
  int exit_code = dispatch(argc - 1, argv + 1);
  if (exit_code != EXIT_FAULT && (fflush(stdout) != 0 || ferror(stdout))) {
    fputs("shedsolve: standard output could not be written\n", stderr);
    return EXIT_FAULT;
  }
  return exit_code;
}
