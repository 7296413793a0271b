#include "cli/batch/spreadsheet.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define DIGITS "0123456789"

/* A spreadsheet keeps 15 digits of a number, and a date is a count of days. */
enum { KEPT_DIGITS = 15, DAY_OF_1970 = 25569, DAY_OF_2000 = 36526, DAY_OF_2040 = 51136, SECONDS_A_DAY = 24 * 60 * 60 };

static bool has_lone_zero(const char *digits) {
  for (size_t i = 1; digits[i]; i++)
    if (digits[i] == '0' && digits[i - 1] != '1') return true;
  return false;
}

static bool is_sorted_hand(const char *digits) {
  static const char ranks[] = "3456789102";
  bool rising = true, falling = true;
  for (; digits[1]; digits++) {
    rising &= strchr(ranks, digits[0]) <= strchr(ranks, digits[1]);
    falling &= strchr(ranks, digits[0]) >= strchr(ranks, digits[1]);
  }
  return rising || falling;
}

/* 3-4 becomes a date, such as day 46085. Most such numbers are also hands, so one with no 0 is taken for a date only if
 * its cards are in no order, and its day and month could have been cards. */
static bool is_day_count(const char *digits) {
  long day = strtol(digits, NULL, 10);
  if (day < DAY_OF_2000 || day >= DAY_OF_2040) return false;
  if (strchr(digits, '0')) return has_lone_zero(digits);
  struct tm date;
  gmtime_r(&(time_t){(day - DAY_OF_1970) * SECONDS_A_DAY}, &date);
  int month = date.tm_mon + 1;
  return !is_sorted_hand(digits) && month >= 2 && month <= 10 && date.tm_mday >= 2 && date.tm_mday <= 10;
}

ApiReason spreadsheet_damage(const char *cell) {
  size_t digits = strspn(cell, DIGITS);
  if (digits == 0) return API_NO_REASON;
  if (cell[digits] == '\0') {
    if (digits > KEPT_DIGITS && cell[digits - 1] == '0' && cell[digits - 2] != '1') return API_rounded_cell;
    return is_day_count(cell) ? API_date_in_cell : API_NO_REASON;
  }
  bool date = strchr("-/.", cell[digits]) &&
              (fnmatch("20[0-9][0-9][-/.][0-9]*[-/.][0-9]*", cell, 0) == 0 ||
               fnmatch("*[-/.][0-9]*[-/.]20[0-9][0-9]*", cell, 0) == 0 || fnmatch("0[1-9][-/.]0[1-9]*", cell, 0) == 0);
  return date ? API_date_in_cell : API_NO_REASON;
}

const char *spreadsheet_number(const char *cell, char text[SPREADSHEET_NUMBER]) {
  size_t size = 0;
  for (Span rest = span_trim(span_of(cell)); !span_is_empty(rest);) {
    uint32_t character = span_take(&rest);
    if (size + 1 == SPREADSHEET_NUMBER || !character_is_any(character, U"0123456789.,eE+")) return cell;
    text[size++] = character == ',' ? '.' : (char)character;
  }
  text[size] = '\0';
  char *end = NULL;
  double number = strtod(text, &end);
  /* In 2.000 the point could mark thousands, and a spreadsheet shows only the first digits of a large number. */
  if (size == 0 || *end || fnmatch("*.???", text, 0) == 0 || number >= 1e11 || number != (double)(int64_t)number)
    return cell;
  snprintf(text, SPREADSHEET_NUMBER, "%.0f", number);
  return text;
}
