/* The shedsolve executable: picks a command. */
#include "cli/commands.h"
#include "cli/message.h"
#include "cli/process.h"
#include "shedsolve.h"

#include <stdio.h>
#include <string.h>

typedef struct {
  const char *name;
  int (*run)(int argc, char **argv);
  const char *summary;
} Subcommand;

static const Subcommand subcommands[] = {
    {"serve", serve_main, "Serve the HTTP API and the web page"},
    {"solve", solve_main, "Solve one deal: shedsolve solve 445R 3448T --rules 1"},
    {"prove", prove_main, "Write the winner's whole strategy, for shedsolve-verify to check"},
    {"advise", advise_main, "Advise a play when other hands are hidden"},
    {"bid", bid_main, "Advise a bid for a hand of Dou Dizhu"},
    {"batch", batch_main, "Solve a file of deals on all cores, one reply a line"},
    {"review", review_main, "Find the plays of a game that threw the win away"},
    {"generate", generate_main, "Make puzzles with exactly one winning first play"},
};
enum { SUBCOMMANDS = sizeof subcommands / sizeof *subcommands };

static void usage_print(FILE *out) {
  fputs("shedsolve: an exact solver for open-hand shedding card games, up to Dou Dizhu\n\n"
        "Usage: shedsolve COMMAND [FLAGS]\n\nCommands:\n",
        out);
  for (size_t i = 0; i < SUBCOMMANDS; i++) fprintf(out, "  %-10s %s\n", subcommands[i].name, subcommands[i].summary);
  fputs("\n'shedsolve COMMAND --help' lists a command's flags; 'shedsolve --version' prints the version.\n", out);
}

static const Subcommand *subcommand_find(const char *name) {
  for (size_t i = 0; i < SUBCOMMANDS; i++)
    if (strcmp(subcommands[i].name, name) == 0) return &subcommands[i];
  return NULL;
}

static int help_main(const char *topic) {
  const Subcommand *subcommand = topic ? subcommand_find(topic) : NULL;
  if (subcommand) return subcommand->run(2, (char *[]){"help", "--help", NULL});
  usage_print(stdout);
  return EXIT_DONE;
}

static int dispatch(int argc, char **argv) {
  const char *name = argv[0];
  const Subcommand *subcommand = subcommand_find(name);
  if (subcommand) return subcommand->run(argc, argv);
  if (strcmp(name, "help") == 0 || strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0) return help_main(argv[1]);
  if (strcmp(name, "--version") == 0) {
    printf("shedsolve %s\n", shed_version());
    return EXIT_DONE;
  }
  message("there is no command '%s'", name);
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
    message("standard output could not be written");
    return EXIT_FAULT;
  }
  return exit_code;
}
