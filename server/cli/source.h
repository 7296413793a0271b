/* The entries of a batch that are this run's to answer, from plain lines or from a table. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "cli/columns.h"
#include "cli/lines.h"

typedef enum {
  FORMAT_UNSTATED, /* lines, unless a header comes */
  FORMAT_LINES,
  FORMAT_CSV,
  FORMAT_TSV
} SourceFormat;

/* A header is looked for in this many lines at the top. */
enum { SOURCE_TOP_LINES = 20 };

/* Set the members up to `shards`, and leave the rest zero. */
typedef struct {
  Lines lines;
  const char *name; /* for messages */
  SourceFormat format;
  const ApiRequest *defaults;
  uint64_t shard, shards;

  Buffer top[SOURCE_TOP_LINES]; /* lines 1 to `top_count`, read ahead to tell titles from deals */
  size_t top_count;
  uint64_t number; /* of the last line that was taken */
  bool begun;      /* a header or an entry has come */
  Columns columns;
  Buffer header;       /* its cells */
  char delimiter;      /* 0 until a row shows it */
  bool may_be_counted; /* the table has no header, and its first column may count the rows */
  Row row;
  Entry returned; /* by source_put_back; its line is 0 for none */
  bool refused;
  ApiError refusal;
} Source;

/* Waits for the start of the input, and fails if it cannot be read. */
bool source_start(Source *source, ApiError *error);

/* False at the end of the input, or after a fault. */
bool source_next(Source *source, Entry *entry);

/* Makes `entry` the next one again, and takes its text. */
void source_put_back(Source *source, Entry *entry);

/* Fails if source_next stopped at a fault. */
bool source_check(const Source *source, ApiError *error);

static inline bool source_owns(const Source *source, uint64_t line) {
  return (line - 1) % source->shards == source->shard;
}

/* Leaves the file open. */
void source_free(Source *source);

#endif
