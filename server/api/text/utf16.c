#include "api/text/utf16.h"

#include <errno.h>
#include <iconv.h>

TextForm text_form(const char *bytes, size_t size) {
  if (size < 2) return TEXT_UTF8;
  unsigned char first = (unsigned char)bytes[0], second = (unsigned char)bytes[1];
  if ((first == 0xFF && second == 0xFE) || (first > 0 && first < 0x80 && second == 0)) return TEXT_UTF16_LITTLE;
  if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0 && second < 0x80)) return TEXT_UTF16_BIG;
  return TEXT_UTF8;
}

size_t utf16_convert(const char *bytes, size_t size, TextForm form, Buffer *out) {
  iconv_t converter = iconv_open("UTF-8", form == TEXT_UTF16_BIG ? "UTF-16BE" : "UTF-16LE");
  if ((intptr_t)converter == -1) {
    out->failed = true;
    return size;
  }
  char *from = (char *)bytes;
  size_t left = size;
  for (int fault = 0; left > 0 && fault != EINVAL;) {
    char text[4096], *to = text;
    size_t room = sizeof text;
    fault = iconv(converter, &from, &left, &to, &room) == (size_t)-1 ? errno : 0;
    buffer_add(out, text, sizeof text - room);
    if (fault != EILSEQ) continue;
    /* Half of a surrogate pair spoils only its own line. */
    buffer_add_text(out, "\uFFFD");
    from += 2;
    left -= 2;
  }
  iconv_close(converter);
  return size - left;
}
