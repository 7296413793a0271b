/* Lines for a file that may be slow or stuck. A thread of the log's own writes them, so adding one never waits;
 * when the file does not keep up or refuses them, lines are lost and counted. */
#ifndef SERVICE_LOG_H
#define SERVICE_LOG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Log Log;

/* NULL if memory or threads ran out. */
Log *log_new(int file);

/* Writes what is left, but gives up on a file that is stuck for a second. NULL is allowed. */
void log_free(Log *log);

/* `line` includes its newline. False if it was dropped. */
bool log_add(Log *log, const char *line, size_t size);

/* Lines that log_add took and the file then refused, as a full disk or a closed pipe does. */
uint64_t log_refused_lines(const Log *log);

#endif
