/* Lines of a file as people save it: UTF-8 or UTF-16, ended by LF, CRLF or CR. Memory stays bounded. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include "api/text/utf16.h"

enum { LINES_CHUNK = 64 * 1024 };

/* Set `file` and `longest`, and leave the rest zero. */
typedef struct {
  int file;
  size_t longest; /* a longer line is cut to one byte more than this */
  bool ended;     /* the last line had a line end */
  int fault;      /* errno, if reading failed */

  char raw[LINES_CHUNK]; /* read but not yet converted */
  size_t raw_size;
  uint64_t bytes_read;
  TextForm form;
  Buffer text; /* UTF-8; lines start at `at` */
  size_t at;
  bool after_cr, exhausted;
} Lines;

/* Puts the next line in `line`, with a NUL after its `size` bytes. False at the end of the file, or with `fault`. */
bool lines_next(Lines *lines, Buffer *line);

/* True if the next line may have to wait for the file. */
bool lines_drained(const Lines *lines);

/* How many bytes of the file the lines so far took: exact for UTF-8, and close for UTF-16. */
uint64_t lines_offset(const Lines *lines);

/* Leaves the file open. */
void lines_free(Lines *lines);

#endif
