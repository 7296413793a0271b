/* shedsolve serve. */
#ifndef CLI_SERVE_H
#define CLI_SERVE_H

/* argv[0] is the command's name. Returns the exit code. */
int serve_main(int argc, char **argv);

#endif
