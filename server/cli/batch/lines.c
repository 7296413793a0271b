#include "cli/batch/lines.h"

#include <errno.h>
#include <unistd.h>

/* Moves what it can of `raw` into `text`. Two bytes decide the form of the whole file. */
static void raw_convert(Lines *lines) {
  if (lines->bytes_read == lines->raw_size) {
    if (lines->raw_size < 2 && !lines->exhausted) return;
    lines->form = text_form(lines->raw, lines->raw_size);
  }
  size_t used = lines->form == TEXT_UTF8 ? 0 : utf16_convert(lines->raw, lines->raw_size, lines->form, &lines->text);
  if (lines->form == TEXT_UTF8) {
    buffer_add(&lines->text, lines->raw, lines->raw_size);
    used = lines->raw_size;
  } else if (lines->exhausted && used < lines->raw_size) {
    buffer_add_text(&lines->text, "\uFFFD"); /* the file was cut within a character, which must not go unnoticed */
  }
  lines->raw_size -= used;
  memmove(lines->raw, lines->raw + used, lines->raw_size);
}

/* True if there is text at `at`, reading more if need be. */
static bool text_await(Lines *lines) {
  while (lines->at == lines->text.size && !lines->exhausted && !lines->fault) {
    ssize_t size = read(lines->file, lines->raw + lines->raw_size, sizeof lines->raw - lines->raw_size);
    if (size < 0) {
      if (errno != EINTR) lines->fault = errno;
      continue;
    }
    lines->exhausted = size == 0;
    lines->raw_size += (size_t)size;
    lines->bytes_read += (uint64_t)size;
    lines->at = 0;
    buffer_clear(&lines->text);
    raw_convert(lines);
    if (!buffer_terminate(&lines->text)) lines->fault = ENOMEM;
  }
  return lines->at < lines->text.size && !lines->fault;
}

/* The LF of a CRLF is skipped late, so that a line that ends with CR need not wait for the next byte. */
static void line_feed_skip(Lines *lines) {
  if (!lines->after_cr || lines->at == lines->text.size) return;
  lines->at += lines->text.data[lines->at] == '\n';
  lines->after_cr = false;
}

/* Adds text to the line, up to its end or that of what has been read. */
static void piece_take(Lines *lines, Buffer *line) {
  const char *start = lines->text.data + lines->at;
  size_t size = 0, available = lines->text.size - lines->at, room = lines->longest + 1 - line->size;
  /* It stops at a NUL too, and the text ends with one. */
  while ((size += strcspn(start + size, "\r\n")) < available && start[size] == '\0') size++;
  buffer_add(line, start, size < room ? size : room);
  lines->ended = size < available;
  lines->after_cr = lines->ended && start[size] == '\r';
  lines->at += size + lines->ended;
  line_feed_skip(lines);
}

bool lines_next(Lines *lines, Buffer *line) {
  buffer_clear(line);
  lines->ended = false;
  while (!lines->ended && text_await(lines)) {
    line_feed_skip(lines);
    piece_take(lines, line);
  }
  if (!buffer_terminate(line)) lines->fault = ENOMEM;
  return !lines->fault && (lines->ended || line->size > 0);
}

bool lines_drained(const Lines *lines) { return lines->at == lines->text.size; }

uint64_t lines_offset(const Lines *lines) {
  uint64_t unused = (lines->text.size - lines->at) * (lines->form == TEXT_UTF8 ? 1 : 2) + lines->raw_size;
  return lines->bytes_read > unused ? lines->bytes_read - unused : 0;
}

void lines_free(Lines *lines) { buffer_free(&lines->text); }
