#include "api/notation/play_list.h"

#include "api/notation/items.h"
#include "api/notation/seats.h"
#include "api/notation/tokens.h"

/* The readings as they are made. One stops growing at a length that no game has, and so is refused all the same. */
typedef struct {
  cJSON *all, *last;
  int count;   /* of the plays in the last */
  bool failed; /* memory ran out */
} Readings;

static void item_add(Readings *readings, cJSON *parent, const char *key, cJSON *item) {
  readings->failed |= !json_add(readings->failed ? NULL : parent, key, item, &(ApiError){0});
}

static void reading_start(Readings *readings) {
  readings->last = cJSON_CreateArray();
  readings->count = 0;
  item_add(readings, readings->all, NULL, readings->last);
}

static void play_add(Readings *readings, Span play) {
  if (readings->count++ <= SHED_MAX_TURNS) item_add(readings, readings->last, NULL, json_string(play));
}

static void step_add(Readings *readings, Span by, Span play) {
  if (readings->count++ > SHED_MAX_TURNS) return;
  cJSON *step = cJSON_CreateObject();
  item_add(readings, readings->last, NULL, step);
  item_add(readings, step, "by", json_string(by));
  item_add(readings, step, "play", json_string(play));
}

/* ---- The readings ---- */

/* "44 pass", "4 4, pass" or "4 4; pass". */
static void items_read(Readings *readings, Span text, Cut cut) {
  reading_start(readings);
  while (!span_is_empty(text)) play_add(readings, item_take(&text, cut));
}

/* "3, 4, 5, 6, 7, pass", where only a pass ends a play. */
static void runs_read(Readings *readings, Span text) {
  reading_start(readings);
  Span run = {0};
  for (Word word; word_take(&text, &word);) {
    bool pass = word_is_pass(word.text);
    if (!pass) run = (Span){run.start ? run.start : word.text.start, word.text.end};
    if (!pass) continue;
    if (run.start) play_add(readings, run);
    play_add(readings, word.text);
    run = (Span){0};
  }
  if (run.start || readings->count == 0) play_add(readings, run.start ? run : text);
}

/* "A: 44 B: pass". Each play keeps its label. */
static void labels_read(Readings *readings, Span text) {
  reading_start(readings);
  while (!span_is_empty(text)) {
    const char *start = text.start;
    seat_label_take(&text);
    play_add(readings, items_trim((Span){start, seat_label_seek(&text).end}));
  }
}

/* Steps over "A 44" and the cut after it. False if the text does not go on like that. */
static bool step_take(Span *text, Cut cut, Span *by, Span *play) {
  *by = item_take(text, CUT_AT_SPACES);
  *play = item_take(text, cut);
  return seat_named(*by) != NO_SEAT && !span_is_empty(*play);
}

/* "A 44, B pass", as a line is printed. A text of another shape gets no such reading. */
static void steps_read(Readings *readings, Span text, Cut cut) {
  Span by, play;
  for (Span rest = text; !span_is_empty(rest);)
    if (!step_take(&rest, cut, &by, &play)) return;
  reading_start(readings);
  while (step_take(&text, cut, &by, &play)) step_add(readings, by, play);
}

/* ---- Which of them a text has ---- */

static void unmarked_read(Readings *readings, Span text, bool integers) {
  bool spaces = items_have_cut(text, CUT_AT_SPACES), commas = items_have_cut(text, CUT_AT_COMMAS);
  const cJSON *before = readings->last;
  steps_read(readings, text, commas ? CUT_AT_COMMAS : CUT_AT_SPACES);
  bool steps = readings->last != before;
  /* Lists in brackets, and pairs of seat and play, show by themselves where a play ends. */
  bool bracketed = span_has_any(text, U"[") || seat_pair_take(&(Span){text.start, text.end}) != NO_SEAT;
  if (!commas || (spaces && !steps)) items_read(readings, text, CUT_AT_SPACES);
  if (commas && (steps || spaces || bracketed || !integers)) items_read(readings, text, CUT_AT_COMMAS);
  /* Spaces alone always end a play, so that a mistaken "4 4" is no pair. But if "A A" may be A's ace, it may also be a
   * pair of aces. */
  if (commas != steps && !bracketed) runs_read(readings, text);
}

static void readings_add(Readings *readings, Span text, bool integers) {
  if (span_is_empty(text)) {
    reading_start(readings);
  } else if (seat_label_seek(&(Span){text.start, text.end}).end != text.end) {
    labels_read(readings, text);
  } else if (items_have_cut(text, CUT_AT_MARKS)) {
    steps_read(readings, text, CUT_AT_MARKS);
    items_read(readings, text, CUT_AT_MARKS);
  } else {
    unmarked_read(readings, text, integers);
  }
}

/* ---- Empty slots ---- */

/* Adds the readings of the text with "pass" in each empty slot, as the last two of "5,," are. */
static void slots_read(Readings *readings, Span text, Cut cut, bool integers) {
  Buffer spelt = {0};
  int passes = 0; /* more than a game has are refused all the same */
  for (bool more = true; more && passes <= SHED_MAX_TURNS;) {
    more = items_have_cut(text, cut);
    const char *start = text.start;
    if (span_is_empty(item_take(&text, cut))) {
      buffer_add_text(&spelt, "pass");
      passes++;
    }
    buffer_add(&spelt, start, (size_t)(text.start - start));
  }
  readings->failed |= !buffer_terminate(&spelt);
  if (!readings->failed) readings_add(readings, span_of(spelt.data), integers);
  buffer_free(&spelt);
}

/* A separator at an end of the text stands beside a pass, or beside nothing. Where that is in doubt, both count. */
static void ends_read(Readings *readings, Span text, Cut cut, bool integers) {
  Span inner = {NULL, NULL}; /* without one separator at each end */
  int gaps = 0, passes = 0;
  for (Span rest = text; !span_is_empty(rest);) {
    bool first = rest.start == text.start;
    Span slot = item_take(&rest, cut);
    gaps += span_is_empty(slot) && !first;
    passes += word_is_pass(slot);
    if (!first || !span_is_empty(slot)) inner = (Span){inner.start ? inner.start : slot.start, slot.end};
  }
  if (!inner.start || (gaps && cut == CUT_AT_COMMAS)) inner = text;
  /* One who spells out passes leaves no slot empty, and a mark after every play is common. */
  bool idle_end = !gaps && (passes || cut == CUT_AT_MARKS);
  bool in_doubt = inner.start != text.start || (inner.end != text.end && !idle_end);
  slots_read(readings, inner, cut, integers);
  if (in_doubt) slots_read(readings, text, cut, integers);
}

cJSON *play_list_readings(Span text, bool integers, ApiError *error) {
  span_skip_spaces(&text);
  span_skip(&text, "Line:");
  text = items_unwrap(span_trim(text));
  Readings readings = {.all = cJSON_CreateArray()};
  Cut cut = items_have_cut(text, CUT_AT_MARKS) ? CUT_AT_MARKS : CUT_AT_COMMAS;
  if (items_have_cut(text, cut))
    ends_read(&readings, text, cut, integers);
  else
    readings_add(&readings, text, integers);
  if (!readings.failed) return readings.all;
  cJSON_Delete(readings.all);
  api_fail_memory(error);
  return NULL;
}
