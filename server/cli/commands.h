/* The commands. argv[0] is the command's name; each returns its exit code. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

int serve_main(int argc, char **argv);
int solve_main(int argc, char **argv);
int prove_main(int argc, char **argv);
int advise_main(int argc, char **argv);
int bid_main(int argc, char **argv);
int batch_main(int argc, char **argv);
int review_main(int argc, char **argv);
int generate_main(int argc, char **argv);

#endif
