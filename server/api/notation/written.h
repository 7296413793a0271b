/* A hand, a play or a seat as a JSON value. */
#ifndef API_WRITTEN_H
#define API_WRITTEN_H

#include "api/json/reader.h"
#include "api/notation/notation.h"

/* What a whole request shows about how its cards are written. */
typedef struct {
  bool integer_texts; /* a text such as 3,3,17 is a list of the encoding's integers */
  bool names_unseen;  /* otherwise the unseen cards are the rest of the deck */
  SuitStyle suits;
  Jokers jokers;
} Dialect;

/* Counts the suit letters of a string or an array. `value` may be NULL. */
SuitSurvey written_survey(const cJSON *value, WrittenRole role);

/* Reads a string or an array into a fresh `written`. `label` gets the seat that it names, or NO_SEAT. The
 * dialect's jokers need not be settled yet. */
bool written_read(const cJSON *value, const Dialect *dialect, Written *written, int *label, ApiError *error);

/* True for [] and for "[]". */
bool written_is_empty_list(const cJSON *value);

/* One of the three seats, by any of its names. Leaves `seat` alone if the value is NULL. */
bool written_read_seat(const cJSON *value, const char *path, int *seat, ApiError *error);

#endif
