/* Strict UTF-8, one character at a time. */
#ifndef API_UTF8_H
#define API_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xFFFD, UTF8_BYTE_ORDER_MARK = 0xFEFF };

/* utf8_decode for a text that does not start with ASCII. */
size_t utf8_decode_wide(const char *text, uint32_t *character);

/* Reads the character at the start of a NUL-terminated text. Returns its length in bytes, or 0 if it is not UTF-8. */
static inline size_t utf8_decode(const char *text, uint32_t *character) {
  *character = (unsigned char)*text;
  return *character < 0x80 ? 1 : utf8_decode_wide(text, character);
}

static inline bool utf8_is_control(uint32_t character) {
  return character < ' ' || (character >= 0x7F && character < 0xA0);
}

/* White space of any script, and the invisible marks that come along when text is copied. */
bool utf8_is_space(uint32_t character);

#endif
