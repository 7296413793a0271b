/* The flags that are fields of a request, and the request that they make with the operands. */
#ifndef CLI_FIELDS_H
#define CLI_FIELDS_H

#include "api/request/texts.h"
#include "cli/flags.h"

/* Set `question`, and leave the rest zero. */
typedef struct {
  const ApiQuestion *question; /* NULL where each line of a batch may ask another */
  ApiText texts[MAX_FLAGS];    /* as the flags gave them */
  char names[MAX_FLAGS][32];
  size_t count;
} Fields;

/* flags_parse, with a flag for each field of the request that the command has none for. */
int fields_parse_flags(const Command *command, Fields *fields, int argc, char **argv);

/* Where the text of that flag is kept. It is NULL if the flag was not given. */
const char **fields_text(Fields *fields, const char *name);

/* The request of the flags alone, as the defaults of other requests. */
bool fields_read_defaults(const Fields *fields, ApiRequest *defaults, ApiError *error);

/* The request of the flags and two or three hands, or the words of its one hand. */
bool fields_read_request(Fields *fields, char *const *hands, int hand_count, ApiFormat format, ApiRequest *request,
                         ApiError *error);

#endif
