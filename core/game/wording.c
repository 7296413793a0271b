/* A fault's message, made from a wording and values. All the English grammar of errors is here. */
#include "shedsolve.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz_"

static bool text_is(const char *text, size_t size, const char *name) {
  return strlen(name) == size && memcmp(text, name, size) == 0;
}

static const ShedValue *value_find(const ShedValue *values, size_t count, const char *name, size_t size) {
  for (size_t i = 0; i < count; i++)
    if (values[i].name && text_is(name, size, values[i].name)) return &values[i];
  return NULL;
}

/* Adds as much as fits. */
static void part_add(ShedFault *fault, const char *text, size_t size) {
  size_t length = strlen(fault->message);
  (void)snprintf(fault->message + length, sizeof fault->message - length, "%.*s", (int)size, text);
}

static void text_add(ShedFault *fault, const char *text) { part_add(fault, text, strlen(text)); }

static void list_add(ShedFault *fault, const char *items, const char *last_joint) {
  for (const char *space = strchr(items, ' '); space; space = strchr(items, ' ')) {
    part_add(fault, items, (size_t)(space - items));
    items = space + 1;
    text_add(fault, strchr(items, ' ') ? ", " : last_joint);
  }
  text_add(fault, items);
}

/* ---- The styles ---- */

static void plain_add(ShedFault *fault, const ShedValue *value) {
  char digits[sizeof "-9223372036854775808"];
  (void)snprintf(digits, sizeof digits, "%" PRId64, value->number);
  if (value->type == SHED_VALUE_LIST)
    list_add(fault, value->text, " or ");
  else
    text_add(fault, value->type == SHED_VALUE_NUMBER ? digits : value->text);
}

/* "no", "five", "too many" */
static void words_add(ShedFault *fault, const ShedValue *count) {
  static const char *const words[] = {"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
  text_add(fault, (uint64_t)count->number < sizeof words / sizeof *words ? words[count->number] : "too many");
}

/* "no", "only two" */
static void only_add(ShedFault *fault, const ShedValue *count) {
  if (count->number > 0) text_add(fault, "only ");
  words_add(fault, count);
}

/* "9", "10s", "small jokers": a rank, after the value `count`. */
static void counted_add(ShedFault *fault, const ShedValue *rank) {
  const ShedValue *count = value_find(fault->values, fault->value_count, "count", strlen("count"));
  const char *name = rank->text;
  if (*rank->text == 'T') name = "10";
  if (*rank->text == 'r') name = "small joker";
  if (*rank->text == 'R') name = "big joker";
  text_add(fault, name);
  if (count && count->number > 1) text_add(fault, "s");
}

/* How many cards of a rank a deck has. */
static void deck_add(ShedFault *fault, const ShedValue *rank) {
  text_add(fault, strpbrk(rank->text, "rR") ? "one" : "four");
}

/* "hand A holds", "the last play and hands A and B hold", or for an empty list "there are". */
static void hold_add(ShedFault *fault, const ShedValue *holders) {
  const char *seats = holders->text;
  if (!*seats || strcmp(seats, "last") == 0) {
    text_add(fault, *seats ? "the last play holds" : "there are");
    return;
  }
  if (strncmp(seats, "last ", strlen("last ")) == 0) {
    text_add(fault, "the last play and ");
    seats += strlen("last ");
  }
  text_add(fault, strchr(seats, ' ') ? "hands " : "hand ");
  list_add(fault, seats, " and ");
  text_add(fault, strchr(holders->text, ' ') ? " hold" : " holds");
}

/* "pair", "trio with a solo" */
static void kind_add(ShedFault *fault, const ShedValue *kind) {
  static const char *const phrases[][2] = {
      {"trio_solo", "trio with a solo"},     {"trio_pair", "trio with a pair"},   {"four_solos", "four with two solos"},
      {"four_pairs", "four with two pairs"}, {"solo_chain", "chain of solos"},    {"pair_chain", "chain of pairs"},
      {"trio_chain", "chain of trios"},      {"plane_solos", "plane with solos"}, {"plane_pairs", "plane with pairs"}};
  const char *phrase = kind->text;
  for (size_t i = 0; i < sizeof phrases / sizeof *phrases; i++)
    if (strcmp(kind->text, phrases[i][0]) == 0) phrase = phrases[i][1];
  text_add(fault, phrase);
}

static void styled_add(ShedFault *fault, const ShedValue *value, const char *style, size_t size) {
  static const struct {
    const char *name;
    void (*add)(ShedFault *fault, const ShedValue *value);
  } styles[] = {{":words", words_add}, {":only", only_add}, {":counted", counted_add},
                {":deck", deck_add},   {":hold", hold_add}, {":kind", kind_add}};
  for (size_t i = 0; i < sizeof styles / sizeof *styles; i++) {
    if (!text_is(style, size, styles[i].name)) continue;
    styles[i].add(fault, value);
    return;
  }
  plain_add(fault, value);
}

/* ---- The whole ---- */

void shed_fault_word(ShedFault *fault, const char *wording, const ShedValue *values, size_t count) {
  ShedFault worded = {.part = fault->part, .reason = fault->reason}; /* `values` may be the fault's own */
  for (const char *at = wording; *at; at++) {
    const char *name = at + 1;
    size_t size = *at == '{' ? strspn(name, NAME_LETTERS) : 0;
    const char *style = name + size, *end = size ? strchr(style, '}') : NULL;
    const ShedValue *value = end ? value_find(values, count, name, size) : NULL;
    if (!value) {
      size_t plain = strcspn(name, "{");
      part_add(&worded, at, 1 + plain);
      at += plain;
      continue;
    }
    if (!value_find(worded.values, worded.value_count, name, size) && worded.value_count < SHED_MAX_VALUES)
      worded.values[worded.value_count++] = *value;
    styled_add(&worded, value, style, (size_t)(end - style));
    at = end;
  }
  *fault = worded;
}
