/* One request of a batch as it stands in the input: a line, or a row of a table. */
#ifndef CLI_ENTRY_H
#define CLI_ENTRY_H

#include "api/api.h"

typedef enum {
  ENTRY_NONE,   /* the line gets no reply */
  ENTRY_LINE,   /* `text` is the line */
  ENTRY_ROW,    /* `text` is a name and a text for each cell, each ended by a NUL; an unused cell's name is empty */
  ENTRY_BAD_ROW /* the same, but `fault` says why it is no request */
} EntryKind;

/* The most cells of a row that have names. */
enum { ENTRY_MAX_FIELDS = 32 };

typedef struct {
  uint64_t line; /* where it starts, from 1 */
  EntryKind kind;
  Buffer text; /* with a NUL after its `size` bytes */
  ApiReason fault;
  uint64_t last_line; /* of a bad row */
} Entry;

/* Puts the NUL after the text. False if memory ran out at any time. */
bool entry_finish(Entry *entry);

/* After a failure `request` is good only for api_write_error. */
bool entry_parse(const Entry *entry, const ApiRequest *defaults, ApiRequest *request, ApiError *error);

#endif
