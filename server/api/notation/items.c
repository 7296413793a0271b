#include "api/notation/items.h"

#include "api/notation/tokens.h"

/* One that starts another comes after it. */
static const char *const marks[] = {"/", "|", ";", "→", "vs.", "vs", "v"};

static bool mark_skip(Span *text) {
  uint32_t first = span_first(*text);
  if (first >= '0' && first <= '9') return false; /* as most characters are, and no mark is */
  for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
    if (span_skip(text, marks[i])) return true;
  return false;
}

static bool cut_skip(Span *text, Cut cut) {
  switch (cut) {
  case CUT_AT_MARKS:
    return mark_skip(text);
  case CUT_AT_BREAKS:
    return span_skip_any(text, U"\t\r\n");
  case CUT_AT_COMMAS:
    return span_skip_any(text, COMMAS);
  default:
    return span_skip_spaces(text);
  }
}

/* Steps over one character, or over a whole text in brackets or quotes. One that is never closed takes the rest. */
static void group_skip(Span *text) {
  int depth = 0;
  do {
    uint32_t character = span_take(text);
    if (character == '(' || character == '[') depth++;
    if (character == ')' || character == ']') depth--;
    if (depth > 0 || !character_is_any(character, U"'\"‘“")) continue;
    while (!span_is_empty(*text) && !character_is_any(span_take(text), U"'\"’”")) continue;
  } while (depth > 0 && !span_is_empty(*text));
}

/* Where the first cut starts and ends. It is empty if there is none. */
static Span cut_find(Span text, Cut cut) {
  const char *item = text.start;
  while (!span_is_empty(text)) {
    const char *start = text.start;
    if (cut_skip(&text, cut)) return (Span){start, text.start};
    bool list = cut == CUT_AT_SPACES && start == item && span_first(text) == '[';
    group_skip(&text);
    start = text.start;
    if (list && span_skip_any(&text, COMMAS)) return (Span){start, text.start};
    if (list && span_first(text) == '[') return (Span){start, start};
  }
  return text;
}

Span item_take(Span *text, Cut cut) {
  span_skip_spaces(text);
  Span found = cut_find(*text, cut), item = {text->start, found.start};
  text->start = found.end;
  span_skip_spaces(text);
  return span_trim(item);
}

bool items_have_cut(Span text, Cut cut) { return cut_find(text, cut).start != text.end; }

Span items_trim(Span text) {
  Span trimmed = {text.end, text.end};
  while (!span_is_empty(text)) {
    if (span_skip_spaces(&text) || mark_skip(&text)) continue;
    if (span_is_empty(trimmed)) trimmed.start = text.start;
    span_take(&text);
    trimmed.end = text.start;
  }
  return trimmed;
}

Span items_unwrap(Span text) {
  Span rest = text, inside = text;
  if (!span_skip_any(&inside, U"[(")) return text;
  group_skip(&rest);
  span_skip_spaces(&inside);
  bool closed = span_is_empty(rest) && (text.end[-1] == ']' || text.end[-1] == ')');
  if (!closed || !character_is_any(span_first(inside), U"[('\"")) return text;
  inside.end--;
  return span_trim(inside);
}
