#include "api/text/span.h"

#include "api/text/utf8.h"

#include <string.h>

enum { QUOTED_MAX = 40 };

static bool is_continuation(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }

bool character_is_any(uint32_t character, const char32_t *characters) {
  while (*characters && *characters != character) characters++;
  return *characters != 0;
}

bool text_is_any(const char *text, const char *const *names) {
  while (*names && strcmp(text, *names) != 0) names++;
  return *names != NULL;
}

Span span_of(const char *text) { return (Span){text, text + strlen(text)}; }

int span_quoted_size(Span span) {
  if (span.end - span.start <= QUOTED_MAX) return (int)(span.end - span.start);
  int size = QUOTED_MAX;
  while (size > 0 && is_continuation(span.start[size])) size--;
  return size;
}

uint32_t span_take_wide(Span *span) {
  uint32_t character = 0;
  size_t length = utf8_decode(span->start, &character);
  if (length == 0 || length > (size_t)(span->end - span->start)) {
    span->start++;
    return UTF8_REPLACEMENT;
  }
  span->start += length;
  return character >= U'！' && character <= U'～' ? character - U'！' + '!' : character;
}

uint32_t span_last(Span span) {
  uint32_t last = 0;
  while (!span_is_empty(span)) last = span_take(&span);
  return last;
}

bool span_skip(Span *span, const char *name) {
  Span rest = *span;
  /* Most names fail at the first character, so the name is not measured. */
  for (uint32_t wanted = 0; *name;) {
    name += utf8_decode(name, &wanted);
    if (character_lower(span_take(&rest)) != character_lower(wanted)) return false;
  }
  *span = rest;
  return true;
}

bool span_skip_any(Span *span, const char32_t *characters) {
  Span rest = *span;
  if (!character_is_any(span_take(&rest), characters)) return false;
  *span = rest;
  return true;
}

bool span_skip_spaces(Span *span) {
  const char *start = span->start;
  if (span_is_empty(*span) || (*start > ' ' && *start <= '~')) return false; /* as most texts start */
  for (Span rest = *span; utf8_is_space(span_take(&rest));) *span = rest;
  return span->start != start;
}

Span span_trim(Span span) {
  span_skip_spaces(&span);
  if (span_is_empty(span) || (span.end[-1] > ' ' && span.end[-1] <= '~')) return span; /* as most texts end */
  Span trimmed = {span.start, span.start};
  while (!span_is_empty(span))
    if (!utf8_is_space(span_take(&span))) trimmed.end = span.start;
  return trimmed;
}

bool span_is(Span span, const char *name) { return span_skip(&span, name) && span_is_empty(span); }

bool span_has_any(Span span, const char32_t *characters) {
  while (!span_is_empty(span))
    if (character_is_any(span_take(&span), characters)) return true;
  return false;
}

bool span_has_only(Span span, const char *characters) {
  return span.start + strspn(span.start, characters) >= span.end;
}
