/* A request's head: what it says, and whether it is safe to act on. A proxy that found the end of a request elsewhere
 * than we do would take the rest for another client's, so whatever could be read in two ways is refused. */
#ifndef HTTP_HEAD_H
#define HTTP_HEAD_H

#include <stdbool.h>
#include <stddef.h>

struct MHD_Connection;

enum {
  /* libmicrohttpd's memory for a connection. It holds the request's head, and then the reply's beside it. */
  HEAD_MEMORY_BYTES = 16 * 1024,
  HEAD_MAX_BYTES = 15 * 1024
};

typedef enum { HEAD_SOUND, HEAD_TOO_LARGE, HEAD_BAD_HEADER, HEAD_BAD_FRAMING } HeadFault;

/* The strings are the library's, and an absent one is NULL. */
typedef struct {
  HeadFault fault;
  unsigned long long length; /* of the body; 0 if it is chunked */
  bool chunked, expects_continue;
  const char *origin, *if_none_match, *forwarded_for;
} RequestHead;

/* Before 1.0, libmicrohttpd misreads some malformed heads, and garbles its reply to others. */
bool head_parser_is_old(void);

/* `method` and `version` are the very pointers that the library gave to the request's handler. */
RequestHead head_read(struct MHD_Connection *handle, const char *method, const char *version);

/* Whether a target, as it was sent, is within the limit on a head once its arguments have been parsed. */
bool head_target_fits(const char *target);

/* The path of a target without its query, which may be in the absolute form: http://host/path. */
const char *head_path(const char *target);

#endif
