#include "cli/batch/progress.h"

#include <inttypes.h>
#include <stdio.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, TIME_TEXT = 32 };

static const char *time_left_format(const Progress *progress, char text[TIME_TEXT]) {
  if (progress->offset <= progress->start) return "?";
  uint64_t bytes_left = progress->size > progress->offset ? progress->size - progress->offset : 0;
  uint64_t left = (uint64_t)(progress->seconds * (double)bytes_left / (double)(progress->offset - progress->start));
  unsigned minutes = left % HOUR / MINUTE, seconds = left % MINUTE;
  if (left < HOUR)
    snprintf(text, TIME_TEXT, "%u:%02u", minutes, seconds);
  else
    snprintf(text, TIME_TEXT, "%" PRIu64 ":%02u:%02u", left / HOUR, minutes, seconds);
  return text;
}

const char *progress_format(const Progress *progress, char text[PROGRESS_TEXT]) {
  static const char full[] = "####################", empty[] = "....................";
  double rate = progress->seconds > 0 ? (double)progress->lines / progress->seconds : 0;
  int decimals = rate < 10 ? 1 : 0;
  if (progress->size == 0) {
    snprintf(text, PROGRESS_TEXT, "%" PRIu64 " lines  %.*f/s", progress->lines, decimals, rate);
    return text;
  }
  int percent = progress->offset < progress->size ? (int)(100 * progress->offset / progress->size) : 100;
  int filled = percent * (int)(sizeof full - 1) / 100;
  char left[TIME_TEXT];
  snprintf(text, PROGRESS_TEXT, "[%.*s%s] %3d%%  %" PRIu64 " lines  %.*f/s  %s left", filled, full, empty + filled,
           percent, progress->lines, decimals, rate, time_left_format(progress, left));
  return text;
}
