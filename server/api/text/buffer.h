/* A growing run of bytes. A failed allocation is remembered, so a writer checks once, at the end. */
#ifndef API_BUFFER_H
#define API_BUFFER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* All zeros is an empty buffer. `data` comes from malloc and ends with no NUL; whoever takes it frees it. */
typedef struct {
  char *data;
  size_t size;
  size_t capacity;
  bool failed; /* memory ran out, and bytes are missing */
} Buffer;

/* Makes room for `more` bytes, or sets `failed` and returns false. */
bool buffer_grow(Buffer *buffer, size_t more);

static inline void buffer_add(Buffer *buffer, const void *bytes, size_t size) {
  if (size == 0 || (size > buffer->capacity - buffer->size && !buffer_grow(buffer, size))) return;
  memcpy(buffer->data + buffer->size, bytes, size);
  buffer->size += size;
}

static inline void buffer_add_text(Buffer *buffer, const char *text) { buffer_add(buffer, text, strlen(text)); }
static inline void buffer_add_char(Buffer *buffer, char byte) { buffer_add(buffer, &byte, 1); }
void buffer_add_number(Buffer *buffer, int64_t number);
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Puts a NUL after the `size` bytes. False if memory ran out, now or before. */
static inline bool buffer_terminate(Buffer *buffer) {
  buffer_add_char(buffer, '\0');
  if (!buffer->failed) buffer->size--;
  return !buffer->failed;
}

/* Empties the buffer and keeps its memory for the next use. */
static inline void buffer_clear(Buffer *buffer) {
  buffer->size = 0;
  buffer->failed = false;
}

void buffer_free(Buffer *buffer);

#endif
