/* What every command needs around the solver. */
#ifndef CLI_SOLVING_H
#define CLI_SOLVING_H

#include "cli/fields.h"
#include "cli/pool.h"

enum {
  MAX_MEMORY_MB = 1024 * 1024,
  COMMAND_TIMEOUT_MS = 60 * 1000 /* someone at a terminal would rather wait than ask again */
};

/* Zero means the default. */
typedef struct {
  int64_t threads, memory_mb;
} Resources;

// clang-format off
#define RESOURCE_FLAGS(resources) \
  {"threads", "N", "Threads to search with (default: one for each core)", \
   .number = &(resources).threads, .min = 1, .max = POOL_MAX_THREADS}, \
  {"memory", "MB", "Memory for the search tables (default 512, or less in a small container)", \
   .number = &(resources).memory_mb, .min = 1, .max = MAX_MEMORY_MB}
// clang-format on

unsigned resources_threads(const Resources *resources);
size_t resources_memory(const Resources *resources); /* in bytes */

/* No more than the memory has room for if each has tables of its own, but at least one. */
unsigned resources_threads_within(const Resources *resources, size_t bytes_each);

/* NULL, with an error, if memory ran out. */
ShedSolver *solver_start(const Resources *resources, ApiError *error);
ShedSolver *solver_start_within(const Resources *resources, size_t memory, ApiError *error);

/* Prints for people what a work has found. */
typedef bool AnswerPrinter(const ApiWork *work, ApiError *error);

/* The rest of a command about one deal or hand; returns its exit code. With no `show`, it prints the reply that HTTP
 * would give in that format. `resources` is NULL for a question that needs no solver. */
int deal_answer(Fields *fields, char *const *hands, int hand_count, const Resources *resources, AnswerPrinter *show,
                ApiFormat format);

/* Prints the error on standard error, and if `json` on standard output too. Returns the exit code. */
int error_report(const ApiError *error, const ApiRequest *request, bool json);

/* Writes the buffer to standard output, and frees it. Fails if it ran out of memory. */
bool output_print(Buffer *out, ApiError *error);

#endif
