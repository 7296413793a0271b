/* The records of a batch that are this run's to answer, from plain lines or from a table. */
#ifndef CLI_READER_H
#define CLI_READER_H

#include "cli/batch/columns.h"
#include "cli/batch/lines.h"

typedef enum {
  FORMAT_UNSTATED, /* lines, unless a header comes */
  FORMAT_LINES,
  FORMAT_CSV,
  FORMAT_TSV
} InputFormat;

/* Where the reader is. To look ahead, keep a copy and put it back. */
typedef struct {
  uint64_t line; /* the last that was taken */
  size_t offset; /* of the next in `kept` */
} Cursor;

/* What the first rows of a file with no header have in common. */
typedef struct {
  uint64_t line, last_line; /* from the first of them, to the last line that was looked at */
  uint64_t rows, last_number;
  bool numbered; /* each starts with a whole number, and has more after it than one hand */
  bool apart;    /* that number is a part by itself */
  bool rising, by_one;
  bool unlike_cards; /* one of them has a 0 or a 1 that is no part of a 10 */
  bool judged;       /* the third part of each could be a winner: A, B, BC, 0 or 1 */
} Pattern;

/* Set the members up to `shards`, and leave the rest zero. */
typedef struct {
  Lines lines;
  const char *name; /* for messages */
  InputFormat format;
  const char *column_list; /* --columns, or NULL */
  bool strict;
  const ApiRequest *defaults;
  uint64_t shard, shards;

  Buffer kept; /* the lines from the start of the record in hand, each ended by LF */
  Cursor at;
  Buffer line; /* the last that was taken */
  Row row;
  Columns columns;
  char delimiter; /* 0 until a row shows it */
  Buffer header;  /* its cells */
  bool begun;     /* a header or a deal has come */
  Pattern top;
  Record next;
  bool peeked; /* `next` has been read, and not yet taken */
  bool failed;
} Reader;

/* Waits for the start of the input, and fails if it cannot be read or its columns are in doubt. */
bool reader_start(Reader *reader);

/* The next record, which stays the next. Its row and its lines are the reader's own. NULL at the end, or with `failed`.
 */
const Record *reader_peek(Reader *reader);

/* Takes it. */
bool reader_next(Reader *reader, Record *record);

static inline bool reader_owns(const Reader *reader, uint64_t line) {
  return (line - 1) % reader->shards == reader->shard;
}

/* Leaves the file open. */
void reader_free(Reader *reader);

#endif
