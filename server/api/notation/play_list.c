#include "api/notation/play_list.h"

#include "api/notation/items.h"
#include "api/notation/seats.h"
#include "api/notation/tokens.h"

/* One reading as it is made. It stops growing at a length that no game has, and so is refused all the same. */
typedef struct {
  cJSON *plays;
  int count;
  bool failed; /* memory ran out */
} Reading;

static Reading reading_start(cJSON *readings) {
  Reading reading = {.plays = cJSON_CreateArray()};
  reading.failed = !json_add(readings, NULL, reading.plays, &(ApiError){0});
  return reading;
}

static void play_add(Reading *reading, Span play) {
  if (reading->failed || reading->count++ > SHED_MAX_TURNS) return;
  reading->failed = !json_add(reading->plays, NULL, json_string(play), &(ApiError){0});
}

static void step_add(Reading *reading, Span by, Span play) {
  if (reading->failed || reading->count++ > SHED_MAX_TURNS) return;
  cJSON *step = cJSON_CreateObject();
  ApiError error;
  reading->failed = !json_add(reading->plays, NULL, step, &error) || !json_add(step, "by", json_string(by), &error) ||
                    !json_add(step, "play", json_string(play), &error);
}

/* ---- The readings. Each returns false if memory ran out. ---- */

/* "44 pass", "4 4, pass" or "4 4; pass". */
static bool items_read(cJSON *readings, Span text, Cut cut) {
  Reading reading = reading_start(readings);
  while (!span_is_empty(text)) play_add(&reading, item_take(&text, cut));
  return !reading.failed;
}

/* "3, 4, 5, 6, 7, pass", where only a pass ends a play. */
static bool runs_read(cJSON *readings, Span text) {
  Reading reading = reading_start(readings);
  Span run = {0};
  for (Word word; word_take(&text, &word);) {
    bool pass = word_is_pass(word.text);
    if (!pass) run = (Span){run.start ? run.start : word.text.start, word.text.end};
    if (!pass) continue;
    if (run.start) play_add(&reading, run);
    play_add(&reading, word.text);
    run = (Span){0};
  }
  if (run.start || reading.count == 0) play_add(&reading, run.start ? run : text);
  return !reading.failed;
}

/* "A: 44 B: pass". Each play keeps its label. */
static bool labels_read(cJSON *readings, Span text) {
  Reading reading = reading_start(readings);
  while (!span_is_empty(text)) {
    const char *start = text.start;
    seat_label_take(&text);
    play_add(&reading, items_trim((Span){start, seat_label_seek(&text).end}));
  }
  return !reading.failed;
}

/* Steps over "A 44" and the cut after it. False if the text does not go on like that. */
static bool step_take(Span *text, Cut cut, Span *by, Span *play) {
  *by = item_take(text, CUT_AT_SPACES);
  *play = item_take(text, cut);
  return seat_named(*by) != NO_SEAT && !span_is_empty(*play);
}

/* "A 44, B pass", as a line is printed. A text of another shape gets no such reading. */
static bool steps_read(cJSON *readings, Span text, Cut cut) {
  Span by, play;
  for (Span rest = text; !span_is_empty(rest);)
    if (!step_take(&rest, cut, &by, &play)) return true;
  Reading reading = reading_start(readings);
  while (step_take(&text, cut, &by, &play)) step_add(&reading, by, play);
  return !reading.failed;
}

/* ---- Which of them a text has ---- */

static bool readings_add(cJSON *readings, Span text, bool integers) {
  if (span_is_empty(text)) return items_read(readings, text, CUT_AT_SPACES);
  if (seat_label_seek(&(Span){text.start, text.end}).end != text.end) return labels_read(readings, text);
  if (items_have_cut(text, CUT_AT_MARKS))
    return steps_read(readings, text, CUT_AT_MARKS) && items_read(readings, text, CUT_AT_MARKS);
  bool spaces = items_have_cut(text, CUT_AT_SPACES), commas = items_have_cut(text, CUT_AT_COMMAS);
  if (!steps_read(readings, text, commas ? CUT_AT_COMMAS : CUT_AT_SPACES)) return false;
  bool steps = cJSON_GetArraySize(readings) > 0;
  if (steps && commas) return items_read(readings, text, CUT_AT_COMMAS);
  /* Lists in brackets, and pairs of seat and play, show by themselves where a play ends. */
  bool bracketed = span_has_any(text, U"[") || seat_pair_take(&(Span){text.start, text.end}) != NO_SEAT;
  if (!spaces && commas && integers && !bracketed) return runs_read(readings, text);
  if (!spaces && !commas) return items_read(readings, text, CUT_AT_SPACES);
  if (spaces && !items_read(readings, text, CUT_AT_SPACES)) return false;
  if (commas && !items_read(readings, text, CUT_AT_COMMAS)) return false;
  /* Spaces alone always end a play, so that a mistaken "4 4" is no pair. But if "A A" may be A's ace, it may also be a
   * pair of aces. */
  return !(commas || steps) || bracketed || runs_read(readings, text);
}

/* ---- Empty slots ---- */

/* Adds the readings of the text with "pass" in each empty slot, as the last two of "5,," are. */
static bool slots_read(cJSON *readings, Span text, Cut cut, bool integers) {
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
  buffer_add_char(&spelt, '\0');
  bool good = !spelt.failed && readings_add(readings, span_of(spelt.data), integers);
  buffer_free(&spelt);
  return good;
}

/* A separator at an end of the text stands beside a pass, or beside nothing. Where that is in doubt, both count. */
static bool ends_read(cJSON *readings, Span text, bool integers) {
  Cut cut = items_have_cut(text, CUT_AT_MARKS) ? CUT_AT_MARKS : CUT_AT_COMMAS;
  if (!items_have_cut(text, cut)) return readings_add(readings, text, integers);
  Span inner = {NULL, NULL}; /* without one separator at each end */
  int gaps = 0, passes = 0;
  for (Span rest = text; !span_is_empty(rest);) {
    bool first = rest.start == text.start;
    Span slot = item_take(&rest, cut);
    gaps += span_is_empty(slot) && !first;
    passes += word_is_pass(slot);
    if (!first || !span_is_empty(slot)) inner = (Span){inner.start ? inner.start : slot.start, slot.end};
  }
  if (!inner.start || (gaps && cut == CUT_AT_COMMAS)) return slots_read(readings, text, cut, integers);
  /* One who spells out passes leaves no slot empty, and a mark after every play is common. */
  bool idle_end = !gaps && (passes || cut == CUT_AT_MARKS);
  bool in_doubt = inner.start != text.start || (inner.end != text.end && !idle_end);
  return slots_read(readings, inner, cut, integers) && (!in_doubt || slots_read(readings, text, cut, integers));
}

cJSON *play_list_readings(Span text, bool integers, ApiError *error) {
  span_skip_spaces(&text);
  span_skip(&text, "Line:");
  cJSON *readings = cJSON_CreateArray();
  if (readings && ends_read(readings, items_unwrap(span_trim(text)), integers)) return readings;
  cJSON_Delete(readings);
  api_fail_memory(error);
  return NULL;
}
