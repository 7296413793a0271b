/* Requests that are no JSON: the flags of a command, the cells of a row, a line of hands. They are checked by the same
 * code as a body, and get the same errors. */
#ifndef API_TEXTS_H
#define API_TEXTS_H

#include "api/api.h"

/* A flag, or a cell of a row. The names are the fields of a request and of its rules, A, B and C, and `by` for
 * last.by. `hands` is a whole deal, as on a line. A text that is NULL or blank is absent. */
typedef struct {
  const char *name, *text;
} ApiText;

/* The name that a column's heading means, in any case and between any spaces, or NULL. API_PEASANT is whichever of B
 * and C has no other column. */
#define API_PEASANT "peasant"
const char *api_text_name(const ApiQuestion *question, const char *heading);

/* Reads true or false, 1 or 0, yes or no, on or off. False for any other text. */
bool api_read_switch(Span text, bool *on);

/* After a failure `request` is good only for api_write_error. */
bool api_parse_texts(const ApiText *texts, size_t count, const ApiParsing *parsing, ApiRequest *request,
                     ApiError *error);

/* Reads texts that hold no cards, to serve as the defaults of other requests. `question` is as in ApiParsing. */
bool api_parse_defaults(const ApiText *texts, size_t count, const ApiQuestion *question, ApiRequest *defaults,
                        ApiError *error);

/* True if the line is blank or only a comment. It gets no reply. */
bool api_line_is_comment(const char *line);

/* Reads a line of a batch: hands, a JSON request, or a reply or puzzle of ours. line[size] is a NUL. */
bool api_parse_line(const char *line, size_t size, const ApiParsing *parsing, ApiRequest *request, ApiError *error);

#endif
