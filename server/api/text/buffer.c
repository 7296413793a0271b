#include "api/text/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Most replies fit in the first allocation. */
enum { FIRST_CAPACITY = 1024 };

bool buffer_grow(Buffer *buffer, size_t more) {
  if (more <= buffer->capacity - buffer->size) return true;
  size_t capacity = buffer->capacity ? 2 * buffer->capacity : FIRST_CAPACITY;
  if (capacity < buffer->size + more) capacity = buffer->size + more;
  char *data = buffer->failed ? NULL : realloc(buffer->data, capacity);
  if (!data) {
    buffer->failed = true;
    return false;
  }
  buffer->data = data;
  buffer->capacity = capacity;
  return true;
}

void buffer_add_number(Buffer *buffer, int64_t number) {
  char digits[20];
  size_t start = sizeof digits;
  uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
  do {
    digits[--start] = (char)('0' + rest % 10);
    rest /= 10;
  } while (rest > 0);
  if (number < 0) buffer_add_char(buffer, '-');
  buffer_add(buffer, digits + start, sizeof digits - start);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = NULL;
  int size = vasprintf(&text, format, arguments);
  va_end(arguments);
  buffer->failed |= size < 0;
  if (size < 0) return;
  buffer_add(buffer, text, (size_t)size);
  free(text);
}

void buffer_free(Buffer *buffer) {
  free(buffer->data);
  *buffer = (Buffer){0};
}
