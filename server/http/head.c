#include "http/head.h"

#include <ctype.h>
#include <microhttpd.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
  FIELD_BYTES = 64, /* the most that the library spends on its record of a header, cookie or argument */
  LINE_END_BYTES = 2
};

typedef struct {
  RequestHead head;
  size_t bytes;      /* of the library's memory */
  unsigned framings; /* Content-Length and Transfer-Encoding headers */
  bool bad_header, bad_framing;
  uintptr_t line_end; /* of the last line that was read */
  bool lines_apart;
} Reader;

bool head_parser_is_old(void) { return MHD_get_version()[0] == '0'; }

static bool name_valid(const char *name, size_t size) {
  for (size_t i = 0; i < size; i++)
    if (!isalnum((unsigned char)name[i]) && (!name[i] || !strchr("-!#$%&'*+.^_`|~", name[i]))) return false;
  return size > 0;
}

static void header_take(Reader *reader, const char *name, const char *value) {
  RequestHead *head = &reader->head;
  if (strcasecmp(name, "Content-Length") == 0) {
    reader->framings++;
    head->length = strtoull(value, NULL, 10);
  } else if (strcasecmp(name, "Transfer-Encoding") == 0) {
    reader->framings++;
    head->chunked = true;
    reader->bad_framing |= strcasecmp(value, "chunked") != 0;
  } else if (strcasecmp(name, "Cookie") == 0) {
    reader->bytes += strlen(value); /* the library parses a copy */
  } else if (strcasecmp(name, "Expect") == 0) {
    head->expects_continue = true;
  } else if (strcasecmp(name, "Origin") == 0) {
    head->origin = value;
  } else if (strcasecmp(name, "If-None-Match") == 0) {
    head->if_none_match = value;
  } else if (strcasecmp(name, "X-Forwarded-For") == 0) {
    head->forwarded_for = value;
  }
}

static enum MHD_Result on_field(void *context, enum MHD_ValueKind kind, const char *name, size_t name_size,
                                const char *value, size_t value_size) {
  Reader *reader = context;
  reader->bytes += FIELD_BYTES;
  if (kind != MHD_HEADER_KIND) return MHD_YES;
  reader->bad_header |= !name_valid(name, name_size) || memchr(value, '\r', value_size);
  reader->lines_apart |= (uintptr_t)name - reader->line_end > LINE_END_BYTES;
  reader->line_end = (uintptr_t)(value + value_size);
  header_take(reader, name, value);
  return MHD_YES;
}

RequestHead head_read(struct MHD_Connection *handle, const char *method, const char *version) {
  size_t size = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
  Reader reader = {.bytes = size, .line_end = (uintptr_t)(version + strlen(version))};
  MHD_get_connection_values_n(handle, MHD_HEADER_KIND | MHD_COOKIE_KIND | MHD_GET_ARGUMENT_KIND, on_field, &reader);

  /* The old parser joins a folded line to the header's name, cuts a line at a NUL, and ends the head at a line that has
   * no name. None of that shows in the strings. But it parses in place, so in a sound head each line starts where the
   * last one ended, and only the empty line follows them. The new parser refuses all three itself. */
  reader.lines_apart |= (uintptr_t)method + size - reader.line_end > (uintptr_t)2 * LINE_END_BYTES;
  bool chunked_too_soon = reader.head.chunked && strcmp(version, MHD_HTTP_VERSION_1_0) == 0;

  if (reader.bytes > HEAD_MAX_BYTES)
    reader.head.fault = HEAD_TOO_LARGE;
  else if (reader.bad_header || (reader.lines_apart && head_parser_is_old()))
    reader.head.fault = HEAD_BAD_HEADER;
  else if (reader.bad_framing || reader.framings > 1 || chunked_too_soon)
    reader.head.fault = HEAD_BAD_FRAMING;
  return reader.head;
}

bool head_target_fits(const char *target) {
  size_t bytes = strlen(target);
  for (const char *argument = strchr(target, '?'); argument; argument = strchr(argument + 1, '&')) bytes += FIELD_BYTES;
  return bytes <= HEAD_MAX_BYTES;
}

const char *head_path(const char *target) {
  if (strncasecmp(target, "http://", strlen("http://")) != 0 &&
      strncasecmp(target, "https://", strlen("https://")) != 0)
    return target;
  const char *path = strchr(strchr(target, ':') + strlen("://"), '/');
  return path ? path : "/";
}
