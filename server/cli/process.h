/* What every command needs of its process, however it was started. */
#ifndef CLI_PROCESS_H
#define CLI_PROCESS_H

#include <stdbool.h>

/* Call it before anything is opened. False if a closed standard stream could not be held. */
bool process_prepare(void);

/* Sets the handler of the signals that ask a process to stop, but for those that it was started to ignore. */
void process_on_stop(void (*handler)(int number));

#endif
