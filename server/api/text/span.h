/* A piece of a text that someone typed, and the steps that every reader takes over one. Characters are compared with
 * full-width forms made ASCII, and names in either case. */
#ifndef API_SPAN_H
#define API_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <uchar.h>

/* Whole characters of a text that ends with a NUL, at `end` or later. */
typedef struct {
  const char *start, *end;
} Span;

Span span_of(const char *text);

static inline bool span_is_empty(Span span) { return span.start == span.end; }

/* How many of its bytes an error quotes. */
int span_quoted_size(Span span);

/* span_take for a span that does not start with ASCII. */
uint32_t span_take_wide(Span *span);

/* Steps over the first character and returns it, or 0 at the end. */
static inline uint32_t span_take(Span *span) {
  if (span_is_empty(*span)) return 0;
  return (unsigned char)*span->start < 0x80 ? (unsigned char)*span->start++ : span_take_wide(span);
}

static inline uint32_t span_first(Span span) { return span_take(&span); }
uint32_t span_last(Span span);

/* Each of these steps over what it names, and says whether that was there. */
bool span_skip(Span *span, const char *name);
bool span_skip_any(Span *span, const char32_t *characters);
bool span_skip_spaces(Span *span);

/* Without the white space at both ends. */
Span span_trim(Span span);

/* True if the whole span is this name. */
bool span_is(Span span, const char *name);

/* True if the span has none but these ASCII characters. It is quick, for telling the usual text from the rest. */
bool span_has_only(Span span, const char *characters);

/* True if the span has one of these characters, which end with a 0. */
bool span_has_any(Span span, const char32_t *characters);

static inline uint32_t character_lower(uint32_t character) {
  return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

bool character_is_any(uint32_t character, const char32_t *characters);

/* True if the text is one of `names`, byte for byte. The list ends with NULL. */
bool text_is_any(const char *text, const char *const *names);

#endif
