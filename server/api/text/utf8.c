#include "api/text/utf8.h"

size_t utf8_decode_wide(const char *text, uint32_t *character) {
  static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000}; /* below these, the form is over-long */
  const unsigned char *bytes = (const unsigned char *)text;
  if (bytes[0] < 0xC0 || bytes[0] > 0xF4) return 0;
  size_t length = 2 + (size_t)(bytes[0] >= 0xE0) + (size_t)(bytes[0] >= 0xF0);
  uint32_t value = bytes[0] & (0x7FU >> length);
  for (size_t i = 1; i < length; i++) {
    if ((bytes[i] & 0xC0) != 0x80) return 0;
    value = value << 6 | (bytes[i] & 0x3FU);
  }
  if (value < least[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) return 0;
  *character = value;
  return length;
}

bool utf8_is_space(uint32_t character) {
  if (character < 0x80) return character == ' ' || (character >= '\t' && character <= '\r');
  if ((character >= 0x2000 && character <= 0x200F) || (character >= 0x2028 && character <= 0x202F)) return true;
  return character == 0x85 || character == 0xA0 || character == 0x1680 || character == 0x205F || character == 0x2060 ||
         character == 0x3000 || character == UTF8_BYTE_ORDER_MARK;
}
