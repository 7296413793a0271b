/* UTF-16, as Windows tools save text, turned into UTF-8. */
#ifndef API_UTF16_H
#define API_UTF16_H

#include "api/text/buffer.h"

typedef enum { TEXT_UTF8, TEXT_UTF16_LITTLE, TEXT_UTF16_BIG } TextForm;

/* Judges by the first two bytes: a byte-order mark, or an ASCII character beside a zero. */
TextForm text_form(const char *bytes, size_t size);

/* Appends the whole characters of `bytes` as UTF-8, and returns how many bytes they took: at most three are left. */
size_t utf16_convert(const char *bytes, size_t size, TextForm form, Buffer *out);

#endif
