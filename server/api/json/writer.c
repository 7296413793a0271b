#include "api/json/writer.h"

#include "api/text/utf8.h"

#include <stdio.h>

/* JSON asks only for those below a space, but terminals and readers of lines act on the others. */
static bool is_control(uint32_t character) {
  return utf8_is_control(character) || character == 0x2028 || character == 0x2029;
}

void json_put_text(Buffer *out, const char *key, const char *text) {
  if (!text) {
    json_put_null(out, key);
    return;
  }
  json_put_key(out, key);
  buffer_add_char(out, '"');
  while (*text) {
    uint32_t character = 0;
    size_t length = utf8_decode(text, &character);
    if (length == 0 || is_control(character)) {
      char escape[sizeof "\\uFFFFFFFF"];
      snprintf(escape, sizeof escape, "\\u%04x", length == 0 ? UTF8_REPLACEMENT : character);
      buffer_add_text(out, escape);
      text += length ? length : 1;
      continue;
    }
    if (character == '"' || character == '\\') buffer_add_char(out, '\\');
    buffer_add(out, text, length);
    text += length;
  }
  buffer_add_char(out, '"');
}

enum { DECIMAL_ONE = 10000 };

void json_put_decimal(Buffer *out, const char *key, double number) {
  /* NOLINTNEXTLINE(bugprone-incorrect-roundings): it is positive, and libm is not linked */
  int64_t rest = (int64_t)((number < 0 ? -number : number) * DECIMAL_ONE + 0.5);
  json_put_key(out, key);
  if (number < 0 && rest) buffer_add_char(out, '-');
  buffer_add_number(out, rest / DECIMAL_ONE);
  rest %= DECIMAL_ONE;
  if (rest) buffer_add_char(out, '.');
  for (int unit = DECIMAL_ONE / 10; rest; rest %= unit, unit /= 10) buffer_add_char(out, (char)('0' + rest / unit));
}

void json_put_chance(Buffer *out, const char *key, double chance) {
  json_put_decimal(out, key, chance_to_show(chance, 1.0 / DECIMAL_ONE));
}
