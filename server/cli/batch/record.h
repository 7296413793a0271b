/* One request of a batch as it stands in the input: a line, or a row of a table. */
#ifndef CLI_RECORD_H
#define CLI_RECORD_H

#include "api/api.h"

typedef enum {
  RECORD_NONE, /* the line gets no reply */
  RECORD_LINE, /* `text` is the line */
  RECORD_ROW   /* `text` is a name and a text for each cell that has a meaning, each ended by a NUL */
} RecordKind;

/* The most cells of a row that have names. */
enum { RECORD_MAX_FIELDS = 32 };

typedef struct {
  uint64_t line; /* where it starts, from 1 */
  RecordKind kind;
  Buffer text;     /* with a NUL after its `size` bytes */
  ApiReason fault; /* of a row: why it is no request, or API_NO_REASON */
} Record;

/* After a failure `request` is good only for api_write_error. */
bool record_parse(const Record *record, const ApiRequest *defaults, ApiRequest *request, ApiError *error);

#endif
